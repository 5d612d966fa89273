package tiles

import (
	"image"
	"math"
	"testing"

	"grandmastergrid/internal/rival"
	"grandmastergrid/models"
)

func TestEachRivalHasASmallSoundPortraitUnderASkyOfItsOwn(t *testing.T) {
	const mostVertices = 8000
	skies := map[uint32]bool{}
	for _, r := range rival.All {
		portrait, ok := models.NewPortrait(string(r.ID))
		if !ok {
			t.Fatalf("%s has no portrait", r.Name)
		}
		if skies[portrait.Outer] {
			t.Errorf("%s has another's sky", r.Name)
		}
		skies[portrait.Outer] = true
		for _, mesh := range []*models.Mesh{portrait.Lit, portrait.Flat} {
			if count := len(mesh.Vertices); count == 0 || count > mostVertices {
				t.Errorf("%s has a mesh of %d vertices", r.Name, count)
			}
			for _, v := range mesh.Vertices {
				if math.IsNaN(float64(v.Position.Len() + v.Normal.Len())) {
					t.Fatalf("%s has the vertex %v", r.Name, v)
				}
			}
		}
	}
}

func TestAnUnknownRivalsPortraitIsBlank(t *testing.T) {
	picture := New(nil).picture(subject{rival: "nobody", size: image.Pt(100, 100)})
	if len(picture.World.Instances) > 0 {
		t.Errorf("it shows %d meshes", len(picture.World.Instances))
	}
}

func BenchmarkBuildingEveryPortrait(b *testing.B) {
	for b.Loop() {
		for _, r := range rival.All {
			models.NewPortrait(string(r.ID))
		}
	}
}
