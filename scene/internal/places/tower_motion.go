package places

import "grandmastergrid/internal/ease"

func stirTower(a air) {
	drawStars(a)
	drawMoon(a)
	for n, brazier := range braziers {
		coals := brazier.Add(vec{0, fireHeight, 0})
		drawEmbers(a, coals, 10*n)
		a.halo(coals.Add(vec{0, 0.25, 0}), 1.5+a.flare(), hex(fire).Fade(0.18+0.12*a.flicker(n)+0.12*a.flare()))
		if a.Answer > 0 {
			drawBlaze(a, coals, 100*n)
			drawSparks(a, coals, 100*n)
		}
	}
}

func drawStars(a air) {
	for i := range 34 {
		star := particle{seed: i}
		twinkle := 0.65 + 0.35*wave(a.Time*star.between(0, 0.1, 0.3)+star.between(1, 0, 1))
		at, scale := a.sky(star.between(2, -13, 9), star.between(3, -1, 6.5))
		a.add(a.speck(at, scale*star.between(4, 0.012, 0.03), hex(0xe8eeff).Fade(twinkle)))
	}
}

func drawMoon(a air) {
	const right, up, radius = 0.7, 4.15, 0.42
	at, scale := a.sky(right, up)
	a.add(a.light(at, scale*radius*3.6, hex(0x8c9cf0).Fade(0.4)))
	a.add(a.speck(at, scale*radius, hex(0xf4f2e4)))
	// A crater's place and radius are shares of the moon's radius.
	for _, crater := range [...]spot{{x: -0.3, y: 0.3, size: 0.24}, {x: 0.32, y: -0.05, size: 0.15}, {x: -0.05, y: -0.48, size: 0.18}} {
		at, _ := a.sky(right+radius*crater.x, up+radius*crater.y)
		a.add(a.speck(at, scale*radius*crater.size, hex(0xdedfdc)))
	}
}

func drawEmbers(a air, coals vec, seed int) {
	for i := range 7 {
		p := a.particle(seed+i, 3)
		spread := p.scatter(vec{0.45, 0, 0.45}).Mul(0.3 + p.age)
		at := coals.Add(spread).Add(vec{0.1 * wave(2*p.age), 0.3 + 1.3*p.age, 0})
		color := hex(paleFire).Mix(hex(fire), p.age).Fade(p.opacity())
		a.drift(a.speck(at, 0.028*(1-0.5*p.age), color))
	}
}

// drawBlaze is a brazier's answer to checkmate: a column of flame.
func drawBlaze(a air, coals vec, seed int) {
	for i := range 12 {
		p := particle{age: fraction(3*a.Answer + float32(i)/12), seed: seed + i}
		at := coals.Add(p.scatter(vec{0.2, 0, 0.2})).Add(vec{0, 0.2 + 1.7*p.age*a.flare(), 0})
		color := hex(paleFire).Mix(hex(fire), ease.Out(p.age)).Fade(0.6 * a.flare() * p.opacity())
		a.add(a.light(at, 0.75*(1-0.7*p.age), color))
	}
}

// drawSparks throws a blaze's sparks right across the board, since a close-up of the mate seldom shows a brazier.
func drawSparks(a air, coals vec, seed int) {
	for i := range 44 {
		p := a.burst(seed + i)
		way := vec{p.between(0, -10, -1), 0, coals.Z() * p.between(1, -1.1, 0.2)}
		rise := p.between(2, 0.3, 1.8) * ease.Arc(0.85*p.age)
		at := coals.Add(way.Mul(ease.Out(p.age))).Add(vec{0, rise, 0})
		color := hex(0xffc060).Mix(hex(fire), p.age).Fade(p.opacity())
		a.add(a.light(at, p.between(3, 0.06, 0.12), color))
	}
}
