package render

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// coarsen returns the indices of fewer triangles on the same vertices, by pulling corners onto their
// neighbours wherever no surface moves by more than the tolerance.
func coarsen(vertices []vertex, indices []uint16, tolerance float32) []uint16 {
	c := coarsener{vertices: vertices}
	corners := c.weld()
	triangles := make([]triangle, len(indices)/3)
	for i := range triangles {
		triangles[i] = triangle(indices[3*i:])
		c.attach(&triangles[i])
	}
	for _, share := range [...]float32{.25, .5, .75, 1} { // the least harmful first
		for _, k := range corners {
			c.collapse(k, tolerance*share)
		}
	}
	var kept []uint16
	for _, t := range triangles {
		if !c.collapsed(&t) {
			kept = append(kept, t[:]...)
		}
	}
	return kept
}

// corner is all the vertices at one place.
type corner struct {
	at        mgl32.Vec3
	vertices  []uint16
	triangles []*triangle
	planes    []mgl32.Vec4 // of the original faces that it now stands for
}

type coarsener struct {
	vertices []vertex
	corners  []*corner // by vertex
}

// weld gives each vertex its corner, and returns each corner once.
func (c *coarsener) weld() (corners []*corner) {
	byPosition := map[mgl32.Vec3]*corner{}
	for i, v := range c.vertices {
		k := byPosition[v.position]
		if k == nil {
			k = &corner{at: v.position}
			byPosition[v.position] = k
			corners = append(corners, k)
		}
		k.vertices = append(k.vertices, uint16(i))
		c.corners = append(c.corners, k)
	}
	return corners
}

// attach tells a triangle's corners about it.
func (c *coarsener) attach(t *triangle) {
	normal := c.normal(*t).Normalize()
	for _, v := range t {
		k := c.corners[v]
		k.triangles = append(k.triangles, t)
		k.planes = append(k.planes, normal.Vec4(-normal.Dot(k.at)))
	}
}

func (c *coarsener) normal(t triangle) mgl32.Vec3 {
	a := c.corners[t[0]].at
	return c.corners[t[1]].at.Sub(a).Cross(c.corners[t[2]].at.Sub(a))
}

func (c *coarsener) collapsed(t *triangle) bool {
	return c.corners[t[0]] == c.corners[t[1]] || c.corners[t[1]] == c.corners[t[2]] || c.corners[t[2]] == c.corners[t[0]]
}

// collapse moves a corner onto the first neighbour that can take it.
func (c *coarsener) collapse(from *corner, tolerance float32) {
	from.triangles = slices.DeleteFunc(from.triangles, c.collapsed)
	for _, t := range from.triangles {
		for _, v := range t {
			to := c.corners[v]
			if to != from && c.harmless(from, to, tolerance) {
				c.merge(from, to)
				return
			}
		}
	}
}

func (c *coarsener) merge(from, to *corner) {
	for _, t := range from.triangles {
		*t = c.moved(*t, from, to)
	}
	to.triangles = append(to.triangles, from.triangles...)
	to.planes = append(to.planes, from.planes...)
	from.triangles = nil
}

// harmless reports whether a merge keeps the shape, the shade, the accents and the way that each
// triangle faces.
func (c *coarsener) harmless(from, to *corner, tolerance float32) bool {
	const shadeStep = .25
	for _, plane := range from.planes {
		if mgl32.Abs(plane.Dot(to.at.Vec4(1))) > tolerance {
			return false
		}
	}
	if mgl32.Abs(c.vertices[from.vertices[0]].shade-c.vertices[to.vertices[0]].shade) > shadeStep {
		return false
	}
	for _, v := range from.vertices {
		if c.vertices[c.mostAlike(v, to)].accent != c.vertices[v].accent {
			return false
		}
	}
	return !slices.ContainsFunc(from.triangles, func(t *triangle) bool {
		moved := c.moved(*t, from, to)
		before, after := c.normal(*t), c.normal(moved)
		return !c.collapsed(&moved) && before.Dot(after) <= .5*before.Len()*after.Len()
	})
}

// moved replaces a triangle's vertex at one corner with the most alike at another.
func (c *coarsener) moved(t triangle, from, to *corner) triangle {
	for i, v := range t {
		if c.corners[v] == from {
			t[i] = c.mostAlike(v, to)
		}
	}
	return t
}

// mostAlike returns the vertex of a corner that is nearest to v in accent, and then in normal.
func (c *coarsener) mostAlike(v uint16, at *corner) uint16 {
	likeness := func(w uint16) float32 {
		a, b := &c.vertices[v], &c.vertices[w]
		return a.normal.Dot(b.normal) - 10*mgl32.Abs(a.accent-b.accent)
	}
	best := at.vertices[0]
	for _, w := range at.vertices {
		if likeness(w) > likeness(best) {
			best = w
		}
	}
	return best
}
