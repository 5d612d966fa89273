package widget

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
)

var page = draw.Rect{W: 120, H: 90}

// write lays out a focused Area, and again after each event.
func write(text *string, limit int, clipboard string, events ...event.Event) *Context {
	return run(clipboard, func(c *Context) { c.Area(page, "a", "Text", limit, text) }, append(keys(event.Tab), events...)...)
}

func letter(r rune) event.Event { return event.Event{Kind: event.Text, Rune: r} }

func scribble(random *rand.Rand, length int) string {
	letters := []rune("iiWWéж語😀\t  \n")
	letters = letters[:len(letters)-random.IntN(4)] // some have no place to break
	text := make([]rune, length)
	for i := range text {
		text[i] = letters[random.IntN(len(letters))]
	}
	return string(text)
}

func TestLinesFitAndLoseOnlyWhatTheyBreakAt(t *testing.T) {
	c := run("", func(*Context) {})
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		text, width, next := []rune(scribble(random, random.IntN(80))), random.Float32()*200, 0
		for _, l := range c.breakLines(text, width) {
			if between := string(text[next:l.from]); !slices.Contains([]string{"", " ", "\n"}, between) {
				t.Fatalf("seed %d: %q is not shown", seed, between)
			}
			line := string(text[l.from:l.to])
			if strings.Contains(line, "\n") || l.to-l.from > 1 && c.Width(line, Body) > width+1 {
				t.Fatalf("seed %d: %q is no line of width %g", seed, line, width)
			}
			next = l.to
		}
		if next != len(text) {
			t.Fatalf("seed %d: the lines end at %d of %d", seed, next, len(text))
		}
	}
}

// Wherever keys and presses leave the caret, it is in view, and what is typed or pasted goes there.
func TestAreaEditsAtItsCaret(t *testing.T) {
	const limit = 70
	moves := keys(event.Left, event.Right, event.Up, event.Down, event.Home, event.End, event.PageUp, event.PageDown)
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 1))
		text, pasted := scribble(random, random.IntN(limit)), "<"+scribble(random, 9)+">"
		c := write(&text, limit, pasted)
		for range 100 {
			want, caret := []rune(text), min(c.caret, len([]rune(text)))
			insert := func(s string) { want = slices.Insert(want, caret, []rune(s)[:min(len([]rune(s)), limit-len(want))]...) }
			e := moves[random.IntN(len(moves))]
			switch random.IntN(12) {
			case 0:
				e = at(event.Press, random.Float32()*page.W, random.Float32()*page.H)
			case 1:
				e = letter('ß')
				insert("ß")
			case 2:
				e.Key = event.Enter
				insert("\n")
			case 3:
				e = event.Event{Kind: event.Paste, Text: pasted}
				insert(pasted)
			case 4, 5:
				e.Key, want = event.Backspace, slices.Delete(want, max(caret-1, 0), caret)
			case 6:
				e.Key, want = event.Delete, slices.Delete(want, caret, min(caret+1, len(want)))
			}
			c.Feed(e)
			for c.Stale = true; c.Stale; c.End() {
				c.Begin()
				c.Area(page, "a", "Text", limit, &text)
			}
			if text != string(want) {
				t.Fatalf("seed %d, after %+v: got %q, want %q", seed, e, text, string(want))
			}
			lines := c.breakLines(want, page.W-26)[c.firstLine:]
			if last := lines[min(len(lines), int((page.H-20)/leading(Body)))-1]; c.caret < lines[0].from || c.caret > last.to {
				t.Fatalf("seed %d, after %+v: the caret is out of view", seed, e)
			}
		}
	}
}

func TestAreaKeepsToTheRowInAWordThatIsBroken(t *testing.T) {
	const word = "WWWWWWWWWWWWWWWWWWWW"
	row := run("", func(*Context) {}).breakLines([]rune(word), page.W-26)[0].to
	for want, pressed := range map[int][]event.Key{
		row:     {event.PageUp, event.PageUp, event.Home, event.End, event.End},
		2 * row: {event.PageUp, event.PageUp, event.Home, event.Down, event.End},
		0:       {event.PageUp, event.PageUp, event.Home, event.Down, event.Up},
		3 * row: {event.Home, event.Home},
	} {
		text := strings.Repeat("W", 3*row+2)
		if c := write(&text, 99, "", keys(pressed...)...); c.caret != want {
			t.Errorf("%v: the caret is at %d, want %d", pressed, c.caret, want)
		}
	}
}

func TestAreaKeepsItsCaretWhenAnAccentJoinsALetter(t *testing.T) {
	text := "xyz"
	write(&text, 99, "", append(keys(event.Home), letter('e'), letter('\u0301'), letter('!'))...)
	if text != "é!xyz" {
		t.Errorf("got %q", text)
	}
}
