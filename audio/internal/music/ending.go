package music

import "grandmastergrid/audio/internal/dsp"

// An Ending is the way that a game has ended.
type Ending uint8

// The endings.
const (
	None Ending = iota
	Win
	Loss
	Draw
	Suspense // the end is certain, and has yet to come
)

// Each cadence closes on the chord that the effect of the same name plays.
var cadences = [...]struct {
	approach, final chord
	lead, close     []int // the piano's notes over each
}{
	Win:  {dominant, home, []int{69, 74, 76}, []int{62, 69, 78, 81, 86}},
	Loss: {supertonic, relative, []int{71, 67, 64}, []int{47, 54, 62, 71}},
	Draw: {subdominant, fifths, []int{71, 69, 71}, []int{50, 62, 69, 76}},
}

// followEnding breaks off the bar when a game ends or play resumes, and returns the time until it should look again.
func (m *Music) followEnding() float64 {
	const handover = 1.5 // also spaces the changes, so that a flickering Ending cannot pile up voices
	const lookAgain = 0.05
	if m.Ending == m.playing {
		return lookAgain
	}
	before := m.playing
	m.playing = m.Ending
	switch {
	case m.playing == None:
		m.track.FadeOut(handover)
		m.chord = home
		m.begun = false
		m.bar = 0
	case m.playing == Suspense:
		m.track.FadeOut(handover / 2)
		m.bar = dsp.Frames(m.composeSuspense())
		return lookAgain // the resolution must not be late
	case before == Suspense:
		m.track.FadeOut(handover / 2)
		m.bar = dsp.Frames(m.composeClose(0, 0.4))
	default:
		m.track.FadeOut(handover)
		m.bar = dsp.Frames(m.composeCadence())
	}
	return handover
}

// composeCadence schedules the two closing chords and returns their length.
func (m *Music) composeCadence() float64 {
	const arrival = 3.6
	c := cadences[m.playing]
	m.sustain(c.approach, span{0, 1.2, arrival, 1.6}, 0.9)
	for i, note := range c.lead {
		m.track.Add(1.7+0.6*float64(i), piano(m.rng, note, dsp.Between(m.rng, 0.55, 0.65)))
	}
	return m.composeClose(arrival, 1.2)
}

// composeSuspense schedules the suspended dominant, from which any of the final chords can follow,
// and returns its length.
func (m *Music) composeSuspense() float64 {
	const length = 8
	m.chord = dominant
	m.sustain(dominant, span{0, 1.2, length, 1.6}, 1)
	return length
}

// composeClose schedules the final chord to arrive after so many seconds, and returns when it ends.
func (m *Music) composeClose(arrival, attack float64) float64 {
	const held = 10
	c := cadences[m.playing]
	early := min(arrival, 0.4)
	m.sustain(c.final, span{arrival - early, attack, held + early, 4.5}, 1.1)
	for i, note := range c.close {
		m.track.Add(arrival+0.09*float64(i), piano(m.rng, note, dsp.Between(m.rng, 0.5, 0.6)))
	}
	m.chord = c.final
	return arrival + held
}

// composeRest schedules a quiet bar with one note, on or beside the final chord, and returns its length.
func (m *Music) composeRest() float64 {
	if final := cadences[m.playing].final; m.chord != final {
		m.chord = final
	} else if m.rng.IntN(2) == 0 {
		m.chord = subdominant
	}
	length := dsp.Between(m.rng, 12, 17)
	scale := harmony[m.chord].melody
	m.sustain(m.chord, span{0, 3, length, 4.5}, 0.7)
	m.track.Add(dsp.Between(m.rng, 3, 9), piano(m.rng, scale[m.rng.IntN(len(scale))], 0.45))
	return length
}
