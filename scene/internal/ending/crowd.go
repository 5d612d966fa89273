package ending

import (
	"math"
	"slices"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/mark"
)

// celebrate has the winners hop in a wave that spreads from the fallen king, whose own pieces bow to him.
// In a victory the winners twirl and throw confetti.
func (e *ending) celebrate(kind draw.Ending) {
	start := e.Script.Climax
	king := geom.Center(e.loser)
	if kind != draw.Defeat {
		e.Script.Answer = start - .3
	}
	e.Each(func(sq rules.Square, rest anim.Pose) {
		switch {
		case !e.Layout.Fallen[rest.Piece.Color]:
			e.cheer(sq, start+.05+.035*distance(sq, e.loser), kind == draw.Victory)
		case sq != e.loser && kind != draw.FlagFall:
			e.bow(sq, geom.Heading(rest.At, king), start, .5)
		}
	})
	if kind == draw.Victory {
		e.Script.Sound(start+.1, cue.Cheer, e.Resting(e.loser))
		e.confetti(start + .05)
	}
}

// involved returns the squares that have a part in the ending.
func (e *ending) involved() []rules.Square {
	involved := append(e.reason.enemies(), e.loser)
	for _, escape := range e.reason.escapes {
		involved = append(involved, escape.square, e.reason.king)
	}
	for _, pin := range e.reason.pins {
		involved = append(involved, pin.from, pin.to)
	}
	return involved
}

// paleTheRest hazes the pieces that have no part in the ending, until its climax.
func (e *ending) paleTheRest() {
	involved := e.involved()
	climax := e.Script.Climax
	e.Each(func(sq rules.Square, _ anim.Pose) {
		if slices.Contains(involved, sq) {
			return
		}
		e.direct(sq, 0, climax+.2, func(p *anim.Pose, done float32) {
			t := done * (climax + .2)
			p.Haze = .42 * ease.Smooth(ease.Span(t, 0, .5)) * (1 - ease.Span(t, climax, climax+.2))
		})
	})
}

// truce has the two sides bow to each other, while a ring spreads over the board.
func (e *ending) truce() {
	start := e.Script.Climax - .1
	e.Each(func(sq rules.Square, rest anim.Pose) {
		side := float32(rest.Piece.Color)
		e.bow(sq, geom.Vec{0, 0, 2*side - 1}, start+.2*side, .65)
	})
	e.Script.Visual(start, 1.1, func(done float32) {
		ring := mark.Plate(geom.Vec{}, 4*ease.Out(done)+.01, 2*ease.Arc(done), mark.White.Fade(.7*(1-done)))
		e.AddMark(mark.Hollow(ring, .16, .2))
	})
}

func (e *ending) cheer(sq rules.Square, start float32, jubilant bool) {
	const hopTime = .34
	hops := float32(1)
	height := float32(.22)
	if jubilant {
		hops = 2
		height = .42
	}
	e.direct(sq, start, hops*hopTime, func(p *anim.Pose, done float32) {
		hop := done*hops - geom.Floor(min(done, .999)*hops)
		air := ease.Arc(ease.Span(hop, .18, .9))
		p.At[1] += height * air
		p.Squash += .16*ease.Arc(ease.Span(hop, 0, .22)) - .1*air + .1*ease.Arc(ease.Span(hop, .88, 1))
		p.Turn += 2 * math.Pi * (hops - 1) * ease.Smooth(done)
	})
}

func (e *ending) bow(sq rules.Square, toward geom.Vec, start, angle float32) {
	e.direct(sq, start, .95, func(p *anim.Pose, done float32) {
		depth := ease.Smooth(min(1.4*ease.Arc(done), 1))
		p.Bend = p.Bend.Add(toward.Mul(angle * depth))
		p.Squash += .08 * depth
	})
}

// scrap is one piece of confetti.
type scrap struct {
	from, throw geom.Vec
	phase       float32
	color       draw.Color
}

// confetti bursts from the winners and flutters down until the script ends.
func (e *ending) confetti(start float32) {
	const count = 64
	colors := [...]draw.Color{e.Theme.Highlight, e.Theme.Trims[rules.White], mark.White, e.Theme.Trims[rules.Black]}
	var heads []geom.Vec
	e.Each(func(_ rules.Square, p anim.Pose) {
		if !e.Layout.Fallen[p.Piece.Color] {
			heads = append(heads, p.At.Add(geom.Up.Mul(e.Shape(p.Piece.Kind).Height)))
		}
	})
	if len(heads) == 0 {
		return
	}
	random := anim.RandomAt(geom.Center(e.loser))
	scraps := make([]scrap, count)
	for i := range scraps {
		scraps[i] = scrap{
			from:  heads[i%len(heads)],
			throw: random.Heading().Mul(random.Between(.3, 1.4)).Add(geom.Up.Mul(random.Between(.8, 1.9))),
			phase: random.Between(0, 1),
			color: colors[i/len(heads)%len(colors)],
		}
	}
	e.Script.Visual(start, e.Script.Length-start, func(done float32) {
		lens := &e.Camera.Lens
		alpha := 1 - ease.Span(done, .7, 1)
		for _, s := range scraps {
			at := s.from.Add(s.throw.Mul(ease.Out(min(1.6*done, 1)))).Sub(geom.Up.Mul(.8 * done * done))
			sin, cos := geom.SinCos(2 * math.Pi * (s.phase + .6*done))
			flutter := .25 + .75*geom.Abs(geom.Wave(s.phase+2*done))
			e.AddMark(draw.Mark{
				Center: at,
				U:      lens.Beside(geom.Vec{}, cos, sin).Mul(.06),
				V:      lens.Beside(geom.Vec{}, -sin, cos).Mul(.036 * flutter),
				Color:  s.color.Fade(alpha),
			})
		}
	})
}
