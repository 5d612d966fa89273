// Package dsp holds the parts that sounds are built from: tones, noise and
// pads, a track that schedules them, a reverb and a limiter. It knows nothing
// of chess or of devices. Times are in seconds and frequencies in hertz.
package dsp

import (
	"math"
	"math/rand/v2"
)

// Rate is the number of frames in a second.
const Rate = 48000

// inaudible is the amplitude, -90 dB, below which a voice may stop dead.
const inaudible = 3e-5

// Frame is one stereo sample; full scale is 1.
type Frame struct{ L, R float64 }

// Frames converts seconds to a number of frames.
func Frames(seconds float64) int { return int(seconds * Rate) }

// Pitch is the frequency of a MIDI note: 69 is the A at 440 Hz.
func Pitch(note int) float64 { return 440 * math.Exp2(float64(note-69)/12) }

// Between draws a number from lo to hi.
func Between(rng *rand.Rand, lo, hi float64) float64 { return lo + (hi-lo)*rng.Float64() }

// panned shares a gain between the channels at constant power. Pan runs from -1, left, to 1.
func panned(gain, pan float64) Frame {
	r, l := math.Sincos((max(-1, min(1, pan)) + 1) * math.Pi / 4)
	return Frame{gain * l, gain * r}
}

// falloff is the factor per frame that loses 60 dB in the given time.
func falloff(seconds float64) float64 { return math.Pow(0.001, 1/(seconds*Rate)) }

// smoothing is the coefficient of a one-pole low-pass filter with the given corner.
func smoothing(freq float64) float64 { return 1 - math.Exp(-2*math.Pi*freq/Rate) }

// Ease rises from 0 to 1 as x does, level at both ends.
func Ease(x float64) float64 {
	x = max(0, min(1, x))
	return x * x * (3 - 2*x)
}
