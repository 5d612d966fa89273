package motif

import (
	"iter"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
)

func each(set board.Bitboard) iter.Seq[board.Square] {
	return func(yield func(board.Square) bool) {
		for rest := set; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}

// worth counts in pawns, with the king above all.
func worth(k board.Kind) int {
	if k == board.King {
		return 100
	}
	return rules.Kind(k).Value()
}

func worthAt(p *board.Position, s board.Square) int { return worth(p.At(s).Kind()) }

// reach returns the squares that the piece on a square attacks, given what is occupied.
func reach(p *board.Position, s board.Square, occupied board.Bitboard) board.Bitboard {
	piece := p.At(s)
	if piece.Kind() == board.Pawn {
		return s.Bit().PawnAttacks(piece.Color())
	}
	return board.Attacks(piece.Kind(), s, occupied)
}

// attacks returns the squares that the piece on a square attacks.
func attacks(p *board.Position, s board.Square) board.Bitboard { return reach(p, s, p.Occupied()) }

// attackersThrough returns a side's pieces that attack a square, given what is occupied.
func attackersThrough(p *board.Position, side board.Color, target board.Square, occupied board.Bitboard) board.Bitboard {
	var found board.Bitboard
	for s := range each(p.Side(side)) {
		if reach(p, s, occupied).Has(target) {
			found |= s.Bit()
		}
	}
	return found
}

func attackers(p *board.Position, side board.Color, target board.Square) board.Bitboard {
	return attackersThrough(p, side, target, p.Occupied())
}

// between returns the squares strictly between two on one line, and none if they are on no line.
func between(a, b board.Square) board.Bitboard {
	for _, slider := range []board.Kind{board.Bishop, board.Rook} {
		if board.Attacks(slider, a, 0).Has(b) {
			return board.Attacks(slider, a, b.Bit()) & board.Attacks(slider, b, a.Bit())
		}
	}
	return 0
}

// loose reports whether the piece on a square has no defender, even from behind an attacker.
func loose(p *board.Position, s board.Square) bool {
	side := p.At(s).Color()
	return attackersThrough(p, side, s, p.Occupied()&^attackers(p, side.Other(), s)) == 0
}

// enPrise reports whether the piece on a square is attacked while loose, or by a cheaper piece.
func enPrise(p *board.Position, s board.Square) bool {
	for enemy := range each(attackers(p, p.At(s).Color().Other(), s)) {
		if worthAt(p, enemy) < worthAt(p, s) || loose(p, s) {
			return true
		}
	}
	return false
}
