package engine

import (
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// settle plays out captures, checks and the rest of a turn, so that only calm positions are evaluated.
func (s *search) settle(ply, depth, alpha, beta int, inCheck bool) int {
	f := &s.frames[ply]
	n := &f.node
	best, mayRest := s.mated(n), n.Phase == league.MainPhase && !inCheck
	if mayRest {
		if best = evaluate(n); best >= beta {
			return best
		}
	}
	standing := best
	s.generate(ply, inCheck)
	s.rank(f, league.Action{})
	for i := range f.actions {
		a, quiet := f.next(i)
		if mayRest && standing+gain(n, a)+250 < alpha || inCheck && quiet && i > 2 && best > -Won {
			continue
		}
		s.play(ply, a)
		if best = max(best, s.child(ply, depth, max(alpha, best), beta)); best >= beta {
			break
		}
	}
	return best
}

// generate lists a frame's actions: all, or only the forcing ones.
func (s *search) generate(ply int, all bool) []league.Action {
	f := &s.frames[ply]
	if all {
		f.actions = f.node.AppendActions(f.actions[:0])
	} else {
		f.actions = f.node.AppendForcing(f.actions[:0])
	}
	return f.actions
}

// hasOfficer reports whether the actor has more than pawns, and so is unlikely to wish it could pass.
func hasOfficer(n *league.Node) bool {
	actor := n.Actor()
	for _, piece := range &n.Board {
		if piece.Color == actor && piece.Kind > rules.Pawn && piece.Kind < rules.King {
			return true
		}
	}
	return false
}
