// Package music improvises endless ambient music: slow chords on a pad, and a
// few piano notes above them, in a large hall. Nothing loops, so there is no
// seam. It stays in D major, as the effects do.
package music

import (
	"math/rand/v2"

	"grandmastergrid/audio/internal/dsp"
)

// Music is one performance. The same seed gives the same performance.
type Music struct {
	rng   *rand.Rand
	track dsp.Track
	hall  *dsp.Reverb
	wait  int // frames until the next bar is composed
	chord chord
	last  chord
	motif motif
}

// New begins a performance on the home chord.
func New(seed uint64) *Music {
	rng := rand.New(rand.NewPCG(seed, 1))
	return &Music{rng: rng, hall: dsp.NewReverb(1, 5, 0.3), chord: home, motif: newMotif(rng)}
}

// Render overwrites out with the next frames.
func (m *Music) Render(out []dsp.Frame) {
	clear(out)
	for rest := out; len(rest) > 0; {
		if m.wait == 0 {
			m.wait = dsp.Frames(m.composeBar())
		}
		n := min(m.wait, len(rest))
		m.track.Mix(rest[:n])
		m.wait -= n
		rest = rest[n:]
	}
	m.hall.Apply(out)
}

// composeBar schedules one chord with its melody, and returns its length in seconds.
func (m *Music) composeBar() float64 {
	length := dsp.Between(m.rng, 10, 15)
	m.sustain(length)
	m.improvise(length)
	m.last, m.chord = m.chord, m.chord.next(m.rng, m.last)
	return length
}

// sustain holds the chord, its notes entering from the bass up, and lets it fade under the next.
func (m *Music) sustain(length float64) {
	bright := dsp.Between(m.rng, 600, 1300)
	for i, note := range harmony[m.chord].pad {
		enter := float64(i) * dsp.Between(m.rng, 0.1, 0.4)
		pad := dsp.Pad{Freq: dsp.Pitch(note), Gain: dsp.Between(m.rng, 0.018, 0.024), Attack: 3, Release: 4.5, Bright: bright}
		pad.Hold = length - enter - pad.Attack - 0.5
		m.track.Add(enter, pad.Voice(m.rng))
	}
}

// improvise plays phrases with rests between, once the old chord has gone and before the new one comes.
func (m *Music) improvise(length float64) {
	scale := harmony[m.chord].melody
	at := dsp.Between(m.rng, 1.5, 3)
	if m.rng.IntN(2) == 0 {
		m.track.Add(at-0.04, piano(m.rng, harmony[m.chord].pad[0]+12, 0.5))
	}
	for at+m.motif.length() < length {
		touch := dsp.Between(m.rng, 0.6, 0.9)
		for _, n := range m.motif.over(m.rng, scale) {
			m.track.Add(at, piano(m.rng, n.pitch, touch*dsp.Between(m.rng, 0.85, 1.1)))
			at += n.gap * dsp.Between(m.rng, 0.9, 1.15)
			touch *= 0.93
		}
		at += dsp.Between(m.rng, 2, 6)
		m.motif = m.motif.develop(m.rng)
	}
}
