package ambience

import (
	"math/rand/v2"

	"grandmastergrid/audio/internal/dsp"
)

// A drift is a number between 0 and 1 that eases from one random value to the next.
type drift struct {
	least, most float64 // seconds from one value to the next

	from, to    float64
	age, length int // in frames
}

// advance moves on by so many frames, and returns the number.
func (d *drift) advance(rng *rand.Rand, frames int) float64 {
	d.age += frames
	if d.age >= d.length {
		d.from = d.to
		d.to = rng.Float64()
		d.age = 0
		d.length = dsp.Frames(dsp.Between(rng, d.least, d.most))
	}
	return d.from + (d.to-d.from)*dsp.Ease(float64(d.age)/float64(d.length))
}

// A timer counts the frames until something happens again.
type timer struct{ left int }

func after(seconds float64) timer { return timer{dsp.Frames(seconds)} }

// advance moves on by so many frames. Each time that the timer runs out it calls happen, which
// returns the seconds until the next time.
func (t *timer) advance(frames int, happen func() float64) {
	t.left -= frames
	for t.left < 0 {
		t.left += max(dsp.Frames(happen()), 1)
	}
}
