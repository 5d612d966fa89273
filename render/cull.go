package render

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

type triangle [3]uint16

// face is a triangle of a model's body, and its twin in the hull that outlines the model.
type face struct {
	body, hull triangle
	plane      mgl32.Vec4
}

// culler picks the triangles of a model that a frame needs. On a software rasteriser, triangles cost
// more than pixels, and most are turned away or lie far from the outline.
type culler struct {
	faces      []face
	faceEyes   []uint64 // by face: a bit for each eye that sees its front
	vertexEyes []uint64 // by hull vertex: a bit for each eye that sees the front of a face there
	kept       []triangle
}

// newCuller orders the faces from the top down, which for a camera above is nearest first: hidden ones
// then fail the depth test, even in a translucent model. Twins is each vertex's twin in the hull, or nil.
func newCuller(vertices []vertex, indices, twins []uint16) culler {
	var faces []face
	for t := range slices.Chunk(indices, 3) {
		a, b, c := &vertices[t[0]], &vertices[t[1]], &vertices[t[2]]
		normal := b.position.Sub(a.position).Cross(c.position.Sub(a.position))
		f := face{body: triangle(t), plane: normal.Vec4(-normal.Dot(a.position))}
		if a.sway != 0 || b.sway != 0 || c.sway != 0 {
			f.plane = mgl32.Vec4{0, 0, 0, 1} // it may turn to face any eye
		}
		if twins != nil {
			f.hull = triangle{twins[t[0]], twins[t[2]], twins[t[1]]} // inside out
		}
		faces = append(faces, f)
	}
	// Coarse steps leave neighbours together, where they share shaded vertices.
	level := func(f face) int { return int(vertices[f.body[0]].position[1] * 8) }
	slices.SortStableFunc(faces, func(a, b face) int { return cmp.Compare(level(b), level(a)) })
	return culler{faces: faces, faceEyes: make([]uint64, len(faces)), vertexEyes: make([]uint64, len(vertices))}
}

// facing returns the body's triangles that face any of the eyes, which are in the model's own space.
// Like every result of a culler, it is good until the next call.
func (c *culler) facing(eyes []mgl32.Vec4) []triangle {
	c.kept = c.kept[:0]
	for i := range c.faces {
		f := &c.faces[i]
		var seenBy uint64
		for j := range eyes {
			e := &eyes[j]
			if f.plane[0]*e[0]+f.plane[1]*e[1]+f.plane[2]*e[2]+f.plane[3]*e[3] > 0 {
				seenBy |= 1 << (j % 64)
			}
		}
		c.faceEyes[i] = seenBy
		if seenBy != 0 {
			c.kept = append(c.kept, f.body)
		}
	}
	return c.kept
}

// outlined returns what facing does, and then the hull's triangles that touch the contour.
func (c *culler) outlined(eyes []mgl32.Vec4) []triangle {
	c.facing(eyes)
	clear(c.vertexEyes)
	for i := range c.faces {
		for _, v := range c.faces[i].hull {
			c.vertexEyes[v] |= c.faceEyes[i]
		}
	}
	for i := range c.faces {
		hull := c.faces[i].hull
		neighbourEyes := c.vertexEyes[hull[0]] | c.vertexEyes[hull[1]] | c.vertexEyes[hull[2]]
		if neighbourEyes&^c.faceEyes[i] != 0 {
			c.kept = append(c.kept, hull)
		}
	}
	return c.kept
}

// all is for a bent model, whose faces no longer lie in their planes.
func (c *culler) all(withHull bool) []triangle {
	c.kept = c.kept[:0]
	for i := range c.faces {
		c.kept = append(c.kept, c.faces[i].body)
	}
	if withHull {
		for i := range c.faces {
			c.kept = append(c.kept, c.faces[i].hull)
		}
	}
	return c.kept
}

// inView reports whether a ball around a model's origin reaches between the picture's four edges.
func inView(viewProjection, model *mgl32.Mat4, radius float32) bool {
	radius *= max(model.Col(0).Len(), model.Col(1).Len(), model.Col(2).Len())
	for axis := range 2 {
		for _, sign := range [...]float32{-1, 1} {
			edge := viewProjection.Row(3).Add(viewProjection.Row(axis).Mul(sign))
			if edge.Dot(model.Col(3)) < -radius*edge.Vec3().Len() {
				return false
			}
		}
	}
	return true
}
