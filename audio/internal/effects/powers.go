package effects

import "grandmastergrid/audio/internal/dsp"

var coin = modes([][3]float64{{1, 1, 1}, {1.012, 0.7, 0.9}, {1.73, 0.55, 0.7}, {2.33, 0.4, 0.5}, {3.91, 0.2, 0.3}})

// Sword is steel driven into stone, where it hums.
func Sword(b *Builder) {
	b.click(0, 4800, 0.06)
	b.thud(170, 0.15, 0.16)
	b.strike(0, dsp.Tone{Freq: dsp.Pitch(81), Gain: 0.075, Attack: 0.0006, Decay: 1.4}, blade)
	b.rubble(0.02, 0.2, 5)
}

// Unsheathe is a blade scraping free, and ringing on a bright fifth.
func Unsheathe(b *Builder) {
	b.click(0, 2600, 0.04)
	b.noise(0, dsp.Noise{From: 2200, To: 8500, Q: 6, Gain: 0.04, Attack: 0.12, Decay: 0.35})
	b.arpeggio(0.2, 0.05, dsp.Tone{Gain: 0.06, Attack: 0.004, Decay: 1.5}, blade, 86, 93)
	b.swell(0.03, 1900, 0.8, 62, 69)
}

// Purchase is coins counted onto wood.
func Purchase(b *Builder) {
	for i := range 5 {
		at := float64(i) * b.vary(0.05, 0.1)
		b.click(at, 6000, 0.02)
		b.strike(at, dsp.Tone{Freq: b.vary(2500+190*float64(i), 0.06), Gain: 0.07, Attack: 0.0004, Decay: 0.2 + 0.06*float64(i)}, coin)
		b.strike(at, dsp.Tone{Freq: b.vary(380, 0.08), Gain: 0.04, Attack: 0.001, Decay: 0.05}, board[:3])
	}
}

// Stun is a dull bell that wobbles, and small ones that circle it.
func Stun(b *Builder) {
	b.click(0, 1600, 0.03)
	for _, detune := range [...]float64{1, 1.018} {
		b.strike(0, dsp.Tone{Freq: dsp.Pitch(66) * detune, Gain: 0.07, Attack: 0.002, Decay: 0.9, Bend: 0.12}, chime)
	}
	b.arpeggio(0.09, 0.075, dsp.Tone{Gain: 0.035, Attack: 0.002, Decay: 0.25}, marimba, 93, 90, 93, 90, 86)
}

// Mark is a quick scratch and a glassy tick.
func Mark(b *Builder) {
	b.noise(0, dsp.Noise{From: 3000, To: 7000, Q: 3, Gain: 0.035, Attack: 0.004, Decay: 0.08})
	b.arpeggio(0, 0.05, dsp.Tone{Gain: 0.08, Attack: 0.001, Decay: 0.3}, chime, 83, 90)
}

// Execute is a bolt from above: a crack, a low toll and thunder.
func Execute(b *Builder) {
	b.contact(7500, 2300, 0.14)
	b.thud(84, 0.17, 0.5)
	b.noise(0, dsp.Noise{From: 7000, To: 300, Q: 1.2, Gain: 0.04, Attack: 0.002, Decay: 0.55})
	b.arpeggio(0.01, 0.012, dsp.Tone{Gain: 0.06, Attack: 0.003, Decay: 1.6}, chime, 59, 66)
}

// Surrender is a sigh: two bowed notes that fall a semitone.
func Surrender(b *Builder) {
	b.click(0, 900, 0.015)
	b.arpeggio(0, 0.22, dsp.Tone{Gain: 0.1, Attack: 0.015, Decay: 0.9}, strings, 67, 66)
	b.whoosh(0, 1300, 380, 0.012, 0.1, 0.5)
}

// Shield is a gong, out of which a major chord swells.
func Shield(b *Builder) {
	b.click(0, 2400, 0.025)
	b.strike(0, dsp.Tone{Freq: dsp.Pitch(62), Gain: 0.09, Attack: 0.003, Decay: 1.6, Bend: -0.03}, blade)
	b.noise(0, dsp.Noise{From: 900, To: 6000, Q: 6, Gain: 0.01, Attack: 0.2, Decay: 0.6})
	b.swell(0.028, 2400, 0.9, 69, 74, 78)
}
