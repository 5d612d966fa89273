package glyph

import (
	"image"
	"sync"

	"eliasnaur.com/font/roboto/robotomedium"
	"eliasnaur.com/font/roboto/robotoregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Phases is the number of positions within a pixel at which a letter can start.
const Phases = 3

// Face is the typeface at one size and weight.
type Face struct {
	atlas    *Atlas
	font     font.Face
	advances map[[2]rune]float32
	letters  map[letterKey]Glyph
}

type faceKey struct {
	pixels int
	bold   bool
}

type letterKey struct {
	r     rune
	phase int
}

var typefaces = sync.OnceValue(func() map[bool]*opentype.Font {
	return map[bool]*opentype.Font{false: must(opentype.Parse(robotoregular.TTF)), true: must(opentype.Parse(robotomedium.TTF))}
})

// must is for the embedded fonts, which cannot fail to load.
func must[T comparable](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newFont(key faceKey) font.Face {
	return must(opentype.NewFace(typefaces()[key.bold], &opentype.FaceOptions{Size: float64(key.pixels), DPI: 72}))
}

// Face returns the typeface at a size in pixels.
func (a *Atlas) Face(pixels int, bold bool) *Face {
	key := faceKey{max(pixels, 1), bold}
	if a.faces[key] == nil {
		a.faces[key] = &Face{a, newFont(key), map[[2]rune]float32{}, map[letterKey]Glyph{}}
	}
	return a.faces[key]
}

// Advance returns how far the pen moves from r to the letter after it; next is 0 at the end.
func (f *Face) Advance(r, next rune) float32 {
	key := [2]rune{r, next}
	advance, known := f.advances[key]
	if !known {
		width, _ := f.font.GlyphAdvance(r)
		if next != 0 {
			width += f.font.Kern(r, next)
		}
		advance = float32(width) / 64
		f.advances[key] = advance
	}
	return advance
}

// Letter returns r as drawn from a pen that stands phase/Phases into a pixel.
func (f *Face) Letter(r rune, phase int) Glyph {
	key := letterKey{r, phase}
	g, known := f.letters[key]
	if !known {
		bounds, mask, from, _, _ := f.font.Glyph(fixed.Point26_6{X: fixed.Int26_6(phase * 64 / Phases)}, r)
		if !bounds.Empty() {
			g = Glyph{f.atlas.store(mask, from, bounds.Size()), bounds.Min}
		}
		f.letters[key] = g
	}
	return g
}

// Coordinates returns a row of sixteen square cells that show a to h, then 1 to 8.
var Coordinates = sync.OnceValue(func() *image.Alpha {
	const cell = 128
	sheet := image.NewAlpha(image.Rect(0, 0, 16*cell, cell))
	pen := font.Drawer{Dst: sheet, Src: image.Opaque, Face: newFont(faceKey{cell * 3 / 4, true})}
	for i, r := range "abcdefgh12345678" {
		pen.Dot = fixed.P(i*cell+cell/2, cell*72/100)
		pen.Dot.X -= pen.MeasureString(string(r)) / 2
		pen.DrawString(string(r))
	}
	return sheet
})
