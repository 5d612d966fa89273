package dsp

import "math"

// A Tone is one mode of something struck: a sine wave that dies away.
type Tone struct {
	Freq, Gain, Pan float64
	Attack          float64 // time to reach full strength
	Decay           float64 // time to lose 60 dB
	Bend            float64 // octaves above Freq at which it starts; it settles early in the decay
}

// Voice starts the tone.
func (t Tone) Voice() Voice {
	return &tone{
		gain:   panned(1, t.Pan),
		phasor: complex(t.Gain, 0),
		angle:  2 * math.Pi * t.Freq / Rate,
		decay:  falloff(t.Decay),
		attack: 1 / max(1, t.Attack*Rate),
		bend:   t.Bend,
		settle: falloff(t.Decay * 0.8),
	}
}

// tone turns a shrinking phasor, which costs one multiplication a frame rather than a sine.
type tone struct {
	gain         Frame
	phasor       complex128
	angle, decay float64
	rise, attack float64
	bend, settle float64
}

func (t *tone) Mix(out []Frame) bool {
	z := t.phasor
	turn := t.turn()
	gain := t.gain
	for i := range out {
		v := imag(z)
		if t.rise < 1 {
			v *= Ease(t.rise)
			t.rise += t.attack
		}
		if t.bend != 0 {
			t.bend *= t.settle
			turn = t.turn()
		}
		z *= turn
		out[i].L += v * gain.L
		out[i].R += v * gain.R
	}
	t.phasor = z
	return math.Hypot(real(z), imag(z)) > inaudible
}

func (t *tone) turn() complex128 {
	sin, cos := math.Sincos(t.angle * math.Exp2(t.bend))
	return complex(t.decay*cos, t.decay*sin)
}

// A Partial is one mode of an instrument, as multiples of a Tone's frequency, gain and decay.
type Partial struct{ Ratio, Gain, Decay float64 }

// Strike sounds all of an instrument's partials on the tone t, leaving out those too high to hear.
func Strike(t Tone, partials []Partial) Voice {
	var track Track
	for _, p := range partials {
		mode := t
		mode.Freq *= p.Ratio
		mode.Gain *= p.Gain
		mode.Decay *= p.Decay
		if mode.Freq < 16000 {
			track.Add(0, mode.Voice())
		}
	}
	return &track
}
