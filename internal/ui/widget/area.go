package widget

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
)

// Area edits several lines of at most limit letters, as Field does one. It scrolls to its caret.
func (c *Context) Area(r draw.Rect, id, label string, limit int, text *string) {
	s := c.control(id, label, r, takesText|takesSideways|takesUpright|takesLines)
	inner, height := c.well(r, s).Inset(0, 10), leading(Body)
	if *text == "" {
		c.Text(draw.Rect{X: inner.X, Y: inner.Y, W: inner.W, H: height}, label, Body.In(c.Theme.Quiet))
	}
	runes, rows := []rune(*text), max(1, int(inner.H/height))
	lines := c.breakLines(runes, inner.W-2)
	row, x := 0, float32(0)
	if s.focused {
		if c.caret = min(c.caret, len(runes)); c.allChosen {
			c.caret = len(runes)
		}
		row = slices.IndexFunc(lines, func(l span) bool { return c.caret <= l.to })
		if c.rowStart && row+1 < len(lines) && lines[row+1].from == c.caret {
			row++
		}
		x = c.Width(string(runes[lines[row].from:c.caret]), Body)
		c.firstLine = max(row-rows+1, min(c.firstLine, row))
	}
	c.firstLine = max(0, min(c.firstLine, len(lines)-rows))
	place := func(row int, x float32) {
		l := lines[max(0, min(row, len(lines)-1))]
		line := string(runes[l.from:l.to])
		c.caret, c.allChosen = l.from+utf8.RuneCountInString(line[:c.fitting(line, Body, x+4)]), false
		c.rowStart = c.caret == l.from
	}
	switch key := c.key(s); {
	case !s.addressed:
	case c.event.Kind == event.Press:
		place(c.firstLine+int((c.pointer[1]-inner.Y)/height), c.pointer[0]-inner.X)
	case key == event.Home || key == event.End:
		place(row, stride(key, 0, 0, inner.W))
	case Arrow(key)[1] != 0 || key == event.PageUp || key == event.PageDown:
		place(row+stride(key, 1, rows, 0), x)
	default:
		edited := c.edit(slices.Clone(runes), limit, true)
		*text = norm.NFC.String(string(edited))
		c.caret = utf8.RuneCountInString(norm.NFC.String(string(edited[:min(c.caret, len(edited))])))
	}
	if hidden := float32(len(lines) - rows); hidden > 0 {
		thumb := max(inner.H*float32(rows)/float32(len(lines)), 16)
		c.Fill(draw.Rect{X: r.Right() - 8, Y: inner.Y + (inner.H-thumb)*float32(c.firstLine)/hidden, W: 4, H: thumb}, 2, c.Theme.Quiet.Fade(.55))
	}
	for i, l := range lines[c.firstLine:min(c.firstLine+rows, len(lines))] {
		line, at := string(runes[l.from:l.to]), inner.CutTop(height, 0)
		if s.focused && c.allChosen {
			c.Fill(draw.Rect{X: at.X, Y: at.Y, W: c.Width(line, Body), H: at.H}, 2, c.Theme.Action)
		}
		if c.line(at, line, Body); s.focused && c.firstLine+i == row {
			c.Fill(draw.Rect{X: at.X + x - 1, Y: at.Y, W: 1.5, H: at.H}, 0, c.Theme.Text)
		}
	}
}

// span is a line's letters, without the space or the break that ends it.
type span struct{ from, to int }

func (c *Context) breakLines(text []rune, width float32) (lines []span) {
	const longest = 400 // letters that a line could hold
	for from := 0; ; {
		rest := string(text[from:min(from+longest, len(text))])
		end, skip := c.fitting(rest, Body, width), 1
		ahead := rest[:min(end+1, len(rest))]
		if newline := strings.IndexByte(ahead, '\n'); newline >= 0 {
			end = newline
		} else if from+utf8.RuneCountInString(rest[:end]) == len(text) {
			return append(lines, span{from, len(text)})
		} else if space := strings.LastIndexByte(ahead, ' '); space >= 0 {
			end = space
		} else {
			skip = 0
		}
		to := from + max(utf8.RuneCountInString(rest[:end]), 1-skip)
		lines, from = append(lines, span{from, to}), to+skip
	}
}
