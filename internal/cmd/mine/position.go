package main

import (
	"slices"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
)

// extended returns a copy of a game, with some more moves.
func extended(g *board.Game, line []board.Move) *board.Game {
	longer := &board.Game{Start: g.Start, Moves: slices.Clone(g.Moves), Keys: slices.Clone(g.Keys), Position: g.Position}
	for _, m := range line {
		longer.Play(m)
	}
	return longer
}

func after(p *board.Position, line []board.Move) board.Position {
	end := *p
	for _, m := range line {
		end.Play(m)
	}
	return end
}

// lead returns by how many pawns' worth of material a side is ahead.
func lead(p *board.Position, side board.Color) (pawns int) {
	for kind := board.Pawn; kind < board.King; kind++ {
		pawns += rules.Kind(kind).Value() * (p.Pieces(side, kind).Count() - p.Pieces(side.Other(), kind).Count())
	}
	return pawns
}

func isMated(p *board.Position) bool { return p.Checkers != 0 && len(p.LegalMoves()) == 0 }

func mateInOne(p *board.Position) (mate board.Move, found bool) {
	for _, m := range p.LegalMoves() {
		next := *p
		next.Play(m)
		if isMated(&next) {
			return m, true
		}
	}
	return 0, false
}
