package music

import "grandmastergrid/audio/internal/dsp"

// Drones and fills are composed one at a time, so they answer a change of
// tension within seconds, long before the bar ends. Each method returns the time until its next.

const idle = 0.25 // seconds between looks at a tension of 0

func (m *Music) tension() float64 {
	if m.playing != None {
		return 0
	}
	return m.Tension
}

// composeDrone adds two swelling voices: one doubles the bass, and one lies thinly above the chord.
func (m *Music) composeDrone() float64 {
	t := m.tension()
	if t == 0 {
		return idle
	}
	notes := harmony[m.chord].pad
	low := dsp.Pad{Freq: dsp.Pitch(octaveFrom(35, notes[0])), Gain: 0.024 * t, Attack: 1.8, Hold: 0.6, Release: 2.6, Bright: 500}
	high := dsp.Pad{Freq: dsp.Pitch(notes[2+m.rng.IntN(3)] + 12), Gain: 0.014 * t * t, Attack: 2.2, Hold: 0.8, Release: 3, Bright: 2200}
	m.track.Add(0, low.Voice(m.rng))
	m.track.Add(dsp.Between(m.rng, 0, 1), high.Voice(m.rng))
	return dsp.Between(m.rng, 1.8, 3.4)
}

// composeFill may add a quiet note of the chord under the melody. The gaps are random, so no beat forms.
func (m *Music) composeFill() float64 {
	if m.tension() == 0 {
		return idle
	}
	if m.rng.Float64() < m.tension() {
		note := harmony[m.chord].pad[1+m.rng.IntN(4)]
		m.track.Add(0, piano(m.rng, octaveFrom(54, note), dsp.Between(m.rng, 0.25, 0.45)))
	}
	return 0.2 + min(2, 0.55*m.rng.ExpFloat64())
}

// octaveFrom moves a note into the octave that begins at lowest.
func octaveFrom(lowest, note int) int { return lowest + (note-lowest+120)%12 }
