package glyph

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/vector"

	"grandmastergrid/internal/draw"
)

// outline paints filled shapes into a mask. Its y runs down, and its angles are degrees clockwise from the right.
type outline struct {
	raster *vector.Rasterizer
	origin draw.Point // in pixels
	scale  float32    // pixels to a unit
}

func newOutline(mask *image.Alpha, scale float32) *outline {
	return &outline{raster: vector.NewRasterizer(mask.Rect.Dx(), mask.Rect.Dy()), scale: scale}
}

func (o *outline) paint(mask *image.Alpha) {
	o.raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
}

// polygon winds every shape the same way, since opposite windings would cancel where they overlap.
func (o *outline) polygon(corners ...draw.Point) {
	var area float32
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		area += a[0]*b[1] - b[0]*a[1]
	}
	if area < 0 {
		slices.Reverse(corners)
	}
	first := o.origin.Add(corners[0].Mul(o.scale))
	o.raster.MoveTo(first[0], first[1])
	for _, corner := range corners[1:] {
		p := o.origin.Add(corner.Mul(o.scale))
		o.raster.LineTo(p[0], p[1])
	}
	o.raster.ClosePath()
}

func (o *outline) box(left, top, right, bottom float32) {
	o.polygon(draw.Point{left, top}, draw.Point{right, top}, draw.Point{right, bottom}, draw.Point{left, bottom})
}

// slant is a stroke with level ends, whose left edge runs from one point to another.
func (o *outline) slant(from, to draw.Point, width float32) {
	across := draw.Point{width, 0}
	o.polygon(from, from.Add(across), to.Add(across), to)
}

// ring is a part of an ellipse's border. Its width is one value at the sides, and another at the top and bottom.
func (o *outline) ring(center, radius, width draw.Point, from, to float64) {
	o.polygon(append(arc(center, radius, from, to), arc(center, radius.Sub(width), to, from)...)...)
}

// mirrored is a shape that is the same on both sides of the origin. The profile is its right half.
func (o *outline) mirrored(profile ...draw.Point) {
	corners := slices.Clone(profile)
	for _, p := range slices.Backward(profile) {
		corners = append(corners, draw.Point{-p[0], p[1]})
	}
	o.polygon(corners...)
}

func arc(center, radius draw.Point, from, to float64) []draw.Point {
	const steps = 96
	points := make([]draw.Point, steps+1)
	for i := range points {
		sin, cos := math.Sincos((from + (to-from)*float64(i)/steps) * math.Pi / 180)
		points[i] = center.Add(draw.Point{radius[0] * float32(cos), radius[1] * float32(sin)})
	}
	return points
}

// Wedge returns the part of a disc that a clock's hand sweeps in some minutes, as a square glyph.
func (a *Atlas) Wedge(minutes, pixels int) Glyph {
	return a.figure(figureKey{drawing: wedge, minutes: minutes, pixels: max(pixels, 1)}, 1, func(mask *image.Alpha) {
		half := draw.Point{.5, .5}
		o := newOutline(mask, float32(pixels))
		o.polygon(append(arc(half, half, -90, -90+6*float64(min(minutes, 60))), half)...)
		o.paint(mask)
	})
}
