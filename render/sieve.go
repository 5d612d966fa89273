package render

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/models"
)

type triangle [3]uint16

// face is a triangle of a model's body, and its twin in the hull that outlines the model. The hull is
// inside out, and welded so that it does not split at creases when the shader pushes it outwards.
type face struct {
	body, hull triangle
	plane      mgl32.Vec4
}

// sieve picks the triangles of a model that a frame needs. On a software rasteriser, triangles cost
// more than pixels, and most are turned away or lie far from the outline.
type sieve struct {
	faces  []face
	facing []uint64 // by face: a bit for each eye that sees its front
	lit    []uint64 // by hull vertex: a bit for each eye that sees the front of a face there
	kept   []triangle
}

// newSieve also returns the vertices of body and hull. Faces run from the top down, which for a camera
// above the board is nearest first: hidden ones then fail the depth test, even in a translucent piece.
func newSieve(source *models.Mesh) (sieve, []models.Vertex) {
	vertices := slices.Clone(source.Vertices)
	welded := make(map[mgl32.Vec3]uint16, len(vertices))
	twin := make([]uint16, len(vertices))
	for i, v := range source.Vertices {
		at, seen := welded[v.Position]
		if !seen {
			at = uint16(len(vertices))
			welded[v.Position] = at
			vertices = append(vertices, models.Vertex{Position: v.Position, Normal: mgl32.Vec3{0, 1e-4, 0}, Shade: -1})
		}
		vertices[at].Normal = vertices[at].Normal.Add(v.Normal)
		twin[i] = at
	}
	var faces []face
	for t := range slices.Chunk(source.Indices, 3) {
		a, b, c := vertices[t[0]].Position, vertices[t[1]].Position, vertices[t[2]].Position
		normal := b.Sub(a).Cross(c.Sub(a))
		faces = append(faces, face{triangle(t), triangle{twin[t[0]], twin[t[2]], twin[t[1]]}, normal.Vec4(-normal.Dot(a))})
	}
	// Coarse steps leave neighbours together, where they share shaded vertices.
	level := func(f face) int { return int(vertices[f.body[0]].Position[1] * 8) }
	slices.SortStableFunc(faces, func(a, b face) int { return cmp.Compare(level(b), level(a)) })
	return sieve{faces: faces, facing: make([]uint64, len(faces)), lit: make([]uint64, len(vertices))}, vertices
}

// sift returns the body's triangles that face any of the eyes, which are in the model's own space,
// and then, if outlined, the hull's that touch the contour.
func (s *sieve) sift(eyes []mgl32.Vec4, outlined bool) []triangle {
	s.kept = s.kept[:0]
	clear(s.lit)
	for i := range s.faces {
		f := &s.faces[i]
		var facing uint64
		for j := range eyes {
			if e := &eyes[j]; f.plane[0]*e[0]+f.plane[1]*e[1]+f.plane[2]*e[2]+f.plane[3]*e[3] > 0 {
				facing |= 1 << (j % 64)
			}
		}
		if s.facing[i] = facing; facing != 0 {
			s.kept = append(s.kept, f.body)
			for _, v := range f.hull {
				s.lit[v] |= facing
			}
		}
	}
	for i := range s.faces {
		if h := s.faces[i].hull; outlined && (s.lit[h[0]]|s.lit[h[1]]|s.lit[h[2]])&^s.facing[i] != 0 {
			s.kept = append(s.kept, h)
		}
	}
	return s.kept
}
