package engine

import (
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// quiesce plays out captures, checks and the rest of a turn, so that only calm positions are evaluated.
func (s *search) quiesce(ply, depth, alpha, beta int, inCheck bool) int {
	f := &s.frames[ply]
	n := &f.node
	best := s.mated(n)
	staticScore := s.evaluator.Score(n)
	mayStandPat := n.Phase == league.MainPhase && !inCheck
	if mayStandPat {
		best = staticScore
		if best >= beta {
			return best
		}
	}
	s.evaluator.Hazards(&f.hazards)
	s.generate(ply, inCheck)
	s.rank(f, league.Action{})
	for i := range f.actions {
		a, rank := f.next(i)
		won := gain(n, a)
		if mayStandPat && won > 0 && (rank < rankGain || staticScore+won+s.bounty(n, a)+deltaMargin(n, a) < alpha) {
			continue
		}
		if inCheck && won == 0 && i > 1 && best > -Won {
			break
		}
		s.play(ply, a)
		best = max(best, s.child(ply, depth, max(alpha, best), beta))
		if best >= beta {
			break
		}
	}
	return best
}

// deltaMargin is how much more than its victim a capture may bring. A queen's can earn a second one.
func deltaMargin(n *league.Node, a league.Action) int {
	if n.Board[a.From].Kind == rules.Queen {
		return 500
	}
	return 200
}
