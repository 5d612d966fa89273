package places

import (
	"grandmastergrid/internal/ease"
	"grandmastergrid/scene/internal/geom"
)

func stirTower(e emitter) {
	drawStars(e)
	drawMoon(e)
	for n, brazier := range braziers {
		coals := brazier.Add(vec{0, fireHeight, 0})
		drawEmbers(e, coals, 10*n)
		e.halo(coals.Add(vec{0, 0.25, 0}), 1.5+e.flare(), hex(fire).Fade(0.18+0.12*e.flicker(n)+0.12*e.flare()))
		if e.Answer > 0 {
			drawBlaze(e, coals, 100*n)
			drawSparks(e, coals, 100*n)
		}
	}
}

func drawStars(e emitter) {
	for i := range 34 {
		star := particle{seed: i}
		twinkle := 0.65 + 0.35*geom.Wave(e.Time*star.between(0, 0.1, 0.3)+star.between(1, 0, 1))
		at, scale := e.sky(star.between(2, -13, 9), star.between(3, -1, 6.5))
		e.add(e.speck(at, scale*star.between(4, 0.012, 0.03), hex(0xe8eeff).Fade(twinkle)))
	}
}

func drawMoon(e emitter) {
	const right, up, radius = 0.7, 4.15, 0.42
	at, scale := e.sky(right, up)
	e.add(e.light(at, scale*radius*3.6, hex(0x8c9cf0).Fade(0.4)))
	e.add(e.speck(at, scale*radius, hex(0xf4f2e4)))
	// A crater's place and radius are shares of the moon's radius.
	for _, crater := range [...]spot{{x: -0.3, y: 0.3, size: 0.24}, {x: 0.32, y: -0.05, size: 0.15}, {x: -0.05, y: -0.48, size: 0.18}} {
		at, _ := e.sky(right+radius*crater.x, up+radius*crater.y)
		e.add(e.speck(at, scale*radius*crater.size, hex(0xdedfdc)))
	}
}

func drawEmbers(e emitter, coals vec, seed int) {
	for i := range 7 {
		p := e.particle(seed+i, 3)
		spread := p.scatter(vec{0.45, 0, 0.45}).Mul(0.3 + p.age)
		at := coals.Add(spread).Add(vec{0.1 * geom.Wave(2*p.age), 0.3 + 1.3*p.age, 0})
		color := hex(paleFire).Mix(hex(fire), p.age).Fade(p.opacity())
		e.drift(e.speck(at, 0.028*(1-0.5*p.age), color))
	}
}

// drawBlaze is a brazier's answer to checkmate: a column of flame.
func drawBlaze(e emitter, coals vec, seed int) {
	for i := range 12 {
		p := particle{age: fraction(3*e.Answer + float32(i)/12), seed: seed + i}
		at := coals.Add(p.scatter(vec{0.2, 0, 0.2})).Add(vec{0, 0.2 + 1.7*p.age*e.flare(), 0})
		color := hex(paleFire).Mix(hex(fire), ease.Out(p.age)).Fade(0.6 * e.flare() * p.opacity())
		e.add(e.light(at, 0.75*(1-0.7*p.age), color))
	}
}

// drawSparks throws a blaze's sparks right across the board, since a close-up of the mate seldom shows a brazier.
func drawSparks(e emitter, coals vec, seed int) {
	for i := range 44 {
		p := e.burst(seed + i)
		way := vec{p.between(0, -10, -1), 0, coals.Z() * p.between(1, -1.1, 0.2)}
		rise := p.between(2, 0.3, 1.8) * ease.Arc(0.85*p.age)
		at := coals.Add(way.Mul(ease.Out(p.age))).Add(vec{0, rise, 0})
		color := hex(0xffc060).Mix(hex(fire), p.age).Fade(p.opacity())
		e.add(e.light(at, p.between(3, 0.06, 0.12), color))
	}
}
