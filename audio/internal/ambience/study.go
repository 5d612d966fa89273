package ambience

import (
	"math/rand/v2"

	"grandmastergrid/audio/internal/dsp"
)

// study is a still room, a tall clock in its corner, and now and then a page being turned.
type study struct {
	rng *rand.Rand

	room  *dsp.Band
	swell drift

	swing, page timer
	tock        bool
	sounds      dsp.Track
	walls       *dsp.Reverb
}

// clockCase is the modes of the clock's wooden case.
var clockCase = []dsp.Partial{{Ratio: 1, Gain: 1, Decay: 1}, {Ratio: 1.62, Gain: 0.6, Decay: 0.7}, {Ratio: 2.9, Gain: 0.35, Decay: 0.4}, {Ratio: 0.37, Gain: 0.45, Decay: 1.6}}

func newStudy(rng *rand.Rand) *study {
	return &study{
		rng:  rng,
		room: dsp.NewBand(rng.Uint64()), swell: drift{least: 4, most: 9},
		swing: after(0.5), page: after(dsp.Between(rng, 6, 12)),
		walls: dsp.NewReverb(0.35, 0.6, 0.25),
	}
}

func (s *study) mix(out []dsp.Frame) {
	s.swing.advance(len(out), s.addTick)
	s.page.advance(len(out), s.addPage)
	s.sounds.Mix(out)
	s.walls.Apply(out)
	swell := s.swell.advance(s.rng, len(out))
	s.room.Mix(out, dsp.Shape{Freq: 110 + 40*swell, Q: 0.6, Gain: 0.0024 + 0.001*swell})
}

// addTick is low, dull and slower than a second, so that nobody takes it for the game's own clock.
func (s *study) addTick() float64 {
	const (
		swing = 1.3 // seconds
		pan   = -0.45
	)
	freq := 740.0
	if s.tock {
		freq = 590
	}
	s.tock = !s.tock
	gain := dsp.Between(s.rng, 0.016, 0.019)
	s.sounds.Add(0, dsp.Strike(dsp.Tone{Freq: freq * dsp.Between(s.rng, 0.99, 1.01), Gain: gain, Pan: pan, Attack: 0.0012, Decay: 0.07}, clockCase))
	// The escapement's other pallet lets go a moment later.
	s.sounds.Add(0.03, dsp.Noise{From: 2600, To: 1800, Q: 3, Gain: 0.07 * gain, Pan: pan, Attack: 0.001, Decay: 0.02}.Voice(s.rng))
	return swing
}

// addPage adds a sheet that is lifted, crinkles as it goes over, and settles.
func (s *study) addPage() float64 {
	pan := dsp.Between(s.rng, 0.25, 0.6)
	length := dsp.Between(s.rng, 0.45, 0.8)
	s.sounds.Add(0, dsp.Noise{From: 1700, To: 3600, Q: 1.2, Gain: 0.0022, Pan: pan, Drift: -0.3, Attack: 0.6 * length, Decay: length}.Voice(s.rng))
	for range 7 + s.rng.IntN(6) {
		freq := dsp.Between(s.rng, 2200, 5200)
		crinkle := dsp.Noise{From: freq, To: 0.7 * freq, Q: 1.6, Gain: dsp.Between(s.rng, 0.001, 0.004), Pan: pan, Attack: 0.002, Decay: 0.03}
		s.sounds.Add(length*s.rng.Float64(), crinkle.Voice(s.rng))
	}
	s.sounds.Add(length, dsp.Noise{From: 900, To: 350, Q: 1, Gain: 0.004, Pan: pan - 0.3, Attack: 0.02, Decay: 0.2}.Voice(s.rng))
	return dsp.Between(s.rng, 16, 38)
}
