package lesson

import (
	"testing"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

const mated = -1000

// material searches for the balance of material, in pawns, for the side to move. It shares nothing with
// the judge: it has the engine's board, and looks at quiet moves too.
func material(p *board.Position, depth, alpha, beta int) int {
	moves := p.LegalMoves()
	inCheck := p.Checkers != 0
	switch {
	case len(moves) == 0 && inCheck:
		return mated
	case len(moves) == 0:
		return 0
	case depth <= 0 && !inCheck:
		alpha = max(alpha, balance(p))
	}
	for _, noisy := range []bool{true, false} {
		for _, m := range moves {
			skipped := depth <= 0 && !inCheck && (!noisy || !p.Gains(m, 0))
			if alpha >= beta || skipped || p.IsNoisy(m) != noisy {
				continue
			}
			after := *p
			after.Play(m)
			alpha = max(alpha, -material(&after, depth-1, -beta, -alpha))
		}
	}
	return alpha
}

func balance(p *board.Position) (sum int) {
	for kind, value := range map[board.Kind]int{board.Pawn: 1, board.Knight: 3, board.Bishop: 3, board.Rook: 5, board.Queen: 9} {
		sum += value * (p.Pieces(p.Turn, kind).Count() - p.Pieces(p.Turn.Other(), kind).Count())
	}
	return sum
}

// worth is White's material after an action, with three more plies and then all captures played out.
func worth(t *testing.T, before variant.Position, action variant.Action) int {
	p, err := board.ParseFEN(before.FEN())
	m, legal := p.ParseMove(string(action))
	if err != nil || !legal {
		t.Fatalf("%s in %s: %v", action, before.FEN(), err)
	}
	p.Play(m)
	return -material(&p, 3, mated, -mated)
}

// Where a task asks for the best move rather than a described one, every move that it refuses must be
// worse than every move that it accepts.
func TestNoGoodMoveIsRefused(t *testing.T) {
	for _, step := range Chess().Steps {
		worstAccepted, bestRefused := map[string]int{}, map[string]int{}
		refused := map[string]variant.Action{}
		eachTry(t, step, func(before, after *Attempt, action variant.Action) {
			position := before.Latest.After
			if goal := before.Task().Goal; goal != Win && goal != Defend || position.Actor() != rules.White {
				return
			}
			fen := position.FEN()
			value := worth(t, position, action)
			if least, seen := worstAccepted[fen]; after.State != Failed && (!seen || value < least) {
				worstAccepted[fen] = value
			}
			if most, seen := bestRefused[fen]; after.State == Failed && (!seen || value > most) {
				bestRefused[fen], refused[fen] = value, action
			}
		})
		for fen, value := range bestRefused {
			if value >= worstAccepted[fen] {
				t.Errorf("%s refuses %s, worth %d, and accepts a move worth %d, in %s", step.ID, refused[fen], value, worstAccepted[fen], fen)
			}
		}
	}
}
