package motif

import (
	"slices"

	"grandmastergrid/internal/coach/fact"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
)

func trappedPiece(s *step) (Motif, bool) {
	if s.next == nil || s.next.victim() <= board.Pawn {
		return Motif{}, false
	}
	at := s.next.move.To()
	if s.reply.To() == at {
		at = s.reply.From()
	}
	piece := s.next.victim().Of(s.defender())
	if !trapped(s.after, piece, at) {
		return Motif{}, false
	}
	for s.previous != nil && trapped(s.previous.after, piece, at) {
		s = s.previous
	}
	hunters := attackers(s.after, s.attacker(), at)
	by := hunters.First()
	if hunters.Has(s.move.To()) {
		by = s.move.To()
	}
	return s.attack(fact.ManAt(s.after, by), fact.ManAt(s.after, at)), true
}

// trapped reports whether a piece of the side on move stands en prise on a square, and has no safe
// move nor an even trade. One that is held by a check or a pin does not count.
func trapped(p *board.Position, piece board.Piece, at board.Square) bool {
	_, shields := p.Pins(p.Turn)
	if p.At(at) != piece || p.Checkers != 0 || shields.Has(at) || !enPrise(p, at) {
		return false
	}
	return !slices.ContainsFunc(p.LegalMoves(), func(escape board.Move) bool {
		if escape.From() != at {
			return false
		}
		fled := p.After(escape)
		return worth(p.Victim(escape)) >= worthAt(p, at) || !enPrise(fled, escape.To())
	})
}

func deflection(s *step) (Motif, bool) {
	if s.next == nil {
		return Motif{}, false
	}
	blow := s.next.move
	prize := blow.To()
	promotes := blow.Promotion() != 0
	forced := s.reply.To() == s.move.To() || s.after.Checkers != 0
	switch {
	case !forced, prize == s.reply.To(), prize == s.move.To():
		return Motif{}, false
	case s.next.victim() == 0 && !promotes:
		return Motif{}, false
	case worth(s.next.victim()) > worthAt(s.next.before, blow.From()): // which needed no deflection
		return Motif{}, false
	case worth(s.victim()) >= worthAt(s.after, s.move.To()): // a mere trade
		return Motif{}, false
	}
	guard := s.reply.From()
	guarded := attacks(s.after, guard)
	stopsPawn := promotes && guard.File() == prize.File() && guarded.Has(blow.From())
	if !guarded.Has(prize) && !stopsPawn || attacks(s.next.before, s.reply.To()).Has(prize) {
		return Motif{}, false
	}
	defender := fact.ManAt(s.after, guard)
	charge := fact.ManAt(s.after, prize)
	m := s.motif(s.mover(), defender, charge)
	m.Marks = []rules.Move{circle(defender), circle(charge), arrow(defender, charge)}
	// A sacrifice for less than it costs has another point.
	m.Incidental = s.reply.To() == s.move.To() && !promotes && worth(s.victim())+worth(s.next.victim()) < worthAt(s.after, s.move.To())
	return m, true
}

func pin(s *step) (m Motif, found bool) {
	p := s.after
	king := p.King(s.defender())
	to := s.move.To()
	_, shields := p.Pins(s.defender())
	for pinned := range each(shields & p.Side(s.defender())) {
		for by := range each(attackers(p, s.attacker(), pinned)) {
			pins := between(by, king).Has(pinned) && reach(p, by, 0).Has(king)
			if !pins || !cannotCapture(p, pinned, by) && !cannotFlee(p, pinned, by) {
				continue
			}
			m = s.lineUp(fact.ManAt(p, by), fact.ManAt(p, pinned), s.king())
			found = true
			pilesOn := attacks(p, to).Has(pinned) && s.takesLater(pinned)
			m.Incidental = by != to && !attacks(p, pinned).Has(to) && !pilesOn
			if !m.Incidental {
				return m, true
			}
		}
	}
	return m, found
}

// cannotCapture reports whether, but for the pin, a piece could take one that is dearer or loose.
func cannotCapture(p *board.Position, pinned, by board.Square) bool {
	for prey := range each(attacks(p, pinned) & p.Side(p.Turn.Other()) &^ by.Bit() &^ p.Kinds(board.King)) {
		if worthAt(p, prey) > worthAt(p, pinned) || loose(p, prey) {
			return true
		}
	}
	return false
}

// cannotFlee reports whether the pinner wins the pinned piece.
func cannotFlee(p *board.Position, pinned, by board.Square) bool {
	return worthAt(p, pinned) > worthAt(p, by) || p.At(pinned).Kind() != board.Pawn && loose(p, pinned) && !attacks(p, pinned).Has(by)
}
