package anim

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/geom"
)

// ShowTime is how long Show takes.
const ShowTime = .2

// Show changes from before to any layout: pieces slide from the nearest square that one like them has
// left, and the rest come and go where they stand.
func (b *Board) Show(start *Before) {
	const length = ShowTime
	was := &start.Layout
	after := &b.Layout
	before := &start.Poses
	b.Reseat(was.Taken, rules.Piece{}, 0, length)
	var left draw.Squares
	for sq := range rules.Square(64) {
		if was.Board[sq].Kind != rules.NoKind && was.Board[sq] != after.Board[sq] {
			left.Add(sq)
		}
	}
	for sq := range rules.Square(64) {
		from := before[sq]
		to := b.Resting(sq)
		if to.Piece.Kind == rules.NoKind || from.Piece == to.Piece && from.Lean == to.Lean && from.Signs == to.Signs {
			continue
		}
		if from.Piece != to.Piece {
			from = to.Shrunk()
			source := nearestLike(to, before, left)
			if source != rules.NoSquare {
				from = before[source]
				left = left &^ (1 << source)
			}
		}
		b.Script.Cast(sq, length, Blend(from, to, 0, length))
	}
	for sq := range rules.Square(64) {
		if left.Has(sq) {
			b.Script.Add(length, Blend(before[sq], before[sq].Shrunk(), 0, length))
		}
	}
}

func nearestLike(p Pose, poses *[64]Pose, among draw.Squares) rules.Square {
	nearest := rules.NoSquare
	least := float32(geom.Miss)
	for sq := range rules.Square(64) {
		d := poses[sq].At.Sub(p.At).Len()
		if among.Has(sq) && poses[sq].Piece == p.Piece && d < least {
			nearest = sq
			least = d
		}
	}
	return nearest
}
