package engine

import (
	"grandmastergrid/rules/league"
)

// quiesce plays out captures, checks and the rest of a turn, so that only calm positions are evaluated.
func (s *search) quiesce(ply, depth, alpha, beta int, inCheck bool) int {
	f := &s.frames[ply]
	n := &f.node
	best := s.mated(n)
	mayStandPat := n.Phase == league.MainPhase && !inCheck
	if mayStandPat {
		best = evaluate(n)
		if best >= beta {
			return best
		}
	}
	staticScore := best
	s.generate(ply, inCheck)
	s.rank(f, league.Action{})
	for i := range f.actions {
		a, quiet := f.next(i)
		if mayStandPat && staticScore+gain(n, a)+250 < alpha || inCheck && quiet && i > 2 && best > -Won {
			continue
		}
		s.play(ply, a)
		best = max(best, s.child(ply, depth, max(alpha, best), beta))
		if best >= beta {
			break
		}
	}
	return best
}
