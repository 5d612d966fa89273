package places

import (
	"grandmastergrid/internal/ease"
	"grandmastergrid/scene/internal/geom"
)

const dust = 0xffe2a8

func stirStudy(e emitter) {
	drawDust(e)
	drawSteam(e)
	e.halo(bulbAt.Add(vec{0, 0.2, 0}), 2+1.5*e.flare(), hex(0xffb860).Fade(0.2+0.15*e.flare()))
	if e.Answer > 0 {
		drawGoldenDust(e)
	}
}

// drawDust floats specks in the lamp's light.
func drawDust(e emitter) {
	for i := range 14 {
		p := e.particle(i, 11)
		drift := vec{0.2 * geom.Wave(p.age+p.between(0, 0, 1)), 0.5*p.age - 0.5, 0}
		at := bulbAt.Add(p.scatter(vec{1.3, 0.9, 1.3})).Add(drift)
		e.drift(e.speck(at, p.between(1, 0.012, 0.026), hex(dust).Fade(0.8*p.opacity())))
	}
}

// drawSteam lifts wisps from the cup and the pot.
func drawSteam(e emitter) {
	sources := [...]vec{cupAt.Add(vec{0, 0.4, 0}), spoutAt}
	for i := range 16 {
		p := e.particle(i, 4)
		curl := 0.12 * p.age * geom.Wave(1.3*p.age+e.Time/9)
		at := sources[i%len(sources)].Add(vec{curl, 0.95 * p.age, 0})
		wisp := e.speck(at, 0.04+0.09*p.age, white.Fade(0.3*p.opacity()*(1-p.age)))
		wisp.Soft = 0.14
		e.drift(wisp)
	}
}

// drawGoldenDust is the study's answer to checkmate: specks of the lamp's light spread over the board.
func drawGoldenDust(e emitter) {
	for i := range 60 {
		p := e.burst(i)
		way := vec{p.between(0, 1, 10), p.between(1, -0.6, 1.2), p.between(2, -1, 9)}
		at := bulbAt.Add(way.Mul(ease.Out(p.age)))
		twinkle := 0.7 + 0.3*geom.Wave(5*p.age+p.between(3, 0, 1))
		e.add(e.light(at, p.between(4, 0.06, 0.13), hex(dust).Fade(twinkle*p.opacity())))
	}
}
