package main

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"strconv"
	"strings"

	"grandmastergrid/internal/cmd/mine/rating"
	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/rival"
)

const batchGames = 100

// hunt is a way of looking for puzzles.
type hunt struct {
	lowestLevel, highestLevel int    // of the rivals
	siftNodes                 uint64 // for each position
	solveNodes                uint64 // for each move of a solution
}

var hunts = map[string]hunt{
	"wild": {lowestLevel: 1, highestLevel: 3, siftNodes: 200, solveNodes: 1500},
	"hard": {lowestLevel: 5, highestLevel: 7, siftNodes: 1000, solveNodes: 4000},
}

// find plays batches of games, and saves the puzzles that the built-in engine sees in each.
func find(ctx context.Context, o options) error {
	h, known := hunts[o.hunt]
	if !known {
		return fmt.Errorf("there is no hunt %q", o.hunt)
	}
	rater, err := o.work.rater()
	if err != nil {
		return err
	}
	f := newFinder(h, rater)
	for batch := range o.batches {
		name := draftsFile(o.hunt, o.seed, batch)
		if o.work.has(name) {
			continue
		}
		drafts, err := f.batch(ctx, rand.New(rand.NewPCG(o.seed, uint64(batch))))
		if err != nil {
			return err
		}
		if err := save(o.work.path(name), drafts); err != nil {
			return err
		}
		log.Printf("%s: %d drafts", name, len(drafts))
	}
	return nil
}

type finder struct {
	hunt
	sifter
	cast  []*rival.Rival
	rater *rating.Rater
}

func newFinder(h hunt, rater *rating.Rater) *finder {
	f := &finder{hunt: h, rater: rater}
	f.sifter = sifter{player: engine.New(engine.Options{}), searcher: engine.New(engine.Options{}), nodes: h.siftNodes}
	for _, r := range rival.All {
		if r.Level >= h.lowestLevel && r.Level <= h.highestLevel {
			f.cast = append(f.cast, r)
		}
	}
	return f
}

func (f *finder) batch(ctx context.Context, dice *rand.Rand) (drafts []draft, err error) {
	for range batchGames {
		players := [2]*rival.Rival{f.cast[dice.IntN(len(f.cast))], f.cast[dice.IntN(len(f.cast))]}
		seed := dice.Uint64()
		for _, g := range f.blunders(ctx, players, seed) {
			d, err := f.draft(ctx, g, seed)
			if err != nil {
				return nil, err
			}
			if d != nil {
				drafts = append(drafts, *d)
			}
		}
	}
	return drafts, nil
}

// draft returns the puzzle that a game's last move begins, or nil if there is none.
func (f *finder) draft(ctx context.Context, played *board.Game, seed uint64) (*draft, error) {
	ply := len(played.Moves) - 1
	g := board.NewGame(*played.Start.After(played.Moves[:ply]...))
	g.Play(played.Moves[ply])
	solution, err := solve(ctx, g, ownJudge(f.searcher, f.solveNodes))
	if err != nil || solution == nil {
		return nil, err
	}
	return newDraft(ctx, g, solution, seed, ply, f.rater), nil
}

// newDraft tags and rates a solution. The game is one move, the opponent's.
func newDraft(ctx context.Context, g *board.Game, solution []board.Move, source uint64, ply int, rater *rating.Rater) *draft {
	d := &draft{Source: source, Ply: ply}
	d.FEN = strings.TrimSuffix(g.Start.FEN(), "1") + strconv.Itoa(ply/2+1)
	for _, m := range append(g.Moves[:1:1], solution...) {
		d.Moves = append(d.Moves, m.Rules())
	}
	d.ID = d.ContentID()
	d.Themes = themesOf(g, solution, ply)
	d.Rating = rater.Rate(ctx, g, solution)
	return d
}
