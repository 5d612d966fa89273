package main

import (
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
)

// lead returns by how many pawns' worth of material a side is ahead.
func lead(p *board.Position, side board.Color) (pawns int) {
	for kind := board.Pawn; kind < board.King; kind++ {
		pawns += rules.Kind(kind).Value() * (p.Pieces(side, kind).Count() - p.Pieces(side.Other(), kind).Count())
	}
	return pawns
}

func mateInOne(p *board.Position) (mate board.Move, found bool) {
	for _, m := range p.LegalMoves() {
		if p.After(m).Mated() {
			return m, true
		}
	}
	return 0, false
}
