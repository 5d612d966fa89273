package dsp

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// play mixes a voice to its end, a block at a time.
func play(t *testing.T, v Voice, block int) (sound []Frame) {
	t.Helper()
	for alive := true; alive; {
		out := make([]Frame, block)
		alive = v.Mix(out)
		sound = append(sound, out...)
		if len(sound) > 10*Rate {
			t.Fatal("the voice never ends")
		}
	}
	return sound
}

func peak(sound []Frame) (p float64) {
	for _, f := range sound {
		p = max(p, math.Abs(f.L), math.Abs(f.R))
	}
	return p
}

func TestVoicesBeginAndEndInSilence(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for name, voice := range map[string]Voice{
		"tone":    Tone{Freq: 440, Gain: 1, Attack: 0.002, Decay: 0.2}.Voice(),
		"bent":    Tone{Freq: 440, Gain: 1, Attack: 0.002, Decay: 0.2, Bend: -1}.Voice(),
		"noise":   Noise{From: 8000, To: 200, Q: 2, Gain: 0.3, Attack: 0.01, Decay: 0.2}.Voice(rng),
		"whistle": Whistle{From: 2000, To: 3000, Arch: 0.2, Gain: 1, Length: 0.2}.Voice(),
		"pad":     Pad{Freq: 220, Gain: 1, Attack: 0.1, Hold: 0.1, Release: 0.1, Bright: 1000}.Voice(rng),
	} {
		sound := play(t, voice, 100)
		first, last := peak(sound[:2]), peak(sound[len(sound)-20:])
		if first > 1e-3 || last > 1e-3 || peak(sound) < 0.3 {
			t.Errorf("%s: begins at %g, peaks at %g and ends at %g", name, first, peak(sound), last)
		}
	}
}

func TestToneHasItsPitchAndDecay(t *testing.T) {
	sound := play(t, Tone{Freq: Pitch(81), Gain: 1, Pan: -1, Decay: 1}.Voice(), 64)
	cycles := 0
	for i := range Rate {
		if sound[i].L <= 0 && sound[i+1].L > 0 {
			cycles++
		}
	}
	if left := peak(sound[Rate : Rate+100]); cycles != 880 || math.Abs(left-0.001) > 1e-4 {
		t.Errorf("%d cycles in a second and then %g left, want 880 and 0.001", cycles, left)
	}
}

func TestBandHasItsLevelWhateverItsWidth(t *testing.T) {
	for _, s := range []Shape{{Freq: 120, Q: 0.6}, {Freq: 600, Q: 14}, {Freq: 3800, Q: 1.2}} {
		s.Gain = 0.1
		band := NewBand(1)
		sound := make([]Frame, 4*Rate)
		for block := range slices.Chunk(sound, 128) {
			band.Mix(block, s)
		}
		var power float64
		for _, f := range sound {
			power += (f.L*f.L + f.R*f.R) / float64(2*len(sound))
		}
		if level := math.Sqrt(power); math.Abs(level-s.Gain) > 0.015 {
			t.Errorf("%+v has a level of %.3f", s, level)
		}
	}
}

func TestTrackDoesNotDependOnBlockSize(t *testing.T) {
	render := func(block int) []Frame {
		var track Track
		track.Add(0.013, Tone{Freq: 300, Gain: 1, Decay: 0.5}.Voice())
		track.Add(0.1, Tone{Freq: 500, Gain: 1, Decay: 0.5}.Voice())
		return play(t, &track, block)[:Frames(0.3)]
	}
	for _, block := range []int{7, 384, 4800} {
		if !slices.Equal(render(1), render(block)) {
			t.Errorf("blocks of %d change the sound", block)
		}
	}
}

func TestReverbDecaysInItsTime(t *testing.T) {
	sound := make([]Frame, 3*Rate)
	Tone{Freq: 300, Gain: 1, Decay: 0.02}.Voice().Mix(sound)
	NewReverb(1, 2, 0.3).Apply(sound)
	early, late := peak(sound[Rate/2:Rate]), peak(sound[5*Rate/2:])
	if loss := 20 * math.Log10(early/late); !(loss > 54 && loss < 66) {
		t.Errorf("lost %.1f dB in 2 s, want about 60", loss)
	}
}

func TestMasterHoldsTheCeiling(t *testing.T) {
	for seed := range uint64(50) {
		rng := rand.New(rand.NewPCG(seed, 1))
		sound := make([]Frame, Rate/4)
		for range 1 + rng.IntN(300) {
			sound[rng.IntN(len(sound)/2)] = Frame{Between(rng, -9, 9), Between(rng, -9, 9)}
		}
		(&Master{Ceiling: 0.89}).Apply(sound)
		if p := peak(sound); !(p <= 0.89+1e-9) {
			t.Errorf("seed %d: peak %v", seed, p)
		}
	}
}

func TestMasterTurnsDownRatherThanClipsAndRecovers(t *testing.T) {
	sound := make([]Frame, 2*Rate)
	for i := range sound {
		gain := 0.5
		if i < Rate/2 {
			gain = 4
		}
		sound[i].L = 0.2 + gain*math.Sin(2*math.Pi*1000*float64(i)/Rate)
	}
	(&Master{Ceiling: 0.89}).Apply(sound)
	var power float64
	for _, f := range sound[Rate/4 : Rate/2] {
		power += f.L * f.L / (Rate / 4)
	}
	if crest := peak(sound[Rate/4:Rate/2]) / math.Sqrt(power); math.Abs(crest-math.Sqrt2) > 0.02 {
		t.Errorf("the limited sine has a crest factor of %.3f", crest)
	}
	if p := peak(sound[3*Rate/2:]); math.Abs(p-0.5) > 0.005 {
		t.Errorf("a quiet sine of 0.5 with an offset comes out at %.3f", p)
	}
}
