package ambience

import (
	"math"
	"math/rand/v2"

	"grandmastergrid/audio/internal/dsp"
)

// tower is wind that sings in the battlements as it rises, and a brazier on either side.
type tower struct {
	rng *rand.Rand

	wind, howl, flames  *dsp.Band
	gust, veer, flicker drift
	crackle             timer
	crackles            dsp.Track
}

func newTower(rng *rand.Rand) *tower {
	return &tower{
		rng:  rng,
		wind: dsp.NewBand(rng.Uint64()), howl: dsp.NewBand(rng.Uint64()), flames: dsp.NewBand(rng.Uint64()),
		gust: drift{least: 2, most: 5.5}, veer: drift{least: 0.8, most: 2.5}, flicker: drift{least: 0.05, most: 0.2},
	}
}

func (t *tower) mix(out []dsp.Frame) {
	gust := t.gust.advance(t.rng, len(out))
	veer := t.veer.advance(t.rng, len(out))
	t.wind.Mix(out, dsp.Shape{Freq: 170 + 300*gust, Q: 0.9, Gain: 0.003 + 0.006*gust, Pan: 0.5 * (veer - 0.5)})
	t.howl.Mix(out, dsp.Shape{Freq: 400 + 330*gust + 70*veer, Q: 14, Gain: 0.005 * gust * gust, Pan: 0.5 - veer})

	flicker := t.flicker.advance(t.rng, len(out))
	t.flames.Mix(out, dsp.Shape{Freq: 85 + 50*flicker, Q: 1, Gain: 0.0015 + 0.004*flicker*gust})
	t.crackle.advance(len(out), t.addCrackle)
	t.crackles.Mix(out)
}

// addCrackle adds a few snaps from one brazier. Most are faint.
func (t *tower) addCrackle() float64 {
	pan := math.Copysign(dsp.Between(t.rng, 0.45, 0.7), t.rng.NormFloat64())
	at := 0.0
	for range 1 + t.rng.IntN(3) {
		freq := 1200 * math.Exp2(2*t.rng.Float64())
		gain := 0.0025 + 0.008*math.Pow(t.rng.Float64(), 3)
		t.crackles.Add(at, dsp.Noise{From: freq, To: 0.6 * freq, Q: 1.8, Gain: gain, Pan: pan, Attack: 0.0005, Decay: dsp.Between(t.rng, 0.008, 0.025)}.Voice(t.rng))
		at += dsp.Between(t.rng, 0.012, 0.06)
	}
	return 0.3 * t.rng.ExpFloat64()
}
