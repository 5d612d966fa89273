package motif

import (
	"grandmastergrid/internal/coach/fact"
	"grandmastergrid/internal/engine/board"
)

// checks makes a motif with an arrow from each piece that checks the king.
func (s *step) checks() Motif {
	m := s.attack(fact.ManAt(s.after, s.after.Checkers.First()), s.king())
	for other := range each(s.after.Checkers & (s.after.Checkers - 1)) {
		m.Marks = append(m.Marks, arrow(fact.ManAt(s.after, other), s.king()))
	}
	return m
}

// mateBy makes a motif of a mate by one of some pieces, with circles round the men that hem the king in.
func (s *step) mateBy(pieces, blockers board.Bitboard) (Motif, bool) {
	checkers := s.after.Checkers & pieces
	if checkers == 0 || blockers&^s.after.Side(s.defender()) != 0 || !s.after.Mated() {
		return Motif{}, false
	}
	m := s.attack(fact.ManAt(s.after, checkers.First()), s.king())
	for blocker := range each(blockers) {
		m.Marks = append(m.Marks, circle(fact.ManAt(s.after, blocker)))
	}
	return m, true
}

func mate(s *step) (Motif, bool) {
	if !s.after.Mated() {
		return Motif{}, false
	}
	return s.checks(), true
}

func smotheredMate(s *step) (Motif, bool) {
	return s.mateBy(s.after.Kinds(board.Knight), board.KingAttacks(s.after.King(s.defender())))
}

func backRankMate(s *step) (Motif, bool) {
	backRank := board.Bitboard(0xff).SeenBy(s.defender())
	king := s.after.King(s.defender())
	exits := board.KingAttacks(king) &^ backRank
	if !backRank.Has(king) || exits&s.after.Threats() != 0 {
		return Motif{}, false
	}
	return s.mateBy(backRank, exits)
}

func doubleCheck(s *step) (Motif, bool) {
	if !s.after.Checkers.Several() {
		return Motif{}, false
	}
	return s.checks(), true
}
