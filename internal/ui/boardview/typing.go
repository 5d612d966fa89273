package boardview

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/ui"
)

const (
	// HoldTime is how long a letter that may start a move waits before it acts as a shortcut.
	HoldTime = 300 * time.Millisecond
	// LateTime is how long after that letter a move may still follow, and take the shortcut back.
	LateTime = 2500 * time.Millisecond

	longestMove = 12 // letters
)

// typing tells typed moves from shortcuts. The letters f, h, n and r are both, so one of them is held
// for a moment to see whether a move follows.
type typing struct {
	env       *ui.Env
	camera    *Camera
	selection *selection

	open bool
	text []rune
	last letter
}

// letter is a shortcut's letter that may yet turn out to start a move.
type letter struct {
	r        rune
	at       time.Time
	shortcut func()    // nil once it has run
	due      time.Time // when it runs
	opened   ui.Screen // the dialog that it opened, if any
}

// add takes a letter, given the shortcut that it has, if any.
func (t *typing) add(e event.Event, shortcut func()) {
	t.settle()
	r := e.Rune
	covered := t.selection.state.Covered
	switch {
	case r == ' ':
	case t.open:
		if len(t.text) < longestMove {
			t.text = append(t.text, r)
		}
	case shortcut != nil && e.Repeat && !strings.ContainsRune("uy+=-", r):
	case shortcut != nil:
		t.last = letter{r: r, at: t.env.Now, shortcut: shortcut, due: t.env.Now.Add(HoldTime)}
		if unicode.IsUpper(r) {
			t.last.due = t.last.due.Add(2 * HoldTime) // Shift takes time to let go of
		}
		if covered || !t.startsMove(string(r)) {
			t.runShortcut()
		}
	case covered:
	case r == '/':
		t.begin()
	case unicode.IsLetter(r) || r == '0' || t.startsMove(string(r)):
		t.begin(r)
	}
}

func (t *typing) begin(text ...rune) {
	t.open = true
	t.text = text
	t.last = letter{}
}

func (t *typing) end() {
	t.open = false
	t.text = nil
}

// update runs a held letter's shortcut once no move has followed.
func (t *typing) update() {
	if t.last.shortcut == nil {
		return
	}
	if t.env.Now.Before(t.last.due) {
		t.env.WakeAt(t.last.due)
		return
	}
	t.runShortcut()
}

func (t *typing) runShortcut() {
	shortcut := t.last.shortcut
	if shortcut == nil {
		return
	}
	t.last.shortcut = nil
	before := t.env.Stack.Top()
	shortcut()
	if top := t.env.Stack.Top(); top != before {
		t.last.opened = top
	}
	t.env.Widgets.Stale = true
}

// settle decides that the last letter was a shortcut.
func (t *typing) settle() {
	t.runShortcut()
	t.last = letter{}
}

// followers returns what can come second in a move that starts with a shortcut's letter.
func followers(first rune) string {
	switch first {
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

// continues reports whether r makes a move of the last letter, and if so takes back its shortcut.
// The move need not be legal, or the Enter after a mistaken Ne5 would start a new game.
func (t *typing) continues(r rune) bool {
	last := t.last
	first := unicode.ToLower(last.r)
	waited := t.env.Now.Sub(last.at)
	openedTop := last.opened == t.env.Stack.Top()
	switch {
	case waited >= LateTime || !strings.ContainsRune(followers(first), unicode.ToLower(r)):
		return false
	case t.selection.state.Covered && !openedTop:
		return false
	case last.r == 'r' && waited >= HoldTime && !t.startsMove(string([]rune{last.r, r})):
		return false // a pause after r is more likely the view being reset before a pawn moves
	}
	if openedTop {
		t.env.Stack.CloseTop()
	}
	if first == 'f' && last.shortcut == nil {
		t.camera.Flip()
	}
	t.begin(last.r, r)
	return true
}

// startsMove reports whether some move that the player could make, now or next, is spelled so.
func (t *typing) startsMove(prefix string) bool {
	state := &t.selection.state
	starts := func(spelling string) bool {
		return strings.HasPrefix(strings.ToLower(spelling), strings.ToLower(prefix))
	}
	switch {
	case state.Position == nil:
	case state.Sides[state.Position.Actor()]:
		for _, action := range state.Position.Actions() {
			if slices.ContainsFunc(state.Position.Spellings(action), starts) {
				return true
			}
		}
	case state.Premoves:
		for spelling := range premoveSpellings(state) {
			if starts(spelling) {
				return true
			}
		}
	}
	return false
}

// key reports whether a key belongs to the move being typed.
func (t *typing) key(key event.Key) bool {
	switch {
	case !t.open:
		return false
	case key == event.Backspace && len(t.text) > 1:
		t.text = t.text[:len(t.text)-1]
	case key == event.Backspace || key == event.Escape:
		t.end()
	case key == event.Enter:
		text := string(t.text)
		t.end()
		if refusal := t.submit(text); refusal != "" {
			t.env.Notices.Reply(refusal)
			t.env.Sound(cue.Refused)
		}
	default:
		return false
	}
	return true
}

// submit chooses the move that a text names, or says why it cannot.
func (t *typing) submit(text string) (refusal string) {
	s := t.selection
	switch {
	case text == "":
		return ""
	case s.state.Premoves:
		m, err := parsePremove(&s.state, text)
		if err != nil {
			return "Cannot premove that: " + err.Error()
		}
		s.move(m)
		t.env.Notices.Announce("Premove " + text)
		return ""
	case len(s.state.Actions) == 0:
		return "It is not your move"
	}
	action, err := s.state.Position.Parse(text)
	switch {
	case err != nil:
		return "Cannot play that: " + err.Error()
	case slices.Contains(s.state.Actions, action):
		s.act(action)
	default:
		s.move(action.Move())
	}
	return ""
}
