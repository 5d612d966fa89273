package scene

import (
	"math"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
)

// Arrive sets a new game's pieces down in a wave from the middle, while the camera settles.
func (s *Scene) Arrive(layout draw.Layout) {
	const drop, length = .24, .8
	s.begin(layout)
	s.shift(&figures{}, .3, .3)
	s.script.shot = shot{yaw: -9, pitch: -5 * (1 - s.camera.flat()), magnify: .92, weight: func(t float32) float32 { return 1 - ease.Out(ease.Span(t, 0, length)) }}
	s.script.length, s.script.patient = length, true
	s.script.sound(.1, cue.Arrive, pose{piece: rules.Piece{Kind: rules.Pawn}})
	s.each(func(sq rules.Square, rest pose) {
		start := .085*(abs(rest.at[0])-.5) + .11*sqrt(3.5-abs(rest.at[2]))
		s.script.cast(sq, start+drop+settleTime, func(t float32) pose {
			p, done := rest, ease.Span(t, start, start+drop)
			p.at[1], p.size, p.squash = .9*(1-done*done), ease.Out(min(2*done, 1)), .12*settle(t, start+drop)
			return p
		})
	})
	s.refresh()
}

func (s *Scene) each(do func(rules.Square, pose)) {
	for sq := range rules.Square(64) {
		if s.layout.Board[sq].Kind != rules.NoKind {
			do(sq, s.resting(sq))
		}
	}
}

const endingTime = 1.5

// End stages the end of the game, and leaves the layout with its fallen king.
func (s *Scene) End(layout draw.Layout, ending draw.Ending) {
	s.begin(layout)
	s.script.length = endingTime
	kingFalls := [...]float32{draw.Victory: 0, draw.Defeat: .25, draw.FlagFall: .55}[ending]
	s.each(func(sq rules.Square, rest pose) {
		lost, won := layout.Fallen[rest.piece.Color], layout.Fallen[rest.piece.Color.Other()]
		var part actor
		switch {
		case lost && rest.piece.Kind == rules.King:
			part = s.dethrone(sq, ending, kingFalls)
			s.gloat(sq)
		case won:
			part = cheer(rest, kingFalls+.35, ending == draw.Victory)
		case lost && ending == draw.Defeat:
			part = bow(rest, heading(rest.at, center(layout.Board.King(rest.piece.Color))), .5, .2)
		case lost && ending == draw.FlagFall:
			part = dwindle(rest)
		case !lost:
			part = bow(rest, vec{0, 0, float32(2*int(rest.piece.Color) - 1)}, .15+.25*float32(rest.piece.Color), .3)
		default:
			return
		}
		s.script.cast(sq, endingTime, part)
	})
	switch ending {
	case draw.Victory:
		s.confetti()
	case draw.Truce:
		s.script.effect(.1, 1.2, func(w *draw.World, done float32) {
			w.Marks = append(w.Marks, hollow(plate(vec{}, 4*ease.Out(done)+.01, 2*ease.Arc(done), white.Fade(.7*(1-done))), .16, .2))
		})
	}
	s.refresh()
}

// dethrone lets the beaten king sway and fall. On a flag, rings close in on him first, like seconds.
func (s *Scene) dethrone(sq rules.Square, ending draw.Ending, start float32) actor {
	const sway, fall = .15, .5
	king := standing(s.layout.Board[sq], sq)
	s.script.shot = shot{yaw: 14, magnify: 1.7, focus: king.at, weight: func(t float32) float32 {
		return .3 * (1 - s.camera.flat()) * ease.Smooth(min(1.3*ease.Arc(ease.Span(t, 0, endingTime)), 1))
	}}
	way := s.falls[king.piece.Color]
	for i := float32(0); i < 3 && ending == draw.FlagFall; i++ {
		s.script.effect(i*.18, .3, func(w *draw.World, done float32) {
			w.Marks = append(w.Marks, hollow(disc(king.at, ease.Mix(1.6, .4, done*done), 0, s.look.Theme.Sketch.Fade(sqrt(ease.Arc(done)))), .09, .03))
		})
	}
	s.script.sound(start+sway+fall*.7, cue.Topple, king)
	return actor(func(t float32) pose {
		p := king
		p.lean = way.lean.Mul(-.1 * ease.Arc(ease.Span(t, start-.2, start+sway)))
		return p
	}).then(start+sway, topple(king, way, start+sway, start+sway+fall))
}

// cheer is a wave of hops across the board, with a twirl if it is jubilant.
func cheer(rest pose, start float32, jubilant bool) actor {
	start += .035 * (rest.at[0] + 3.5)
	hops, height := float32(1), float32(.22)
	if jubilant {
		hops, height = 2, .5
	}
	return func(t float32) pose {
		p, done := rest, ease.Span(t, start, start+.33*hops)
		p.at[1] = height * ease.Arc(done*hops-floor(min(done, .999)*hops))
		p.turn += 2 * math.Pi * (hops - 1) * ease.Smooth(done)
		p.glow = .25 * (hops - 1) * ease.Arc(done)
		return p
	}
}

func bow(rest pose, toward vec, start, angle float32) actor {
	return func(t float32) pose {
		p, depth := rest, ease.Smooth(min(1.4*ease.Arc(ease.Span(t, start, start+.95)), 1))
		p.lean, p.squash = toward.Mul(angle*depth), .07*depth
		return p
	}
}

// dwindle fades the side whose time has run out, and lets it come back.
func dwindle(rest pose) actor {
	return func(t float32) pose {
		p, depth := rest, ease.Smooth(min(1.5*ease.Arc(ease.Span(t, 0, endingTime)), 1))
		p.alpha, p.squash = 1-.55*depth, .1*depth
		return p
	}
}

func (s *Scene) confetti() {
	t, c := &s.look.Theme, chanceAt(vec{1, 2, 3})
	colors := [...]draw.Color{t.Highlight, t.Accent, white, t.Target}
	var splinters []splinter
	s.each(func(_ rules.Square, p pose) {
		for i := 0; i < 4 && s.layout.Fallen[p.piece.Color.Other()]; i++ {
			velocity := c.heading().Mul(c.between(.4, 1.8)).Add(up.Mul(c.between(2.6, 4.4)))
			splinters = append(splinters, c.splinter(p.at.Add(up.Mul(s.shape(p.piece.Kind).height)), velocity, .16, colors[c.IntN(len(colors))]))
		}
	})
	s.scatter(splinters, draw.Color{}, 7.5, .4, endingTime-.4)
}

// Flourish honours the piece on a square, once the move being shown is over.
func (s *Scene) Flourish(sq rules.Square, color draw.Color) {
	start := s.script.length
	for i := range 3 {
		s.ripple(center(sq), start+.12*float32(i), color)
	}
	s.sparkle(center(sq), start, .8, color)
	s.script.sound(start, cue.Promote, s.resting(sq))
	s.refresh()
}
