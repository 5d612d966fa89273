package music

import (
	"math"
	"math/rand/v2"

	"grandmastergrid/audio/internal/dsp"
)

// piano plays a note on a felted piano. A firmer touch, up to 1, is louder and brighter.
func piano(rng *rand.Rand, note int, touch float64) dsp.Voice {
	const (
		stiffness = 0.0004 // stretches the partials, as a real string's are
		felt      = 4500   // the hammer excites nothing above this frequency
	)

	// A second string, barely out of tune, rings on after the first and beats against it.
	partials := []dsp.Partial{{Ratio: dsp.Between(rng, 1.0006, 1.0012), Gain: 0.35, Decay: 1.6}}
	for h := 1.0; h <= 7 && h*dsp.Pitch(note) < felt; h++ {
		partials = append(partials, dsp.Partial{
			Ratio: h * math.Sqrt(1+stiffness*(h*h-1)),
			Gain:  math.Pow(0.35+0.4*touch, h-1) / h,
			Decay: math.Pow(h, -0.7),
		})
	}
	height := float64(note-74) / 12 // octaves above the middle of the melody
	tone := dsp.Tone{Freq: dsp.Pitch(note), Gain: 0.13 * touch, Pan: 0.35 * height, Attack: 0.006, Decay: 3.6 * math.Exp2(-height/2)}
	hammer := dsp.Noise{From: 500, To: 250, Q: 1.5, Gain: 0.006 * touch, Pan: tone.Pan, Attack: 0.003, Decay: 0.05}

	var track dsp.Track
	track.Add(0, dsp.Strike(tone, partials))
	track.Add(0, hammer.Voice(rng))
	return &track
}
