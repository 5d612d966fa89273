package board

import "slices"

// Noisy appends the captures and the promotions to a queen. Like those of
// Quiet, the moves are legal if they also pass KeepsKingSafe.
func (p *Position) Noisy(l *List) {
	us, them := p.Turn, p.Turn.Other()
	pawns := p.Pieces(us, Pawn)
	allowed := p.answersToCheck()
	for b := pawns.PawnAttacks(us) & p.Side(them) & allowed; b != 0; b &= b - 1 {
		to := b.First()
		for capturers := to.Bit().PawnAttacks(them) & pawns; capturers != 0; capturers &= capturers - 1 {
			m := newMove(capturers.First(), to)
			if (Rank1 | Rank8).Has(to) {
				l.addPromotions(m, Knight, Queen)
			} else {
				l.add(m)
			}
		}
	}
	for b := pawns.Ahead(us) & (Rank1 | Rank8) &^ p.Occupied() & allowed; b != 0; b &= b - 1 {
		l.add(newMove(b.First().Ahead(them), b.First()).promoting(Queen))
	}
	if p.enPassant != 0 {
		for b := p.enPassant.Bit().PawnAttacks(them) & pawns; b != 0; b &= b - 1 {
			l.add(newMove(b.First(), p.enPassant) | enPassant)
		}
	}
	p.pieceMoves(l, p.Side(them), allowed)
}

// Quiet appends the moves that Noisy leaves out.
func (p *Position) Quiet(l *List) {
	us, them := p.Turn, p.Turn.Other()
	empty := ^p.Occupied()
	allowed := p.answersToCheck()
	steps := p.Pieces(us, Pawn).Ahead(us) & empty
	for b := steps & allowed; b != 0; b &= b - 1 {
		m := newMove(b.First().Ahead(them), b.First())
		if (Rank1 | Rank8).Has(m.To()) {
			l.addPromotions(m, Knight, Rook)
		} else {
			l.add(m)
		}
	}
	for b := steps.Ahead(us) & (Rank1 << 24).SeenBy(us) & empty & allowed; b != 0; b &= b - 1 {
		l.add(newMove(b.First()^16, b.First()))
	}
	p.pieceMoves(l, empty, allowed)
	if p.CanCastle(us) {
		king := p.King(us)
		for _, to := range [2]Square{king + 2, king - 2} {
			if m := newMove(king, to) | castling; p.mayCastle(m) {
				l.add(m)
			}
		}
	}
}

func (l *List) addPromotions(m Move, lowest, highest Kind) {
	for k := highest; k >= lowest; k-- {
		l.add(m.promoting(k))
	}
}

func (p *Position) pieceMoves(l *List, targets, allowed Bitboard) {
	us := p.Turn
	occupied := p.Occupied()
	allowed &= targets
	for b := p.Pieces(us, Knight); b != 0; b &= b - 1 {
		l.addAll(b.First(), KnightAttacks(b.First())&allowed)
	}
	for b := p.Pieces(us, Bishop) | p.Pieces(us, Queen); b != 0; b &= b - 1 {
		l.addAll(b.First(), BishopAttacks(b.First(), occupied)&allowed)
	}
	for b := p.Pieces(us, Rook) | p.Pieces(us, Queen); b != 0; b &= b - 1 {
		l.addAll(b.First(), RookAttacks(b.First(), occupied)&allowed)
	}
	king := p.King(us)
	l.addAll(king, KingAttacks(king)&targets)
}

// answersToCheck returns where a piece other than the king may go.
func (p *Position) answersToCheck() Bitboard {
	switch {
	case p.Checkers == 0:
		return ^Bitboard(0)
	case p.Checkers.Several():
		return 0
	}
	return p.Checkers | between[p.King(p.Turn)&63][p.Checkers.First()&63]
}

func (p *Position) mayCastle(m Move) bool {
	rook := castlingRook(m)
	return p.Checkers == 0 && p.rights&rightsLost[rook&63] != 0 && between[m.From()][rook&63]&p.Occupied() == 0
}

// KeepsKingSafe reports whether a generated move is legal.
func (p *Position) KeepsKingSafe(m Move) bool {
	king := p.King(p.Turn) & 63
	enemies := p.Side(p.Turn.Other())
	from, to := m.From(), m.To()
	occupied := p.Occupied() ^ from.Bit()
	switch {
	case m&special == enPassant:
		victim := (to ^ 8).Bit()
		return p.attackers(king, occupied^victim|to.Bit())&enemies&^victim == 0
	case m&special == castling:
		return (p.attackers(to, occupied)|p.attackers((from+to)/2, occupied))&enemies == 0
	case from == king:
		return p.attackers(to, occupied)&enemies == 0
	}
	return !p.shields.Has(from) || between[king][to].Has(from) || between[king][from].Has(to)
}

// Generates reports whether Noisy or Quiet would produce m, which may be any
// sixteen bits: the hash table can return a move from another position.
func (p *Position) Generates(m Move) bool {
	us := p.Turn
	from, to := m.From(), m.To()
	if !p.Side(us).Has(from) || p.Side(us).Has(to) {
		return false
	}
	if m&special != 0 {
		var l List
		p.Noisy(&l)
		p.Quiet(&l)
		return slices.Contains(l.Moves[:l.Len], m)
	}
	switch kind := p.At(from).Kind(); kind {
	case King:
		return KingAttacks(from).Has(to)
	case Pawn:
		step := from.Bit().Ahead(us) &^ p.Occupied()
		jump := step.Ahead(us) & (Rank1 << 24).SeenBy(us) &^ p.Occupied()
		captures := from.Bit().PawnAttacks(us) & p.Occupied()
		return ((step | jump | captures) &^ (Rank1 | Rank8) & p.answersToCheck()).Has(to)
	default:
		return (Attacks(kind, from, p.Occupied()) & p.answersToCheck()).Has(to)
	}
}

// Legal fills l with the legal moves.
func (p *Position) Legal(l *List) {
	l.Len = 0
	p.Noisy(l)
	p.Quiet(l)
	generated := l.Moves[:l.Len]
	l.Len = 0
	for _, m := range generated {
		if p.KeepsKingSafe(m) {
			l.add(m)
		}
	}
}

// LegalMoves returns the legal moves in a new slice.
func (p *Position) LegalMoves() []Move {
	var l List
	p.Legal(&l)
	return slices.Clone(l.Moves[:l.Len])
}

// Mated reports whether the side to move is checkmated.
func (p *Position) Mated() bool { return p.Checkers != 0 && len(p.LegalMoves()) == 0 }

// Perft counts the move sequences of the given length.
func (p *Position) Perft(depth int) (count uint64) {
	if depth <= 0 {
		return 1
	}
	var l List
	p.Legal(&l)
	if depth == 1 {
		return uint64(l.Len)
	}
	for _, m := range l.Moves[:l.Len] {
		next := *p
		next.Play(m)
		count += next.Perft(depth - 1)
	}
	return count
}
