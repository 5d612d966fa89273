package dsp

import "math"

// A Band is endless noise around one frequency, different in each ear. It costs far less than a
// Noise, because its shape changes only between calls.
type Band struct {
	random      uint64
	left, right [2]bandPass // with one stage, the treble that is left would be heard as hiss
	gain        Frame       // as the last call left it
}

// A Shape is how a Band sounds. The Gain is its root mean square, whatever the Q.
type Shape struct{ Freq, Q, Gain, Pan float64 }

// NewBand returns a band that begins in silence.
func NewBand(seed uint64) *Band { return &Band{random: seed} }

// Mix adds the next frames to out, sliding to the shape's level.
func (b *Band) Mix(out []Frame, s Shape) {
	g := math.Tan(math.Pi * s.Freq / Rate)
	feedback := 1 / (1 + g*(g+1/s.Q))
	// Uniform noise has a power of a third, of which the two stages pass about half of g times Q cubed.
	target := panned(s.Gain*math.Sqrt(12/(g*s.Q*s.Q*s.Q)), s.Pan)
	gain := b.gain
	step := Frame{(target.L - gain.L) / float64(len(out)), (target.R - gain.R) / float64(len(out))}
	random := b.random
	left, right := b.left, b.right
	for i := range out {
		// One step of Knuth's linear congruential generator has enough good bits for both ears.
		random = random*6364136223846793005 + 1442695040888963407
		const scale = 1.0 / (1 << 15)
		l := left[0].step(float64(int16(random>>48))*scale, g, feedback)
		r := right[0].step(float64(int16(random>>32))*scale, g, feedback)
		out[i].L += gain.L * left[1].step(l, g, feedback)
		out[i].R += gain.R * right[1].step(r, g, feedback)
		gain.L += step.L
		gain.R += step.R
	}
	b.random = random
	b.left, b.right = left, right
	b.gain = target
}
