package audio

import (
	"math"
	"math/cmplx"
	"slices"
	"testing"

	"grandmastergrid/audio/internal/dsp"
)

// follow plays calm music for a few seconds and returns what follows a change of mood.
func follow(mood Mood, seconds float64) []dsp.Frame {
	m := offlineMixer(3, usualMusic, usualEffects)
	listen(m, 4)
	m.requests.setMood(mood)
	return listen(m, seconds)
}

// strength is the amplitude of one note in the sound.
func strength(sound []dsp.Frame, note int) float64 {
	var sum complex128
	for i, f := range sound {
		window := math.Sin(math.Pi * float64(i) / float64(len(sound)))
		sum += cmplx.Rect(window*window*(f.L+f.R), 2*math.Pi*dsp.Pitch(note)*float64(i)/dsp.Rate)
	}
	return cmplx.Abs(sum) / float64(len(sound))
}

func TestTensionThickensTheMusicButKeepsItUnderTheEffects(t *testing.T) {
	calm, tense := follow(Mood{}, 30), follow(Mood{Tension: 1}, 30)
	gain := decibels(rms(tense) / rms(calm))
	t.Logf("full tension: %.1f dB louder, peak %.1f dB", gain, decibels(peak(tense)))
	if gain < 0.5 || gain > 4 || peak(tense) > musicRoute.ceiling {
		t.Errorf("tension adds %.1f dB and peaks at %.2f", gain, peak(tense))
	}
	if soon := dsp.Frames(3); slices.Equal(calm[:soon], tense[:soon]) {
		t.Error("tension went unheard for three seconds")
	}
}

func TestCheckDipsUnlessItIsMate(t *testing.T) {
	settled := dsp.Frames(1)
	if dip := decibels(rms(follow(Mood{}, 2)[settled:]) / rms(follow(Mood{Check: true}, 2)[settled:])); dip < 7 || dip > 9 {
		t.Errorf("check dips by %.1f dB, want 8", dip)
	}
	if !slices.Equal(follow(Mood{Ending: Win}, 2), follow(Mood{Ending: Win, Check: true, Tension: 1}, 2)) {
		t.Error("check or tension changed an ending")
	}
}

func TestEachEndingClosesOnItsOwnChord(t *testing.T) {
	const lowB, lowD, fSharp = 47, 50, 66
	for _, c := range []struct {
		ending        Sound
		heard, absent int
	}{{Win, lowD, lowB}, {Win, fSharp, lowB}, {Loss, lowB, lowD}, {Draw, lowD, fSharp}} {
		final := follow(Mood{Ending: c.ending}, 9)[dsp.Frames(8):]
		if heard, absent := strength(final, c.heard), strength(final, c.absent); heard < 5*absent {
			t.Errorf("ending %d has note %d at %g and note %d at %g", c.ending, c.heard, heard, c.absent, absent)
		}
	}
	if !slices.Equal(follow(Mood{}, 1), follow(Mood{Ending: Checkmate}, 1)) {
		t.Error("a sound that is no ending ended the music")
	}
}

func TestSuspenseHoldsTheDominantAndResolvesAtOnce(t *testing.T) {
	const lowA, lowB, lowD = 45, 47, 50
	for ending, bass := range map[Sound]int{Win: lowD, Loss: lowB, Draw: lowD} {
		m := offlineMixer(3, usualMusic, usualEffects)
		listen(m, 4)
		m.requests.setMood(Mood{Suspense: true, Check: true})
		held := listen(m, 2.6)[dsp.Frames(2):]
		m.requests.setMood(Mood{Ending: ending})
		resolved := listen(m, 1.5)[dsp.Frames(0.9):]
		if strength(held, lowA) < 2*strength(held, bass) || strength(resolved, bass) < 2*strength(resolved, lowA) {
			t.Errorf("ending %d: the dominant's bass goes from %g to %g, and the final one from %g to %g", ending,
				strength(held, lowA), strength(resolved, lowA), strength(held, bass), strength(resolved, bass))
		}
	}
}

func TestPauseFadesAndHoldsThePlace(t *testing.T) {
	resume := func(pause float64) []dsp.Frame {
		m := offlineMixer(3, usualMusic, usualEffects)
		listen(m, 4)
		m.requests.setMood(Mood{Paused: true})
		sound := listen(m, pause)
		if early, late := peak(sound[dsp.Frames(0.2):dsp.Frames(0.3)]), peak(sound[dsp.Frames(1):]); early < 0.005 || late > 1e-6 {
			t.Errorf("the fade peaks at %g early and %g late", early, late)
		}
		m.requests.setMood(Mood{})
		return listen(m, 2)
	}
	if c := correlation(resume(2), resume(6)); !(c > 0.9999) {
		t.Errorf("after a short and a long pause the music correlates by %v", c)
	}
}

func TestNoChangeOfMoodClicks(t *testing.T) {
	m := offlineMixer(2, usualMusic, usualEffects)
	var sound []dsp.Frame
	for _, mood := range []Mood{
		{}, {Tension: math.Inf(1)}, {Tension: 1, Check: true}, {Paused: true}, {Tension: math.NaN()},
		{Suspense: true}, {Ending: Win}, {Ending: Loss}, {Ending: Loss, Paused: true}, {Ending: Draw}, {Tension: -1},
	} {
		m.requests.setMood(mood)
		sound = append(sound, listen(m, 2)...)
	}
	if click := peak(slope(slope(slope(sound)))); !(click < 0.001) {
		t.Errorf("a click of %g", click)
	}
}

func TestSetMoodAllocatesNothing(t *testing.T) {
	p := &Player{requests: newRequests()}
	if n := testing.AllocsPerRun(100, func() { p.SetMood(Mood{Tension: 0.5}) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
