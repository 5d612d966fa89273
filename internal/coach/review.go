package coach

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"grandmastergrid/internal/platform/crash"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// Review holds a verdict for each move of a game's main line, in order. The
// first few verdicts are a review too, of the game that far.
type Review []Verdict

// With returns a copy of a review that has a verdict on the next move, or a new one on an earlier move.
func (r Review) With(v Verdict) Review {
	if v.Ply == len(r) {
		return append(slices.Clip(r), v)
	}
	revised := slices.Clone(r)
	revised[v.Ply] = v
	return revised
}

// Review judges every move of a game. It calls each, unless nil, on the calling goroutine: with a
// verdict on one move after another, and again whenever a later search revises one. Review.With
// collects them. If it is cancelled it returns the verdicts so far with the error. On the built-in
// engine, the same game always gets the same review.
func (c *Coach) Review(ctx context.Context, g *pgn.Game, each func(Verdict)) (Review, error) {
	all, err := spots(g)
	if err != nil {
		return nil, err
	}
	analysts := make([]analyst, c.config.Workers)
	for i := range analysts {
		analysts[i].coach = c
		defer analysts[i].close()
	}
	known := evidence{spots: all}
	review := Review{}
	for questions := known.questions(); len(questions) > 0; questions = known.questions() {
		earlier := known.carried
		answers := answerAll(ctx, analysts, &known, questions)
		if ctx.Err() != nil {
			return review, ctx.Err()
		}
		known.add(questions, answers)
		for ply, d := range known.carried {
			if ply < len(earlier) && d.equal(earlier[ply]) {
				continue
			}
			v, err := all[ply].verdict(d)
			if err := cmp.Or(ctx.Err(), err); err != nil {
				return review, err
			}
			review = review.With(v)
			if each != nil {
				each(v)
			}
		}
	}
	return review, nil
}

// answerAll shares the questions among the analysts. Some answers are missing if ctx ends.
func answerAll(ctx context.Context, analysts []analyst, known *evidence, questions []question) []comparison {
	waiting := make(chan int, len(questions))
	for i := range questions {
		waiting <- i
	}
	close(waiting)
	answers := make([]comparison, len(questions))
	var workers sync.WaitGroup
	for worker := range analysts {
		workers.Go(func() {
			defer crash.Guard()
			for i := range waiting {
				if ctx.Err() == nil {
					answers[i] = analysts[worker].answer(ctx, known, questions[i])
				}
			}
		})
	}
	workers.Wait()
	return answers
}

// answer spends little on the move played if the searches of its reply are going to score it.
func (a *analyst) answer(ctx context.Context, known *evidence, q question) comparison {
	g := known.spots[q.ply].game
	m := known.spots[q.ply+1].game.Moves[q.ply]
	played := briefSearch
	if !known.hasReply(q.ply) {
		played = secondSearch
	}
	if q.deep {
		return a.compareDeeply(ctx, g, m, played)
	}
	return a.compare(ctx, g, m, played, firstSearch)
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
