package anim

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/ease"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/mark"
)

// Flight is the manner of a piece's way through the air.
type Flight struct {
	Height float32  // the least; it rises further where it must
	Wait   float32  // the least share of the time in which it only rises
	Flip   geom.Vec // the way it goes head over heels, times the number of turns
	Spins  float32  // about its own axis
}

// route is the shape of a flight's path.
type route struct {
	height float32
	wait   float32 // the share of the time in which it only rises
	swerve float32 // how far it bows to one side
}

// Fly returns a piece's way through the air from one pose to another. It takes the lowest route that is
// clear of the others, and reports whether there was one.
func (b *Board) Fly(from, to Pose, start, end float32, manner Flight, others []Actor) (Actor, bool) {
	var best Actor
	fewest := math.MaxInt
	for _, higher := range [...]float32{0, .5, 1, 1.6} {
		for _, r := range [...]route{{}, {wait: .22}, {swerve: .8}, {swerve: -.8}, {wait: .22, swerve: 1.2}, {wait: .22, swerve: -1.2}} {
			r.height = manner.Height + higher
			r.wait += manner.Wait
			flight := b.flight(from, to, start, end, manner, r)
			collisions := b.Collisions(flight, start, end, others)
			if collisions == 0 {
				return flight, true
			}
			if collisions < fewest {
				best = flight
				fewest = collisions
			}
		}
	}
	return best, false
}

func (b *Board) flight(from, to Pose, start, end float32, manner Flight, r route) Actor {
	forward := geom.Heading(from.At, to.At)
	first := from.At.Add(b.toMiddle(from))
	last := to.At.Add(b.toMiddle(to))
	return func(t float32) Pose {
		done := ease.Span(t, start, end)
		along := ease.Smooth(ease.Span(done, r.wait, 1))
		p := from.Toward(to, ease.Smooth(done))
		// A piece bound for its court keeps its size until it is well on its way.
		if to.Size < from.Size {
			p.Size = ease.Mix(from.Size, to.Size, along*along)
		}
		p.Lean = p.Lean.Add(manner.Flip.Mul(2 * math.Pi * ease.Smooth(done)))
		if done == 1 {
			p.Lean = to.Lean
		}
		p.Turn += 2 * math.Pi * manner.Spins * ease.Out(done)
		p.Squash = ease.Mix(from.Squash, to.Squash, ease.Out(min(3*done, 1)))
		p.Squash += -.14*ease.Arc(ease.Span(done, 0, .4)) + .2*ease.Arc(ease.Span(t, end, end+.06))
		middle := geom.Between(first, last, along).Add(geom.Up.Mul(r.height * toss(done)))
		middle = middle.Add(forward.Cross(geom.Up).Mul(r.swerve * ease.Arc(done)))
		p.At = middle.Sub(b.toMiddle(p))
		return p
	}
}

// toss is the height of a flight. It is steep at both ends and flat on top, and so clears its neighbours.
func toss(done float32) float32 { return ease.Arc(done) * (2 - ease.Arc(done)) }

// toMiddle leads from a pose's base to the middle of its body, about which it tumbles.
func (b *Board) toMiddle(p Pose) geom.Vec {
	shape := b.Shape(p.Piece.Kind)
	sin, cos := geom.SinCos(p.Lean.Len())
	axis := geom.Heading(geom.Vec{}, p.Lean).Mul(sin).Add(geom.Up.Mul(cos))
	return axis.Mul(shape.Height / 2).Add(geom.Up.Mul(shape.Radius * geom.Abs(sin))).Mul(p.Size)
}

// Dismiss flies a fallen piece to its seat in the court, with a trail for the eye to follow. A piece
// that has no seat there rises and fades, as does any in a diagram, which shows no courts.
func (b *Board) Dismiss(from, seat Pose, start, end float32, manner Flight, others []Actor) Actor {
	if seat.Size == 0 || b.Camera.Flat() == 1 {
		return FadeOut(from, start, end)
	}
	flight, _ := b.Fly(from, seat, start, end, manner, others) // The least crowded route serves if none is clear.
	middle := func(t float32) geom.Vec {
		p := flight(t)
		return mgl32.TransformCoordinate(p.At.Add(b.toMiddle(p)), b.Upright(p.At))
	}
	b.Script.Visual(start, end-start, func(done float32) {
		t := ease.Mix(start, end, done)
		b.DrawTrail(middle, max(start, t-.22), t, .06, b.Theme.Crown.Mix(mark.White, .5).Fade(ease.Span(done, .1, .4)*(1-ease.Span(done, .85, 1))))
	})
	b.Script.Sound(end, cue.Rest, seat)
	return flight
}

// FadeOut lifts a piece a little as it turns to air.
func FadeOut(p Pose, start, end float32) Actor { return Blend(p, p.faded(), start, end) }

// FadeIn is FadeOut in reverse.
func FadeIn(p Pose, start, end float32) Actor { return Blend(p.faded(), p, start, end) }

func (p Pose) faded() Pose {
	p.At[1] += .2 * p.Size
	p.Alpha = 0
	return p
}
