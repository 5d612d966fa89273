package anim

import (
	"math"

	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/geom"
)

// fall is how a toppled piece comes to lie.
type fall struct{ lean, slide geom.Vec }

// findFall picks the way for the piece on a square to go down: the one with the most room, and among
// equals the nearest to the blow. Hemmed in, it ends up leaning. The piece on ignored is elsewhere.
func (b *Board) findFall(sq, ignored rules.Square, blow geom.Vec) (best fall) {
	const (
		length = 1.5
		slide  = .4
		flat   = 1.5
	)
	from := geom.Center(sq)
	most := float32(-geom.Miss)
	for i := range 16 {
		sin, cos := geom.SinCos(float32(i) * math.Pi / 8)
		way := geom.Vec{cos, 0, sin}
		room := float32(length - slide)
		if b.Figures.Has(sq) && geom.Abs(way[0]) > .1 {
			continue // A monster that shares the square stands beside it, and would be under its head or its foot.
		}
		for other := range rules.Square(64) {
			offset := geom.Center(other).Sub(from)
			ahead := offset.Dot(way)
			if other != sq && other != ignored && b.Occupied(other) &&
				ahead > 0 && offset.Cross(way).Len() < .55 {
				room = min(room, ahead-.3)
			}
		}
		end := from.Add(way.Mul(room))
		overhang := max(0, max(geom.Abs(end[0]), geom.Abs(end[2]))-4.2)
		score := 4*room - 2*overhang + way.Dot(blow)
		if score > most {
			most = score
			best = fall{way.Mul(flat), way.Mul(-slide)}
			if room < length-slide {
				best = fall{way.Mul(float32(math.Asin(float64(room / length)))), way.Mul(-.1)}
			}
		}
	}
	return best
}

// topple drops a piece, which bounces once.
func topple(from Pose, way fall, start, end float32) Actor {
	to := from
	to.At = from.At.Add(way.slide)
	to.Lean = way.lean
	to.Glow = 0
	to.Squash = 0
	return func(t float32) Pose {
		done := ease.Span(t, start, end)
		down := min(done/.7, 1)
		p := from.Toward(to, down*down-.1*ease.Arc(ease.Span(done, .7, 1)))
		p.Glow = from.Glow * (1 - down)
		return p
	}
}
