package effects

import "grandmastergrid/audio/internal/dsp"

// Promote is a shimmer that rises through two octaves.
func Promote(b *Builder) {
	b.arpeggio(0, 0.055, dsp.Tone{Gain: 0.085, Attack: 0.003, Decay: 0.9}, chime, 74, 78, 81, 83, 86, 88, 90, 93, 98)
	b.noise(0, dsp.Noise{From: 1800, To: 11000, Q: 5, Gain: 0.012, Pan: -0.3, Drift: 0.6, Attack: 0.35, Decay: 0.7})
	b.swell(0.03, 1800, 0.6, 62, 69)
}

// Check is a resonant chime: a bare fourth, which asks for an answer.
func Check(b *Builder) {
	b.click(0, 5000, 0.015)
	b.arpeggio(0, 0.075, dsp.Tone{Gain: 0.15, Attack: 0.0015, Decay: 1.5}, chime, 76, 81)
	b.strike(0, dsp.Tone{Freq: dsp.Pitch(64), Gain: 0.06, Attack: 0.006, Decay: 1}, marimba[:2])
}

// Checkmate is a low open chord over a soft drum. It has no third, so it suits winner and loser.
func Checkmate(b *Builder) {
	b.strike(0, dsp.Tone{Freq: dsp.Pitch(38), Gain: 0.16, Attack: 0.004, Decay: 0.5, Bend: 0.6}, board[:3])
	b.arpeggio(0, 0.022, dsp.Tone{Gain: 0.085, Attack: 0.006, Decay: 3}, strings, 38, 45, 50, 57, 62)
	b.swell(0.03, 700, 1.8, 50, 57)
}

// Win climbs the major chord and rings at the top.
func Win(b *Builder) {
	b.arpeggio(0, 0.11, dsp.Tone{Gain: 0.19, Attack: 0.002, Decay: 0.9}, marimba, 62, 66, 69, 74)
	b.arpeggio(0.46, 0.025, dsp.Tone{Gain: 0.09, Attack: 0.002, Decay: 2}, chime, 78, 81, 86)
	b.swell(0.035, 1800, 1.4, 50, 57, 66)
}

// Loss steps gently down to the relative minor.
func Loss(b *Builder) {
	b.arpeggio(0, 0.26, dsp.Tone{Gain: 0.12, Attack: 0.008, Decay: 1.4}, strings[:5], 66, 62, 61)
	b.arpeggio(0.84, 0.03, dsp.Tone{Gain: 0.08, Attack: 0.01, Decay: 2.2}, strings[:5], 47, 54, 59)
}

// Draw plays the same open fifth twice, going neither up nor down.
func Draw(b *Builder) {
	b.arpeggio(0, 0.015, dsp.Tone{Gain: 0.16, Attack: 0.003, Decay: 0.8}, marimba, 69, 76)
	b.arpeggio(0.3, 0.015, dsp.Tone{Gain: 0.14, Attack: 0.003, Decay: 1.7}, marimba, 69, 76)
	b.swell(0.035, 1000, 1, 57, 62, 64)
}
