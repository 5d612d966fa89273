package widget

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/glyph"
)

// Field edits one line of at most limit letters, and reports whether it has changed. The label
// shows while it is empty.
func (c *Context) Field(r draw.Rect, id, label string, limit int, text *string) (changed bool) {
	s := c.control(id, label, r, takesText|takesSideways)
	inner := c.well(r, s)
	if *text == "" {
		c.Text(inner, label, Body.In(c.Theme.Quiet))
	}
	if !s.focused {
		c.Text(inner, *text, Body)
		return false
	}

	runes := []rune(*text)
	c.boundCaret(len(runes))
	direction := glyph.DirectionOf(*text)
	caretX := c.caretX(runes, direction, c.caret)
	line := inner
	line.X -= max(0, caretX-inner.W+2)
	if s.addressed {
		before := *text
		if c.event.Kind == event.Press {
			c.caret = c.caretAt(runes, direction, c.pointer[0]-line.X)
		}
		*text = c.edit(runes, limit, false)
		return *text != before
	}

	outer := c.clip
	c.clip = inner.Inset(-1, 0).Intersect(outer)
	mark := draw.Rect{X: line.X, Y: r.Center()[1] - 10, W: c.Width(*text, Body), H: 20}
	if c.allChosen {
		c.Fill(mark, 2, c.Theme.Action)
	}
	c.line(line, *text, Body, direction)
	c.Fill(draw.Rect{X: line.X + caretX - 1, Y: mark.Y, W: 1.5, H: mark.H}, 0, c.Theme.Text)
	c.clip = outer
	return false
}

// well paints what text is typed into, and returns the room for it.
func (c *Context) well(r draw.Rect, s state) draw.Rect {
	c.Fill(r, Radius, c.Theme.Panel.Mix(draw.Hex(0), .3))
	c.Stroke(r, Radius, 1, c.Theme.Quiet.Fade(.4))
	s.pressed = false
	c.plate(r, Flat, s)
	return r.Inset(12, 0)
}

// KeepText puts the caret at the end of the text just focused, which typing would otherwise replace.
func (c *Context) KeepText() {
	c.caret = math.MaxInt
	c.allChosen = false
}

// boundCaret keeps the caret within a text of so many letters, and at its end while all is chosen.
func (c *Context) boundCaret(letters int) {
	if c.caret > letters || c.allChosen {
		c.caret = letters
	}
}

// caretX returns how far from a line's left the caret stands when so many letters precede it.
func (c *Canvas) caretX(line []rune, d glyph.Direction, letters int) float32 {
	return c.face(Body).Caret(string(line), d, len(string(line[:letters]))) / c.Scale
}

// caretAt is the inverse of caretX.
func (c *Canvas) caretAt(line []rune, d glyph.Direction, x float32) int {
	text := string(line)
	return utf8.RuneCountInString(text[:c.face(Body).OffsetAt(text, d, x*c.Scale)])
}

// edit applies the event in hand to a text, which it may overwrite, and returns the result.
func (c *Context) edit(text []rune, limit int, multiline bool) string {
	e := c.event
	allChosen := c.allChosen
	c.allChosen = e.Key == 'a'
	from, to := c.caret, c.caret
	var added string
	switch {
	case e.Kind == event.Text:
		added = string(e.Rune)
	case e.Kind == event.Paste:
		added = strings.TrimSpace(e.Text)
	case e.Key == event.Enter:
		added = "\n"
	case e.Key == event.Backspace:
		from = max(from-1, 0)
	case e.Key == event.Delete:
		to = min(to+1, len(text))
	default:
		c.moveCaret(text, e.Key)
		return norm.NFC.String(string(text))
	}
	if allChosen {
		from, to = 0, len(text)
	}
	letters := typeable(added, limit-len(text)+to-from, multiline)
	text = slices.Replace(text, from, to, letters...)
	// An accent may join the letter before it, which leaves one letter fewer before the caret.
	c.caret = utf8.RuneCountInString(norm.NFC.String(string(text[:from+len(letters)])))
	return norm.NFC.String(string(text))
}

// moveCaret makes an arrow go the way that it points, in text that reads from the right too.
func (c *Context) moveCaret(text []rune, key event.Key) {
	step := 1
	if glyph.DirectionOf(string(text)) == glyph.RightToLeft {
		step = -1
	}
	c.caret = max(0, min(c.caret+stride(key, step, 0, len(text)), len(text)))
}

// typeable returns the first letters of a text, as many as there is room for, without its control characters.
func typeable(text string, room int, multiline bool) []rune {
	var letters []rune
	for _, letter := range text {
		if len(letters) >= room {
			break
		}
		if !unicode.IsControl(letter) || multiline && (letter == '\n' || letter == '\t') {
			letters = append(letters, letter)
		}
	}
	return letters
}
