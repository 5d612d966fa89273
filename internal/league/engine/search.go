package engine

import (
	"math/bits"
	"slices"

	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// captureDepth is how many turns of captures may follow the end of a line.
const captureDepth = 6

// play fills the next frame.
func (s *search) play(ply int, a league.Action) {
	next := &s.frames[ply+1]
	next.node = s.frames[ply].node
	next.nullMoved = false
	next.node.Apply(a)
}

// child scores the next frame for this one's actor. Depth is counted in turns, and the sign follows
// the actor, who may act twice running or in the middle of the other side's turn.
func (s *search) child(ply, depth, alpha, beta int) int {
	here := &s.frames[ply].node
	next := &s.frames[ply+1].node
	depth -= next.Turn - here.Turn
	if here.Actor() == next.Actor() {
		return s.score(ply+1, depth, alpha, beta)
	}
	return -s.score(ply+1, depth, -beta, -alpha)
}

// score deals with the ends of a line, and leaves the rest to branch and quiesce.
func (s *search) score(ply, depth, alpha, beta int) int {
	n := &s.frames[ply].node
	if s.mustStop() {
		return 0
	}
	inCheck := n.Phase == league.MainPhase && n.InCheck()
	switch {
	case n.Drawn() != rules.Ongoing:
		if inCheck && len(s.generate(ply, true)) == 0 {
			return s.mated(n)
		}
		return 0
	case ply == maxPly || depth < -captureDepth && n.Phase == league.MainPhase:
		return evaluate(n)
	case depth < 0 || depth == 0 && n.Quiet < 4 && !inCheck:
		return s.quiesce(ply, depth, alpha, beta, inCheck)
	}

	key := n.Key()
	if n.Phase == league.MainPhase {
		if slices.Contains(s.seen[max(0, len(s.seen)-n.Quiet):], key) {
			return 0
		}
		s.seen = append(s.seen, key)
		defer func() { s.seen = s.seen[:len(s.seen)-1] }()
	}
	if inCheck && ply < maxPly/4 {
		depth++
	}
	if depth == 0 {
		return s.quiesce(ply, depth, alpha, beta, inCheck)
	}
	return s.branch(ply, depth, alpha, beta, inCheck, keyWithTime(key, n))
}

func (s *search) mated(n *league.Node) int { return -mate + n.Turn - s.frames[0].node.Turn }

// branch is a principal-variation search of every action.
func (s *search) branch(ply, depth, alpha, beta int, inCheck bool, key uint64) int {
	f := &s.frames[ply]
	n := &f.node
	nullWindow := beta-alpha == 1
	known := s.table.get(key)
	if nullWindow && known.cutsOff(depth, beta) {
		return int(known.score)
	}

	prunable := s.selective && nullWindow && !inCheck && n.Phase == league.MainPhase && abs(beta) < Won
	staticScore := 0
	if prunable {
		staticScore = evaluate(n)
		if s.prunesBeforeMoving(ply, depth, beta, staticScore) {
			return beta
		}
	}

	actions := s.generate(ply, true)
	if len(actions) == 0 {
		if inCheck {
			return s.mated(n)
		}
		return 0
	}
	s.rank(f, known.action)
	best := entry{score: -infinity, depth: int8(depth), bound: atMost}
	for i := range f.actions {
		a, quiet := f.next(i)
		s.play(ply, a)
		next := &s.frames[ply+1].node
		reducible := s.selective && quiet && i > 0 && !inCheck && !next.InCheck() && next.Phase == league.MainPhase
		if reducible && prunable && best.score > -Won && depth <= 3 && (i > 4+4*depth*depth || staticScore+130*depth < alpha) {
			continue
		}

		score := alpha + 1
		if reducible && i > 2 && depth > 2 {
			reduction := min(depth-2, bits.Len(uint(i))*bits.Len(uint(depth))/5)
			score = s.child(ply, depth-reduction, alpha, alpha+1)
		}
		if score > alpha && i > 0 && !nullWindow {
			score = s.child(ply, depth, alpha, alpha+1)
		}
		if score > alpha {
			score = s.child(ply, depth, alpha, beta)
		}
		if s.stopped {
			return 0
		}
		best.score = max(best.score, int16(score))
		if score > alpha {
			alpha = score
			best.action = a
			best.bound = exact
		}
		if score >= beta {
			best.bound = atLeast
			if quiet {
				s.recordCutoff(f, i, depth)
			}
			break
		}
	}
	s.table.put(key, best)
	return int(best.score)
}

// prunesBeforeMoving reports whether the actor is above beta by a wide margin, or still after a null move.
func (s *search) prunesBeforeMoving(ply, depth, beta, staticScore int) bool {
	f := &s.frames[ply]
	switch {
	case staticScore < beta || !hasPiece(&f.node):
		return false
	case depth <= 3 && staticScore-150*depth >= beta:
		return true
	case depth < 2 || f.nullMoved:
		return false
	}
	s.play(ply, league.Action{Kind: league.Pass})
	s.frames[ply+1].nullMoved = true
	return s.child(ply, max(1, depth-2-depth/4), beta-1, beta) >= beta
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

// hasPiece reports whether the actor has more than pawns, and so is unlikely to wish it could pass.
func hasPiece(n *league.Node) bool {
	actor := n.Actor()
	for _, piece := range &n.Board {
		if piece.Color == actor && piece.Kind > rules.Pawn && piece.Kind < rules.King {
			return true
		}
	}
	return false
}
