package engine

import "grandmastergrid/internal/engine/board"

// search returns the score of the position at ply: exact between alpha and
// beta, and a bound outside them. cut says that a refutation is expected here.
func (t *thread) search(ply, depth, alpha, beta int, cut bool) int {
	if depth <= 0 {
		return t.quiesce(ply, alpha, beta)
	}
	f := &t.stack[ply]
	p := &f.position
	pv := beta-alpha > 1
	inCheck := p.Checkers != 0
	f.lineLen = 0

	// 1. Draws, and windows that no mate from here could reach.
	if t.stopped || t.drawn(ply) {
		return 0
	}
	if ply >= maxPly-1 {
		return t.evaluate(f, 0)
	}
	alpha = max(alpha, -Mate+ply)
	beta = min(beta, Mate-ply-1)
	if alpha >= beta {
		return alpha
	}

	// 2. The table may have the answer.
	known := t.table.probe(p.Key)
	knownScore := known.score(ply)
	if !pv && f.excluded == 0 && known.depth() >= depth && known.proves(knownScore, beta) && p.Halfmoves < 90 {
		return knownScore
	}
	principal := pv || known.principal()

	// 3. Evaluate. That shows whether the mover is doing better than a move ago,
	// and how much the last move achieved.
	raw := noScore
	improving := false
	f.eval = noScore
	t.stack[ply+1].killer = 0
	if !inCheck {
		raw = t.evaluate(f, known)
		f.eval = t.corrected(f, raw)
		improving = ply < 2 || f.eval > t.stack[ply-2].eval
		if known == 0 {
			t.table.store(p.Key, 0, 0, raw, 0, unbounded, principal)
			if before := t.stack[ply-1].eval; before != noScore {
				t.rewardLastMove(ply, min(max(600-10*(before+f.eval), -900), 900))
			}
		}
	}

	// 4. Give up on positions that are far outside the window.
	if !pv && !inCheck && f.excluded == 0 && !f.verifying && !isMate(beta) {
		guess := f.eval
		if known.proves(knownScore, guess) && !isMate(knownScore) {
			guess = knownScore
		}
		if score, settled := t.prune(ply, depth, beta, guess, improving, cut); settled {
			return score
		}
	}

	// 5. With no move to try first, a deep search would be a wasteful one.
	if depth >= 4 && known.move() == 0 && (pv || cut) {
		depth--
	}

	f.threats = p.Threats()
	best := -infinity
	bestMove := board.Move(0)
	kind := atMost
	moves := 0
	tried := 0
	captureExpected := known.move() != 0 && p.IsNoisy(known.move())
	picker := &f.pickers[bit(f.excluded != 0)]
	picker.begin(known.move(), f.killer, false)
	for m := picker.pick(t, f); m != 0; m = picker.pick(t, f) {
		if m == f.excluded || !p.KeepsKingSafe(m) {
			continue
		}
		prefetch(t.table.bucket(p.LikelyKey(m)))
		moves++
		quiet := !p.IsNoisy(m)
		reduction := lateReduction(depth, moves)
		merit := 0
		if quiet {
			merit = t.quietMerit(f, m)
			reduction += onePly*bit(captureExpected) - merit/10
		}

		// 6. Skip moves that are late, have a bad history, are futile or lose material.
		if best > -mateZone && p.Officers(p.Turn) != 0 {
			if moves > (3+depth*depth)>>bit(!improving) {
				picker.skipQuiet = true
			}
			if hopeless(f, m, depth, max(depth-reduction/onePly, 0), merit, alpha) {
				continue
			}
		}

		// 7. Extend the table's move if every other is clearly worse.
		extension := 0
		if m == known.move() && depth >= 6 && f.excluded == 0 && known.depth() >= depth-3 &&
			known.bound()&atLeast != 0 && !isMate(knownScore) && ply < 2*t.depth {
			threshold := knownScore - 3*depth/2
			f.excluded = m
			others := t.search(ply, (depth-1)/2, threshold-1, threshold, cut)
			f.excluded = 0
			switch {
			case others < threshold:
				extension = 1 + bit(!pv && others < threshold-20 && f.doubles < 6)
			case threshold >= beta:
				return threshold
			case knownScore >= beta || cut:
				extension = -1
			}
		}

		next := t.play(ply, m)
		next.doubles += bit(extension == 2)
		check := next.position.Checkers != 0
		if check && extension == 0 && ply < 2*t.depth && p.Gains(m, 0) {
			extension = bit(pv || depth <= 2)
		}
		full := depth - 1 + extension

		// 8. Search later moves with a null window and less depth, and again
		// properly if they surprise.
		var score int
		if moves > 1 {
			reduced := full
			if depth >= 2 && (quiet || picker.stage == badNoisy || !principal) {
				reduction += onePly * (bit(cut) + bit(!improving) - bit(principal) - bit(check) - bit(!quiet || m == f.killer))
				reduced = min(max(full-reduction/onePly, 1), full)
			}
			score = -t.search(ply+1, reduced, -alpha-1, -alpha, reduced < full || !cut)
			if score > alpha && reduced < full {
				full += bit(score > best+50+2*full) - bit(score < best+8)
				if reduced < full {
					score = -t.search(ply+1, full, -alpha-1, -alpha, !cut)
				}
			}
		}
		if moves == 1 || pv && score > alpha {
			score = -t.search(ply+1, full, -beta, -alpha, !pv && !cut)
		}
		if t.stopped {
			return 0
		}

		best = max(best, score)
		if score > alpha {
			alpha = score
			bestMove = m
			kind = exact
			if pv {
				f.extendLine(m, next)
			}
			if score >= beta {
				kind = atLeast
				t.learn(f, m, depth+bit(score > beta+60), f.tried[:tried])
				break
			}
		} else if tried < len(f.tried) {
			f.tried[tried] = m
			tried++
		}
	}

	// 9. Mate or stalemate, or else something to remember.
	switch {
	case f.excluded != 0 && moves == 0:
		return alpha
	case f.excluded != 0:
		return best
	case moves == 0:
		return (-Mate + ply) * bit(inCheck)
	}
	if kind == atMost && cut {
		t.rewardLastMove(ply, meritFor(depth))
	}
	t.table.store(p.Key, bestMove, shiftMate(best, ply), raw, depth, kind, principal)
	if !inCheck && (bestMove == 0 || !p.IsNoisy(bestMove)) && !isMate(best) &&
		(best > f.eval && kind != atMost || best < f.eval && kind != atLeast) {
		t.correct(f, best-f.eval, depth)
	}
	return best
}
