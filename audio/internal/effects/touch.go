package effects

import (
	"math"

	"grandmastergrid/audio/internal/dsp"
)

// Select is a soft pop, like a bubble rising.
func Select(b *Builder) {
	freq := b.vary(640*b.size(), 0.04)
	b.strike(0, dsp.Tone{Freq: freq, Gain: 0.3, Attack: 0.004, Decay: 0.11, Bend: -0.9}, marimba[:2])
	b.strike(0, dsp.Tone{Freq: freq / 3, Gain: 0.07, Attack: 0.003, Decay: 0.07}, board[:2])
	b.click(0, 1800, 0.015)
}

// Move is heavy plastic set down on wood.
func Move(b *Builder) { b.land(0, 1) }

// Capture is a sharp knock of piece on piece, and the loser swept away.
func Capture(b *Builder) {
	b.click(0, 5200, 0.13)
	b.strike(0, dsp.Tone{Freq: b.vary(1650*b.size(), 0.05), Gain: 0.26, Attack: 0.0003, Decay: 0.065}, plastic)
	b.land(b.vary(0.014, 0.2), 1.05)
	b.noise(0.05, dsp.Noise{
		From: b.vary(3000, 0.1), To: 450, Q: 1.5, Gain: 0.045,
		Drift: math.Copysign(0.5, b.Pan), Attack: 0.05, Decay: b.vary(0.33, 0.1),
	})
}

// Castle is two clacks: the king, then the rook nearer the centre.
func Castle(b *Builder) {
	b.Weight = 1
	b.land(0, 0.9)
	b.Weight = 0.5
	b.Pan *= 0.6
	b.land(b.vary(0.135, 0.08), 0.95)
}

// Arrive is a wave of small taps that crosses the stage from left to right, swelling and ebbing.
func Arrive(b *Builder) {
	const taps, length = 26, 0.74
	for i := range taps {
		along := float64(i) / (taps - 1)
		at := length * (float64(i) + dsp.Between(b.Rand, 0, min(0.8, float64(i)))) / taps
		force := b.vary(0.4+0.6*math.Sin(math.Pi*along), 0.25)
		size := b.vary(b.size(), 0.18) * (1.15 - 0.3*along)
		pan := 0.9 * (along - 0.5)
		b.click(at, 2800, 0.008*force)
		b.strike(at, dsp.Tone{Freq: 1250 * size, Gain: 0.045 * force, Pan: pan, Attack: 0.0008, Decay: 0.045}, plastic[:3])
		b.strike(at, dsp.Tone{Freq: 280 * size, Gain: 0.07 * force, Pan: pan, Attack: 0.002, Decay: 0.1}, board[:3])
	}
}

// Refused is two dull, falling bumps.
func Refused(b *Builder) {
	for i, note := range [...]int{55, 52} {
		at := float64(i) * b.vary(0.105, 0.05)
		b.strike(at, dsp.Tone{Freq: b.vary(dsp.Pitch(note), 0.01), Gain: 0.2, Attack: 0.005, Decay: 0.17, Bend: 0.25}, strings)
		b.click(at, 700, 0.02)
	}
}

// Button is a soft digital click.
func Button(b *Builder) {
	b.click(0, 4200, 0.02)
	b.strike(0, dsp.Tone{Freq: b.vary(1175, 0.015), Gain: 0.21, Attack: 0.0008, Decay: 0.06, Bend: 0.3}, marimba[:3])
	b.strike(0, dsp.Tone{Freq: 392, Gain: 0.08, Attack: 0.001, Decay: 0.04}, marimba[:2])
}

// LowTime is a clock's urgent tick, tock, tick.
func LowTime(b *Builder) {
	for i, note := range [...]int{88, 83, 88} {
		at := float64(i) * 0.13
		b.click(at, 3600, 0.04)
		b.strike(at, dsp.Tone{Freq: dsp.Pitch(note), Gain: 0.27, Attack: 0.0006, Decay: 0.15}, marimba)
	}
}

// Flag is a clock's last tick, its flag dropping, and a low bell that falls a fourth.
func Flag(b *Builder) {
	b.click(0, 3600, 0.05)
	b.strike(0, dsp.Tone{Freq: dsp.Pitch(88), Gain: 0.2, Attack: 0.0006, Decay: 0.12}, marimba)
	b.land(0.11, 0.5)
	b.arpeggio(0.12, 0.3, dsp.Tone{Gain: 0.14, Attack: 0.003, Decay: 1.9}, chime, 62, 57)
}

// size scales a frequency to the piece: a king sounds about a fifth below a pawn.
func (b *Builder) size() float64 { return math.Exp2(-0.6 * b.Weight) }

// land rings the piece and the board under it. A base never lands quite flat,
// so its far edge follows a moment later.
func (b *Builder) land(at, force float64) {
	force = b.vary(force, 0.08)
	piece := dsp.Tone{Freq: b.vary(1180*b.size(), 0.05), Gain: 0.17 * force, Attack: 0.0004, Decay: 0.055}
	wood := dsp.Tone{Freq: b.vary(225*b.size(), 0.04), Gain: (0.25 + 0.04*b.Weight) * force, Attack: 0.0015, Decay: 0.15 + 0.06*b.Weight}
	b.click(at, 3400, 0.07*force)
	b.strike(at, piece, plastic)
	b.strike(at+0.0005, wood, board)

	at += b.vary(0.017+0.008*b.Weight, 0.25)
	piece.Gain *= 0.25
	b.click(at, 2600, 0.018*force)
	b.strike(at, piece, plastic)
}
