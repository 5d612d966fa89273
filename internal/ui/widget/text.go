package widget

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/glyph"
)

// Style is how text is set. The zero Color is the theme's text colour.
type Style struct {
	Size  float32
	Bold  bool
	Color draw.Color
	Align float32 // 0 left, .5 centred, 1 right
}

// Centered returns the style, centred.
func (s Style) Centered() Style {
	s.Align = .5
	return s
}

// In returns the style in another colour.
func (s Style) In(color draw.Color) Style {
	s.Color = color
	return s
}

// The text styles.
var (
	Title  = Style{Size: 20, Bold: true}
	Strong = Style{Size: 15, Bold: true}
	Body   = Style{Size: 15}
	Small  = Style{Size: 13}

	Caption = Style{Size: 13, Bold: true, Align: .5} // under a picture
)

// Quiet returns the style of captions.
func (c *Canvas) Quiet() Style { return Small.In(c.Theme.Quiet) }

func (c *Canvas) face(s Style) *glyph.Face { return c.Atlas.Face(int(round(s.Size*c.Scale)), s.Bold) }

// Width measures a line of text.
func (c *Canvas) Width(text string, s Style) float32 { return c.face(s).Width(text) / c.Scale }

// fitting returns how many bytes of the text fit in a width.
func (c *Canvas) fitting(text string, s Style, width float32) int {
	return c.face(s).Fitting(text, width*c.Scale+.01)
}

// elided returns as much of the text as fits in a width with an ellipsis after it.
func (c *Canvas) elided(text string, s Style, width float32) string {
	const mostKept = 256
	start := text[:c.fitting(text, s, width-c.Width("…", s))]
	if c.elisions == nil || len(c.elisions) > mostKept {
		c.elisions = map[string]string{}
	}
	if c.elisions[start] == "" {
		c.elisions[start] = start + "…"
	}
	return c.elisions[start]
}

// Text sets one line in the middle of r's height. If it is too long it shrinks a little, and then
// ends in an ellipsis.
func (c *Canvas) Text(r draw.Rect, text string, s Style) {
	least := max(s.Size-3, 12)
	for s.Size > least && c.fitting(text, s, r.W) < len(text) {
		s.Size--
	}
	if c.fitting(text, s, r.W) < len(text) {
		c.Cut = append(c.Cut, text)
		text = c.elided(text, s, r.W)
	}
	c.line(r, text, s, glyph.Neutral)
}

func (c *Canvas) line(r draw.Rect, text string, s Style, d glyph.Direction) {
	if r.Intersect(c.clip).H <= 0 {
		return
	}
	if s.Color == (draw.Color{}) {
		s.Color = c.Theme.Text
	}
	const capHeight = .71
	pen := (r.X + (r.W-c.Width(text, s))*s.Align) * c.Scale
	baseline := round((r.Center()[1] + s.Size*capHeight/2) * c.Scale)
	c.face(s).Draw(text, d, pen, func(g glyph.Glyph, x float32) { c.stamp(g, x, baseline, s.Color) })
}

// wrap yields the lines of a paragraph.
func (c *Canvas) wrap(text string, s Style, width float32) iter.Seq[string] {
	return func(yield func(string) bool) {
		for text != "" {
			end := lineEnd(text, c.fitting(text, s, width))
			if !yield(text[:end]) {
				return
			}
			text = strings.TrimLeft(text[end:], " \n")
		}
	}
}

// lineEnd returns where to break a text of which so many bytes fit on the line.
func lineEnd(text string, fit int) int {
	if newline := strings.IndexByte(text[:fit], '\n'); newline >= 0 {
		return newline
	}
	if fit == len(text) {
		return fit
	}
	if at := lastBreak(text, fit); at > 0 {
		return at
	}
	if fit == 0 {
		_, size := utf8.DecodeRuneInString(text)
		return size
	}
	return fit
}

// lastBreak returns the last place, up to limit, before which a line may end, or -1. That is at a
// space or, since Chinese and Japanese have none, before any of their letters but not their punctuation.
func lastBreak(text string, limit int) int {
	_, size := utf8.DecodeRuneInString(text[limit:])
	return strings.LastIndexFunc(text[:limit+size], func(r rune) bool {
		return r == ' ' || r == '\n' || r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)
	})
}

func leading(s Style) float32 { return round(s.Size * 1.4) }

// Height measures a paragraph.
func (c *Canvas) Height(text string, s Style, width float32) (height float32) {
	for range c.wrap(text, s, width) {
		height += leading(s)
	}
	return height
}

// Paragraph sets wrapped text at the top of r, and takes that much and a gap off it. For text that
// reads from the right, the style's alignment is mirrored.
func (c *Canvas) Paragraph(r *draw.Rect, text string, s Style) {
	direction := glyph.DirectionOf(text)
	if direction == glyph.RightToLeft {
		s.Align = 1 - s.Align
	}
	for line := range c.wrap(text, s, r.W) {
		c.line(r.CutTop(leading(s), 0), line, s, direction)
	}
	r.CutTop(0, Gap)
}

// Lines wraps a name into the lines that r has room for. A longer one ends in an ellipsis.
func (c *Canvas) Lines(r draw.Rect, text string, s Style) {
	direction := glyph.DirectionOf(text)
	room := max(1, int(r.H/leading(s)))
	r = r.Middle(r.W, min(c.Height(text, s, r.W), float32(room)*leading(s)))
	for line := range c.wrap(text, s, r.W) {
		room--
		if room == 0 && len(line) < len(text) {
			line = c.elided(text, s, r.W)
		}
		c.line(r.CutTop(leading(s), 0), line, s, direction)
		if room == 0 {
			return
		}
		text = strings.TrimLeft(text[len(line):], " \n")
	}
}
