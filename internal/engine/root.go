package engine

import (
	"cmp"
	"slices"
	"time"

	"grandmastergrid/internal/engine/board"
)

// root is one of the moves that the search chooses between.
type root struct {
	score   int    // from when it last took the lead
	nodes   uint64 // spent on it so far
	line    [maxPly]board.Move
	lineLen int
}

func (r *root) move() board.Move { return r.line[0] }

func (t *thread) listRoots() {
	f := &t.stack[0]
	p := &f.position
	f.threats = p.Threats()
	f.eval = noScore
	if p.Checkers == 0 {
		f.eval = t.corrected(f, t.evaluate(f, 0))
	}
	t.roots = t.roots[:0]
	picker := &f.pickers[0]
	picker.begin(t.table.probe(p.Key).move(), 0, false)
	for m := picker.pick(t, f); m != 0; m = picker.pick(t, f) {
		if !p.KeepsKingSafe(m) || len(t.limits.Moves) > 0 && !slices.Contains(t.limits.Moves, m) {
			continue
		}
		t.roots = append(t.roots, root{line: [maxPly]board.Move{m}, lineLen: 1})
	}
}

// deepen searches one ply further each time until a limit is reached, calling
// report after each iteration. It returns the last depth that it finished.
func (t *thread) deepen(began time.Time, report func(depth int)) (finished int) {
	lines := min(max(t.limits.Lines, 1), len(t.roots))
	last := MaxDepth
	if t.limits.Depth > 0 {
		last = min(t.limits.Depth, last)
	}
	var steadiness stability
	for t.depth = 1; t.depth <= last; t.depth++ {
		for line := range lines {
			t.searchAroundScore(line)
			slices.SortStableFunc(t.roots[:line+1], func(a, b root) int { return cmp.Compare(b.score, a.score) })
			if t.stopped {
				return finished
			}
		}
		finished = t.depth
		report(finished)
		best := &t.roots[0]
		moves, mate := MateIn(best.score)
		if mate && moves > 0 && moves <= t.limits.Mate {
			break
		}
		if t.limits.Clock.Remaining > 0 || t.limits.Brisk {
			// More thought cannot change a forced move or improve on a proven mate.
			forced := len(t.roots) == 1 && t.depth >= 4
			proven := mate && t.depth >= 2*(Mate-max(best.score, -best.score))+4
			if forced || proven {
				break
			}
		}
		if t.limits.Clock.Remaining > 0 {
			target, _ := t.limits.Clock.Budget()
			if time.Since(began) >= steadiness.scaleTime(target, best, t.nodes) {
				break
			}
		}
	}
	return finished
}

// searchAroundScore finds the best move from roots[first:] and puts it at first. It looks
// in a narrow window around the last score, and widens it as need be.
func (t *thread) searchAroundScore(first int) {
	alpha := -infinity
	beta := infinity
	width := 14
	if guess := t.roots[first].score; t.depth >= 4 && !isMate(guess) {
		alpha, beta = guess-width, guess+width
	}
	for depth := t.depth; ; width += width / 2 {
		score := t.searchRoots(first, depth, alpha, beta)
		switch {
		case t.stopped:
			return
		case score <= alpha:
			beta = (alpha + beta) / 2
			alpha = max(score-width, -infinity)
			depth = t.depth
		case score >= beta:
			beta = min(score+width, infinity)
			depth = max(depth-bit(!isMate(score)), t.depth-3, 1)
		default:
			return
		}
	}
}

// searchRoots is search at ply zero, where nothing is pruned and each move that
// takes the lead goes to the front at once, so stopping early loses nothing.
func (t *thread) searchRoots(first, depth, alpha, beta int) int {
	f := &t.stack[0]
	roots := t.roots[first:]
	best := -infinity
	for i := range roots {
		r := &roots[i]
		before := t.nodes
		m := r.move()
		next := t.play(0, m)
		var score int
		if i > 0 {
			reduced := depth - 1
			if depth >= 3 && i >= 2 && !f.position.IsNoisy(m) && next.position.Checkers == 0 {
				reduced = min(max(reduced+1-(lateReduction(depth, i)-t.quietMerit(f, m)/10)/onePly, 1), reduced)
			}
			score = -t.search(1, reduced, -alpha-1, -alpha, true)
			if score > alpha && reduced < depth-1 {
				score = -t.search(1, depth-1, -alpha-1, -alpha, true)
			}
		}
		if i == 0 || score > alpha {
			score = -t.search(1, depth-1, -beta, -alpha, false)
		}
		r.nodes += t.nodes - before
		if t.stopped {
			break
		}
		best = max(best, score)
		if score > alpha {
			alpha = score
			r.score = score
			if score < beta { // else there is no new line, and the old one is better than none
				r.lineLen = 1 + copy(r.line[1:], next.line[:next.lineLen])
			}
			leader := *r
			copy(roots[1:], roots[:i])
			roots[0] = leader
			if score >= beta {
				break
			}
		}
	}
	return best
}

// stability follows how settled the choice is from one iteration to the next.
type stability struct {
	move   board.Move
	steady int // iterations for which move has been the best
	score  int // a running average
}

// scaleTime lengthens the time for a move while the choice wavers, its rivals take
// much effort to refute or the score is falling, and otherwise shortens it.
func (s *stability) scaleTime(target time.Duration, best *root, nodes uint64) time.Duration {
	if s.move == 0 {
		s.score = best.score
	}
	s.steady++
	if best.move() != s.move {
		s.move = best.move()
		s.steady = 0
	}
	doubt := 1.3 - 0.07*float64(min(s.steady, 7))
	rivals := 0.55 + 1.5*(1-float64(best.nodes)/float64(nodes))
	fall := 1 + float64(min(max(s.score-best.score, -10), 50))/100
	s.score = (s.score + best.score) / 2
	return time.Duration(float64(target) * doubt * rivals * fall)
}
