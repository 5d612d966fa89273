package variant

import (
	"slices"

	"grandmastergrid/rules"
)

// Reach returns where a piece could go after any reply, for a premove: its pattern of chess on an empty
// board, and for a king the castlings that it has the right to.
func Reach(p Position, from rules.Square) []rules.Square {
	piece := p.Board()[from]
	var reach []rules.Square
	for to := range rules.Square(64) {
		if to != from && fitsPattern(piece, from, to) {
			reach = append(reach, to)
		}
	}
	for _, castling := range p.Castlings(piece.Color) {
		if castling.King.From == from {
			reach = append(reach, castling.King.To)
		}
	}
	slices.Sort(reach)
	return reach
}

func fitsPattern(piece rules.Piece, from, to rules.Square) bool {
	files := to.File() - from.File()
	ranks := to.Rank() - from.Rank()
	x := max(files, -files)
	y := max(ranks, -ranks)
	switch piece.Kind {
	case rules.Pawn:
		forward := 1 - 2*int(piece.Color)
		unmoved := from.Rank() == 1+5*int(piece.Color)
		return ranks == forward && x <= 1 || unmoved && ranks == 2*forward && x == 0
	case rules.Knight:
		return x*y == 2
	case rules.Bishop:
		return x == y
	case rules.Rook:
		return x*y == 0
	case rules.Queen:
		return x == y || x*y == 0
	case rules.King:
		return max(x, y) == 1
	}
	return false
}
