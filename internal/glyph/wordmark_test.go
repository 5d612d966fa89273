package glyph

import (
	"math"
	"testing"
)

// ink returns the share of a glyph that is covered.
func ink(a *Atlas, g Glyph) float64 {
	var sum float64
	for y := g.Texels.Min.Y; y < g.Texels.Max.Y; y++ {
		for x := g.Texels.Min.X; x < g.Texels.Max.X; x++ {
			sum += float64(a.Image.AlphaAt(x, y).A) / 255
		}
	}
	return sum / float64(g.Texels.Dx()*g.Texels.Dy())
}

func TestTheWordmarkHasOneWeightAtEverySizeAndFitsTheAtlas(t *testing.T) {
	var first float64
	for _, pixels := range []int{230, 340, 817, LargestWordmark, 5000} {
		a := NewAtlas()
		letters, king := a.Wordmark(pixels)
		if a.Recycle() || letters.Texels.Dx() != min(pixels, LargestWordmark) || letters.Texels.Size() != king.Texels.Size() {
			t.Fatalf("at %d pixels its parts are %v and %v", pixels, letters.Texels, king.Texels)
		}
		weight := ink(a, letters) + ink(a, king)
		if first == 0 {
			first = weight
		}
		if weight < .3 || math.Abs(weight-first) > .01 {
			t.Errorf("at %d pixels it covers %.3f, and at the first size %.3f", pixels, weight, first)
		}
	}
}

func TestAWedgeCoversItsShareOfTheHour(t *testing.T) {
	a := NewAtlas()
	for minutes, share := range map[int]float64{3: .05, 30: .5, 180: 1} {
		got := ink(a, a.Wedge(minutes, 100)) / (math.Pi / 4)
		if math.Abs(got-share) > .01 {
			t.Errorf("%d minutes cover %.3f of the face, want %.3f", minutes, got, share)
		}
	}
}
