package foley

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
func (t *Take) Swing() {
	length := t.vary(0.09+0.05*t.Weight, 0.08)
	t.whoosh(0, 900, 1300, 0.012, 0.008, 0.12)
	t.whoosh(0, 450, 2300, 0.055, length, 2*length)
	t.whoosh(0, 220, 600, 0.03, length, 2*length)
}

// Thrust is a spear's point going in, and its shaft quivering.
func (t *Take) Thrust() {
	t.contact(5600, 2100, 0.24)
	t.thud(310, 0.18, 0.1)
	for i := range 5 {
		gain := 0.1 * math.Pow(0.6, float64(i))
		t.strike(0.004+0.036*float64(i), dsp.Tone{Freq: t.vary(540*t.size(), 0.01), Gain: gain, Attack: 0.002, Decay: 0.12}, shaft)
	}
}

// Charge is a lance cracking home, and the hooves that land after it.
func (t *Take) Charge() {
	t.contact(3800, 1250, 0.2)
	t.thud(150, 0.22, 0.22)
	t.strike(0, dsp.Tone{Freq: t.vary(370*t.size(), 0.04), Gain: 0.12, Attack: 0.0006, Decay: 0.28}, shaft)
	t.whoosh(0.005, 2200, 500, 0.02, 0.01, 0.22)
	for i, at := range [...]float64{0.13, 0.21} {
		at = t.vary(at, 0.06)
		t.click(at, 1500, 0.02)
		t.strike(at, dsp.Tone{Freq: t.vary(560-90*float64(i), 0.04), Gain: 0.08, Attack: 0.001, Decay: 0.06}, board[:3])
	}
}

// Zap is a spark that falls onto a glassy fifth, and crackles away.
func (t *Take) Zap() {
	t.click(0, 7000, 0.09)
	t.strike(0, dsp.Tone{Freq: t.vary(520*t.size(), 0.03), Gain: 0.22, Attack: 0.0006, Decay: 0.2, Bend: 2}, strings[:5])
	t.arpeggio(0.004, 0.02, dsp.Tone{Gain: 0.06, Attack: 0.002, Decay: 0.8}, chime, 86, 93)
	t.noise(0, dsp.Noise{From: 9000, To: 2200, Q: 7, Gain: 0.022, Attack: 0.002, Decay: 0.4})
	for range 6 {
		t.click(dsp.Between(t.Rand, 0.03, 0.25), 6000, 0.015)
	}
}

// Crush is a hammer: a deep blow that shakes the board, and grit settling.
func (t *Take) Crush() {
	t.contact(2200, 760, 0.18)
	t.thud(92, 0.24, 0.45)
	t.strike(0, dsp.Tone{Freq: t.vary(270*t.size(), 0.04), Gain: 0.12, Attack: 0.0008, Decay: 0.18}, board)
	t.whoosh(0, 700, 140, 0.04, 0.003, 0.35)
	for range 5 {
		t.click(dsp.Between(t.Rand, 0.07, 0.3), 1700, 0.012)
	}
}

// Slash is a thin blade: a bright edge drawn across the stage, and a high ring.
func (t *Take) Slash() {
	t.contact(6800, 2500, 0.17)
	t.thud(260, 0.14, 0.08)
	t.strike(0, dsp.Tone{Freq: t.vary(2350*t.size(), 0.03), Gain: 0.085, Attack: 0.0005, Decay: 0.65}, blade)
	t.noise(0, dsp.Noise{From: 8000, To: 1800, Q: 2.5, Gain: 0.05, Pan: -0.2, Drift: 0.6, Attack: 0.002, Decay: t.vary(0.22, 0.1)})
}

// Cleave is a broad blade brought down through to the board, where it rings low and long.
func (t *Take) Cleave() {
	t.contact(4400, 1500, 0.21)
	t.thud(125, 0.2, 0.26)
	t.strike(0, dsp.Tone{Freq: t.vary(670*t.size(), 0.02), Gain: 0.075, Attack: 0.0006, Decay: 1.1}, blade)
	t.whoosh(0, 4200, 500, 0.025, 0.002, 0.3)
}

// Shatter is a crack and a spray of shards, which thin out and spread as they fall.
func (t *Take) Shatter() {
	t.contact(6000, 1900, 0.18)
	t.thud(240, 0.12, 0.09)
	t.whoosh(0, 6500, 2500, 0.035, 0.002, 0.18)
	for range 22 + int(10*t.Weight) {
		late := math.Pow(t.Rand.Float64(), 1.7)
		t.strike(0.012+0.55*late, dsp.Tone{
			Freq: 1700 * t.size() * math.Exp2(1.7*t.Rand.Float64()), Gain: t.vary(0.07-0.05*late, 0.4),
			Pan: dsp.Between(t.Rand, -1, 1) * (0.15 + 0.4*late), Attack: 0.0003, Decay: t.vary(0.08, 0.4),
		}, shard)
	}
}

// Topple is a piece falling on its side: each bounce is weaker and sooner, and then it rolls a little.
func (t *Take) Topple() {
	at, gap, force := 0.0, t.vary(0.13+0.04*t.Weight, 0.08), 1.0
	for range 5 {
		t.click(at, 2400, 0.05*force)
		t.strike(at, dsp.Tone{Freq: t.vary(820*t.size(), 0.04), Gain: 0.16 * force, Attack: 0.0005, Decay: 0.075}, plastic)
		t.strike(at, dsp.Tone{Freq: t.vary(180*t.size(), 0.03), Gain: 0.22 * force, Attack: 0.0015, Decay: 0.16}, board)
		at, gap, force = at+gap, gap*0.62, force*0.5
	}
	t.whoosh(at-0.04, 520, 300, 0.006, 0.04, 0.25)
}

// contact is the instant at which a weapon meets plastic.
func (t *Take) contact(bright, freq, gain float64) {
	t.click(0, bright, 0.4*gain)
	t.strike(0, dsp.Tone{Freq: t.vary(freq*t.size(), 0.05), Gain: gain, Attack: 0.0003, Decay: 0.05}, plastic)
}

// thud is the weight behind a blow.
func (t *Take) thud(freq, gain, decay float64) {
	t.strike(0, dsp.Tone{Freq: t.vary(freq*t.size(), 0.04), Gain: gain, Attack: 0.0015, Decay: decay, Bend: 0.4}, board[:4])
}

// whoosh is a band of air that slides between two pitches, both scaled to the piece.
func (t *Take) whoosh(at, from, to, gain, attack, decay float64) {
	scale := t.vary(t.size(), 0.08)
	t.noise(at, dsp.Noise{From: from * scale, To: to * scale, Q: 1.8, Gain: gain, Attack: attack, Decay: decay})
}
