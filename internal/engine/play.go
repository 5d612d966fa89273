package engine

import (
	"cmp"
	"context"
	"slices"
	"time"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/engine/human"
)

// Play chooses a move as a level does, within limits. Below FullStrength, on one thread and with
// time enough, only the game and the seed decide the result.
func (e *Engine) Play(ctx context.Context, g *board.Game, number int, seed uint64, limits Limits) Result {
	began := time.Now()
	l := levelAt(number)
	guesses := e.guess(g, l.imitates, limits.Moves)
	var result Result
	if number >= FullStrength || len(guesses) == 0 {
		result = e.Search(ctx, g, limits)
	} else {
		result = e.choose(ctx, g, l, guesses, seed, limits)
	}
	result.Difficulty = difficulty(guesses)
	result.Time = time.Since(began)
	return result
}

// guess returns the legal moves, or only those named if any is, with the likeliest first.
func (e *Engine) guess(g *board.Game, rating int, only []board.Move) []human.Guess {
	if e.people == nil {
		e.people = new(human.Model)
	}
	guesses := slices.DeleteFunc(e.people.Predict(g, rating), func(guess human.Guess) bool {
		return len(only) > 0 && !slices.Contains(only, guess.Move)
	})
	slices.SortStableFunc(guesses, func(a, b human.Guess) int { return cmp.Compare(b.Odds, a.Odds) })
	return guesses
}

// difficulty runs from 0, where nine people in ten would agree on a move, to 1, where two would.
func difficulty(guesses []human.Guess) float64 {
	var total uint64
	for _, guess := range guesses {
		total += human.Chance(guesses[0].Odds - guess.Odds)
	}
	agreeing := 100 * human.Certain / max(total, human.Certain)
	return min(max((90-float64(agreeing))/70, 0), 1)
}

// choose searches twice: for the best move, and then for the scores of the other moves that appeal.
func (e *Engine) choose(ctx context.Context, g *board.Game, l level, guesses []human.Guess, seed uint64, limits Limits) Result {
	l, urgent := l.toFinish(g)
	each := l.limit(limits)
	first := each
	first.Progress = limits.Progress
	e.Forget()
	result := e.Search(ctx, g, first)
	best := result.Lines[0]
	if urgent || best.Score == MateScore(1) {
		return result
	}

	options := l.options(guesses, limits.Style, best.Moves[0])
	each.Moves = nil
	for _, o := range options {
		if o.move != best.Moves[0] {
			each.Moves = append(each.Moves, o.move)
		}
	}
	if len(each.Moves) > 0 {
		each.Lines = len(each.Moves)
		others := e.Search(ctx, g, each)
		result.Nodes += others.Nodes
		result.Lines = append(result.Lines, others.Lines...)
	}
	l.judge(g, options, result.Lines, best.Score)

	chosen := indexOf(result.Lines, draw(options, board.Mix(seed^g.Position.Key+uint64(len(g.Moves)))))
	line := result.Lines[chosen]
	result.Lines = slices.Insert(slices.Delete(result.Lines, chosen, chosen+1), 0, line)
	result.Lines = result.Lines[:min(max(limits.Lines, 1), len(result.Lines))]
	return result
}

func indexOf(lines []Line, m board.Move) int {
	return slices.IndexFunc(lines, func(l Line) bool { return l.Moves[0] == m })
}

// limit returns the limits for each of a move's two searches. The level's own end them; the
// caller's, and the clock, only cut them short.
func (l level) limit(limits Limits) Limits {
	allowed := limits.MoveTime
	if limits.Clock.Remaining > 0 {
		_, most := limits.Clock.Budget()
		allowed = tighter(allowed, most)
	}
	return Limits{
		Depth:    tighter(limits.Depth, l.depth),
		Nodes:    tighter(limits.Nodes, l.nodes),
		MoveTime: (allowed + 1) / 2,
		Moves:    limits.Moves,
	}
}

// tighter returns the lesser of two limits, where a may be zero for none.
func tighter[T ~int | ~int64 | ~uint64](a, b T) T {
	if a == 0 {
		return b
	}
	return min(a, b)
}
