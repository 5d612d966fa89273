package widget

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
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
	if c.caret = min(c.caret, len(runes)); c.allChosen {
		c.caret = len(runes)
	}
	line := inner
	line.X -= max(0, c.Width(string(runes[:c.caret]), Body)-inner.W+2)
	if s.addressed {
		before := *text
		if c.event.Kind == event.Press {
			c.caret, c.allChosen = len([]rune(before[:c.fitting(before, Body, c.pointer[0]-line.X+4)])), false
		}
		*text = norm.NFC.String(string(c.edit(runes, limit, false)))
		return *text != before
	}

	outer := c.clip
	c.clip = inner.Inset(-1, 0).Intersect(outer)
	mark := draw.Rect{X: line.X, Y: r.Center()[1] - 10, W: c.Width(string(runes[:c.caret]), Body), H: 20}
	if c.allChosen {
		c.Fill(mark, 2, c.Theme.Action)
	}
	c.line(line, *text, Body)
	c.Fill(draw.Rect{X: mark.Right() - 1, Y: mark.Y, W: 1.5, H: mark.H}, 0, c.Theme.Text)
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
func (c *Context) KeepText() { c.caret, c.allChosen = math.MaxInt, false }

// edit applies the event in hand.
func (c *Context) edit(text []rune, limit int, lines bool) []rune {
	e, all := c.event, c.allChosen
	replace := func(from, to int, with string) []rune {
		if all {
			from, to = 0, len(text)
		}
		from, to = max(from, 0), min(to, len(text))
		added := slices.DeleteFunc([]rune(with), func(r rune) bool { return unicode.IsControl(r) && (!lines || r != '\n' && r != '\t') })
		added = added[:max(0, min(len(added), limit-len(text)+to-from))]
		c.caret = from + len(added)
		return slices.Replace(text, from, to, added...)
	}
	c.allChosen = e.Key == 'a'
	switch {
	case e.Kind == event.Text:
		return replace(c.caret, c.caret, string(e.Rune))
	case e.Key == event.Enter:
		return replace(c.caret, c.caret, "\n")
	case e.Kind == event.Paste:
		return replace(c.caret, c.caret, strings.TrimSpace(e.Text))
	case e.Key == event.Backspace:
		return replace(c.caret-1, c.caret, "")
	case e.Key == event.Delete:
		return replace(c.caret, c.caret+1, "")
	}
	c.caret = max(0, min(c.caret+stride(e.Key, 1, 0, len(text)), len(text)))
	return text
}
