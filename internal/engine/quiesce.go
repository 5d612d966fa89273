package engine

import "grandmastergrid/internal/engine/board"

// quiesce plays out captures and answers checks until the position is calm
// enough to evaluate.
func (t *thread) quiesce(ply, alpha, beta int) int {
	f := &t.stack[ply]
	p := &f.position
	pv := beta-alpha > 1
	inCheck := p.Checkers != 0
	f.lineLen = 0
	t.deepest = max(t.deepest, ply)
	if t.stopped || t.drawn(ply) || stalemated(f) {
		return 0
	}
	if ply >= maxPly-1 {
		return t.evaluate(f, 0)
	}

	known := t.table.probe(p.Key)
	knownScore := known.score(ply)
	if !pv && known.proves(knownScore, beta) {
		return knownScore
	}

	raw := noScore
	best := -Mate + ply
	first := known.move()
	if inCheck {
		f.threats = p.Threats()
	} else {
		raw = t.evaluate(f, known)
		best = t.corrected(f, raw)
		if known.proves(knownScore, best) && !isMate(knownScore) {
			best = knownScore
		}
		if best >= beta {
			if known == 0 {
				t.table.store(p.Key, 0, best, raw, 0, atLeast, false)
			}
			return best
		}
		alpha = max(alpha, best)
		if !p.IsNoisy(first) {
			first = 0
		}
	}

	standing := best
	bestMove := board.Move(0)
	kind := atMost
	picker := &f.pickers[0]
	picker.begin(first, 0, !inCheck)
	for m := picker.pick(t, f); m != 0; m = picker.pick(t, f) {
		if best > -mateZone && picker.stage > goodNoisy {
			break
		}
		prefetch(t.table.bucket(p.LikelyKey(m)))
		if !p.KeepsKingSafe(m) {
			continue
		}
		if !inCheck && standing+120 <= alpha && !p.Gains(m, 1) && !p.Checks(m) {
			best = max(best, standing+120)
			continue
		}
		next := t.play(ply, m)
		score := -t.quiesce(ply+1, -beta, -alpha)
		if t.stopped {
			return 0
		}
		best = max(best, score)
		picker.skipQuiet = best > -mateZone
		if score > alpha {
			alpha = score
			bestMove = m
			if pv {
				f.extendLine(m, next)
			}
			if score >= beta {
				kind = atLeast
				break
			}
		}
	}
	t.table.store(p.Key, bestMove, shiftMate(best, ply), raw, 0, kind, known.principal())
	return best
}

// stalemated looks only where a stalemate is likely and cheap to rule out: when
// the mover has just a king and pawns that cannot advance.
func stalemated(f *frame) bool {
	p := &f.position
	if p.Officers(p.Turn)|p.Checkers != 0 || p.Pieces(p.Turn, board.Pawn).Ahead(p.Turn)&^p.Occupied() != 0 {
		return false
	}
	moves := &f.pickers[1].list
	p.Legal(moves)
	return moves.Len == 0
}
