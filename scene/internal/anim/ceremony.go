package anim

import (
	"math"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/camera"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/mark"
)

// Arrive sets the pieces down in a wave from the middle, while the camera settles.
func (b *Board) Arrive() {
	const (
		drop   = .24
		length = .8
	)
	b.Script.Shot = camera.Shot{Yaw: -9, Pitch: -5 * (1 - b.Camera.Flat()), Magnify: .92, Weight: func(t float32) float32 { return 1 - ease.Out(ease.Span(t, 0, length)) }}
	b.Script.Length = length
	b.Script.patient = true
	b.Script.Sound(.1, cue.Arrive, Pose{Piece: rules.Piece{Kind: rules.Pawn}})
	b.Each(func(sq rules.Square, rest Pose) {
		start := .085*(geom.Abs(rest.At[0])-.5) + .11*geom.Sqrt(3.5-geom.Abs(rest.At[2]))
		b.Script.Cast(sq, start+drop+SettleTime, func(t float32) Pose {
			p := rest
			done := ease.Span(t, start, start+drop)
			p.At[1] = .9 * (1 - done*done)
			p.Size = ease.Out(min(2*done, 1))
			p.Squash = .12 * Settle(t, start+drop)
			return p
		})
	})
}

const endingTime = 1.5

// End stages the end of the game.
func (b *Board) End(ending draw.Ending) {
	layout := &b.Layout
	b.Script.Length = endingTime
	kingFalls := [...]float32{draw.Victory: 0, draw.Defeat: .25, draw.FlagFall: .55}[ending]
	b.Each(func(sq rules.Square, rest Pose) {
		lost := layout.Fallen[rest.Piece.Color]
		won := layout.Fallen[rest.Piece.Color.Other()]
		var part Actor
		switch {
		case lost && rest.Piece.Kind == rules.King:
			part = b.dethrone(sq, ending, kingFalls)
		case won:
			part = cheer(rest, kingFalls+.35, ending == draw.Victory)
		case lost && ending == draw.Defeat:
			part = bow(rest, geom.Heading(rest.At, geom.Center(layout.Board.King(rest.Piece.Color))), .5, .2)
		case lost && ending == draw.FlagFall:
			part = dwindle(rest)
		case !lost:
			part = bow(rest, geom.Vec{0, 0, float32(2*int(rest.Piece.Color) - 1)}, .15+.25*float32(rest.Piece.Color), .3)
		default:
			return
		}
		b.Script.Cast(sq, endingTime, part)
	})
	switch ending {
	case draw.Victory:
		b.confetti()
	case draw.Truce:
		b.Script.Visual(.1, 1.2, func(done float32) {
			b.AddMark(mark.Hollow(mark.Plate(geom.Vec{}, 4*ease.Out(done)+.01, 2*ease.Arc(done), mark.White.Fade(.7*(1-done))), .16, .2))
		})
	}
}

// dethrone lets the beaten king sway and fall. On a flag, rings close in on him first, like seconds.
func (b *Board) dethrone(sq rules.Square, ending draw.Ending, start float32) Actor {
	const (
		sway = .15
		fall = .5
	)
	king := Standing(b.Layout.Board[sq], sq)
	b.Script.Shot = camera.Shot{Yaw: 14, Magnify: 1.7, Focus: king.At, Weight: func(t float32) float32 {
		return .3 * (1 - b.Camera.Flat()) * ease.Smooth(min(1.3*ease.Arc(ease.Span(t, 0, endingTime)), 1))
	}}
	way := b.falls[king.Piece.Color]
	for i := float32(0); i < 3 && ending == draw.FlagFall; i++ {
		b.Script.Visual(i*.18, .3, func(done float32) {
			b.AddMark(mark.Hollow(mark.Disc(king.At, ease.Mix(1.6, .4, done*done), 0, b.Theme.Sketch.Fade(geom.Sqrt(ease.Arc(done)))), .09, .03))
		})
	}
	b.Script.Sound(start+sway+fall*.7, cue.Topple, king)
	return Actor(func(t float32) Pose {
		p := king
		p.Lean = way.lean.Mul(-.1 * ease.Arc(ease.Span(t, start-.2, start+sway)))
		return p
	}).Then(start+sway, topple(king, way, start+sway, start+sway+fall))
}

// cheer is a wave of hops across the board, with a twirl if it is jubilant.
func cheer(rest Pose, start float32, jubilant bool) Actor {
	start += .035 * (rest.At[0] + 3.5)
	hops := float32(1)
	height := float32(.22)
	if jubilant {
		hops = 2
		height = .5
	}
	return func(t float32) Pose {
		p := rest
		done := ease.Span(t, start, start+.33*hops)
		p.At[1] = height * ease.Arc(done*hops-geom.Floor(min(done, .999)*hops))
		p.Turn += 2 * math.Pi * (hops - 1) * ease.Smooth(done)
		p.Glow = .25 * (hops - 1) * ease.Arc(done)
		return p
	}
}

func bow(rest Pose, toward geom.Vec, start, angle float32) Actor {
	return func(t float32) Pose {
		p := rest
		depth := ease.Smooth(min(1.4*ease.Arc(ease.Span(t, start, start+.95)), 1))
		p.Lean = toward.Mul(angle * depth)
		p.Squash = .07 * depth
		return p
	}
}

// dwindle fades the side whose time has run out, and lets it come back.
func dwindle(rest Pose) Actor {
	return func(t float32) Pose {
		p := rest
		depth := ease.Smooth(min(1.5*ease.Arc(ease.Span(t, 0, endingTime)), 1))
		p.Alpha = 1 - .55*depth
		p.Squash = .1 * depth
		return p
	}
}

func (b *Board) confetti() {
	t := b.Theme
	c := chanceAt(geom.Vec{1, 2, 3})
	colors := [...]draw.Color{t.Highlight, t.Accent, mark.White, t.Target}
	var splinters []splinter
	b.Each(func(_ rules.Square, p Pose) {
		for i := 0; i < 4 && b.Layout.Fallen[p.Piece.Color.Other()]; i++ {
			velocity := c.heading().Mul(c.between(.4, 1.8)).Add(geom.Up.Mul(c.between(2.6, 4.4)))
			splinters = append(splinters, c.splinter(p.At.Add(geom.Up.Mul(b.Shape(p.Piece.Kind).Height)), velocity, .16, colors[c.IntN(len(colors))]))
		}
	})
	b.scatter(splinters, draw.Color{}, 7.5, .4, endingTime-.4)
}

// Flourish honours the piece on a square, once the move being shown is over.
func (b *Board) Flourish(sq rules.Square, color draw.Color) {
	start := b.Script.Length
	for i := range 3 {
		b.Ripple(geom.Center(sq), start+.12*float32(i), color)
	}
	b.Sparkle(geom.Center(sq), start, .8, color)
	b.Script.Sound(start, cue.Promote, b.Resting(sq))
}
