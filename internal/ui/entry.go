package ui

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/variant"
)

// entry is a move being typed. The letters f, h, n and r start moves and are also shortcuts, so one
// of them is held for a moment to see whether a move follows. If it follows later, the shortcut is
// taken back.
type entry struct {
	open bool
	text []rune
	held rune
	due  time.Time // when the held letter becomes a shortcut; zero once it has
	at   time.Time // when it was typed
}

const (
	holdTime     = 300 * time.Millisecond
	lateTime     = 2500 * time.Millisecond
	longestEntry = 12
)

func (u *UI) text(r rune) {
	e := &u.entry
	if e.held != 0 && u.now.Sub(e.at) < lateTime && u.continuesHeld(r) {
		*e = entry{open: true, text: []rune{e.held, r}}
		return
	}
	u.dropHeld()
	letter := unicode.ToLower(r)
	switch d, shortcut := u.top(), u.shortcut(letter); {
	case d != nil && d.letter != nil && d.letter(letter):
	case !u.atBoard() && !d.gentle || r == ' ':
	case e.open:
		e.text = append(e.text, r)[:min(len(e.text)+1, longestEntry)]
	case shortcut != nil && u.startsMove(string(r)):
		e.held, e.at, e.due = r, u.now, u.now.Add(holdTime)
		if unicode.IsUpper(r) {
			e.due = e.due.Add(2 * holdTime) // Shift takes time to let go of
		}
	case shortcut != nil:
		shortcut()
		e.held, e.at = r, u.now
	case u.atBoard() && r == '/':
		e.open = true
	case u.atBoard() && (unicode.IsLetter(r) || r == '0' || u.startsMove(string(r))):
		e.open, e.text = true, []rune{r}
	}
}

// followers returns what can come second in a move that starts with a shortcut's letter.
func followers(letter rune) string {
	switch letter {
	case 'n', 'r':
		return "abcdefgh12345678x@"
	case 'f', 'h':
		return "12345678x"
	case 'p':
		return "@"
	case '-', 'o':
		return "-"
	}
	return ""
}

// continuesHeld reports whether r makes a move of the held letter, and if so undoes its shortcut.
// The move need not be legal, or the Enter after a mistaken Ne5 would start a new game.
func (u *UI) continuesHeld(r rune) bool {
	e, d := &u.entry, u.top()
	ran, letter := e.due.IsZero(), unicode.ToLower(e.held)
	opened := map[rune]string{'n': newGameDialog, 'p': menuDialog, 'o': bookDialog}[letter]
	if !u.atBoard() && d.name != opened || !strings.ContainsRune(followers(letter), unicode.ToLower(r)) {
		return false
	}
	// A pause after r is more likely the view being reset before a pawn moves.
	if e.held == 'r' && u.now.Sub(e.at) >= holdTime && !u.spellsMove(string([]rune{e.held, r})) {
		return false
	}
	if ran {
		u.closeNamed(opened)
	}
	if ran && letter == 'f' {
		u.flip()
	}
	return true
}

// dropHeld settles that the held letter was a shortcut.
func (u *UI) dropHeld() {
	u.runHeldShortcut()
	u.entry.held = 0
}

func (u *UI) runHeldShortcut() {
	if e := &u.entry; !e.due.IsZero() {
		e.due = time.Time{}
		u.shortcut(unicode.ToLower(e.held))()
	}
}

// startsMove is true for a person who is to move, or will be once the move being shown is over.
func (u *UI) startsMove(prefix string) bool {
	return (u.study() != nil || u.top() == nil && u.table.Game().Person(u.table.Shown().Actor())) && u.spellsMove(prefix)
}

func (u *UI) spellsMove(prefix string) bool {
	starts := func(spelling string) bool {
		return strings.HasPrefix(strings.ToLower(spelling), strings.ToLower(prefix))
	}
	return slices.ContainsFunc(u.actions(), func(a variant.Action) bool {
		return slices.ContainsFunc(u.shown().Spellings(a), starts)
	})
}

// entryKey reports whether the key belongs to the move being typed.
func (u *UI) entryKey(key event.Key) bool {
	e := &u.entry
	switch {
	case key == event.Backspace && len(e.text) > 1:
		e.text = e.text[:len(e.text)-1]
	case key == event.Backspace || key == event.Escape:
		*e = entry{}
	case key == event.Enter:
		text := string(e.text)
		*e = entry{}
		u.submit(text)
	default:
		return false
	}
	return true
}

func (u *UI) submit(text string) {
	if text == "" {
		return
	}
	u.skipScene()
	a, err := u.shown().Parse(text)
	switch m := a.Move(); {
	case !u.mayMove():
		u.reply("It is not your move")
	case err != nil:
		u.reply("Cannot play that: " + err.Error())
	case u.arena.acting() && slices.Contains(u.actions(), a):
		u.act(a)
		return
	case m.From == m.To:
		u.reply("Play on from here first")
	default:
		u.hand.selected = m.From
		u.move(m)
		return
	}
	u.sound(cue.Refused)
}
