package places

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/scene/internal/places/lowpoly"
)

var leafColors = [...]draw.Color{hex(coral), hex(blossom), hex(0xffa878)}

func stirGarden(a air) {
	drawFallingLeaves(a)
	drawRipples(a)
	drawFoam(a)
	for i, at := range lanterns {
		a.halo(at.Add(lanternLight), 0.7+0.8*a.flare(), hex(0xff9840).Fade(0.25+0.1*a.flicker(i)))
	}
	if a.Answer > 0 {
		drawGust(a)
	}
}

func drawFallingLeaves(a air) {
	for i := range 12 {
		p := a.particle(i, 9)
		from := mapleAt.Add(vec{0, 1.2, 0}).Add(p.scatter(vec{0.9, 0.3, 0.9}))
		flutter := 0.25 * wave(2*p.age+p.between(0, 0, 1))
		at := from.Add(vec{flutter - 0.5, -4.5 * p.age, p.between(1, 1, 5) * p.age})
		color := leafColors[i%len(leafColors)].Fade(p.opacity())
		a.drift(a.leaf(at, 0.075, p.age*p.between(2, -3, 3), color))
	}
}

func drawRipples(a air) {
	for i := range 3 {
		p := a.particle(i, 5)
		radius := 0.06 + 0.36*ease.Out(p.age)
		a.add(draw.Mark{
			Center: pondAt.Add(vec{0, 0.015, 0}).Add(p.scatter(vec{0.28, 0, 0.28})),
			U:      vec{radius, 0, 0},
			V:      vec{0, 0, -radius},
			Radius: radius,
			Border: 0.022,
			Color:  hex(foam).Fade(0.8 * p.opacity() * (1 - p.age)),
		})
	}
}

// drawFoam runs streaks down the waterfall.
func drawFoam(a air) {
	sin, cos := lowpoly.Sincos(spillBearing)
	for i := range 9 {
		p := a.particle(i, 1.8)
		fall := fallAt(p.age).Add(vec{0.05, 0, p.between(0, -0.22, 0.22)})
		at := pondAt.Add(vec{fall.X()*cos + fall.Z()*sin, fall.Y(), fall.Z()*cos - fall.X()*sin})
		streak := a.speck(at, 0.018, hex(foam).Fade(0.9*p.opacity()))
		streak.V = vec{0, 0.05 + 0.4*p.age, 0}
		a.add(streak)
	}
}

// drawGust is the garden's answer to checkmate: the maple's leaves blow across the board.
func drawGust(a air) {
	for i := range 90 {
		p := a.burst(i)
		from := mapleAt.Add(vec{0, 1.7, 0}).Add(p.scatter(vec{0.8, 0.5, 0.8}))
		way := vec{p.between(0, 5, 13), -1, p.between(1, 1, 11)}
		rise := p.between(2, 0.3, 1.3) * ease.Arc(p.age)
		flutter := 0.3 * wave(2*p.age+p.between(3, 0, 1))
		at := from.Add(way.Mul(p.age)).Add(vec{0, rise, flutter})
		color := leafColors[i%len(leafColors)].Fade(p.opacity())
		a.add(a.leaf(at, 0.1, p.age*p.between(4, -4, 4), color))
	}
}
