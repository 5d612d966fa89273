package anim

import (
	"math"

	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/geom"
)

// SettleTime is how long a piece takes to come to rest after landing.
const SettleTime = .11

// course is one piece's way from a place to another.
type course struct {
	from, to      Pose
	start, length float32
	forward, side geom.Vec
	distance      float32
	height        float32 // of a knight's leap
}

// gait is how a kind of piece travels. Pawns only lean, since one bent piece makes all of its kind dearer to draw.
type gait struct {
	time, perSquare float32
	crouch, thud    float32 // how far it is squashed before leaving and on landing
	move            func(trip *course, p *Pose, done float32)
}

var gaits = [...]gait{
	rules.Pawn: {.17, .07, .08, .07, func(trip *course, p *Pose, done float32) {
		steps := max(1, geom.Round(trip.distance))
		step := done*steps - geom.Floor(min(done, .999)*steps)
		p.At[1] += .2 * ease.Arc(step)
		p.Lean = trip.forward.Mul(.2 * geom.Wave(step))
	}},
	rules.Knight: {.4, 0, .16, .13, func(trip *course, p *Pose, done float32) {
		p.At[1] += trip.height * leap(done)
		p.Lean = trip.forward.Mul(-.3 * geom.Wave(done) * ease.Arc(done))
		p.Turn += geom.Wrap(geom.Bearing(trip.forward)-p.Turn, 2*math.Pi) * ease.Smooth(min(1.3*ease.Arc(done), 1))
	}},
	rules.Bishop: {.2, .022, -.05, .02, func(trip *course, p *Pose, done float32) {
		p.At[1] += .12 * geom.Sqrt(ease.Arc(done))
		p.Lean = trip.forward.Mul(.24 * ease.Arc(done))
		p.Bend = trip.forward.Mul(-.25 * ease.Arc(done))
	}},
	rules.Rook: {.25, .021, .04, .1, func(trip *course, p *Pose, done float32) {
		p.At = geom.Between(trip.from.At, trip.to.At, ease.Smooth(done*geom.Sqrt(done))) // It is slow to start, and stops hard.
		p.Lean = trip.forward.Mul(-.06 * geom.Wave(done))
		p.Bend = trip.forward.Mul(-.25 * geom.Wave(done))
	}},
	rules.Queen: {.23, .017, .06, .04, func(trip *course, p *Pose, done float32) {
		p.At[1] += .16 * geom.Sqrt(ease.Arc(done))
		p.Turn += 2 * math.Pi * ease.Smooth(done)
		p.Lean = trip.forward.Mul(.14 * ease.Arc(done)).Add(trip.side.Mul(.12 * geom.Wave(done)))
	}},
	rules.King: {.3, .04, .03, .06, func(trip *course, p *Pose, done float32) {
		p.Lean = trip.side.Mul(.13 * geom.Wave(done*1.5) * geom.Sqrt(ease.Arc(done)))
		p.Turn += .35 * geom.Wave(done*1.5) * ease.Arc(done)
	}},
}

// leap is flat on top, so that a knight is up before it sets off.
func leap(done float32) float32 { return geom.Sqrt(ease.Arc(done)) }

// Travel returns a piece's way across the board in its own gait, and when it lands. It gathers itself
// first, and settles for SettleTime after.
func (b *Board) Travel(from, to Pose, start float32, others *[64]Pose) (Actor, float32) {
	g := gaits[to.Piece.Kind]
	forward := geom.Heading(from.At, to.At)
	trip := course{from: from, to: to, start: start, forward: forward, side: forward.Cross(geom.Up), distance: geom.Level(to.At.Sub(from.At)).Len()}
	trip.length = min(g.time+g.perSquare*trip.distance, .4)
	if to.Piece.Kind == rules.Knight {
		trip.height = b.clearing(from.At, to.At, others)
	}
	leaving := start + .15*trip.length
	landing := start + trip.length
	var p Pose // It is declared out here so that no frame allocates one.
	return func(t float32) Pose {
		done := ease.Span(t, leaving, landing)
		p = from.Toward(to, ease.Smooth(done))
		g.move(&trip, &p, done)
		p.Squash = g.crouch*ease.Arc(ease.Span(t, start, leaving+.04)) + g.thud*Settle(t, landing)
		return p
	}, landing
}

// Settle is one squash and a smaller rebound.
func Settle(t, landing float32) float32 {
	done := ease.Span(t, landing, landing+SettleTime)
	return geom.Wave(done) * (1 - done) * 1.3
}

// clearing is how high a leap must be to pass over the pieces that stand between its ends.
func (b *Board) clearing(from, to geom.Vec, others *[64]Pose) float32 {
	const (
		girth = .34
		steps = 24
	)
	height := float32(.6)
	for _, p := range others {
		if p.Piece.Kind == rules.NoKind || geom.Level(p.At.Sub(from)).Len() < .5 || geom.Level(p.At.Sub(to)).Len() < .5 {
			continue
		}
		for i := 1; i < steps; i++ {
			done := float32(i) / steps
			apart := geom.Level(geom.Between(from, to, ease.Smooth(done)).Sub(p.At)).Len()
			if apart > 2.3*girth {
				continue
			}
			top := b.Shape(p.Piece.Kind).TopBeyond(apart - girth)
			if top > 0 {
				height = max(height, (top+.06)/leap(done))
			}
		}
	}
	return height
}

// castle takes the rook round behind the king. It returns the rook's part, and its landing just after his.
func castle(rook Pose, to rules.Square, kingLands float32) (Actor, float32) {
	length := kingLands + .1
	goal := Standing(rook.Piece, to)
	outward := geom.Vec{0, 0, rook.At[2] / 3.5}
	return func(t float32) Pose {
		done := ease.Span(t, 0, length)
		p := rook.Toward(goal, ease.Smooth(done))
		p.At = p.At.Add(outward.Mul(.82 * leap(done))).Add(geom.Up.Mul(.12 * ease.Arc(done)))
		p.Squash = gaits[rules.Rook].thud * Settle(t, length)
		return p
	}, length
}
