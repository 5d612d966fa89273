package draw

import (
	"image"
	"slices"
	"testing"
)

func TestChangeHoldsWhatCameAndWent(t *testing.T) {
	panel, a, b := Quad{Area: Rect{0, 0, 100, 100}}, Quad{Area: Rect{10.5, 10, 5, 5.2}}, Quad{Area: Rect{30, 40, 10, 10}}
	for name, c := range map[string]struct {
		before, after []Quad
		want          image.Rectangle
	}{
		"the same":  {[]Quad{panel, a}, []Quad{panel, a}, image.Rectangle{}},
		"added":     {[]Quad{panel, b}, []Quad{panel, a, b}, image.Rect(10, 10, 16, 16)},
		"removed":   {[]Quad{panel, b, b}, []Quad{panel, b}, image.Rect(30, 40, 40, 50)},
		"replaced":  {[]Quad{panel, a, panel}, []Quad{panel, b, panel}, image.Rect(10, 10, 40, 50)},
		"reordered": {[]Quad{a, b}, []Quad{b, a}, image.Rect(10, 10, 40, 50)},
	} {
		if got := Change(c.before, c.after); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestAQuadTouchesThePixelsThatItPartlyCovers(t *testing.T) {
	panel, grazing, beside := Quad{Area: Rect{0, 0, 100, 100}}, Quad{Area: Rect{5, 10, 5.2, 5}}, Quad{Area: Rect{20, 10, 5, 5}}
	got := AppendTouching(nil, []Quad{panel, beside, grazing}, image.Rect(10, 10, 20, 20))
	if want := []Quad{panel, grazing}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
