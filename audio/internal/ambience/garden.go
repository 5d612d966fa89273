package ambience

import (
	"math"
	"math/rand/v2"

	"grandmastergrid/audio/internal/dsp"
)

// garden is a stream on one side, a breeze in the leaves on the other, and a bird far off.
type garden struct {
	rng *rand.Rand

	water, breeze, leaves *dsp.Band
	ripple, gust, rustle  drift

	bubble, song timer
	bubbles      dsp.Track
	bird         dsp.Track
	air          *dsp.Reverb
	airLeft      int // frames until the bird's echoes have died
	block        [blockFrames]dsp.Frame
}

const waterPan = 0.35

func newGarden(rng *rand.Rand) *garden {
	return &garden{
		rng:   rng,
		water: dsp.NewBand(rng.Uint64()), breeze: dsp.NewBand(rng.Uint64()), leaves: dsp.NewBand(rng.Uint64()),
		ripple: drift{least: 0.04, most: 0.16}, gust: drift{least: 2.5, most: 6}, rustle: drift{least: 0.08, most: 0.3},
		song: after(dsp.Between(rng, 3, 6)),
		air:  dsp.NewReverb(0.8, 1.4, 0.3),
	}
}

func (g *garden) mix(out []dsp.Frame) {
	ripple := g.ripple.advance(g.rng, len(out))
	g.water.Mix(out, dsp.Shape{Freq: 750 + 650*ripple, Q: 1.1, Gain: 0.0013 + 0.0009*ripple, Pan: waterPan})
	g.bubble.advance(len(out), g.addBubble)
	g.bubbles.Mix(out)

	gust := g.gust.advance(g.rng, len(out))
	rustle := g.rustle.advance(g.rng, len(out))
	g.breeze.Mix(out, dsp.Shape{Freq: 220 + 260*gust, Q: 0.9, Gain: 0.0022 + 0.006*gust*gust, Pan: -0.2})
	g.leaves.Mix(out, dsp.Shape{Freq: 3800, Q: 1.2, Gain: 0.0012 * gust * gust * gust * (0.4 + rustle), Pan: -0.4})

	g.song.advance(len(out), g.addSong)
	g.mixBird(out)
}

// addBubble adds one of the bubbles that make water sound wet. Each rings briefly as its pitch rises.
func (g *garden) addBubble() float64 {
	size := g.rng.Float64()
	freq := 1900 * math.Exp2(-1.9*size)
	g.bubbles.Add(0, dsp.Whistle{
		From: freq, To: freq * dsp.Between(g.rng, 1.15, 1.6), Length: 0.018 + 0.035*size,
		Gain: 0.0025 + 0.011*math.Pow(g.rng.Float64(), 3), Pan: waterPan + dsp.Between(g.rng, -0.3, 0.3),
	}.Voice())
	return 0.045 * g.rng.ExpFloat64()
}

// addSong adds one phrase from somewhere new: a few slurred calls, and now and then a falling trill.
func (g *garden) addSong() float64 {
	call := dsp.Whistle{Gain: dsp.Between(g.rng, 0.005, 0.009), Pan: dsp.Between(g.rng, -0.8, 0.8)}
	pitch := dsp.Between(g.rng, 2300, 3200)
	slur := dsp.Between(g.rng, -0.3, 0.3)
	at := 0.0
	for range 2 + g.rng.IntN(3) {
		call.From = pitch * dsp.Between(g.rng, 0.9, 1.15)
		call.To = call.From * math.Exp2(slur)
		call.Arch = dsp.Between(g.rng, 0.05, 0.25)
		call.Length = dsp.Between(g.rng, 0.11, 0.24)
		g.bird.Add(at, call.Voice())
		at += call.Length + dsp.Between(g.rng, 0.05, 0.16)
	}
	if g.rng.IntN(2) == 0 {
		call.Length = 0.05
		call.Arch = 0
		for i := range 5 + g.rng.IntN(6) {
			call.From = pitch * (1.45 - 0.03*float64(i))
			call.To = call.From * 0.8
			call.Gain *= 0.93
			g.bird.Add(at, call.Voice())
			at += 0.068
		}
	}
	return at + dsp.Between(g.rng, 7, 20)
}

// mixBird runs the reverb, which puts the bird at a distance, only while there is something in it.
func (g *garden) mixBird(out []dsp.Frame) {
	if g.bird.Len() > 0 {
		g.airLeft = dsp.Frames(1.5)
	}
	if g.airLeft <= 0 {
		return
	}
	g.airLeft -= len(out)
	block := g.block[:len(out)]
	clear(block)
	g.bird.Mix(block)
	g.air.Apply(block)
	for i, f := range block {
		out[i].L += f.L
		out[i].R += f.R
	}
}
