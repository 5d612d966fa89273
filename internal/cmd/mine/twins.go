package main

import (
	"slices"

	"grandmastergrid/internal/engine/board"
)

const (
	sameStretch  = 6  // plies of one game
	samePosition = 8  // squares that may differ
	sameIdea     = 20 // likewise, if the solutions begin or end alike and a third of the men agree
)

// outline is what tells a puzzle from its near twins. Its board is turned so that the solver is White.
type outline struct {
	source   uint64
	ply      int
	pieces   [64]board.Piece
	solution [][2]board.Square // the solver's moves
}

func outlineOf(d draft) (outline, error) {
	g, solution, err := d.Game()
	if err != nil {
		return outline{}, err
	}
	o := outline{source: d.Source, ply: d.Ply}
	solver := g.Position.Turn
	for s := range board.Square(64) {
		if piece := g.Position.At(s); piece != 0 {
			o.pieces[s.SeenBy(solver)] = piece.Kind().Of(piece.Color() ^ solver)
		}
	}
	for i := 0; i < len(solution); i += 2 {
		o.solution = append(o.solution, [2]board.Square{solution[i].From().SeenBy(solver), solution[i].To().SeenBy(solver)})
	}
	return o, nil
}

func (o *outline) isTwin(other *outline) bool {
	alike := o.solution[0] == other.solution[0] || o.solution[len(o.solution)-1] == other.solution[len(other.solution)-1]
	if o.source == other.source && (alike || max(o.ply-other.ply, other.ply-o.ply) <= sameStretch) {
		return true
	}
	if len(o.solution) > 1 && slices.Equal(o.solution, other.solution) {
		return true
	}
	differences, occupied := 0, 0
	for s := range o.pieces {
		if o.pieces[s] != 0 || other.pieces[s] != 0 {
			occupied++
		}
		if o.pieces[s] != other.pieces[s] {
			differences++
		}
	}
	return differences <= samePosition || alike && differences <= min(sameIdea, occupied*2/3)
}

// outlines is the puzzles that have been kept.
type outlines []outline

func (kept outlines) hasTwinOf(o *outline) bool {
	for i := range kept {
		if kept[i].isTwin(o) {
			return true
		}
	}
	return false
}
