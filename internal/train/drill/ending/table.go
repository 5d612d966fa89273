package ending

import "grandmastergrid/internal/engine/board"

// kings holds, for each placement of the other pieces, a set of squares for Black's king. One operation
// on a set therefore deals with 64 positions.
type kings []board.Bitboard

// stage is what is known once White has been allowed so many moves.
type stage struct {
	open kings // White is to move and has no win
	lost kings // Black is to move and loses
}

// table is one material, solved. It never changes afterwards.
type table struct {
	final stage
	legal kings // with White to move

	// A table that counts moves has the number that White needs, at placement*64 + Black's king.
	moves []uint8
	// If it is small, it also keeps each stage, so that the tables which lead to it can count on.
	stages []stage
	// uses holds the tables that a capture or a pawn's move leads to.
	uses map[material]*table
}

// after returns what is known with so many moves allowed. To reach a table that counts no moves is to
// reach the goal: its losses take none, and its wins one.
func (t *table) after(moves int) stage {
	switch {
	case moves < len(t.stages):
		return t.stages[moves]
	case moves == 0:
		return stage{open: t.legal, lost: t.final.lost}
	}
	return t.final
}
