package ease

import "testing"

// Motion that missed its end by a rounding would never come to rest.
func TestCurvesMeetTheirEndsExactly(t *testing.T) {
	for name, curve := range map[string]func(float32) float32{"Smooth": Smooth, "Out": Out, "Back": Back} {
		if curve(0) != 0 || curve(1) != 1 {
			t.Errorf("%s runs from %v to %v", name, curve(0), curve(1))
		}
	}
	got := [...]float32{Arc(0), Arc(.5), Arc(1), Span(1, 2, 4), Span(3, 2, 4), Span(9, 2, 4), Span(1, 2, 2), Span(2, 2, 2),
		Toward(0, 1, .25), Toward(.9, 1, .25), Toward(.1, 0, .25), Mix(2, 6, .25), Decay(4, 2)}
	if want := [...]float32{0, 1, 0, 0, .5, 1, 0, 1, .25, 1, 0, 3, .25}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
