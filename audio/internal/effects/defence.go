package effects

import (
	"math"

	"grandmastergrid/audio/internal/dsp"
)

// stone is the modes of a block of masonry, which lie close together and die at once.
var stone = modes([][3]float64{{1, 1, 1}, {1.28, 0.8, 0.8}, {1.83, 0.65, 0.6}, {2.52, 0.4, 0.45}, {3.7, 0.2, 0.3}})

// Ready is a weapon sliding out, and a small ring as it stops.
func Ready(b *Builder) {
	b.click(0, 3000, 0.015)
	b.noise(0, dsp.Noise{From: 1900 * b.size(), To: 5600 * b.size(), Q: 7, Gain: 0.045, Attack: 0.07, Decay: 0.12})
	b.strike(b.vary(0.1, 0.1), dsp.Tone{Freq: b.vary(3000*b.size(), 0.02), Gain: 0.06, Attack: 0.002, Decay: 0.35}, blade[:4])
}

// Flinch is a small piece chattering on its base.
func Flinch(b *Builder) {
	at := 0.0
	for i := range 7 {
		gain := 0.18 * math.Pow(0.8, float64(i))
		b.click(at, 3000, 0.12*gain)
		b.strike(at, dsp.Tone{Freq: b.vary((1050+170*float64(i%2))*b.size(), 0.03), Gain: gain, Attack: 0.0006, Decay: 0.04}, plastic[:3])
		at += b.vary(0.034, 0.15)
	}
}

// Rear is two hollow hoofbeats, and a snort.
func Rear(b *Builder) {
	for i, freq := range [...]float64{640, 800} {
		at := float64(i) * b.vary(0.085, 0.08)
		b.click(at, 2000, 0.025)
		b.strike(at, dsp.Tone{Freq: b.vary(freq*b.size(), 0.03), Gain: 0.2, Attack: 0.001, Decay: 0.08, Bend: -0.25}, marimba[:3])
	}
	// The lips flap, which breaks the breath into puffs.
	for i := range 6 {
		b.whoosh(0.17+float64(i)*b.vary(0.03, 0.04), 1250-90*float64(i), 600, 0.034-0.004*float64(i), 0.006, 0.05)
	}
}

// Ward is the hum of a glass rubbed at its rim: a fifth that swells and beats.
func Ward(b *Builder) {
	b.click(0, 6000, 0.008)
	for _, note := range [...]int{81, 88} {
		for _, detune := range [...]float64{1, 1.009} {
			b.strike(0, dsp.Tone{Freq: dsp.Pitch(note) * detune, Gain: 0.06, Attack: 0.09, Decay: 1.1, Bend: -0.05}, marimba[:2])
		}
	}
	b.noise(0, dsp.Noise{From: 3500, To: 7000, Q: 9, Gain: 0.006, Attack: 0.12, Decay: 0.4})
}

// Brace is stone grinding a little way, and settling with its whole weight.
func Brace(b *Builder) {
	b.click(0, 1100, 0.03)
	b.strike(0, dsp.Tone{Freq: b.vary(128*b.size(), 0.04), Gain: 0.15, Attack: 0.004, Decay: 0.24}, stone)
	b.strike(0, dsp.Tone{Freq: b.vary(330*b.size(), 0.04), Gain: 0.09, Attack: 0.001, Decay: 0.08}, stone)
	for i := range 5 {
		b.whoosh(0.02+float64(i)*b.vary(0.028, 0.2), 620, 420, 0.016-0.002*float64(i), 0.003, 0.05)
	}
}

// Parry is two blades that meet, ring against each other and slide apart.
func Parry(b *Builder) {
	b.click(0, 6500, 0.075)
	for _, freq := range [...]float64{1480, 1760} {
		b.strike(0, dsp.Tone{Freq: b.vary(freq*b.size(), 0.02), Gain: 0.06, Attack: 0.0003, Decay: 0.7}, blade)
	}
	b.noise(0.04, dsp.Noise{From: 3200, To: 7000, Q: 8, Gain: 0.014, Drift: 0.3, Attack: 0.05, Decay: 0.2})
}

// Crumble is masonry giving way: a crack, blocks tumbling for half a second, and dust.
func Crumble(b *Builder) {
	b.click(0, 1700, 0.07)
	b.thud(120, 0.14, 0.2)
	const blocks = 13
	for i := range blocks {
		late := (float64(i) + b.Rand.Float64()) / blocks
		at := 0.03 + 0.47*late
		b.click(at, 1500, 0.02*(1-0.7*late))
		b.strike(at, dsp.Tone{
			Freq: 260 * b.size() * math.Exp2(1.1*b.Rand.Float64()+0.6*late), Gain: b.vary(0.09-0.055*late, 0.3),
			Pan: dsp.Between(b.Rand, -0.35, 0.35), Attack: 0.0008, Decay: 0.07,
		}, stone)
	}
	b.whoosh(0.02, 900, 300, 0.012, 0.12, 0.6)
}

// Rest is a piece set down on felt, away from the board.
func Rest(b *Builder) {
	b.click(0, 1100, 0.012)
	b.strike(0, dsp.Tone{Freq: b.vary(410*b.size(), 0.05), Gain: 0.16, Attack: 0.003, Decay: 0.1}, board[:3])
	b.strike(b.vary(0.07, 0.15), dsp.Tone{Freq: b.vary(450*b.size(), 0.05), Gain: 0.03, Attack: 0.003, Decay: 0.06}, board[:2])
}
