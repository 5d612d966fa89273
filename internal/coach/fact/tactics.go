package fact

import (
	"slices"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
)

// reach returns the enemy pieces that the moved piece attacks, given what is occupied.
func (s *moveContext) reach(occupied board.Bitboard) board.Bitboard {
	to := s.move.To()
	enemies := s.after.Side(s.side.Other())
	if s.mover.Kind == rules.Pawn {
		return to.Bit().PawnAttacks(s.side) & enemies
	}
	return board.Attacks(board.Kind(s.mover.Kind), to, occupied) & enemies
}

// secure reports whether every capture of the moved piece loses material.
func (s *moveContext) secure() bool {
	for _, m := range captures(&s.after, s.move.To()) {
		if Profit(&s.after, m) >= 0 {
			return false
		}
	}
	return true
}

func (s *moveContext) fork() (Fact, bool) {
	_, pinned := s.after.Pins(s.side)
	if pinned.Has(s.move.To()) || !s.secure() {
		return Fact{}, false
	}
	turned := s.after
	turned.Turn = s.side
	defended := turned.Threats()
	var men []Man
	for targets := s.reach(s.after.Occupied()) &^ s.after.Kinds(board.Pawn); targets != 0; targets &= targets - 1 {
		man := ManAt(&s.after, targets.First())
		if man.Kind == rules.King || !defended.Has(targets.First()) || rank(man) > rank(s.mover) {
			men = append(men, man)
		}
	}
	slices.SortStableFunc(men, func(a, b Man) int { return rank(b) - rank(a) })
	return about(Forks, men...), len(men) >= 2
}

// rank orders men by value, with the king above all.
func rank(m Man) int {
	if m.Kind == rules.King {
		return 100
	}
	return m.Kind.Value()
}

func (s *moveContext) pin() (Fact, bool) {
	occupied := s.after.Occupied()
	seen := s.reach(occupied)
	for fronts := seen &^ s.after.Kinds(board.Pawn); fronts != 0; fronts &= fronts - 1 {
		behind := s.reach(occupied&^fronts.First().Bit()) &^ seen
		if behind == 0 {
			continue
		}
		front := ManAt(&s.after, fronts.First())
		back := ManAt(&s.after, behind.First())
		if rank(back) > max(rank(front), rank(s.mover)) && s.secure() {
			return about(Pins, front, back), true
		}
	}
	return Fact{}, false
}

// rescue finds the most valuable piece that the move takes out of danger.
func (s *moveContext) rescue() (Fact, bool) {
	if s.before.Checkers != 0 {
		return Fact{}, false
	}
	passed := s.before.After(0)
	return dearest(Saves, &s.before, s.side, func(square board.Square) bool {
		now := square
		if square == s.move.From() {
			now = s.move.To()
		}
		// A check only puts the capture off, unless the piece itself has moved.
		settled := s.after.Checkers == 0 || now != square
		return settled && s.after.At(now) != 0 && exchange(passed, square) > 0 && exchange(&s.after, now) == 0
	})
}

func (s *moveContext) threat() (Fact, bool) {
	if s.after.Checkers != 0 || exchange(&s.after, s.move.To()) > 0 {
		return Fact{}, false
	}
	passed := s.after.After(0)
	return dearest(Threatens, &s.after, s.side.Other(), func(square board.Square) bool {
		return s.before.Checkers == 0 && exchange(passed, square) > 0 && exchange(&s.before, square) == 0
	})
}

// dearest makes a fact about a side's most valuable piece that passes a test.
func dearest(k Kind, p *board.Position, side board.Color, test func(board.Square) bool) (Fact, bool) {
	for kind := board.Queen; kind >= board.Pawn; kind-- {
		for men := p.Pieces(side, kind); men != 0; men &= men - 1 {
			if test(men.First()) {
				return about(k, ManAt(p, men.First())), true
			}
		}
	}
	return Fact{}, false
}
