package engine

import "grandmastergrid/internal/engine/board"

// merit is a running average of how well something has done, within ±maxMerit.
type merit int16

const maxMerit = 16384

func (m *merit) reward(bonus int) {
	*m += merit(bonus - int(*m)*max(bonus, -bonus)/maxMerit)
}

// replies holds the merit of each piece and destination after one earlier move.
type replies [16][64]merit

const correctionSlots = 1 << 13

// history is what a thread has learned from the positions that it searched.
type history struct {
	quiet        [2][4][1 << 12]merit // side, whether each end is attacked, squares
	capture      [16][64][8]merit     // piece, destination, victim
	continuation [16][64]replies

	// How far searches have differed from the evaluation in positions with the
	// same pawns, the same pieces of one side, or the same last move.
	byPawns  [correctionSlots][2]merit
	byPieces [2][correctionSlots][2]merit
	byMove   [16][64]merit
}

func (t *thread) quietSlot(f *frame, m board.Move) *merit {
	attacked := f.threats>>m.From()&1 | f.threats>>m.To()&1<<1
	return &t.history.quiet[f.position.Turn&1][attacked][m&0xfff]
}

func (t *thread) captureSlot(f *frame, m board.Move) *merit {
	return &t.history.capture[f.position.At(m.From())][m.To()][f.position.Victim(m)&7]
}

func (t *thread) quietMerit(f *frame, m board.Move) int {
	piece := f.position.At(m.From())
	to := m.To()
	return int(*t.quietSlot(f, m)) + int(f.after[0][piece][to]) + int(f.after[1][piece][to]) + int(f.after[2][piece][to])/2
}

func (t *thread) rewardQuiet(f *frame, m board.Move, bonus int) {
	t.quietSlot(f, m).reward(bonus)
	for _, replies := range f.after {
		replies[f.position.At(m.From())][m.To()].reward(bonus)
	}
}

// rewardLastMove judges the move that led to ply, if it was quiet.
func (t *thread) rewardLastMove(ply, bonus int) {
	if m, before := t.stack[ply].lastMove, &t.stack[ply-1]; m != 0 && !before.position.IsNoisy(m) {
		t.quietSlot(before, m).reward(bonus)
	}
}

func meritFor(depth int) int { return min(280*depth-140, 2200) }

// learn rewards the move that refuted a position and penalises those tried first.
func (t *thread) learn(f *frame, best board.Move, depth int, tried []board.Move) {
	bonus := meritFor(depth)
	quiet := !f.position.IsNoisy(best)
	if quiet {
		f.killer = best
		t.rewardQuiet(f, best, bonus)
	} else {
		t.captureSlot(f, best).reward(bonus)
	}
	for _, m := range tried {
		if f.position.IsNoisy(m) {
			t.captureSlot(f, m).reward(-bonus)
		} else if quiet {
			t.rewardQuiet(f, m, -bonus)
		}
	}
}

func (t *thread) corrections(f *frame) (pawns, white, black, move *merit) {
	p := &f.position
	h := &t.history
	return &h.byPawns[p.PawnKey%correctionSlots][p.Turn&1],
		&h.byPieces[0][p.PieceKeys[0]%correctionSlots][p.Turn&1],
		&h.byPieces[1][p.PieceKeys[1]%correctionSlots][p.Turn&1],
		&h.byMove[p.At(f.lastMove.To())][f.lastMove.To()]
}

// corrected fades an evaluation as the fifty-move draw nears, and adds what
// searches of similar positions found it to miss.
func (t *thread) corrected(f *frame, eval int) int {
	pawns, white, black, move := t.corrections(f)
	eval = eval * (220 - int(min(f.position.Halfmoves, 100))) / 220
	return clampEval(eval + (3*int(*pawns)+2*(int(*white)+int(*black)+int(*move)))/640)
}

func (t *thread) correct(f *frame, miss, depth int) {
	bonus := min(max(miss*depth*2, -maxMerit/4), maxMerit/4)
	pawns, white, black, move := t.corrections(f)
	for _, c := range [...]*merit{pawns, white, black, move} {
		c.reward(bonus)
	}
}
