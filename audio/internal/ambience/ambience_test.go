package ambience

import (
	"math"
	"slices"
	"testing"

	"grandmastergrid/audio/internal/dsp"
)

func render(a *Ambience, place Place, seconds float64) []dsp.Frame {
	out := make([]dsp.Frame, dsp.Frames(seconds))
	a.Mix(out, place)
	return out
}

// levels returns the level in decibels of each tenth of a second.
func levels(sound []dsp.Frame) (contour []float64) {
	for part := range slices.Chunk(sound, dsp.Rate/10) {
		var energy float64
		for _, f := range part {
			energy += f.L*f.L + f.R*f.R
		}
		contour = append(contour, 10*math.Log10(energy/float64(2*len(part))))
	}
	return contour
}

func TestPlacesFadeIntoEachOtherAndOutToNothing(t *testing.T) {
	a := New(1)
	if first := levels(render(a, Garden, 3)); first[0] > first[29]-20 {
		t.Errorf("the garden begins at %.0f dB, and reaches %.0f", first[0], first[29])
	}
	for _, place := range []Place{Tower, Study, Garden} {
		if lowest := slices.Min(levels(render(a, place, 3))); lowest < -60 {
			t.Errorf("on the way to place %d the sound drops to %.0f dB", place, lowest)
		}
	}
	last := levels(render(a, Plain, 3))
	if last[5] < -60 || !math.IsInf(last[21], -1) {
		t.Errorf("the fade is at %.0f dB after half a second, and %.0f dB after two", last[5], last[21])
	}
}

func TestNoPlaceLoopsOrDropsOut(t *testing.T) {
	const stretch = 100
	for place := Garden; place < places; place++ {
		a := New(1)
		render(a, place, crossFade)
		var contour []float64
		for range 180 {
			contour = append(contour, levels(render(a, place, 1))...)
		}
		if lowest, highest := slices.Min(contour), slices.Max(contour); !(lowest > -60 && highest < -35) {
			t.Errorf("place %d lies between %.0f and %.0f dB", place, lowest, highest)
		}
		closest := math.Inf(1)
		for later := stretch; later+stretch <= len(contour); later++ {
			var distance float64
			for i := range stretch {
				distance += math.Abs(contour[i]-contour[later+i]) / stretch
			}
			closest = min(closest, distance)
		}
		if closest < 0.5 {
			t.Errorf("place %d repeats its first ten seconds to within %.2f dB", place, closest)
		}
	}
}

func TestTheSeedFixesTheSound(t *testing.T) {
	first := render(New(1), Garden, 1)
	if !slices.Equal(first, render(New(1), Garden, 1)) || slices.Equal(first, render(New(2), Garden, 1)) {
		t.Error("want equal sound from equal seeds only")
	}
}
