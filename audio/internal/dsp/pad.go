package dsp

import (
	"math"
	"math/rand/v2"
)

// A Pad is a sustained note: three detuned oscillators, left, centre and
// right, which brighten as they swell.
type Pad struct {
	Freq, Gain            float64
	Attack, Hold, Release float64
	Bright                float64 // the filter's corner at full swell
}

// Voice starts the pad, with its detuning and phases drawn from rng.
func (p Pad) Voice(rng *rand.Rand) Voice {
	v := &pad{Pad: p, open: smoothing(p.Bright)}
	cents := [3]float64{-Between(rng, 3, 7), 0, Between(rng, 3, 7)}
	for i, c := range cents {
		v.osc[i] = oscillator{rng.Uint32(), uint32(p.Freq * math.Exp2(c/1200) / Rate * (1 << 32))}
	}
	return v
}

type pad struct {
	Pad
	osc  [3]oscillator
	open float64
	low  Frame
	age  int
}

func (p *pad) Mix(out []Frame) bool {
	// The envelope is slow enough to be a straight line within a stride.
	const stride = 64
	for len(out) > 0 {
		n := min(stride, len(out))
		p.glide(out[:n], p.swell(p.age), p.swell(p.age+n))
		p.age += n
		out = out[n:]
	}
	return p.age < Frames(p.Attack+p.Hold+p.Release)
}

func (p *pad) swell(age int) float64 {
	t := float64(age) / Rate
	return Ease(t/p.Attack) * Ease((p.Attack+p.Hold+p.Release-t)/p.Release)
}

func (p *pad) glide(out []Frame, from, to float64) {
	gain := p.Gain * from
	step := p.Gain * (to - from) / float64(len(out))
	open := p.open * (0.3 + 0.7*from)
	low := p.low
	for i := range out {
		// The centre is the stronger, so the beating never cancels a note.
		centre := 0.6 * p.osc[1].next()
		low.L += open * (centre + 0.3*p.osc[0].next() - low.L)
		low.R += open * (centre + 0.3*p.osc[2].next() - low.R)
		out[i].L += gain * low.L
		out[i].R += gain * low.R
		gain += step
	}
	p.low = low
}

const (
	waveBits = 10
	fracBits = 32 - waveBits
)

// wave is one cycle of a mellow, band-limited sawtooth, with its first sample repeated at the end.
var wave = func() (w [1<<waveBits + 1]float64) {
	for h := 1.0; h <= 12; h++ {
		gain := math.Pow(h, -1.5) * (1 - h*h/180)
		for i := range w {
			w[i] += gain * math.Sin(2*math.Pi*h*float64(i)/(1<<waveBits))
		}
	}
	return w
}()

// oscillator reads wave; its phase wraps by overflowing.
type oscillator struct{ phase, step uint32 }

func (o *oscillator) next() float64 {
	o.phase += o.step
	i := o.phase >> fracBits
	return wave[i] + (wave[i+1]-wave[i])*float64(o.phase&(1<<fracBits-1))*(1.0/(1<<fracBits))
}
