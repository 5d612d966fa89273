package coach

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/platform/crash"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// Review holds a verdict for each move of a game's main line, in order. The
// first few verdicts are a review too, of the game that far.
type Review []Verdict

// Review judges every move of a game. It calls each, unless nil, with one verdict
// after another in the game's order, on the calling goroutine. If it is cancelled
// it returns the verdicts so far with the error. On the built-in engine, the same
// game always gets the same review.
func (c *Coach) Review(ctx context.Context, g *pgn.Game, each func(Verdict)) (Review, error) {
	all, err := spots(g)
	if err != nil {
		return nil, err
	}
	type result struct {
		verdict Verdict
		err     error
	}
	moves := all[len(all)-1].game.Moves
	results := make([]chan result, len(moves))
	for ply := range results {
		results[ply] = make(chan result, 1)
	}

	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var taken atomic.Int64
	for range c.config.Workers {
		workers.Go(func() {
			defer crash.Guard()
			a := analyst{coach: c}
			defer a.close()
			for ctx.Err() == nil {
				ply := int(taken.Add(1)) - 1
				if ply >= len(moves) {
					return
				}
				verdict, err := a.judge(ctx, all[ply], moves[ply], engine.Line{})
				results[ply] <- result{verdict, err}
			}
		})
	}

	review := make(Review, 0, len(moves))
	for _, next := range results {
		var r result
		select {
		case r = <-next:
		case <-ctx.Done():
		}
		if err := cmp.Or(ctx.Err(), r.err); err != nil {
			return review, err
		}
		review = append(review, r.verdict)
		if each != nil {
			each(r.verdict)
		}
	}
	return review, nil
}

// Errors returns the indices of a side's moves that are labelled least or worse.
func (r Review) Errors(side rules.Color, least Label) []int {
	var plies []int
	for ply, v := range r {
		if v.Side == side && v.Label >= max(least, Inaccuracy) {
			plies = append(plies, ply)
		}
	}
	return plies
}

// Score returns the evaluation after so many plies, from 0 to len(r).
func (r Review) Score(plies int) Score {
	switch {
	case len(r) == 0:
		return 0
	case plies > 0:
		return r[plies-1].Played.Score
	}
	best := r[0].Best.Score
	_, mate := best.Mate()
	if mate && best.For(r[0].Side) > 0 {
		return best - Score(1).For(r[0].Side) // the first move is yet to be played
	}
	return best
}
