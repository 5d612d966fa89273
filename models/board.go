package models

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"
)

// Board returns the slab around the squares: a frame with rounded corners and a bevelled edge. Its
// top is at y = 0, with an opening of 8 by 8 for the squares. Callers do not modify it.
func Board() *Mesh { return board() }

// Shelf returns a tray for captured pieces, 1.2 wide and 5 long, centred with its top at y = 0.
// Callers do not modify it.
func Shelf() *Mesh { return shelf() }

var (
	board = sync.OnceValue(func() *Mesh {
		return slab(4.53, 4.53, []slabRing{
			{.54, -.001, 0, 0, 1, 1},
			{.11, -.001, .14, 0, 1, 1},
			{.08, -.008, .17, .5, .87, 1},
			{.02, -.06, .23, .75, .66, 1},
			{0, -.10, .25, 1, 0, 1},
			{0, -.30, .25, 1, 0, .75},
			{.06, -.38, .19, .7, -.7, .35},
		})
	})
	shelf = sync.OnceValue(func() *Mesh {
		return slab(.6, 2.5, []slabRing{
			{.6, 0, 0, 0, 1, .55},
			{.3, 0, .05, 0, 1, 1},
			{.085, 0, .13, 0, 1, 1},
			{.075, .02, .14, 0, 1, .16},
			{.02, .015, .2, .5, .87, .24},
			{0, -.03, .22, 1, 0, .22},
			{0, -.16, .22, 1, 0, .1},
		})
	})
)

// slabRing is one line around a slab, with the outward and upward parts of its normal.
type slabRing struct{ inset, y, corner, out, up, shade float32 }

// slab skins rounded rectangles, from the top's inner edge outwards and down.
func slab(halfWidth, halfLength float32, rings []slabRing) *Mesh {
	const steps = 7 // around one corner
	const around = 4 * steps
	m := &Mesh{}
	for _, ring := range rings {
		for i := range around {
			quarter := i / steps
			sin, cos := math.Sincos((float64(quarter) + float64(i%steps)/(steps-1)) * math.Pi / 2)
			out := mgl32.Vec3{float32(sin), 0, float32(cos)}
			in := ring.inset + ring.corner
			pivot := mgl32.Vec3{[...]float32{1, 1, -1, -1}[quarter] * (halfWidth - in), ring.y, [...]float32{1, -1, -1, 1}[quarter] * (halfLength - in)}
			normal := out.Mul(ring.out).Add(mgl32.Vec3{0, ring.up, 0}).Normalize()
			m.Vertices = append(m.Vertices, Vertex{pivot.Add(out.Mul(ring.corner)), normal, ring.shade})
		}
	}
	for ring := range uint16(len(rings) - 1) {
		for i := range uint16(around) {
			a := ring*around + i
			b := ring*around + (i+1)%around
			m.Indices = append(m.Indices, a, a+around, b+around, a, b+around, b)
		}
	}
	return m
}
