// Package ending solves small endgames by retrograde analysis, and then says of any position in them
// whether the stronger side wins, and how soon.
//
// The stronger side has up to two pieces, or a pawn and perhaps a rook. The other has a bare king or a
// rook. Against a bare king the answers are exact. Against a rook one thing is assumed: that a new
// queen wins once it is free to move. The fifty-move rule and repetition are left to the caller.
package ending

import (
	"context"

	"grandmastergrid/internal/engine/board"
)

// Goal is what moves are counted to.
type Goal uint8

// The goals.
const (
	Mate      Goal = iota
	Promotion      // that keeps the win; or a mate, or a win that no longer needs the pawn
	Uncounted      // only who wins is known, which saves time and memory
)

// Tables holds an ending and all that it can lead to. It never changes, so goroutines may share it.
type Tables struct {
	goal   Goal
	tables map[material]*table
}

// Solve solves the ending that has a position's pieces, with its pawn where it stands or further on. It
// takes what it can from earlier tables, which may be nil. It fails only if the context ends.
func Solve(ctx context.Context, p *board.Position, strong board.Color, goal Goal, earlier *Tables) (*Tables, error) {
	t := &Tables{goal: goal, tables: map[material]*table{}}
	var known map[material]*table
	if earlier != nil && earlier.goal == goal {
		known = earlier.tables
	}
	var solved func(material) *table
	solved = func(m material) *table {
		switch {
		case t.tables[m] != nil:
		case known[m] != nil:
			t.tables[m] = known[m]
			for next := range known[m].uses {
				solved(next)
			}
		default:
			counted := goal == Mate || goal == Promotion && m.fixed == board.Pawn
			t.tables[m] = solve(ctx, m, counted, solved)
		}
		return t.tables[m]
	}
	if at, ok := t.locate(p, strong); ok {
		solved(at.material)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return t, nil
}

// location is a position as the tables index it.
type location struct {
	material  material
	placement placement
	king      board.Square // the weaker side's
}

// locate turns the board so that the stronger side is White. It reports false for pieces that no table could hold.
func (t *Tables) locate(p *board.Position, strong board.Color) (at location, ok bool) {
	weak := strong.Other()
	m := &at.material
	add := func(piece board.Piece, squares board.Bitboard) {
		for ; squares != 0; squares &= squares - 1 {
			if m.count < len(m.men) {
				m.men[m.count] = piece
				at.placement = at.placement.with(m.count, squares.First().SeenBy(strong))
			}
			m.count++
		}
	}
	fixed := p.Pieces(strong, board.Pawn)
	if t.goal != Mate {
		fixed |= p.Pieces(strong, board.Queen)
	}
	if t.goal != Mate && p.Side(weak).Count() == 1 && fixed == 0 {
		fixed = t.newRook(p, strong)
	}
	if fixed != 0 {
		*m = m.withFixed(p.At(fixed.First()).Kind(), fixed.First().SeenBy(strong))
	}
	for kind := board.King; kind > board.Pawn; kind-- {
		add(kind.Of(board.White), p.Pieces(strong, kind)&^fixed)
	}
	weakRooks := p.Pieces(weak, board.Rook)
	add(blackRook, weakRooks)
	at.king = p.King(weak).SeenBy(strong)
	return at, m.count <= len(m.men) && !fixed.Several() && p.Side(weak) == weakRooks|p.King(weak).Bit()
}

// newRook returns the square of a rook that stands where the tables have a pawn become one, if there is one.
func (t *Tables) newRook(p *board.Position, strong board.Color) board.Bitboard {
	for rooks := p.Pieces(strong, board.Rook); rooks != 0; rooks &= rooks - 1 {
		at := rooks.First()
		bare := material{men: [3]board.Piece{board.King.Of(board.White)}, count: 1}
		if t.tables[bare.withFixed(board.Rook, at.SeenBy(strong))] != nil {
			return at.Bit()
		}
	}
	return 0
}

// Value is how a position stands with best play.
type Value struct {
	Known bool // the position is in the tables
	Wins  bool // the stronger side does
	Moves int  // that it needs to reach the goal, if it wins
}

// Probe looks a legal position up.
func (t *Tables) Probe(p *board.Position, strong board.Color) Value {
	at, ok := t.locate(p, strong)
	found := t.tables[at.material]
	if !ok || found == nil {
		return Value{}
	}
	if p.Turn == strong {
		return found.whiteToMove(at)
	}
	value := Value{Known: true, Wins: found.final.lost[at.placement].Has(at.king)}
	if value.Wins && found.moves != nil {
		value.Moves = t.longestDefence(p, strong)
	}
	return value
}

func (t *table) whiteToMove(at location) Value {
	switch {
	case t.final.open[at.placement].Has(at.king):
		return Value{Known: true}
	case t.moves == nil:
		return Value{Known: true, Wins: true, Moves: 1}
	}
	return Value{Known: true, Wins: true, Moves: int(t.moves[int(at.placement)*64+int(at.king)])}
}

func (t *Tables) longestDefence(p *board.Position, strong board.Color) (moves int) {
	for _, m := range p.LegalMoves() {
		next := *p
		next.Play(m)
		moves = max(moves, t.Probe(&next, strong).Moves)
	}
	return moves
}
