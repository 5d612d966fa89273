package scene

import (
	"math"

	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
)

// fall is how a toppled piece comes to lie.
type fall struct{ lean, slide vec }

// findFall picks the way for the piece on a square to go down: the one with the most room, and among
// equals the nearest to the blow. Hemmed in, it ends up leaning. The piece on ignored is elsewhere.
func (s *Scene) findFall(sq, ignored rules.Square, blow vec) (best fall) {
	const length, slide, flat = 1.5, .4, 1.5
	from, most := center(sq), float32(-miss)
	for i := range 16 {
		sin, cos := sincos(float32(i) * math.Pi / 8)
		way, room := vec{cos, 0, sin}, float32(length-slide)
		if f := s.figureOn(sq); f != nil && abs(way.Dot(f.outward())) > .1 {
			continue // the monster beside it would be under its head or its foot
		}
		for other := range rules.Square(64) {
			offset := center(other).Sub(from)
			if ahead := offset.Dot(way); other != sq && other != ignored && s.occupied(other) &&
				ahead > 0 && offset.Cross(way).Len() < .55 {
				room = min(room, ahead-.3)
			}
		}
		end := from.Add(way.Mul(room))
		overhang := max(0, max(abs(end[0]), abs(end[2]))-4.2)
		if score := 4*room - 2*overhang + way.Dot(blow); score > most {
			most, best = score, fall{way.Mul(flat), way.Mul(-slide)}
			if room < length-slide {
				best = fall{way.Mul(float32(math.Asin(float64(room / length)))), way.Mul(-.1)}
			}
		}
	}
	return best
}

// topple drops a piece, which bounces once.
func topple(from pose, way fall, start, end float32) actor {
	to := from
	to.at, to.lean, to.glow, to.squash = from.at.Add(way.slide), way.lean, 0, 0
	return func(t float32) pose {
		done := ease.Span(t, start, end)
		down := min(done/.7, 1)
		p := from.toward(to, down*down-.1*ease.Arc(ease.Span(done, .7, 1)))
		p.glow = from.glow * (1 - down)
		return p
	}
}
