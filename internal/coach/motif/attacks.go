package motif

import (
	"slices"

	"grandmastergrid/internal/coach/fact"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
)

func hangingPiece(s *step) (Motif, bool) {
	to := s.move.To()
	if s.ply > 0 || s.victim() <= board.Pawn || !loose(s.before, to) || s.justLost >= worth(s.victim()) {
		return Motif{}, false
	}
	// The piece is not won if as much goes back at once.
	if s.next != nil && fact.Gain(s.after, []board.Move{s.reply, s.next.move}) > 0 {
		return Motif{}, false
	}
	victim := fact.ManAt(s.before, to)
	m := s.motif(s.mover(), victim)
	m.Marks = []rules.Move{circle(victim)}
	return m, true
}

func fork(s *step) (Motif, bool) {
	to := s.move.To()
	if s.next == nil || s.mover().Kind == rules.King || enPrise(s.after, to) {
		return Motif{}, false
	}
	var targets []fact.Man
	for target := range each(attacks(s.after, to) & s.after.Side(s.defender()) &^ s.after.Kinds(board.Pawn)) {
		dearer := worthAt(s.after, target) > worthAt(s.after, to)
		if dearer || loose(s.after, target) && !attacks(s.after, target).Has(to) {
			targets = append(targets, fact.ManAt(s.after, target))
		}
	}
	slices.SortStableFunc(targets, func(a, b fact.Man) int { return int(b.Kind) - int(a.Kind) })
	m := s.attack(s.mover(), targets...)
	m.Incidental = !slices.ContainsFunc(targets, func(target fact.Man) bool { return s.takesLater(board.Square(target.Square)) })
	return m, len(targets) >= 2
}

func skewer(s *step) (Motif, bool) {
	if s.next == nil || s.next.victim() == 0 || s.next.after.Mated() {
		return Motif{}, false
	}
	by := s.next.move.From()
	front := s.reply.From()
	back := s.next.move.To()
	if !between(by, back).Has(front) || s.reply.To() == back {
		return Motif{}, false
	}
	found := worthAt(s.after, front) > worth(s.next.victim()) && enPrise(s.next.before, back)
	m := s.lineUp(fact.ManAt(s.after, by), fact.ManAt(s.after, front), fact.ManAt(s.after, back))
	m.Incidental = s.next.victim() == board.Pawn
	return m, found
}

func discoveredAttack(s *step) (Motif, bool) {
	uncovers := func(by, target board.Square) bool {
		return by != s.move.To() && s.before.At(by) != 0 && between(by, target).Has(s.move.From())
	}
	// A double check is a motif of its own.
	if s.after.Checkers.Count() == 1 && uncovers(s.after.Checkers.First(), s.after.King(s.defender())) {
		return s.checks(), true
	}
	if s.next == nil || s.next.victim() == 0 {
		return Motif{}, false
	}
	by := s.next.move.From()
	target := s.next.move.To()
	if s.reply.To() == target || !uncovers(by, target) || !attacks(s.after, by).Has(target) || s.after.At(target) != s.next.before.At(target) {
		return Motif{}, false
	}
	m := s.attack(fact.ManAt(s.after, by), fact.ManAt(s.after, target))
	if s.after.Checkers.Has(s.move.To()) {
		m.Marks = append(m.Marks, arrow(s.mover(), s.king()))
	}
	return m, true
}

func promotion(s *step) (Motif, bool) {
	m := s.motif(s.mover())
	m.Marks = []rules.Move{circle(s.mover())}
	return m, s.move.Promotion() != 0
}
