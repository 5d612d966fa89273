package solid

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Outline is a simple polygon in the side view, counter-clockwise seen from +Z.
type Outline []mgl32.Vec2

// Symmetric completes the right half of an outline, given from the bottom up,
// with its mirror image in x = 0.
func Symmetric(half Outline) Outline {
	whole := slices.Clone(half)
	for _, p := range slices.Backward(half) {
		if p[0] > 0 {
			whole = append(whole, mgl32.Vec2{-p[0], p[1]})
		}
	}
	return whole
}

// Slab extrudes an outline to either side of z = 0 and chamfers its edges.
func Slab(outline Outline, halfWidth, chamfer, crease float32) Solid {
	face := outline.inset(chamfer)
	back := face.ring(-halfWidth)
	front := face.ring(halfWidth)
	low := outline.ring(chamfer - halfWidth)
	high := outline.ring(halfWidth - chamfer)
	s := Solid{}.stitch(back, low).stitch(low, high).stitch(high, front)
	for _, t := range face.triangles() {
		s = append(s, Triangle{front[t[0]], front[t[1]], front[t[2]]}, Triangle{back[t[2]], back[t[1]], back[t[0]]})
	}
	return s.smooth(crease)
}

func (o Outline) ring(z float32) Ring {
	ring := make(Ring, len(o))
	for i, p := range o {
		ring[i] = Vertex{Position: p.Vec3(z), Shade: 1}
	}
	return ring
}

// inset moves every edge inwards by distance.
func (o Outline) inset(distance float32) Outline {
	inner := make(Outline, len(o))
	for i, p := range o {
		in := p.Sub(o[(i+len(o)-1)%len(o)]).Normalize()
		out := o[(i+1)%len(o)].Sub(p).Normalize()
		along := in.Add(out).Mul(distance / (1 + in.Dot(out)))
		inner[i] = p.Add(mgl32.Vec2{-along[1], along[0]})
	}
	return inner
}

// triangles fills the outline by clipping ears, the shortest first.
func (o Outline) triangles() [][3]int {
	left := make([]int, len(o))
	for i := range left {
		left[i] = i
	}
	var ears [][3]int
	for len(left) >= 3 {
		var best [3]int
		at := 0
		shortest := mgl32.InfPos
		for i := range left {
			ear := [3]int{left[(i+len(left)-1)%len(left)], left[i], left[(i+1)%len(left)]}
			span := o[ear[0]].Sub(o[ear[2]]).Len()
			if span < shortest && o.isEar(ear, left) {
				best = ear
				at = i
				shortest = span
			}
		}
		ears = append(ears, best)
		left = slices.Delete(left, at, at+1)
	}
	return ears
}

func (o Outline) isEar(ear [3]int, left []int) bool {
	const flat = 1e-6
	a, b, c := o[ear[0]], o[ear[1]], o[ear[2]]
	return turn(a, b, c) > flat && !slices.ContainsFunc(left, func(i int) bool {
		return !slices.Contains(ear[:], i) && min(turn(a, b, o[i]), turn(b, c, o[i]), turn(c, a, o[i])) > -flat
	})
}

// turn is twice the area of a triangle, positive if it is counter-clockwise.
func turn(a, b, c mgl32.Vec2) float32 {
	return (b[0]-a[0])*(c[1]-a[1]) - (b[1]-a[1])*(c[0]-a[0])
}
