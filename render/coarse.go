package render

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/models"
)

// coarsen returns a model with fewer triangles, by pulling corners onto their neighbours wherever no
// surface moves by more than the tolerance. The vertices stay as they are, and only fewer are used.
func coarsen(source *models.Mesh, tolerance float32) *models.Mesh {
	c := coarsener{vertices: source.Vertices, corners: make([]*corner, len(source.Vertices))}
	welded := map[mgl32.Vec3]*corner{}
	var all []*corner
	for i, v := range source.Vertices {
		if welded[v.Position] == nil {
			welded[v.Position] = &corner{at: v.Position}
			all = append(all, welded[v.Position])
		}
		c.corners[i] = welded[v.Position]
		c.corners[i].vertices = append(c.corners[i].vertices, uint16(i))
	}
	triangles := make([]triangle, len(source.Indices)/3)
	for i := range triangles {
		t := &triangles[i]
		*t = triangle(source.Indices[3*i:])
		normal := c.normal(*t).Normalize()
		for _, v := range t {
			k := c.corners[v]
			k.triangles, k.planes = append(k.triangles, t), append(k.planes, normal.Vec4(-normal.Dot(k.at)))
		}
	}
	for _, share := range [...]float32{.25, .5, .75, 1} { // the least harmful first
		for _, k := range all {
			c.collapse(k, tolerance*share)
		}
	}
	coarse := &models.Mesh{Vertices: source.Vertices}
	for _, t := range triangles {
		if !c.collapsed(&t) {
			coarse.Indices = append(coarse.Indices, t[:]...)
		}
	}
	return coarse
}

// corner is all the vertices at one place.
type corner struct {
	at        mgl32.Vec3
	vertices  []uint16
	triangles []*triangle
	planes    []mgl32.Vec4 // of the original faces that it now stands for
}

type coarsener struct {
	vertices []models.Vertex
	corners  []*corner // by vertex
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
			if to := c.corners[v]; to != from && c.harmless(from, to, tolerance) {
				for _, t := range from.triangles {
					*t = c.moved(*t, from, to)
				}
				to.triangles, to.planes = append(to.triangles, from.triangles...), append(to.planes, from.planes...)
				from.triangles = nil
				return
			}
		}
	}
}

// harmless keeps the shape, the painted shade, and the way that each triangle faces.
func (c *coarsener) harmless(from, to *corner, tolerance float32) bool {
	const shadeStep = .25
	for _, plane := range from.planes {
		if d := plane.Dot(to.at.Vec4(1)); max(d, -d) > tolerance {
			return false
		}
	}
	if d := c.vertices[from.vertices[0]].Shade - c.vertices[to.vertices[0]].Shade; max(d, -d) > shadeStep {
		return false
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
		if c.corners[v] != from {
			continue
		}
		t[i] = to.vertices[0]
		for _, w := range to.vertices {
			if normal := c.vertices[v].Normal; c.vertices[w].Normal.Dot(normal) > c.vertices[t[i]].Normal.Dot(normal) {
				t[i] = w
			}
		}
	}
	return t
}
