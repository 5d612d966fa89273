package main

import (
	"context"
	"slices"

	"grandmastergrid/internal/coach/fact"
	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
)

const (
	mostSolverMoves = 5
	leastChoice     = 4 // legal moves at the start
	leastGain       = 2 // pawns: a rook for a minor piece
	leastSequel     = 3 // pawns that the next move must win to be part of the puzzle
	nearMate        = 4 // a mate in so many moves is played out, or else there is no puzzle
)

// solve returns the solution after the opponent's move that ends a game. It is nil unless every move of
// the solver's is the only good one, until mate or a plain gain. The rules alone prove a mate in one.
func solve(ctx context.Context, start *board.Game, j judge) ([]board.Move, error) {
	if len(start.Position.LegalMoves()) < leastChoice {
		return nil, nil
	}
	g := start.After()
	var line, settled []board.Move
	for range mostSolverMoves {
		if mate, found := mateInOne(&g.Position); found {
			return append(line, mate), nil
		}
		lines, err := j.bestTwo(ctx, g)
		if err != nil {
			return nil, err
		}
		if len(lines) == 0 || len(lines[0].Moves) < 2 || !j.accepts(lines) {
			break
		}
		best := lines[0].Moves
		line = append(line, best[0])
		settled = settledLine(start, line, lines[0], settled)
		if len(settled) == len(line) && !hasSequel(&g.Position, best) {
			break
		}
		line = append(line, best[1])
		g.Play(best[0])
		g.Play(best[1])
	}
	if settled == nil || isDull(start, settled) {
		return nil, nil
	}
	return settled, nil
}

// settledLine returns the longest part of a line at which the puzzle could end. Best begins with the
// line's last move, and earlier is the answer from before that.
func settledLine(start *board.Game, line []board.Move, best engine.Line, earlier []board.Move) []board.Move {
	moves, isMate := engine.MateIn(best.Score)
	switch {
	case isMate && moves <= nearMate:
		return nil
	case gainIsPlain(start, line, best.Moves[1:]):
		return slices.Clone(line)
	}
	return earlier
}

// gainIsPlain reports whether a line ends by winning material that the solver can be seen to keep,
// given the play that is expected next.
func gainIsPlain(start *board.Game, line, next []board.Move) bool {
	before := start.Position.After(line[:len(line)-1]...)
	last := line[len(line)-1]
	if before.Victim(last) == 0 && last.Promotion() == 0 {
		return false
	}
	end := before.After(last)
	if exchangeGoesOn(end, next) {
		return false
	}
	solver := start.Position.Turn
	kept := lead(end, solver)
	for _, reply := range end.LegalMoves() {
		kept = min(kept, lead(end, solver)-fact.Profit(end, reply))
	}
	enough := max(1, leadAtStart(start, line[0])+leastGain)
	later := end.After(next[:min(2, len(next))]...)
	return kept >= enough && lead(later, solver) >= enough
}

// exchangeGoesOn reports whether the reply is a capture that the solver must answer with another.
func exchangeGoesOn(p *board.Position, next []board.Move) bool {
	return len(next) >= 2 && p.Victim(next[0]) != 0 && next[1].To() == next[0].To()
}

// leadAtStart is what a gain is measured from. Taking back what was just lost gains nothing.
func leadAtStart(start *board.Game, first board.Move) int {
	solver := start.Position.Turn
	if fact.IsRecapture(start, first) {
		return lead(&start.Position, solver) + fact.LastVictim(start).Value()
	}
	return lead(&start.Position, solver)
}

// hasSequel reports whether the solver's next move in an engine's line wins much more.
func hasSequel(p *board.Position, best []board.Move) bool {
	if len(best) < 3 {
		return false
	}
	next := p.After(best[:2]...)
	return fact.Profit(next, best[2]) >= leastSequel
}

// isDull reports a solution that only goes on taking where the opponent has just moved.
func isDull(start *board.Game, solution []board.Move) bool {
	moved := start.Moves[len(start.Moves)-1].To()
	return !slices.ContainsFunc(solution, func(m board.Move) bool { return m.To() != moved })
}
