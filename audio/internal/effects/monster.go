package effects

import (
	"math"

	"grandmastergrid/audio/internal/dsp"
)

// throat is one pulse of a growl: the resonances of an open mouth.
var throat = modes([][3]float64{{1, 1, 1}, {1.9, 0.75, 0.8}, {3.3, 0.4, 0.55}, {5.6, 0.16, 0.4}})

// Spawn is the ground breaking, and a roar.
func Spawn(b *Builder) {
	b.click(0, 1200, 0.04)
	b.thud(74, 0.2, 0.6)
	b.whoosh(0, 160, 420, 0.03, 0.15, 0.6)
	b.rubble(0.03, 0.4, 9)
	b.growl(0.22, 0.8, 62, 96, 0.085)
}

// Hit is a blow on a thick hide, and a grunt.
func Hit(b *Builder) {
	b.contact(3000, 880, 0.15)
	b.thud(135, 0.24, 0.2)
	b.growl(0.05, 0.2, 125, 85, 0.07)
}

// Bite is two rows of teeth meeting, and a crunch.
func Bite(b *Builder) {
	b.contact(5200, 1500, 0.19)
	b.thud(110, 0.2, 0.2)
	b.strike(b.vary(0.028, 0.1), dsp.Tone{Freq: b.vary(960, 0.05), Gain: 0.15, Attack: 0.0004, Decay: 0.06}, shaft)
	for range 14 {
		at := dsp.Between(b.Rand, 0.04, 0.3)
		b.click(at, dsp.Between(b.Rand, 1400, 4200), 0.05*(1-2.5*at))
	}
	b.growl(0.16, 0.36, 70, 48, 0.05)
}

// Slay is a last cry that sinks, a heavy stumble, and the rush of a long fall.
func Slay(b *Builder) {
	b.contact(4200, 1100, 0.12)
	b.growl(0, 0.62, 135, 38, 0.08)
	b.strike(0.45, dsp.Tone{Freq: b.vary(66, 0.04), Gain: 0.2, Attack: 0.003, Decay: 0.6, Bend: 0.5}, board[:4])
	b.rubble(0.46, 0.4, 8)
	b.whoosh(0.55, 900, 180, 0.025, 0.2, 0.7)
}

// Prize is a chord ringing upwards, over a swell.
func Prize(b *Builder) {
	b.arpeggio(0, 0.07, dsp.Tone{Gain: 0.11, Attack: 0.003, Decay: 1.5}, chime, 69, 74, 78, 81)
	b.swell(0.022, 1100, 0.5, 50, 57)
}

// Roar is a growl that climbs, with the breath behind it.
func Roar(b *Builder) {
	b.thud(80, 0.14, 0.3)
	b.growl(0, 0.62, 70, 118, 0.11)
	b.whoosh(0, 260, 700, 0.025, 0.2, 0.4)
}

// Heal is a breath drawn in under three soft rising notes.
func Heal(b *Builder) {
	b.arpeggio(0, 0.1, dsp.Tone{Gain: 0.11, Attack: 0.012, Decay: 0.8, Bend: -0.04}, marimba, 59, 66, 71)
	b.noise(0, dsp.Noise{From: 500, To: 2600, Q: 3, Gain: 0.014, Attack: 0.28, Decay: 0.4})
	b.swell(0.022, 1100, 0.5, 54, 62)
}

// growl is a voice: uneven pulses, whose rate slides between two pitches, ring a mouth that opens and
// closes, with breath around them.
func (b *Builder) growl(start, length, from, to, gain float64) {
	for at := 0.0; at < length; {
		done := at / length
		open := math.Sin(math.Pi * math.Pow(0.02+0.96*done, 0.7))
		b.strike(start+at, dsp.Tone{
			Freq: b.vary((270+260*open)*b.size(), 0.04), Gain: b.vary(gain*open, 0.35), Attack: 0.0008, Decay: 0.035,
		}, throat)
		at += b.vary(1/((from+(to-from)*done)*b.size()), 0.12)
	}
	b.whoosh(start, 1500, 700, 0.22*gain, 0.3*length, length)
}

// rubble is stones coming down.
func (b *Builder) rubble(start, length float64, stones int) {
	for range stones {
		late := b.Rand.Float64()
		b.strike(start+length*late, dsp.Tone{
			Freq: dsp.Between(b.Rand, 420, 1100), Gain: 0.04 - 0.025*late, Pan: dsp.Between(b.Rand, -0.3, 0.3), Attack: 0.0006, Decay: 0.05,
		}, plastic)
	}
}
