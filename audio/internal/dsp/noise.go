package dsp

import (
	"math"
	"math/rand/v2"
)

// Noise is a band of hiss that swells and fades: a click when short, a swoosh when long.
type Noise struct {
	From, To      float64 // the band's centre at the start and at the end
	Q             float64 // the centre over the width of the band
	Gain, Pan     float64
	Drift         float64 // how far the pan travels
	Attack, Decay float64 // times to swell and to fade to nothing
}

// Voice starts the noise, with a grain of its own drawn from rng.
func (n Noise) Voice(rng *rand.Rand) Voice {
	return &noise{Noise: n, rng: rand.New(rand.NewPCG(rng.Uint64(), 0))}
}

type noise struct {
	Noise
	rng    *rand.Rand
	age    int
	stages [2]bandPass // one alone lets through too much treble
}

func (n *noise) Mix(out []Frame) bool {
	length := n.Attack + n.Decay
	for i := range out {
		t := float64(n.age) / Rate
		if t >= length {
			return false
		}
		n.age++
		fade := min(1, (length-t)/n.Decay)
		gain := panned(n.Gain*Ease(t/n.Attack)*fade*fade*fade, n.Pan+n.Drift*t/length)
		v := n.filter(n.rng.NormFloat64(), n.From*math.Pow(n.To/n.From, t/length))
		out[i].L += v * gain.L
		out[i].R += v * gain.R
	}
	return true
}

// filter passes the band around freq, scaled so that its power does not depend on its width.
func (n *noise) filter(x, freq float64) float64 {
	g := math.Tan(math.Pi * freq / Rate)
	for i := range n.stages {
		x = n.stages[i].next(x, g, n.Q)
	}
	return x * math.Sqrt(2*n.Q/g)
}

// bandPass is a state-variable filter, which stays stable while its centre moves.
type bandPass struct{ band, low float64 }

func (f *bandPass) next(x, g, q float64) float64 {
	return f.step(x, g, 1/(1+g*(g+1/q))) / q
}

// step leaves the divisions to a caller who can do them once for many frames. Its result is q times too strong.
func (f *bandPass) step(x, g, feedback float64) float64 {
	band := (f.band + g*(x-f.low)) * feedback
	f.band = 2*band - f.band
	f.low += 2 * g * band
	return band
}
