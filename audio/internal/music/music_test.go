package music

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"grandmastergrid/audio/internal/dsp"
)

func opening(seed uint64) []dsp.Frame {
	out := make([]dsp.Frame, dsp.Rate)
	New(seed).Render(out)
	return out
}

func TestTheSeedFixesThePerformance(t *testing.T) {
	if !slices.Equal(opening(1), opening(1)) || slices.Equal(opening(1), opening(2)) {
		t.Error("want equal music from equal seeds only")
	}
}

func TestHarmonyStaysInKeyAndNeverDoublesBack(t *testing.T) {
	dMajor := []int{2, 4, 6, 7, 9, 11, 1}
	rng := rand.New(rand.NewPCG(1, 1))
	before, now := home, home
	tune := newMotif(rng)
	visited := map[chord]bool{}
	for range 2000 {
		visited[now] = true
		pitches := slices.Clone(harmony[now].pad[:])
		for _, n := range tune.over(rng, harmony[now].melody) {
			pitches = append(pitches, n.pitch)
		}
		for _, p := range pitches {
			if !slices.Contains(dMajor, p%12) {
				t.Fatalf("chord %d has note %d", now, p)
			}
		}
		next := now.next(rng, before, 0.3)
		if next == now || next == before {
			t.Fatalf("chords go %d, %d, %d", before, now, next)
		}
		before, now = now, next
		tune = tune.develop(rng)
	}
	visited[fifths] = true // only a draw plays them
	if len(visited) != len(harmony) {
		t.Errorf("only chords %v are played", visited)
	}
}

// The contour is the level of each tenth of a second. A loop, or a passage
// played twice, would show as two stretches of it that match.
func TestNothingRepeatsInThreeMinutes(t *testing.T) {
	const stretch = 100
	m := New(1)
	block := make([]dsp.Frame, dsp.Rate/10)
	contour := make([]float64, 1800)
	for i := range contour {
		m.Render(block)
		var energy float64
		for _, f := range block {
			energy += f.L*f.L + f.R*f.R
		}
		contour[i] = 10 * math.Log10(energy)
	}
	closest := math.Inf(1)
	for a := 0; a+stretch <= len(contour); a += stretch / 2 {
		for b := a + stretch; b+stretch <= len(contour); b++ {
			var distance float64
			for i := range stretch {
				distance += math.Abs(contour[a+i]-contour[b+i]) / stretch
			}
			closest = min(closest, distance)
		}
	}
	if !(closest > 1) {
		t.Errorf("two ten-second stretches differ by only %.2f dB", closest)
	}
}

func TestTensionDarkensTheHarmonyAndAddsVoices(t *testing.T) {
	// share is how much of a minute is dark; voices is how many sound or wait on average.
	survey := func(tension float64) (share, voices float64) {
		const looks = 120
		m := New(1)
		block := make([]dsp.Frame, dsp.Rate/2)
		m.Tension = tension
		for range looks {
			m.Render(block)
			voices += float64(m.track.Len()) / looks
			if slices.Contains(dark, m.chord) {
				share += 1.0 / looks
			}
		}
		return share, voices
	}
	calmShare, calmVoices := survey(0)
	tenseShare, tenseVoices := survey(1)
	if calmShare > 0 || tenseShare < 0.7 || tenseVoices < 1.4*calmVoices {
		t.Errorf("dark for %.2f and %.2f of the time, with %.1f and %.1f voices", calmShare, tenseShare, calmVoices, tenseVoices)
	}
}

func TestAFlickeringEndingPilesUpNoVoices(t *testing.T) {
	m := New(1)
	block := make([]dsp.Frame, dsp.Rate/60)
	var loudest float64
	for i := range 600 {
		m.Ending = Ending(i % 5)
		m.Render(block)
		for _, f := range block {
			loudest = max(loudest, math.Abs(f.L))
		}
	}
	if loudest == 0 || loudest > 0.3 {
		t.Errorf("the music peaks at %.2f", loudest)
	}
}
