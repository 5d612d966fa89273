package solid

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Accented returns the solid with all of it in the accent colour.
func (s Solid) Accented() Solid {
	return s.each(func(v *Vertex) { v.Accent = 1 })
}

// AccentedAbove returns the solid with all that is higher than y in the accent colour.
func (s Solid) AccentedAbove(y float32) Solid {
	level := plane{mgl32.Vec3{0, y, 0}, mgl32.Vec3{0, 1, 0}}
	return s.split(level).AccentedWhere(func(middle, _ mgl32.Vec3) bool { return middle.Y() > y })
}

// AccentedWhere returns the solid with the chosen triangles in the accent colour.
func (s Solid) AccentedWhere(chosen func(middle, normal mgl32.Vec3) bool) Solid {
	s = Join(s)
	for i := range s {
		t := &s[i]
		if !chosen(t.middle(), t.normal()) {
			continue
		}
		for j := range t {
			t[j].Accent = 1
		}
	}
	return s
}

// Graded darkens the solid towards its foot, where the light is multiplied by shade. The head of a
// near piece then differs from the foot of the piece behind it.
func (s Solid) Graded(shade float32) Solid {
	var height float32
	for _, t := range s {
		height = max(height, t[0].Position.Y(), t[1].Position.Y(), t[2].Position.Y())
	}
	return s.each(func(v *Vertex) {
		up := min(v.Position.Y()/(0.72*height), 1)
		v.Shade *= mix(shade, 1, up*up*(3-2*up))
	})
}

// Cut gives every triangle its own normal, and dims each by up to contrast according to the way it
// faces, so that neighbouring facets differ under any light.
func (s Solid) Cut(contrast float32) Solid {
	s = Join(s)
	for i := range s {
		t := &s[i]
		normal := t.normal()
		ripple := math.Sin(float64(normal.Dot(mgl32.Vec3{7, 5, 9})))
		for j := range t {
			t[j].Normal = normal
			t[j].Shade *= 1 - contrast*float32(1+ripple)/2
		}
	}
	return s
}

// Dim paints a soft shadow on both flanks: the light is multiplied by shade at
// (x, y), seen along Z, and is untouched beyond radius.
func (s Solid) Dim(x, y, radius, shade float32) Solid {
	return s.each(func(v *Vertex) {
		d := v.Position.Vec2().Sub(mgl32.Vec2{x, y}).Len() / radius
		if d < 1 {
			v.Shade *= mix(shade, 1, d*d*(3-2*d))
		}
	})
}
