package render

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/models"
	"grandmastergrid/rules"
)

func TestCullingKeepsWhatAnyEyeSeesAndOnlyTheContoursHull(t *testing.T) {
	eyes := []mgl32.Vec4{{0, 15, 13, 1}, {4, 15, 16, 1}}
	for kind := rules.Pawn; kind <= rules.King; kind++ {
		mesh := models.Piece(models.Classic, kind)
		vertices, twins := appendHull(verticesOf(mesh))
		culler := newCuller(vertices, mesh.Indices, twins)
		kept := slices.Clone(culler.outlined(eyes))
		for corners := range slices.Chunk(mesh.Indices, 3) {
			a, b, c := vertices[corners[0]].position, vertices[corners[1]].position, vertices[corners[2]].position
			normal := b.Sub(a).Cross(c.Sub(a)).Normalize()
			facing := max(normal.Dot(eyes[0].Vec3().Sub(a)), normal.Dot(eyes[1].Vec3().Sub(a)))
			has := slices.Contains(kept, triangle(corners))
			if facing > .01 && !has || facing < -.01 && has {
				t.Fatalf("%s: a triangle that faces an eye by %v is kept: %v", kind, facing, has)
			}
		}
		hull := slices.IndexFunc(kept, func(t triangle) bool { return vertices[t[0]].shade < 0 })
		body := culler.facing(eyes)
		if hull != len(body) || len(kept)-hull > len(mesh.Indices)/3/2 {
			t.Errorf("%s: the hull is triangles %d to %d, after a body of %d", kind, hull, len(kept), len(body))
		}
	}
}
