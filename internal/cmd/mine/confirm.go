package main

import (
	"context"
	"log"
	"slices"

	"grandmastergrid/internal/cmd/mine/rating"
	"grandmastergrid/internal/engine/outside"
)

const (
	quickDepth = 9 // refuses most of what would fail, at a thirtieth of the cost
	finalDepth = 16
)

// confirm puts drafts before Stockfish, the most needed first, until there are enough puzzles or no
// draft is wanted.
func confirm(ctx context.Context, o options) error {
	rater, err := o.work.rater()
	if err != nil {
		return err
	}
	kept, pending, err := resume(o.work)
	if err != nil {
		return err
	}
	stockfish := &outside.Engine{Path: o.stockfish, Options: []outside.Option{{Name: "Hash", Value: "16"}, {Name: "Threads", Value: "1"}}}
	defer stockfish.Close()
	for len(kept.drafts) < o.puzzles {
		i := kept.mostNeeded(pending)
		if i < 0 {
			break
		}
		d := pending[i]
		pending = slices.Delete(pending, i, i+1)
		isTwin, err := kept.hasTwinOf(d)
		if err != nil {
			return err
		}
		if isTwin {
			continue
		}
		confirmed, err := judged(ctx, d, stockfish, rater)
		if err != nil {
			return err
		}
		if err := o.work.addVerdict(verdict{Draft: d.ID, Confirmed: confirmed}); err != nil {
			return err
		}
		if err := kept.add(confirmed); err != nil {
			return err
		}
	}
	log.Print(kept)
	return nil
}

// judged returns a draft that Stockfish upholds, or nil. If the draft's solution fails the quick search,
// Stockfish may put its own in that place.
func judged(ctx context.Context, d draft, stockfish *outside.Engine, rater *rating.Rater) (*draft, error) {
	g, solution, err := d.Game()
	if err != nil {
		return nil, err
	}
	stockfish.Forget()
	quickly := stockfishJudge(stockfish, quickDepth, quick)
	holds, err := verify(ctx, g, solution, quickly)
	if err != nil {
		return nil, err
	}
	if !holds {
		solution, err = solve(ctx, g, quickly)
		if err != nil || solution == nil {
			return nil, err
		}
	}
	holds, err = verify(ctx, g, solution, stockfishJudge(stockfish, finalDepth, final))
	if err != nil || !holds {
		return nil, err
	}
	return newDraft(ctx, g, solution, d.Source, d.Ply, rater), nil
}

// resume returns the puzzles so far, and the drafts that have no verdict.
func resume(work folder) (kept *stock, pending []draft, err error) {
	verdicts, err := work.verdicts()
	if err != nil {
		return nil, nil, err
	}
	kept = newStock()
	hasVerdict := map[string]bool{}
	for _, v := range verdicts {
		hasVerdict[v.Draft] = true
		if err := kept.add(v.Confirmed); err != nil {
			return nil, nil, err
		}
	}
	drafts, err := work.drafts()
	return kept, slices.DeleteFunc(drafts, func(d draft) bool { return hasVerdict[d.ID] }), err
}
