package glyph

import (
	"image"

	"grandmastergrid/internal/draw"
)

// The wordmark is GRANDMASTER over a large GRID, whose I is a king. Its measures are in heights of the large letters.
const (
	markWidth  = 3.58
	markHeight = 1.51
	largeTop   = .48
	kingAxis   = 2.315

	// WordmarkAspect is the wordmark's height, for a width of 1.
	WordmarkAspect = markHeight / markWidth
	// LargestWordmark is the width in pixels that leaves room in the atlas for everything else.
	LargestWordmark = 1200
)

// Wordmark returns the game's name in two glyphs of one size, so that each can have its own colour.
func (a *Atlas) Wordmark(pixels int) (letters, king Glyph) {
	pixels = max(1, min(pixels, LargestWordmark))
	letters = a.figure(figureKey{drawing: wordmarkLetters, pixels: pixels}, WordmarkAspect, paintLetters)
	king = a.figure(figureKey{drawing: wordmarkKing, pixels: pixels}, WordmarkAspect, paintKing)
	return letters, king
}

func paintLetters(mask *image.Alpha) {
	unit := float32(mask.Rect.Dx()) / markWidth
	o := newOutline(mask, unit)

	large := pen{outline: o, thick: .27, thin: .07, space: .09}
	o.origin = draw.Point{0, largeTop * unit}
	large.write("GR")
	o.origin[0] = (markWidth - .9) * unit
	large.write("D")

	small := pen{outline: o, thick: .19, thin: .085, space: .255}
	o.scale = .31 * unit
	o.origin = draw.Point{.01 * unit, .01 * unit}
	small.write("GRANDMASTER")
	o.paint(mask)
}

func paintKing(mask *image.Alpha) {
	type p = draw.Point
	unit := float32(mask.Rect.Dx()) / markWidth
	o := newOutline(mask, unit)
	o.origin = draw.Point{kingAxis, largeTop}.Mul(unit)
	// The cross, whose arms widen towards their ends.
	o.mirrored(p{.045, -.09}, p{.026, -.002}, p{.115, -.02}, p{.115, .068}, p{.026, .05}, p{.04, .145})
	// The crown, the collar, the body and the base.
	o.mirrored(append(arc(p{0, .27}, p{.215, .105}, -90, -12), p{.12, .44})...)
	o.mirrored(arc(p{.15, .492}, p{.03, .03}, -90, 90)...)
	o.mirrored(arc(p{.47, .544}, p{.38, .41}, 180, 128)...)
	o.mirrored(append(arc(p{.225, .95}, p{.056, .058}, -90, 0), p{.281, 1})...)
	o.paint(mask)
}

// pen writes capitals that are 1 high, with thick stems and thin bars. Bars end at a stem's edge, since
// an edge that two shapes share would be covered twice.
type pen struct {
	*outline
	thick, thin, space float32
}

var capitals = map[rune]func(pen) (width float32){
	'A': pen.a, 'D': pen.d, 'E': pen.e, 'G': pen.g, 'M': pen.m, 'N': pen.n, 'R': pen.r, 'S': pen.s, 'T': pen.t,
}

func (p pen) write(word string) {
	for _, letter := range word {
		p.origin[0] += (capitals[letter](p) + p.space) * p.scale
	}
}

// weight is the width of a round stroke, which must be a little thicker than a stem to look the same.
func (p pen) weight() draw.Point { return draw.Point{p.thick * 1.06, p.thin} }

// bowl is the round part of a D or an R, from the stem to the given width, and from the top to the given depth.
func (p pen) bowl(width, depth float32) {
	radius := draw.Point{max(depth/2, p.thick*1.4), depth / 2}
	center := draw.Point{width - radius[0], depth / 2}
	p.box(p.thick, 0, center[0], p.thin)
	p.box(p.thick, depth-p.thin, center[0], depth)
	p.ring(center, radius, p.weight(), -90, 90)
}

func (p pen) a() float32 {
	const width, apex = .92, .36
	p.slant(draw.Point{apex, 0}, draw.Point{0, 1}, p.thin*1.15)
	p.slant(draw.Point{apex, 0}, draw.Point{width - p.thick*1.1, 1}, p.thick*1.1)
	p.box(.17, .68, width-.25, .68+p.thin)
	return width - .04
}

func (p pen) d() float32 {
	const width = .9
	p.box(0, 0, p.thick, 1)
	p.bowl(width, 1)
	return width
}

func (p pen) e() float32 {
	const width = .62
	p.box(0, 0, p.thick, 1)
	p.box(p.thick, 0, width, p.thin)
	p.box(p.thick, .44, width-.08, .44+p.thin)
	p.box(p.thick, 1-p.thin, width, 1)
	return width
}

func (p pen) g() float32 {
	const width, bar = .98, .5
	center := draw.Point{width / 2, .5}
	radius := draw.Point{width / 2, .515}
	p.ring(center, radius, p.weight(), 0, 270)
	p.ring(center, radius, draw.Point{p.thin * 1.4, p.thin}, 270, 320)
	p.box(width/2, bar-p.thin, width, bar)
	return width - .02
}

func (p pen) m() float32 {
	const width, vertex = 1.04, .4
	p.box(0, 0, p.thin, 1)
	p.slant(draw.Point{0, 0}, draw.Point{vertex - .04, 1}, p.thick)
	p.slant(draw.Point{width - p.thick - .02, 0}, draw.Point{vertex + p.thick - p.thin - .04, 1}, p.thin)
	p.box(width-p.thick, 0, width, 1)
	return width
}

func (p pen) n() float32 {
	const width = .8
	p.box(0, 0, p.thin, 1)
	p.slant(draw.Point{0, 0}, draw.Point{width - p.thick*1.2, 1}, p.thick*1.2)
	p.box(width-p.thin, 0, width, 1)
	return width
}

func (p pen) r() float32 {
	const waist = .57
	width := .52 + 1.3*p.thick
	p.box(0, 0, p.thick, 1)
	p.bowl(width-.07, waist)
	p.slant(draw.Point{p.thick + .03, waist - p.thin/2}, draw.Point{width - p.thick*1.15, 1}, p.thick*1.15)
	return width - .03
}

// s is two bowls that share the spine. Their inner curves lie off centre, so that the spine is thick and the ends thin.
func (p pen) s() float32 {
	const width = .66
	top := .5 + p.thick/2 - .03
	bottom := top - p.thick
	type pt = draw.Point
	p.polygon(append(
		arc(pt{.34, top / 2}, pt{.31, top/2 + .01}, 335, 90),
		arc(pt{.37, (p.thin + bottom) / 2}, pt{.2, (bottom - p.thin) / 2}, 95, 345)...)...)
	p.polygon(append(
		arc(pt{.32, (bottom + 1) / 2}, pt{.34, (1-bottom)/2 + .01}, 155, -90),
		arc(pt{.29, (top + 1 - p.thin) / 2}, pt{.22, (1 - p.thin - top) / 2}, -85, 165)...)...)
	return width
}

func (p pen) t() float32 {
	const width, overhang = .76, .05
	p.box(-overhang, 0, width-overhang, p.thin)
	p.box((width-p.thick)/2-overhang, p.thin, (width+p.thick)/2-overhang, 1)
	return width - 2*overhang
}
