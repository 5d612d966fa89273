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
		var fine, coarse int
		for kind := rules.Pawn; kind <= rules.King; kind++ {
			mesh := models.Piece(style, kind)
			vertices := verticesOf(mesh)
			indices := coarsen(vertices, mesh.Indices, coarseTolerance)
			fine += len(mesh.Indices)
			coarse += len(indices)
			bulk := volume(vertices, indices) / volume(vertices, mesh.Indices)
			most := len(mesh.Indices) - 1 // A piece of few, large facets has little to lose.
			if style == models.Classic {
				most = len(mesh.Indices) * 4 / 5
			}
			if len(indices) > most || bulk < .9 || bulk > 1.05 {
				t.Errorf("style %d %s keeps %d of %d indices and %.2f of its volume", style, kind, len(indices), len(mesh.Indices), bulk)
			}
		}
		if float32(coarse) > .8*float32(fine) {
			t.Errorf("style %d keeps %d of its %d indices", style, coarse, fine)
		}
	}
}
