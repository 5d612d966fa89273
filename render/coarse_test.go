package render

import (
	"slices"
	"testing"

	"grandmastergrid/models"
	"grandmastergrid/rules"
)

func volume(vertices []vertex, indices []uint16) (sum float32) {
	for i := range slices.Chunk(indices, 3) {
		sum += vertices[i[0]].position.Dot(vertices[i[1]].position.Cross(vertices[i[2]].position))
	}
	return sum
}

func TestACoarseModelIsLighterAndKeepsItsBulk(t *testing.T) {
	for style := range models.Minimalist + 1 {
		for kind := rules.Pawn; kind <= rules.King; kind++ {
			mesh := models.Piece(style, kind)
			vertices := verticesOf(mesh)
			indices := coarsen(vertices, mesh.Indices, coarseTolerance)
			triangles := float32(len(indices)) / float32(len(mesh.Indices))
			bulk := volume(vertices, indices) / volume(vertices, mesh.Indices)
			if triangles > .8 || bulk < .9 || bulk > 1.05 {
				t.Errorf("style %d %s keeps %.2f of its triangles and %.2f of its volume", style, kind, triangles, bulk)
			}
		}
	}
}
