package render

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/models"
	"grandmastergrid/rules"
)

func TestTheSieveKeepsWhatAnyEyeSeesAndOnlyTheContoursHull(t *testing.T) {
	eyes := []mgl32.Vec4{{0, 15, 13, 1}, {4, 15, 16, 1}}
	for kind := rules.Pawn; kind <= rules.King; kind++ {
		mesh := models.Piece(models.Classic, kind)
		s, vertices := newSieve(mesh)
		kept := s.sift(eyes, true)
		for corners := range slices.Chunk(mesh.Indices, 3) {
			a, b, c := vertices[corners[0]].Position, vertices[corners[1]].Position, vertices[corners[2]].Position
			normal := b.Sub(a).Cross(c.Sub(a)).Normalize()
			facing := max(normal.Dot(eyes[0].Vec3().Sub(a)), normal.Dot(eyes[1].Vec3().Sub(a)))
			if has := slices.Contains(kept, triangle(corners)); facing > .01 && !has || facing < -.01 && has {
				t.Fatalf("%s: a triangle that faces an eye by %v is kept: %v", kind, facing, has)
			}
		}
		hull := slices.IndexFunc(kept, func(t triangle) bool { return vertices[t[0]].Shade < 0 })
		if body := s.sift(eyes, false); hull != len(body) || len(kept)-hull > len(mesh.Indices)/3/2 {
			t.Errorf("%s: the hull is triangles %d to %d, after a body of %d", kind, hull, len(kept), len(body))
		}
	}
}

func TestACoarseModelIsLighterAndKeepsItsBulk(t *testing.T) {
	volume := func(m *models.Mesh) (sum float32) {
		for i := range slices.Chunk(m.Indices, 3) {
			sum += m.Vertices[i[0]].Position.Dot(m.Vertices[i[1]].Position.Cross(m.Vertices[i[2]].Position))
		}
		return sum
	}
	for style := range models.Minimalist + 1 {
		for kind := rules.Pawn; kind <= rules.King; kind++ {
			fine := models.Piece(style, kind)
			coarse := coarsen(fine, coarseness)
			triangles, bulk := float32(len(coarse.Indices))/float32(len(fine.Indices)), volume(coarse)/volume(fine)
			if triangles > .8 || bulk < .9 || bulk > 1.05 {
				t.Errorf("style %d %s keeps %.2f of its triangles and %.2f of its volume", style, kind, triangles, bulk)
			}
		}
	}
}
