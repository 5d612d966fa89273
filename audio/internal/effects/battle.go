package effects

import (
	"math"

	"grandmastergrid/audio/internal/dsp"
)

// The modes of the weapons, and of a shard.
var (
	shaft = modes([][3]float64{{1, 1, 1}, {2.76, 0.6, 0.7}, {5.4, 0.3, 0.45}, {8.93, 0.12, 0.3}})
	blade = modes([][3]float64{{1, 1, 1}, {1.006, 0.6, 1.1}, {1.51, 0.5, 0.8}, {2.32, 0.55, 0.65}, {3.43, 0.3, 0.45}, {4.61, 0.16, 0.3}})
	shard = modes([][3]float64{{1, 1, 1}, {1.71, 0.5, 0.7}, {2.64, 0.25, 0.5}})
)

// Swing is air parted by a weapon drawn back: it rises, and is lower and longer for a heavier one.
func Swing(b *Builder) {
	length := b.vary(0.09+0.05*b.Weight, 0.08)
	b.whoosh(0, 900, 1300, 0.012, 0.008, 0.12)
	b.whoosh(0, 450, 2300, 0.055, length, 2*length)
	b.whoosh(0, 220, 600, 0.03, length, 2*length)
}

// Thrust is a spear's point going in, and its shaft quivering.
func Thrust(b *Builder) {
	b.contact(5600, 2100, 0.24)
	b.thud(310, 0.18, 0.1)
	for i := range 5 {
		gain := 0.1 * math.Pow(0.6, float64(i))
		b.strike(0.004+0.036*float64(i), dsp.Tone{Freq: b.vary(540*b.size(), 0.01), Gain: gain, Attack: 0.002, Decay: 0.12}, shaft)
	}
}

// Charge is a lance cracking home, and the hooves that land after it.
func Charge(b *Builder) {
	b.contact(3800, 1250, 0.2)
	b.thud(150, 0.22, 0.22)
	b.strike(0, dsp.Tone{Freq: b.vary(370*b.size(), 0.04), Gain: 0.12, Attack: 0.0006, Decay: 0.28}, shaft)
	b.whoosh(0.005, 2200, 500, 0.02, 0.01, 0.22)
	for i, at := range [...]float64{0.13, 0.21} {
		at = b.vary(at, 0.06)
		b.click(at, 1500, 0.02)
		b.strike(at, dsp.Tone{Freq: b.vary(560-90*float64(i), 0.04), Gain: 0.08, Attack: 0.001, Decay: 0.06}, board[:3])
	}
}

// Zap is a spark that falls onto a glassy fifth, and crackles away.
func Zap(b *Builder) {
	b.click(0, 7000, 0.09)
	b.strike(0, dsp.Tone{Freq: b.vary(520*b.size(), 0.03), Gain: 0.22, Attack: 0.0006, Decay: 0.2, Bend: 2}, strings[:5])
	b.arpeggio(0.004, 0.02, dsp.Tone{Gain: 0.06, Attack: 0.002, Decay: 0.8}, chime, 86, 93)
	b.noise(0, dsp.Noise{From: 9000, To: 2200, Q: 7, Gain: 0.022, Attack: 0.002, Decay: 0.4})
	for range 6 {
		b.click(dsp.Between(b.Rand, 0.03, 0.25), 6000, 0.015)
	}
}

// Crush is a hammer: a deep blow that shakes the board, and grit settling.
func Crush(b *Builder) {
	b.contact(2200, 760, 0.18)
	b.thud(92, 0.24, 0.45)
	b.strike(0, dsp.Tone{Freq: b.vary(270*b.size(), 0.04), Gain: 0.12, Attack: 0.0008, Decay: 0.18}, board)
	b.whoosh(0, 700, 140, 0.04, 0.003, 0.35)
	for range 5 {
		b.click(dsp.Between(b.Rand, 0.07, 0.3), 1700, 0.012)
	}
}

// Slash is a thin blade: a bright edge drawn across the stage, and a high ring.
func Slash(b *Builder) {
	b.contact(6800, 2500, 0.17)
	b.thud(260, 0.14, 0.08)
	b.strike(0, dsp.Tone{Freq: b.vary(2350*b.size(), 0.03), Gain: 0.085, Attack: 0.0005, Decay: 0.65}, blade)
	b.noise(0, dsp.Noise{From: 8000, To: 1800, Q: 2.5, Gain: 0.05, Pan: -0.2, Drift: 0.6, Attack: 0.002, Decay: b.vary(0.22, 0.1)})
}

// Cleave is a broad blade brought down through to the board, where it rings low and long.
func Cleave(b *Builder) {
	b.contact(4400, 1500, 0.21)
	b.thud(125, 0.2, 0.26)
	b.strike(0, dsp.Tone{Freq: b.vary(670*b.size(), 0.02), Gain: 0.075, Attack: 0.0006, Decay: 1.1}, blade)
	b.whoosh(0, 4200, 500, 0.025, 0.002, 0.3)
}

// Shatter is a crack and a spray of shards, which thin out and spread as they fall.
func Shatter(b *Builder) {
	b.contact(6000, 1900, 0.18)
	b.thud(240, 0.12, 0.09)
	b.whoosh(0, 6500, 2500, 0.035, 0.002, 0.18)
	for range 22 + int(10*b.Weight) {
		late := math.Pow(b.Rand.Float64(), 1.7)
		b.strike(0.012+0.55*late, dsp.Tone{
			Freq: 1700 * b.size() * math.Exp2(1.7*b.Rand.Float64()), Gain: b.vary(0.07-0.05*late, 0.4),
			Pan: dsp.Between(b.Rand, -1, 1) * (0.15 + 0.4*late), Attack: 0.0003, Decay: b.vary(0.08, 0.4),
		}, shard)
	}
}

// Topple is a piece falling on its side: each bounce is weaker and sooner, and then it rolls a little.
func Topple(b *Builder) {
	at := 0.0
	gap := b.vary(0.13+0.04*b.Weight, 0.08)
	force := 1.0
	for range 5 {
		b.click(at, 2400, 0.05*force)
		b.strike(at, dsp.Tone{Freq: b.vary(820*b.size(), 0.04), Gain: 0.16 * force, Attack: 0.0005, Decay: 0.075}, plastic)
		b.strike(at, dsp.Tone{Freq: b.vary(180*b.size(), 0.03), Gain: 0.22 * force, Attack: 0.0015, Decay: 0.16}, board)
		at += gap
		gap *= 0.62
		force *= 0.5
	}
	b.whoosh(at-0.04, 520, 300, 0.006, 0.04, 0.25)
}

// contact is the instant at which a weapon meets plastic.
func (b *Builder) contact(bright, freq, gain float64) {
	b.click(0, bright, 0.4*gain)
	b.strike(0, dsp.Tone{Freq: b.vary(freq*b.size(), 0.05), Gain: gain, Attack: 0.0003, Decay: 0.05}, plastic)
}

// thud is the weight behind a blow.
func (b *Builder) thud(freq, gain, decay float64) {
	b.strike(0, dsp.Tone{Freq: b.vary(freq*b.size(), 0.04), Gain: gain, Attack: 0.0015, Decay: decay, Bend: 0.4}, board[:4])
}

// whoosh is a band of air that slides between two pitches, both scaled to the piece.
func (b *Builder) whoosh(at, from, to, gain, attack, decay float64) {
	scale := b.vary(b.size(), 0.08)
	b.noise(at, dsp.Noise{From: from * scale, To: to * scale, Q: 1.8, Gain: gain, Attack: attack, Decay: decay})
}
