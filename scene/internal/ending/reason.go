package ending

import (
	"cmp"
	"slices"

	"grandmastergrid/internal/draw"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/geom"
)

// reason is why a king has no move.
type reason struct {
	king     rules.Square
	checkers []rules.Square
	escapes  []escape       // in order round the king
	pins     []line         // each from the pinner to the piece that may not move
	blocked  []rules.Square // the pawns that cannot advance, in a stalemate
}

// escape is a square beside the king.
type escape struct {
	square rules.Square
	own    bool         // one of his own pieces is in the way
	guard  rules.Square // the nearest enemy that bears on it, or NoSquare
}

type line struct{ from, to rules.Square }

// around lists the steps to a square's neighbours, as files and ranks, in a circle.
var around = [...][2]int{{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}

// explain finds why a side's king is trapped. League's pieces do not attack as those of chess do, so there
// it asks League's rules, and names no pins. A checker or a guard may then be a monster's lair.
func explain(layout *draw.Layout, side rules.Color) reason {
	board := layout.Board
	r := reason{king: board.King(side)}
	chess := layout.League == nil
	switch {
	case chess:
		r.checkers = board.Attackers(r.king, side.Other())
		r.findHelpless(board, side)
	case layout.League.InCheck():
		r.checkers = layout.League.Attackers()
	}
	board[r.king] = rules.Piece{} // He cannot hide behind himself.
	for _, step := range around {
		file := r.king.File() + step[0]
		rank := r.king.Rank() + step[1]
		if min(file, rank) < 0 || max(file, rank) > 7 {
			continue
		}
		e := escape{square: rules.SquareAt(file, rank), guard: rules.NoSquare}
		e.own = board[e.square].Kind != rules.NoKind && board[e.square].Color == side
		switch {
		case e.own:
		case chess:
			e.guard = nearest(board.Attackers(e.square, side.Other()), e.square)
		default:
			e.guard = nearest(layout.League.AttackersOn(e.square), e.square)
		}
		r.escapes = append(r.escapes, e)
	}
	return r
}

// findHelpless notes the king's own pieces that seem able to help and are not. In a mate those are the pinned
// ones that bear on the checker, and in a stalemate every pinned piece and blocked pawn.
func (r *reason) findHelpless(board rules.Board, side rules.Color) {
	stalemate := len(r.checkers) == 0
	for sq := range rules.Square(64) {
		piece := board[sq]
		if piece.Kind == rules.NoKind || piece.Kind == rules.King || piece.Color != side {
			continue
		}
		without := board
		without[sq] = rules.Piece{}
		pinners := slices.DeleteFunc(without.Attackers(r.king, side.Other()), func(from rules.Square) bool {
			return slices.Contains(r.checkers, from)
		})
		switch {
		case len(pinners) > 0 && (stalemate || slices.Contains(board.Attackers(r.checkers[0], side), sq)):
			r.pins = append(r.pins, line{pinners[0], sq})
		case stalemate && piece.Kind == rules.Pawn:
			r.blocked = append(r.blocked, sq)
		}
	}
}

func nearest(squares []rules.Square, to rules.Square) rules.Square {
	if len(squares) == 0 {
		return rules.NoSquare
	}
	return slices.MinFunc(squares, func(a, b rules.Square) int { return cmp.Compare(distance(a, to), distance(b, to)) })
}

func distance(a, b rules.Square) float32 { return geom.Center(a).Sub(geom.Center(b)).Len() }

// tries returns the escapes that the king is seen to try: all of them, unless so many would take too long.
func (r *reason) tries() []escape {
	const most = 5
	open := slices.DeleteFunc(slices.Clone(r.escapes), func(e escape) bool { return e.own })
	if len(r.escapes) > most && len(open) >= 2 {
		return open
	}
	return r.escapes
}

// enemies returns the pieces that have a part in trapping the king. One may come more than once.
func (r *reason) enemies() []rules.Square {
	enemies := slices.Clone(r.checkers)
	for _, e := range r.escapes {
		if e.guard != rules.NoSquare {
			enemies = append(enemies, e.guard)
		}
	}
	return enemies
}
