package lowpoly

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
)

// Paint gives the whole shape one colour, 0xRRGGBB.
func (s Shape) Paint(rgb uint32) Shape {
	return s.Each(func(c *Corner, _ Face) { c.Color = draw.Hex(rgb) })
}

// Gradient paints the shape from one colour at its lowest point to another at its highest.
func (s Shape) Gradient(low, high uint32) Shape {
	bottom, top := s.heights()
	return s.Each(func(c *Corner, _ Face) {
		c.Color = draw.Hex(low).Mix(draw.Hex(high), ease.Span(c.At.Y(), bottom, top))
	})
}

// Mottle moves each face's colour by a random share, at most amount, of the way to another.
func (s Shape) Mottle(rgb uint32, amount float32) Shape {
	return s.Each(func(c *Corner, f Face) {
		c.Color = c.Color.Mix(draw.Hex(rgb), amount*Random(hashOf(f.Middle()), 3))
	})
}

// Shining makes the shape give its own light, by a share from 0 to 1.
func (s Shape) Shining(share float32) Shape {
	return s.Each(func(c *Corner, _ Face) { c.Shine = share })
}

// Swaying lets the wind move the shape: by low at its lowest point, and by high at its highest. A negative
// value keeps that end still. The renderer cannot cull a face that sways, so use it sparingly.
func (s Shape) Swaying(low, high float32) Shape {
	bottom, top := s.heights()
	return s.Each(func(c *Corner, _ Face) { c.Sway = max(ease.Mix(low, high, ease.Span(c.At.Y(), bottom, top)), 0) })
}

// Misty blends the shape into the sky: by low at its lowest point, and by high at its highest. A negative
// high leaves the upper part clear.
func (s Shape) Misty(low, high float32) Shape {
	bottom, top := s.heights()
	return s.Each(func(c *Corner, _ Face) { c.Haze = max(ease.Mix(low, high, ease.Span(c.At.Y(), bottom, top)), 0) })
}

// heights returns the range of the shape's heights, which is never empty.
func (s Shape) heights() (bottom, top float32) {
	bottom = s[0][0].At.Y()
	top = bottom + 1e-4
	for _, f := range s {
		for _, c := range f {
			bottom = min(bottom, c.At.Y())
			top = max(top, c.At.Y())
		}
	}
	return bottom, top
}
