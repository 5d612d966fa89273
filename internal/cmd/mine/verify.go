package main

import (
	"context"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
)

// mostConceded is how many centipawns a reply in a solution may lose, beside the judge's own.
const mostConceded = 100

// verify reports whether a judge finds each of the solver's moves the only good one, and each reply a
// fair defence. It begins with the last move, which fails most often, and whose search leaves the
// engine much that the others need. The rules alone prove a mate in one.
func verify(ctx context.Context, start *board.Game, solution []board.Move, j judge) (bool, error) {
	last := len(solution) - 1
	end := start.Position.After(solution...)
	mates := end.Mated()
	laterScore := 0
	for ply := last; ply >= 0; ply -= 2 {
		if mates && ply == last {
			continue
		}
		lines, err := j.bestTwo(ctx, start.After(solution[:ply]...))
		if err != nil {
			return false, err
		}
		best := lines[0]
		if !j.accepts(lines) || best.Moves[0] != solution[ply] {
			return false, nil
		}
		movesToMate, seesMate := engine.MateIn(best.Score)
		var isFair bool
		switch {
		case mates:
			isFair = seesMate && movesToMate == (last-ply)/2+1
		case ply == last:
			isFair = !seesMate || movesToMate > nearMate
		default:
			isExpected := len(best.Moves) > 1 && best.Moves[1] == solution[ply+1]
			isFair = isExpected || laterScore-best.Score <= mostConceded
		}
		if !isFair {
			return false, nil
		}
		laterScore = best.Score
	}
	return true, nil
}
