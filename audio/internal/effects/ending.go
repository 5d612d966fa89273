package effects

import (
	"math"

	"grandmastergrid/audio/internal/dsp"
)

// Line is a low string pulled taut and plucked. A heavier attacker's is a fourth lower.
func Line(b *Builder) {
	note := 62 - 5*int(math.Round(b.Weight))
	b.click(0, 2400, 0.015)
	b.strike(0, dsp.Tone{Freq: dsp.Pitch(note), Gain: 0.11, Attack: 0.002, Decay: 0.8, Bend: -0.03}, strings)
}

// Barred is a knock on a door that is shut. As the Weight rises it climbs the scale, so that a
// king's tries grow more urgent and stop short of the octave.
func Barred(b *Builder) {
	scale := [...]int{62, 64, 66, 67, 69, 71, 73}
	note := scale[int(math.Round(b.Weight*float64(len(scale)-1)))]
	b.click(0, 1300, 0.025)
	b.strike(0, dsp.Tone{Freq: dsp.Pitch(note), Gain: 0.22, Attack: 0.0015, Decay: 0.16}, marimba[:3])
	b.strike(0, dsp.Tone{Freq: b.vary(140, 0.04), Gain: 0.07, Attack: 0.002, Decay: 0.07}, stone[:3])
}

// Toll is one tick of a tower clock, with a trace of its bell.
func Toll(b *Builder) {
	b.click(0, 2200, 0.04)
	b.strike(0, dsp.Tone{Freq: b.vary(370, 0.01), Gain: 0.13, Attack: 0.0008, Decay: 0.13}, shaft)
	b.strike(0, dsp.Tone{Freq: dsp.Pitch(45), Gain: 0.09, Attack: 0.004, Decay: 0.8}, chime)
}

// Cheer is a second of small bright notes that flutter upwards from all over the board.
func Cheer(b *Builder) {
	pentatonic := [...]int{74, 76, 78, 81, 83, 86, 88, 90, 93}
	const notes = 15
	for i := range notes {
		along := float64(i) / notes
		note := pentatonic[int(along*6)+b.Rand.IntN(4)]
		b.strike(0.9*along*b.vary(1, 0.03), dsp.Tone{
			Freq: dsp.Pitch(note), Gain: 0.045 + 0.045*math.Sin(math.Pi*along), Pan: dsp.Between(b.Rand, -0.45, 0.45), Attack: 0.003, Decay: 0.35,
		}, marimba[:3])
	}
}
