// Package effects synthesises the game's sound effects. An effect never sounds
// twice the same, and the pitched ones are in the music's key, D major.
package effects

import (
	"math/rand/v2"

	"grandmastergrid/audio/internal/dsp"
)

// A Builder makes one effect: pass it to one of the package's functions, then play its Track.
type Builder struct {
	Track  dsp.Track
	Rand   *rand.Rand
	Weight float64 // of the piece, from 0 for a pawn to 1 for a king
	Pan    float64 // from -1, left, to 1
}

// The modes of the things that are struck.
var (
	board   = modes([][3]float64{{1, 1, 1}, {1.59, 0.85, 0.8}, {2.31, 0.7, 0.62}, {3.17, 0.55, 0.5}, {4.4, 0.4, 0.38}})
	plastic = modes([][3]float64{{1, 1, 1}, {1.47, 0.7, 0.8}, {2.13, 0.5, 0.6}, {3.05, 0.25, 0.45}})
	marimba = modes([][3]float64{{1, 1, 1}, {2, 0.16, 0.6}, {3.98, 0.25, 0.3}, {9.2, 0.05, 0.1}})
	chime   = modes([][3]float64{{1, 1, 1}, {1.003, 0.4, 1.2}, {2, 0.3, 0.6}, {2.76, 0.28, 0.4}, {5.4, 0.12, 0.18}, {8.93, 0.04, 0.08}})
	strings = modes([][3]float64{{1, 1, 1}, {1.002, 0.4, 1.2}, {2.001, 0.7, 0.8}, {3.005, 0.4, 0.6}, {4.012, 0.22, 0.45}, {5.02, 0.12, 0.35}, {6.04, 0.06, 0.25}})
)

// modes reads rows of frequency, gain and decay, each relative to the lowest mode.
func modes(rows [][3]float64) []dsp.Partial {
	partials := make([]dsp.Partial, len(rows))
	for i, r := range rows {
		partials[i] = dsp.Partial{Ratio: r[0], Gain: r[1], Decay: r[2]}
	}
	return partials
}

// vary returns x, give or take the given share of it.
func (b *Builder) vary(x, share float64) float64 { return x * dsp.Between(b.Rand, 1-share, 1+share) }

// strike hits an instrument in a slightly different spot each time, which changes the balance
// of its modes. The tone's pan counts from the builder's.
func (b *Builder) strike(at float64, tone dsp.Tone, instrument []dsp.Partial) {
	partials := make([]dsp.Partial, len(instrument))
	for i, p := range instrument {
		partials[i] = dsp.Partial{Ratio: p.Ratio, Gain: b.vary(p.Gain, 0.15), Decay: b.vary(p.Decay, 0.1)}
	}
	tone.Pan += b.Pan
	b.Track.Add(at, dsp.Strike(tone, partials))
}

func (b *Builder) noise(at float64, n dsp.Noise) {
	n.Pan += b.Pan
	b.Track.Add(at, n.Voice(b.Rand))
}

// click is the first instant of a contact, at the given brightness.
func (b *Builder) click(at, freq, gain float64) {
	freq = b.vary(freq, 0.12)
	b.noise(at, dsp.Noise{From: freq, To: freq / 2, Q: 0.8, Gain: gain, Attack: 0.0004, Decay: 0.012})
}

// arpeggio plays notes a gap apart, from left to right, in the manner of tone.
func (b *Builder) arpeggio(at, gap float64, tone dsp.Tone, instrument []dsp.Partial, notes ...int) {
	for i, note := range notes {
		tone.Freq = dsp.Pitch(note)
		tone.Pan = 0.6 * ((float64(i)+0.5)/float64(len(notes)) - 0.5)
		b.strike(at, tone, instrument)
		at += b.vary(gap, 0.06)
	}
}

// swell lays a soft chord under a tune.
func (b *Builder) swell(gain, bright, release float64, notes ...int) {
	for _, note := range notes {
		b.Track.Add(0, dsp.Pad{Freq: dsp.Pitch(note), Gain: gain, Attack: 0.25, Hold: 0.3, Release: release, Bright: bright}.Voice(b.Rand))
	}
}
