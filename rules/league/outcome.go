package league

import "grandmastergrid/rules"

// Drawn returns the draw that needs neither the legal actions nor the earlier positions to be seen:
// bare kings (L53), the quiet limit (L55) or the turn limit (L56). Otherwise it returns Ongoing.
func (n *Node) Drawn() rules.Reason {
	switch {
	case n.Phase != MainPhase:
	case n.cannotWin(rules.White) && n.cannotWin(rules.Black):
		return rules.InsufficientMaterial
	case n.Quiet >= quietLimit:
		return rules.FiftyMoves
	case n.Turn > turnLimit:
		return rules.TurnLimit
	}
	return rules.Ongoing
}

// cannotWin reports whether a side has only its king, and too little gold for a pawn.
func (n *Node) cannotWin(c rules.Color) bool {
	return n.sides[c].count() == 1 && n.Sides[c].Gold < Price(rules.Pawn)
}

// judge makes the tests of L51 in their order.
func (p *Position) judge() rules.Outcome {
	reason := p.node.Drawn()
	switch {
	case len(p.actions) == 0 && p.InCheck():
		return rules.Outcome{Result: rules.Win(p.Turn().Other()), Reason: rules.Checkmate}
	case len(p.actions) == 0:
		reason = rules.Stalemate
	case reason != rules.InsufficientMaterial && p.occurrences() >= 3:
		reason = rules.Repetition
	case reason == rules.Ongoing:
		return rules.Outcome{}
	}
	return rules.Outcome{Result: rules.Draw, Reason: reason}
}

// occurrences counts how often a turn has started in this position (L54).
func (p *Position) occurrences() int {
	count := 1
	now := p.node.forRepetition()
	for q := range p.earlier {
		if q.node.sides == p.node.sides && q.node.forRepetition() == now {
			count++
		}
	}
	return count
}

// earlier yields the starts of turns back to the last progress, before which nothing can recur.
func (p *Position) earlier(yield func(*Position) bool) {
	for q := p.previous; q != nil && q.node.Turn >= p.node.Turn-p.node.Quiet; q = q.previous {
		if q.node.Phase == MainPhase && !yield(q) {
			return
		}
	}
}

// forRepetition returns the state with only what counts for a repetition (L54).
func (s State) forRepetition() State {
	left := func(until int) int { return max(0, until-s.Turn+1) }
	for i := range s.Sides {
		s.Sides[i].ElderUntil = left(s.Sides[i].ElderUntil)
		s.Sides[i].BaronUntil = left(s.Sides[i].BaronUntil)
		s.Monsters[i].LastHit = 0
	}
	for sq := range s.Status {
		s.Status[sq].HeraldUntil = int16(left(int(s.Status[sq].HeraldUntil)))
	}
	s.Turn %= 2
	s.Quiet = 0
	return s
}

// Flag returns the outcome when a side runs out of time: it loses, unless the other has a bare king
// and too little gold to buy anything. A game that the rules have already ended keeps its outcome.
func (p *Position) Flag(fallen rules.Color) rules.Outcome {
	switch {
	case p.outcome.Over():
		return p.outcome
	case p.node.cannotWin(fallen.Other()):
		return rules.Outcome{Result: rules.Draw, Reason: rules.Timeout}
	}
	return rules.Outcome{Result: rules.Win(fallen.Other()), Reason: rules.Timeout}
}
