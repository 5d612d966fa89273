package models

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"
)

// Board returns the slab around the squares: a frame with rounded corners and a bevelled edge. Its
// top is at y = 0, with an opening of 8 by 8 for the squares. Callers do not modify it.
func Board() *Mesh { return boardSlab() }

// slabRing is one line around the slab, with the outward and upward parts of its normal.
type slabRing struct{ reach, y, corner, out, up, shade float32 }

var boardSlab = sync.OnceValue(func() *Mesh {
	rings := []slabRing{
		{3.99, -.001, 0, 0, 1, 1},
		{4.42, -.001, .14, 0, 1, 1},
		{4.45, -.008, .17, .5, .87, 1},
		{4.51, -.06, .23, .75, .66, 1},
		{4.53, -.10, .25, 1, 0, 1},
		{4.53, -.30, .25, 1, 0, .75},
		{4.47, -.38, .19, .7, -.7, .35},
	}
	const steps = 7 // around one corner
	const around = 4 * steps
	m := &Mesh{}
	for _, ring := range rings {
		for i := range around {
			quarter := float64(i / steps)
			sin, cos := math.Sincos((quarter + float64(i%steps)/(steps-1)) * math.Pi / 2)
			out := mgl32.Vec3{float32(sin), 0, float32(cos)}
			sin, cos = math.Sincos((quarter + .5) * math.Pi / 2)
			diagonal := mgl32.Vec3{float32(math.Copysign(1, sin)), 0, float32(math.Copysign(1, cos))}
			at := diagonal.Mul(ring.reach - ring.corner).Add(out.Mul(ring.corner)).Add(mgl32.Vec3{0, ring.y, 0})
			m.Vertices = append(m.Vertices, Vertex{at, out.Mul(ring.out).Add(mgl32.Vec3{0, ring.up, 0}).Normalize(), ring.shade})
		}
	}
	for ring := range uint16(len(rings) - 1) {
		for i := range uint16(around) {
			a, b := ring*around+i, ring*around+(i+1)%around
			m.Indices = append(m.Indices, a, a+around, b+around, a, b+around, b)
		}
	}
	return m
})
