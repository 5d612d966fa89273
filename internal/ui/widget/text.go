package widget

import (
	"iter"
	"math"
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
)

// Quiet returns the style of captions.
func (c *Context) Quiet() Style { return Small.In(c.Theme.Quiet) }

func (c *Context) face(s Style) *glyph.Face { return c.Atlas.Face(int(round(s.Size*c.Scale)), s.Bold) }

// letters yields each letter's byte offset and the pen's advance after it, in pixels.
func letters(face *glyph.Face, text string) iter.Seq2[int, float32] {
	return func(yield func(int, float32) bool) {
		for i := 0; i < len(text); {
			r, size := utf8.DecodeRuneInString(text[i:])
			next, _ := utf8.DecodeRuneInString(text[i+size:])
			if !yield(i, face.Advance(printable(r), next)) {
				return
			}
			i += size
		}
	}
}

func printable(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}

// Width measures a line of text.
func (c *Context) Width(text string, s Style) (width float32) {
	for _, advance := range letters(c.face(s), text) {
		width += advance
	}
	return width / c.Scale
}

// fitting returns how many bytes of the text fit in a width.
func (c *Context) fitting(text string, s Style, width float32) int {
	room := width*c.Scale + .01
	for i, advance := range letters(c.face(s), text) {
		if room -= advance; room < 0 {
			return i
		}
	}
	return len(text)
}

// Text sets one line in the middle of r's height. If it is too long it shrinks a little, and then
// ends in an ellipsis.
func (c *Context) Text(r draw.Rect, text string, s Style) {
	for least := max(s.Size-3, 12); s.Size > least && c.fitting(text, s, r.W) < len(text); {
		s.Size--
	}
	if c.fitting(text, s, r.W) < len(text) {
		c.Cut = append(c.Cut, text)
		text = text[:c.fitting(text, s, r.W-c.Width("…", s))] + "…"
	}
	c.line(r, text, s)
}

func (c *Context) line(r draw.Rect, text string, s Style) {
	if r.Intersect(c.clip).H <= 0 {
		return
	}
	if s.Color == (draw.Color{}) {
		s.Color = c.Theme.Text
	}
	const capHeight = .71
	face := c.face(s)
	pen := (r.X + (r.W-c.Width(text, s))*s.Align) * c.Scale
	baseline := round((r.Center()[1] + s.Size*capHeight/2) * c.Scale)
	for i, advance := range letters(face, text) {
		letter, _ := utf8.DecodeRuneInString(text[i:])
		x := float32(math.Floor(float64(pen)))
		c.stamp(face.Letter(printable(letter), int((pen-x)*glyph.Phases)), x, baseline, s.Color)
		pen += advance
	}
}

// wrap yields the lines of a paragraph.
func (c *Context) wrap(text string, s Style, width float32) iter.Seq[string] {
	return func(yield func(string) bool) {
		for text != "" {
			end := c.fitting(text, s, width)
			if newline := strings.IndexByte(text[:end], '\n'); newline >= 0 {
				end = newline
			} else if end < len(text) {
				if space := strings.LastIndexAny(text[:end+1], " \n"); space > 0 {
					end = space
				} else if end == 0 {
					_, end = utf8.DecodeRuneInString(text)
				}
			}
			if !yield(text[:end]) {
				return
			}
			text = strings.TrimLeft(text[end:], " \n")
		}
	}
}

func leading(s Style) float32 { return round(s.Size * 1.4) }

// Height measures a paragraph.
func (c *Context) Height(text string, s Style, width float32) (height float32) {
	for range c.wrap(text, s, width) {
		height += leading(s)
	}
	return height
}

// Paragraph sets wrapped text at the top of r, and takes that much and a gap off it.
func (c *Context) Paragraph(r *draw.Rect, text string, s Style) {
	for line := range c.wrap(text, s, r.W) {
		c.line(r.CutTop(leading(s), 0), line, s)
	}
	r.CutTop(0, Gap)
}

// Lines wraps a name into the lines that r has room for. A longer one ends in an ellipsis.
func (c *Context) Lines(r draw.Rect, text string, s Style) {
	room := max(1, int(r.H/leading(s)))
	r = r.Middle(r.W, min(c.Height(text, s, r.W), float32(room)*leading(s)))
	for line := range c.wrap(text, s, r.W) {
		if room--; room == 0 && len(line) < len(text) {
			line = text[:c.fitting(text, s, r.W-c.Width("…", s))] + "…"
		}
		if c.line(r.CutTop(leading(s), 0), line, s); room == 0 {
			return
		}
		text = strings.TrimLeft(text[len(line):], " \n")
	}
}
