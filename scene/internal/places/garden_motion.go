package places

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/places/lowpoly"
)

var leafColors = [...]draw.Color{hex(coral), hex(blossom), hex(0xffa878)}

func stirGarden(e emitter) {
	drawFallingLeaves(e)
	drawRipples(e)
	drawFoam(e)
	for i, at := range lanterns {
		e.halo(at.Add(lanternLight), 0.7+0.8*e.flare(), hex(0xff9840).Fade(0.25+0.1*e.flicker(i)))
	}
	if e.Answer > 0 {
		drawGust(e)
	}
}

// drawFallingLeaves blows the maple's leaves along the two edges of the island that meet there.
func drawFallingLeaves(e emitter) {
	ways := [...]vec{{-1.2, -2.2, 5}, {6.5, -1.3, -2.6}}
	for i := range 12 {
		p := e.particle(i, 9)
		from := mapleAt.Add(vec{0, 1.2, -0.3}).Add(p.scatter(vec{0.6, 0.3, 0.6}))
		flutter := 0.2 * geom.Wave(2*p.age+p.between(0, 0, 1))
		way := ways[i%len(ways)].Mul(p.between(1, 0.6, 1.1))
		at := from.Add(way.Mul(p.age)).Add(vec{flutter, flutter / 2, 0})
		color := leafColors[i%len(leafColors)].Fade(p.opacity())
		e.drift(e.leaf(at, 0.085, p.age*p.between(2, -3, 3), color))
	}
}

func drawRipples(e emitter) {
	for i := range 3 {
		p := e.particle(i, 5)
		radius := 0.06 + 0.36*ease.Out(p.age)
		e.add(draw.Mark{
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
func drawFoam(e emitter) {
	sin, cos := lowpoly.Sincos(spillBearing)
	for i := range 9 {
		p := e.particle(i, 1.8)
		fall := fallAt(p.age).Add(vec{0.05, 0, p.between(0, -0.22, 0.22)})
		at := pondAt.Add(vec{fall.X()*cos + fall.Z()*sin, fall.Y(), fall.Z()*cos - fall.X()*sin})
		streak := e.speck(at, 0.018, hex(foam).Fade(0.9*p.opacity()))
		streak.V = vec{0, 0.05 + 0.4*p.age, 0}
		e.add(streak)
	}
}

// drawGust is the garden's answer to checkmate: the maple's leaves blow across the board.
func drawGust(e emitter) {
	for i := range 90 {
		p := e.burst(i)
		from := mapleAt.Add(vec{0, 1.7, 0}).Add(p.scatter(vec{0.8, 0.5, 0.8}))
		way := vec{p.between(0, 5, 13), -1, p.between(1, 1, 11)}
		rise := p.between(2, 0.3, 1.3) * ease.Arc(p.age)
		flutter := 0.3 * geom.Wave(2*p.age+p.between(3, 0, 1))
		at := from.Add(way.Mul(p.age)).Add(vec{0, rise, flutter})
		color := leafColors[i%len(leafColors)].Fade(p.opacity())
		e.add(e.leaf(at, 0.1, p.age*p.between(4, -4, 4), color))
	}
}
