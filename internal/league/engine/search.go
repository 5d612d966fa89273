package engine

import (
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
	next.bounty = s.bounty(&next.node, a)
	next.node.Apply(a)
}

// child scores the next frame for this one's actor. Depth is counted in turns, and the sign follows
// the actor, who may act twice running or in the middle of the other side's turn.
func (s *search) child(ply, depth, alpha, beta int) int {
	here := &s.frames[ply].node
	next := &s.frames[ply+1].node
	depth -= next.Turn - here.Turn
	bounty := s.frames[ply+1].bounty
	alpha = shift(alpha, -bounty)
	beta = shift(beta, -bounty)
	if here.Actor() == next.Actor() {
		return shift(s.score(ply+1, depth, alpha, beta), bounty)
	}
	return shift(-s.score(ply+1, depth, -beta, -alpha), bounty)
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
		return s.evaluator.Score(n)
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

	staticScore := s.evaluator.Score(n)
	s.evaluator.Hazards(&f.hazards)
	prunable := s.selective && nullWindow && !inCheck && abs(beta) < Won
	if prunable && n.Phase == league.MainPhase && s.prunesBeforeMoving(ply, depth, beta, staticScore) {
		return beta
	}
	if s.selective && depth > 3 && known.bound == 0 { // A position that the last round never reached matters less.
		depth--
	}

	if len(s.generate(ply, true)) == 0 {
		if inCheck {
			return s.mated(n)
		}
		return 0
	}
	s.rank(f, known.action)
	best := entry{score: -infinity, depth: int8(depth), bound: atMost}
	for i := range f.actions {
		a, rank := f.next(i)
		if prunable && rank < rankTactic && best.score > -Won && isFutile(n, depth, i, alpha-staticScore) {
			best.score = int16(alpha) // Nothing lower is known of the actions left out.
			break
		}
		s.play(ply, a)
		reduction := 0
		if rank < rankKiller && !inCheck {
			reduction = s.reduction(ply, depth, i, nullWindow && rank < rankTactic)
		}

		score := alpha + 1
		if reduction > 0 {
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
			if gain(n, a) == 0 {
				s.recordCutoff(f, i, depth)
			}
			break
		}
	}
	s.table.put(key, best)
	return int(best.score)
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
