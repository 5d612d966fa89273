package glyph

import (
	"image"
	"sync"
	"unicode/utf8"

	"eliasnaur.com/font/roboto/robotomedium"
	"eliasnaur.com/font/roboto/robotoregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// phases is the number of positions within a pixel at which a letter can start.
const phases = 3

// Face is Roboto at one size and weight, with the system's fonts for the letters that it lacks.
type Face struct {
	atlas    *Atlas
	pixels   int
	font     font.Face
	advances map[[2]rune]float32
	letters  map[letterKey]Glyph
	lacking  map[rune]bool
	words    map[string][]cluster
	shaped   map[shapedKey]Glyph
}

type faceKey struct {
	pixels int
	bold   bool
}

type letterKey struct {
	r     rune
	phase int
}

// typefaces is by whether the text is bold.
var typefaces = sync.OnceValue(func() map[bool]*opentype.Font {
	regular := must(opentype.Parse(robotoregular.TTF))
	medium := must(opentype.Parse(robotomedium.TTF))
	return map[bool]*opentype.Font{false: regular, true: medium}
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
		a.faces[key] = &Face{
			atlas: a, pixels: key.pixels, font: newFont(key),
			advances: map[[2]rune]float32{}, letters: map[letterKey]Glyph{},
			lacking: map[rune]bool{}, words: map[string][]cluster{}, shaped: map[shapedKey]Glyph{},
		}
	}
	return a.faces[key]
}

// lacks reports whether Roboto has no glyph for a letter.
func (f *Face) lacks(letter rune) bool {
	const endOfLatin = 0x180 // Roboto has every printable letter before this
	if letter < endOfLatin || letter == utf8.RuneError {
		return false
	}
	lacking, known := f.lacking[letter]
	if !known {
		_, has := f.font.GlyphAdvance(letter)
		lacking = !has
		f.lacking[letter] = lacking
	}
	return lacking
}

// advance returns how far the pen moves from r to the letter after it; next is 0 at the end.
func (f *Face) advance(r, next rune) float32 {
	key := [2]rune{r, next}
	advance, known := f.advances[key]
	if !known {
		width, _ := f.font.GlyphAdvance(r)
		if next != 0 {
			width += f.font.Kern(r, next)
		}
		advance = toFloat(width)
		f.advances[key] = advance
	}
	return advance
}

// letter returns r as drawn from a pen that stands phase/phases into a pixel.
func (f *Face) letter(r rune, phase int) Glyph {
	key := letterKey{r, phase}
	g, known := f.letters[key]
	if !known {
		bounds, mask, from, _, _ := f.font.Glyph(fixed.Point26_6{X: fixed.Int26_6(phase * 64 / phases)}, r)
		if !bounds.Empty() {
			g = Glyph{f.atlas.store(mask, from, bounds.Size()), bounds.Min}
		}
		f.letters[key] = g
	}
	return g
}

func toFloat(x fixed.Int26_6) float32 { return float32(x) / 64 }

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
