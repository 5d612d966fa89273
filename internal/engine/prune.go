package engine

import (
	"math"

	"grandmastergrid/internal/engine/board"
)

// logs holds 32 times the natural logarithm, for late-move reductions.
var logs = func() (logs [64]int) {
	for i := 1; i < len(logs); i++ {
		logs[i] = int(32 * math.Log(float64(i)))
	}
	return logs
}()

// onePly is the unit of reductions, which are summed before rounding.
const onePly = 1024

func lateReduction(depth, moves int) int {
	return 850 + logs[min(depth, 63)]*logs[min(moves, 63)]*42/100
}

// prune tries to settle a null-window search without looking at each move.
func (t *thread) prune(ply, depth, beta, guess int, improving, cut bool) (score int, settled bool) {
	f := &t.stack[ply]
	// Reverse futility: too far ahead to be caught in the plies that remain.
	if depth <= 8 && guess-65*(depth-bit(improving))-10 >= beta {
		return (guess + beta) / 2, true
	}
	// Razoring: so far behind that only a capture could help. In a won game the
	// point is to find the mate, which a quiet move may give.
	if depth <= 3 && guess+250*depth < beta && beta < 800 {
		if score := t.quiesce(ply, beta-1, beta); score < beta {
			return score, true
		}
	}
	// Null move: ahead even after passing. With only pawns, passing may be the
	// best move there is, so that proves nothing; with one piece, check it.
	officers := f.position.Officers(f.position.Turn)
	if depth >= 3 && guess >= beta && f.eval+20*depth >= beta+100 && f.lastMove != 0 && officers != 0 {
		t.play(ply, 0)
		reduction := 4 + depth/3 + min((guess-beta)/160, 3)
		score = -t.search(ply+1, depth-reduction, -beta, 1-beta, !cut)
		if isMate(score) {
			score = min(score, beta)
		}
		if score >= beta && depth > reduction && !officers.Several() {
			f.verifying = true
			score = t.search(ply, depth/2+1, beta-1, beta, false)
			f.verifying = false
		}
		if score >= beta {
			return score, true
		}
	}
	if depth >= 5 {
		return t.probCut(ply, depth, beta+170-40*bit(improving), cut)
	}
	return 0, false
}

// probCut looks for a capture that clears a threshold well above beta even in a much
// shallower search, and so would very likely clear beta in a full one.
func (t *thread) probCut(ply, depth, threshold int, cut bool) (score int, settled bool) {
	f := &t.stack[ply]
	p := &f.position
	if known := t.table.probe(p.Key); known.depth() >= depth-3 && known.score(ply) < threshold {
		return 0, false
	}
	picker := &f.pickers[0]
	picker.begin(0, 0, true)
	for m := picker.pick(t, f); m != 0 && picker.stage == goodNoisy; m = picker.pick(t, f) {
		if !p.Gains(m, threshold-f.eval) || !p.KeepsKingSafe(m) {
			continue
		}
		t.play(ply, m)
		if -t.quiesce(ply+1, -threshold, 1-threshold) >= threshold {
			if score := -t.search(ply+1, depth-4, -threshold, 1-threshold, !cut); score >= threshold {
				return score, true
			}
		}
	}
	return 0, false
}

// hopeless reports whether a move is unlikely to raise alpha. likely is the
// depth to which it would be searched.
func hopeless(f *frame, m board.Move, depth, likely, merit, alpha int) bool {
	switch p := &f.position; {
	case p.Checks(m):
		return depth <= 2 && !p.Gains(m, -100*depth) // a sacrifice may mate
	case p.IsNoisy(m):
		return depth <= 8 && !p.Gains(m, -90*depth)
	case depth <= 4 && merit < -4000*depth:
		return true
	case likely <= 7 && p.Checkers == 0 && f.eval+70+85*likely <= alpha && alpha < mateZone:
		return true
	default:
		return likely <= 8 && f.threats&(m.To().Bit()|m.From().Bit()) != 0 && !p.Gains(m, -22*likely*likely)
	}
}
