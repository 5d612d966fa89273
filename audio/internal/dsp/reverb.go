package dsp

import "math"

// Reverb is a feedback delay network: eight delay lines that feed each other
// through a Hadamard matrix, behind all-pass filters that smear each attack.
type Reverb struct {
	smear   [2][2]delay // by channel
	lines   [8]delay
	gain    [8]float64
	low     [8]float64
	damping float64
	wet     float64
}

// NewReverb makes a space whose echoes lose 60 dB in decay seconds, the treble
// sooner. A size of 1 is a hall; wet is the strength of the echoes.
func NewReverb(size, decay, wet float64) *Reverb {
	r := &Reverb{damping: smoothing(5500), wet: wet}
	for i, n := range [8]float64{1931, 2311, 2713, 3187, 3643, 4201, 4787, 5413} {
		length := int(n*size) | 1
		r.lines[i] = newDelay(length)
		r.gain[i] = math.Pow(falloff(decay), float64(length)) / math.Sqrt(8)
	}
	r.smear = [2][2]delay{{newDelay(229), newDelay(613)}, {newDelay(263), newDelay(557)}}
	return r
}

// Apply adds the echoes to the sound in place.
func (r *Reverb) Apply(sound []Frame) {
	var v [8]float64
	for i, in := range sound {
		for j := range v {
			r.low[j] += r.damping * (r.lines[j].oldest() - r.low[j])
			v[j] = r.low[j] * r.gain[j]
		}
		sound[i].L += r.wet * (v[0] - v[2] + v[5] - v[7])
		sound[i].R += r.wet * (v[1] - v[3] + v[4] - v[6])

		left := r.smear[0][1].allPass(r.smear[0][0].allPass(in.L))
		right := r.smear[1][1].allPass(r.smear[1][0].allPass(in.R))
		a0, a1, a2, a3 := hadamard(v[0]+v[4]+left, v[1]+v[5], v[2]+v[6], v[3]+v[7]+right)
		b0, b1, b2, b3 := hadamard(v[0]-v[4], v[1]-v[5]+right, v[2]-v[6]+left, v[3]-v[7])
		for j, x := range [8]float64{a0, a1, a2, a3, b0, b1, b2, b3} {
			r.lines[j].push(x)
		}
	}
}

func hadamard(a, b, c, d float64) (w, x, y, z float64) {
	return (a + b) + (c + d), (a - b) + (c - d), (a + b) - (c + d), (a - b) - (c - d)
}

type delay struct {
	samples []float64
	at      int
}

func newDelay(frames int) delay { return delay{samples: make([]float64, frames)} }

func (d *delay) oldest() float64 { return d.samples[d.at] }

func (d *delay) push(x float64) {
	// The offset keeps a dying echo out of the subnormal numbers, where arithmetic is slow.
	d.samples[d.at] = x + 1e-20
	d.at++
	if d.at == len(d.samples) {
		d.at = 0
	}
}

func (d *delay) allPass(x float64) float64 {
	const feedback = 0.6
	old := d.oldest()
	x += feedback * old
	d.push(x)
	return old - feedback*x
}
