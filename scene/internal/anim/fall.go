package anim

import (
	"math"

	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/geom"
)

// fall is how a beaten king comes to lie.
type fall struct{ lean, slide geom.Vec }

// findFall picks the way for the king on a square to go down. He needs room, and is best seen lying across
// the board. At its edge he lays his head on the frame, where he covers none of the marks around him.
func (b *Board) findFall(sq rules.Square) fall {
	const footRoom = .3
	shape := b.Shape(rules.King)
	length := shape.Height
	lying := math.Pi/2 + (shape.Radius-shape.Girth(.7))/length // He rests on the rim of his base and on his crown.
	slide := .3 * length
	towardWinner := float32(2*int(b.Layout.Board[sq].Color) - 1)
	var best fall
	most := float32(-geom.Miss)
	for i := range 8 {
		sin, cos := geom.SinCos(float32(i) * math.Pi / 4)
		way := geom.Vec{cos, 0, sin}
		if b.Figures.Has(sq) && geom.Abs(way[0]) > .1 {
			continue // A monster that shares the square stands beside him, and would be under his head or his foot.
		}
		room := min(b.roomToward(sq, way)-(length-slide), b.roomToward(sq, way.Mul(-1))-slide-footRoom, .3)
		offBoard := geom.SquareUnder(geom.Center(sq).Add(way)) == rules.NoSquare
		score := 10*room + geom.OneIf(offBoard) + .5*geom.Abs(way[0]) + .6*geom.Abs(way[0]*way[2]) + .05*way[2]*towardWinner + .01*way[0]
		if score > most {
			most = score
			best = fall{lean: way.Mul(lying), slide: way.Mul(-slide + min(room, 0))}
		}
	}
	return best
}

// roomToward is how far it is from the middle of a square to the first thing that stands in a direction.
func (b *Board) roomToward(sq rules.Square, way geom.Vec) float32 {
	const girth = .3
	room := float32(8)
	for other := range rules.Square(64) {
		offset := geom.Center(other).Sub(geom.Center(sq))
		ahead := offset.Dot(way)
		if other != sq && b.Occupied(other) && ahead > 0 && offset.Cross(way).Len() < 2*girth {
			room = min(room, ahead-girth)
		}
	}
	return room
}
