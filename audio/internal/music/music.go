// Package music improvises endless ambient music: slow chords on a pad, and a
// few piano notes above them, in a large hall. Nothing loops, so there is no
// seam. It stays in D major, as the effects do.
package music

import (
	"math/rand/v2"

	"grandmastergrid/audio/internal/dsp"
)

// Music is one performance. The same seed and the same moods give the same performance.
type Music struct {
	Tension float64 // from 0 to 1; it counts only while there is no Ending
	Ending  Ending

	rng         *rand.Rand
	track       dsp.Track
	hall        *dsp.Reverb
	chord, last chord
	motif       motif
	begun       bool
	playing     Ending // the one that has been acted on

	// Frames until the next bar, the next drone, the next fill, and the next look at Ending.
	bar, drone, fill, endingCheck int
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
		n := m.compose(len(rest))
		m.track.Mix(rest[:n])
		rest = rest[n:]
	}
	m.hall.Apply(out)
}

// compose schedules whatever is due, and moves on by as many frames, up to limit, as need nothing more.
func (m *Music) compose(limit int) int {
	if m.endingCheck == 0 {
		m.endingCheck = dsp.Frames(m.followEnding())
	}
	if m.bar == 0 {
		m.bar = dsp.Frames(m.composeBar())
	}
	if m.drone == 0 {
		m.drone = dsp.Frames(m.composeDrone())
	}
	if m.fill == 0 {
		m.fill = dsp.Frames(m.composeFill())
	}
	n := min(limit, m.endingCheck, m.bar, m.drone, m.fill)
	m.endingCheck -= n
	m.bar -= n
	m.drone -= n
	m.fill -= n
	return n
}

// composeBar schedules one chord with its melody, and returns its length in seconds.
func (m *Music) composeBar() float64 {
	if m.playing == Suspense {
		return m.composeSuspense()
	}
	if m.playing != None {
		return m.composeRest()
	}
	if m.begun {
		m.last, m.chord = m.chord, m.chord.next(m.rng, m.last, m.Tension)
	}
	m.begun = true
	length := dsp.Between(m.rng, 10, 15) * (1 - 0.3*m.Tension)
	m.sustain(m.chord, span{0, 3, length, 4.5}, 1)
	m.improvise(length)
	return length
}

// A span is the timing of a chord: when it starts, how long it swells, its length, and how long it lingers.
type span struct{ start, attack, length, release float64 }

// sustain holds a chord, its notes entering from the bass up, and lets it fade under the next.
func (m *Music) sustain(c chord, s span, gain float64) {
	bright := dsp.Between(m.rng, 600, 1300)
	for i, note := range harmony[c].pad {
		enter := float64(i) * dsp.Between(m.rng, 0.1, 0.4) * s.attack / 3
		pad := dsp.Pad{Freq: dsp.Pitch(note), Gain: gain * dsp.Between(m.rng, 0.018, 0.024), Attack: s.attack, Release: s.release, Bright: bright}
		pad.Hold = s.length - enter - pad.Attack - 0.5
		m.track.Add(s.start+enter, pad.Voice(m.rng))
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
		at += dsp.Between(m.rng, 2, 6) * (1 - 0.7*m.Tension)
		m.motif = m.motif.develop(m.rng)
	}
}
