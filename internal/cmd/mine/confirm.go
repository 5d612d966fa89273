package main

import (
	"context"
	"log"
	"slices"

	"grandmastergrid/internal/engine/outside"
)

const (
	quickDepth = 9 // refuses most of what would fail, at a fortieth of the cost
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
	judges := []judge{stockfishJudge(stockfish, quickDepth, strict), stockfishJudge(stockfish, finalDepth, strict)}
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
		g, _, err := d.Game()
		if err != nil {
			return err
		}
		stockfish.Forget()
		confirmed, err := makeDraft(ctx, g, d.Source, d.Ply, rater, judges...)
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

// resume returns the puzzles so far, and the drafts that have no verdict.
func resume(work folder) (kept *stock, pending []draft, err error) {
	verdicts, err := work.verdicts()
	if err != nil {
		return nil, nil, err
	}
	kept = newStock()
	judged := map[string]bool{}
	for _, v := range verdicts {
		judged[v.Draft] = true
		if err := kept.add(v.Confirmed); err != nil {
			return nil, nil, err
		}
	}
	drafts, err := work.drafts()
	return kept, slices.DeleteFunc(drafts, func(d draft) bool { return judged[d.ID] }), err
}
