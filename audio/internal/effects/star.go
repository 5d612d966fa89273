package effects

import (
	"math"

	"grandmastergrid/audio/internal/dsp"
)

// Star is a small bell, and a glint a fifth above it. As the Weight rises it climbs to the key's own note,
// so that a row of stars plays a scale that comes home on the last.
func Star(b *Builder) {
	scale := [...]int{74, 76, 78, 81, 83, 86}
	note := scale[int(math.Round(b.Weight*float64(len(scale)-1)))]
	b.click(0, 5200, 0.012)
	b.strike(0, dsp.Tone{Freq: dsp.Pitch(note), Gain: 0.14, Attack: 0.002, Decay: 0.7}, chime)
	b.strike(0.07, dsp.Tone{Freq: dsp.Pitch(note + 7), Gain: 0.06, Attack: 0.002, Decay: 0.5}, marimba[:3])
}
