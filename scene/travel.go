package scene

import (
	"math"

	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
)

const settleTime = .11

// trip is one piece's way from a place to another.
type trip struct {
	from, to      pose
	start, length float32
	forward, side vec
	distance      float32
	height        float32 // of a knight's leap
}

// gait is how a kind of piece travels.
type gait struct {
	time, perSquare float32
	crouch, thud    float32 // how far it is squashed before leaving and on landing
	move            func(k *trip, p *pose, done float32)
}

var gaits = [...]gait{
	rules.Pawn: {.17, .07, .08, .07, func(k *trip, p *pose, done float32) {
		steps := max(1, round(k.distance))
		step := done*steps - floor(min(done, .999)*steps)
		p.at[1] += .2 * ease.Arc(step)
		p.lean = k.forward.Mul(.2 * wave(step))
	}},
	rules.Knight: {.4, 0, .16, .13, func(k *trip, p *pose, done float32) {
		p.at[1] += k.height * leap(done)
		p.lean = k.forward.Mul(-.3 * wave(done) * ease.Arc(done))
		p.turn += wrap(bearing(k.forward)-p.turn, 2*math.Pi) * ease.Smooth(min(1.3*ease.Arc(done), 1))
	}},
	rules.Bishop: {.2, .022, -.05, .02, func(k *trip, p *pose, done float32) {
		p.at[1] += .12 * sqrt(ease.Arc(done))
		p.lean = k.forward.Mul(.2 * ease.Arc(done))
	}},
	rules.Rook: {.25, .021, .04, .1, func(k *trip, p *pose, done float32) {
		p.at = between(k.from.at, k.to.at, ease.Smooth(done*sqrt(done))) // slow to start, and stops hard
		p.lean = k.forward.Mul(-.13 * wave(done))
	}},
	rules.Queen: {.23, .017, .06, .04, func(k *trip, p *pose, done float32) {
		p.at[1] += .16 * sqrt(ease.Arc(done))
		p.turn += 2 * math.Pi * ease.Smooth(done)
		p.lean = k.forward.Mul(.14 * ease.Arc(done)).Add(k.side.Mul(.12 * wave(done)))
	}},
	rules.King: {.3, .04, .03, .06, func(k *trip, p *pose, done float32) {
		p.lean = k.side.Mul(.13 * wave(done*1.5) * sqrt(ease.Arc(done)))
		p.turn += .35 * wave(done*1.5) * ease.Arc(done)
	}},
}

// leap is flat on top, so that a knight is up before it sets off.
func leap(done float32) float32 { return sqrt(ease.Arc(done)) }

// travel returns a piece's way across the board in its own gait, and when it lands. It gathers itself
// first, and settles for settleTime after.
func (s *Scene) travel(from, to pose, start float32, others *[64]pose) (actor, float32) {
	g, forward := gaits[to.piece.Kind], heading(from.at, to.at)
	k := trip{from: from, to: to, start: start, forward: forward, side: forward.Cross(up), distance: level(to.at.Sub(from.at)).Len()}
	k.length = min(g.time+g.perSquare*k.distance, .4)
	if to.piece.Kind == rules.Knight {
		k.height = s.clearing(from.at, to.at, others)
	}
	leaving, landing := start+.15*k.length, start+k.length
	var p pose // out here, so that no frame allocates one
	return func(t float32) pose {
		done := ease.Span(t, leaving, landing)
		p = from.toward(to, ease.Smooth(done))
		g.move(&k, &p, done)
		p.squash = g.crouch*ease.Arc(ease.Span(t, start, leaving+.04)) + g.thud*settle(t, landing)
		return p
	}, landing
}

// settle is one squash and a smaller rebound.
func settle(t, landing float32) float32 {
	done := ease.Span(t, landing, landing+settleTime)
	return wave(done) * (1 - done) * 1.3
}

// clearing is how high a leap must be to pass over the pieces that stand between its ends.
func (s *Scene) clearing(from, to vec, others *[64]pose) float32 {
	const girth, steps = .34, 24
	height := float32(.6)
	for _, p := range others {
		if p.piece.Kind == rules.NoKind || level(p.at.Sub(from)).Len() < .5 || level(p.at.Sub(to)).Len() < .5 {
			continue
		}
		for i := 1; i < steps; i++ {
			done := float32(i) / steps
			apart := level(between(from, to, ease.Smooth(done)).Sub(p.at)).Len()
			if apart > 2.3*girth {
				continue
			}
			if top := s.shape(p.piece.Kind).topBeyond(apart - girth); top > 0 {
				height = max(height, (top+.06)/leap(done))
			}
		}
	}
	return height
}

// castle takes the rook round behind the king. It returns the rook's part, and its landing just after his.
func (s *Scene) castle(rook pose, to rules.Square, kingLands float32) (actor, float32) {
	length, goal := kingLands+.1, standing(rook.piece, to)
	outward := vec{0, 0, rook.at[2] / 3.5}
	return func(t float32) pose {
		done := ease.Span(t, 0, length)
		p := rook.toward(goal, ease.Smooth(done))
		p.at = p.at.Add(outward.Mul(.82 * leap(done))).Add(up.Mul(.12 * ease.Arc(done)))
		p.squash = gaits[rules.Rook].thud * settle(t, length)
		return p
	}, length
}
