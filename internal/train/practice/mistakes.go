package practice

import (
	"cmp"
	"context"
	"slices"
	"time"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/train/puzzle"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// Candidates returns a side's costliest errors in a reviewed game. Each may make a puzzle, if Check
// finds that it has one clear answer.
func Candidates(g *pgn.Game, side rules.Color, review coach.Review) (candidates []progress.KeptPuzzle) {
	const most = 5
	// A puzzle begins with the opponent's move, which the game's first lacks.
	plies := slices.DeleteFunc(review.Errors(side, coach.Mistake), func(ply int) bool { return ply == 0 || ply >= len(g.Moves) })
	slices.SortStableFunc(plies, func(a, b int) int { return cmp.Compare(review[b].Loss(), review[a].Loss()) })
	for _, ply := range plies[:min(len(plies), most)] {
		before := cmp.Or(g.Start, rules.Start())
		if ply > 1 {
			before = g.Moves[ply-2].Position
		}
		p := puzzle.Puzzle{FEN: before.FEN(), Moves: []rules.Move{g.Moves[ply-1].Move}}
		candidates = append(candidates, progress.KeptPuzzle{
			ID: p.ContentID(), FEN: p.FEN, Moves: p.MovesText(),
			Played: g.Moves[ply].Move.String(), Against: g.Tags.Get(side.Other().String()),
		})
	}
	return candidates
}

// Check searches a candidate, and returns it with its solution if it has one clear answer that is not
// the move played. Its result means nothing once the context has ended.
func Check(ctx context.Context, teacher *coach.Coach, candidate progress.KeptPuzzle) (solved progress.KeptPuzzle, isClear bool) {
	start, err := rules.ParseFEN(candidate.FEN)
	if err != nil {
		return candidate, false
	}
	m, err := start.ParseMove(candidate.Moves)
	if err != nil {
		return candidate, false
	}
	first, err := pgn.NewMove(start, m)
	if err != nil {
		return candidate, false
	}
	solution, err := teacher.OnlyAnswer(ctx, &pgn.Game{Start: start, Moves: []pgn.Move{first}})
	if err != nil || len(solution) == 0 || solution[0].String() == candidate.Played {
		return candidate, false
	}
	candidate.Moves = puzzle.Puzzle{Moves: append([]rules.Move{m}, solution...)}.MovesText()
	return candidate, true
}

// Settle takes a checked candidate off the list. One with a clear answer is due at once.
func Settle(p *progress.Puzzles, checked progress.KeptPuzzle, isClear bool, now time.Time) {
	if p.Withdraw(checked.ID) && isClear {
		p.Schedule(checked, now)
	}
}
