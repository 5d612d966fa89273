package ending

import (
	"slices"

	"grandmastergrid/internal/engine/board"
)

// material names a table. White is the side that plays to win. A pawn is no part of a table's index:
// each of its squares has a table of its own, and so has the piece that it becomes.
type material struct {
	// men are White's king and up to two more pieces. Black's rook, if there is one, is the last.
	men   [3]board.Piece
	count int

	fixed   board.Kind // White's pawn or newly promoted piece, or zero
	fixedAt board.Square
}

var blackRook = board.Rook.Of(board.Black)

func (m material) size() int { return 1 << (6 * m.count) }

func (m material) hasBlackRook() bool { return m.men[m.count-1] == blackRook }

// whiteMen counts the men that are White's.
func (m material) whiteMen() int {
	if m.hasBlackRook() {
		return m.count - 1
	}
	return m.count
}

func (m material) promoted() bool { return m.fixed > board.Pawn }

func (m material) without(man int) material {
	m.count = len(slices.Delete(m.men[:m.count], man, man+1))
	return m
}

func (m material) withFixed(kind board.Kind, at board.Square) material {
	m.fixed = kind
	m.fixedAt = at
	return m
}

// pawnOn returns what a pawn's move to a square can lead to. A new rook can do what a queen cannot only
// by avoiding stalemate, and is counted on to win only against a bare king.
func (m material) pawnOn(to board.Square) []material {
	switch {
	case to.Rank() < 7:
		return []material{m.withFixed(board.Pawn, to)}
	case m.hasBlackRook():
		return []material{m.withFixed(board.Queen, to)}
	}
	return []material{m.withFixed(board.Queen, to), m.withFixed(board.Rook, to)}
}

// fixedAttacks returns the squares that the pawn or the promoted piece attacks.
func (m *material) fixedAttacks(occupied board.Bitboard) board.Bitboard {
	switch m.fixed {
	case 0:
		return 0
	case board.Pawn:
		return m.fixedAt.Bit().PawnAttacks(board.White)
	}
	return board.Attacks(m.fixed, m.fixedAt, occupied)
}

// placement says where a material's men stand, in six bits each. It is the index into a table.
type placement uint32

func (p placement) square(man int) board.Square { return board.Square(p >> (6 * man) & 63) }

func (p placement) with(man int, to board.Square) placement {
	return p&^(63<<(6*man)) | placement(to)<<(6*man)
}

func (p placement) without(man int) placement {
	return p&(1<<(6*man)-1) | p>>(6*man+6)<<(6*man)
}

// occupied returns the squares of everything but Black's king.
func (m *material) occupied(p placement) (squares board.Bitboard) {
	for man := range m.count {
		squares |= p.square(man).Bit()
	}
	if m.fixed != 0 {
		squares |= m.fixedAt.Bit()
	}
	return squares
}

// between holds the squares that lie between two on a line.
var between = func() (squares [64][64]board.Bitboard) {
	for a := range board.Square(64) {
		for b := range board.Square(64) {
			for _, kind := range []board.Kind{board.Rook, board.Bishop} {
				if board.Attacks(kind, a, 0).Has(b) {
					squares[a][b] = board.Attacks(kind, a, b.Bit()) & board.Attacks(kind, b, a.Bit())
				}
			}
		}
	}
	return squares
}()

// around returns the squares from which a king can step onto one of a set.
func around(squares board.Bitboard) board.Bitboard {
	beside := squares.Beside()
	row := squares | beside
	return beside | row<<8 | row>>8
}
