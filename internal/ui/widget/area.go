package widget

import (
	"slices"
	"strings"
	"unicode/utf8"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/glyph"
)

// areaLayout is an Area's text, broken into lines.
type areaLayout struct {
	room      draw.Rect
	rows      int // how many lines the room shows
	text      []rune
	lines     []span
	direction glyph.Direction

	caretLine int
	caretX    float32
}

// span is a line's letters, without the space or the break that ends it.
type span struct{ from, to int }

func (a *areaLayout) letters(l span) []rune { return a.text[l.from:l.to] }

// Area edits several lines of at most limit letters, as Field does one. It scrolls to its caret.
func (c *Context) Area(r draw.Rect, id, label string, limit int, text *string) {
	editArea(c, r, c.control(id, label, r, takesArea|takesLines), label, limit, text)
}

// WrappedField is an Area that leaves Enter to the screen, as a Field does.
func (c *Context) WrappedField(r draw.Rect, id, label string, limit int, text *string) {
	editArea(c, r, c.control(id, label, r, takesArea), label, limit, text)
}

func editArea(c *Context, r draw.Rect, s state, label string, limit int, text *string) {
	a := &areaLayout{room: c.well(r, s).Inset(0, 10), text: []rune(*text), direction: glyph.DirectionOf(*text)}
	a.rows = max(1, int(a.room.H/leading(Body)))
	a.lines = c.breakLines(a.text, a.room.W-2)
	if *text == "" {
		c.Text(draw.Rect{X: a.room.X, Y: a.room.Y, W: a.room.W, H: leading(Body)}, label, Body.In(c.Theme.Quiet))
	}
	if s.focused {
		c.scrollToCaret(a)
	}
	c.firstLine = max(0, min(c.firstLine, len(a.lines)-a.rows))

	key := c.key(s)
	switch {
	case !s.addressed:
	case c.event.Kind == event.Press:
		at := c.pointer.Sub(draw.Point{a.room.X, a.room.Y})
		l := a.line(c.firstLine + int(at[1]/leading(Body)))
		c.putCaret(l, c.caretAt(a.letters(l), a.direction, at[0]))
	case key == event.Home:
		c.putCaret(a.line(a.caretLine), 0)
	case key == event.End:
		l := a.line(a.caretLine)
		c.putCaret(l, l.to-l.from)
	case Arrow(key)[1] != 0 || key == event.PageUp || key == event.PageDown:
		l := a.line(a.caretLine + stride(key, 1, a.rows, 0))
		c.putCaret(l, c.caretAt(a.letters(l), a.direction, a.caretX))
	default:
		*text = c.edit(slices.Clone(a.text), limit, true)
	}
	c.paintArea(a, r, s.focused)
}

// line returns the line with a number, or the nearest that there is.
func (a *areaLayout) line(number int) span { return a.lines[max(0, min(number, len(a.lines)-1))] }

// scrollToCaret finds the caret in the layout, and brings its line into view.
func (c *Context) scrollToCaret(a *areaLayout) {
	c.boundCaret(len(a.text))
	a.caretLine = slices.IndexFunc(a.lines, func(l span) bool { return c.caret <= l.to })
	if c.rowStart && a.caretLine+1 < len(a.lines) && a.lines[a.caretLine+1].from == c.caret {
		a.caretLine++
	}
	l := a.lines[a.caretLine]
	a.caretX = c.caretX(a.letters(l), a.direction, c.caret-l.from)
	c.firstLine = max(a.caretLine-a.rows+1, min(c.firstLine, a.caretLine))
}

// putCaret puts the caret after so many letters of a line.
func (c *Context) putCaret(l span, letters int) {
	c.caret = l.from + letters
	c.rowStart = letters == 0
	c.allChosen = false
}

func (c *Context) paintArea(a *areaLayout, r draw.Rect, focused bool) {
	room := a.room
	if hidden := len(a.lines) - a.rows; hidden > 0 {
		height := max(room.H*float32(a.rows)/float32(len(a.lines)), 16)
		top := room.Y + (room.H-height)*float32(c.firstLine)/float32(hidden)
		c.Fill(draw.Rect{X: r.Right() - 8, Y: top, W: 4, H: height}, 2, c.Theme.Quiet.Fade(.55))
	}
	for i := c.firstLine; i < min(c.firstLine+a.rows, len(a.lines)); i++ {
		line := string(a.letters(a.lines[i]))
		at := room.CutTop(leading(Body), 0)
		if focused && c.allChosen {
			c.Fill(draw.Rect{X: at.X, Y: at.Y, W: c.Width(line, Body), H: at.H}, 2, c.Theme.Action)
		}
		c.line(at, line, Body, a.direction)
		if focused && i == a.caretLine {
			c.Fill(draw.Rect{X: at.X + a.caretX - 1, Y: at.Y, W: 1.5, H: at.H}, 0, c.Theme.Text)
		}
	}
}

// breakLines differs from wrap in keeping every space but the one at a break, since a caret must reach them.
func (c *Canvas) breakLines(text []rune, width float32) (lines []span) {
	const longest = 400 // letters that a line could hold
	from := 0
	for {
		rest := string(text[from:min(from+longest, len(text))])
		fit := c.fitting(rest, Body, width)
		end := strings.IndexByte(rest[:min(fit+1, len(rest))], '\n')
		if end < 0 && from+utf8.RuneCountInString(rest[:fit]) == len(text) {
			return append(lines, span{from, len(text)})
		}
		if end < 0 {
			end = lastBreak(rest, fit)
		}
		atSpace := end >= 0 && (rest[end] == ' ' || rest[end] == '\n')
		if !atSpace && end <= 0 {
			end = fit
		}
		to := from + utf8.RuneCountInString(rest[:end])
		if !atSpace {
			to = max(to, from+1)
		}
		lines = append(lines, span{from, to})
		from = to
		if atSpace {
			from++
		}
	}
}
