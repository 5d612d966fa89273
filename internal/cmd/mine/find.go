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
	"grandmastergrid/internal/train/puzzle"
)

const (
	batchGames = 100
	firstPly   = 12 // earlier traps are the same in every game
	lastPly    = 150
	moveNodes  = 1000 // caps a rival's own search
	takeBacks  = 3    // for one move
	// In centipawns:
	blunder = 170 // what a move must lose
	winning = 150 // what it must leave the other side
	decided = 500 // the lead at which a game is dropped, since every second-best move wins too
)

// hunt is a way of looking for puzzles.
type hunt struct {
	lowestLevel, highestLevel int    // of the rivals
	siftNodes                 uint64 // for each position
	solveNodes                uint64 // for each move of a solution
}

var hunts = map[string]hunt{
	"all":  {lowestLevel: 3, highestLevel: 7, siftNodes: 700, solveNodes: 3000},
	"hard": {lowestLevel: 6, highestLevel: 8, siftNodes: 2500, solveNodes: 8000},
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
	cast           []*rival.Rival
	player, sifter *engine.Engine
	rater          *rating.Rater
}

func newFinder(h hunt, rater *rating.Rater) *finder {
	f := &finder{hunt: h, player: engine.New(engine.Options{}), sifter: engine.New(engine.Options{Hash: 2}), rater: rater}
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

// blunders plays a game, and returns it as it stood after each losing move. The rival then takes that
// move back and chooses again, so that the game stays close and reaches an ending.
func (f *finder) blunders(ctx context.Context, players [2]*rival.Rival, seed uint64) (found []*board.Game) {
	limits := engine.Limits{Nodes: moveNodes}
	g := rival.PlayGame(ctx, f.player, players, seed, firstPly, limits)
	f.sifter.Forget()
	score := f.sift(ctx, g)
	for len(g.Moves) < lastPly && max(score, -score) < decided && !g.Drawn() && len(g.Position.LegalMoves()) > 0 {
		var next *board.Game
		var nextScore int
		for try := range uint64(takeBacks + 1) {
			next = cloned(g)
			next.Play(players[g.Position.Turn].Move(ctx, f.player, g, seed+try, limits).Lines[0].Moves[0])
			nextScore = f.sift(ctx, next)
			if score+nextScore < blunder {
				break
			}
			isNew := len(found) == 0 || found[len(found)-1].Position.Key != next.Position.Key
			if nextScore >= winning && isNew {
				found = append(found, next)
			}
		}
		g = next
		score = nextScore
	}
	return found
}

// sift returns a quick score for the side on move, or 0 if the game is over.
func (f *finder) sift(ctx context.Context, g *board.Game) int {
	lines := f.sifter.Search(ctx, g, engine.Limits{Nodes: f.siftNodes, Brisk: true}).Lines
	if len(lines) == 0 {
		return 0
	}
	return lines[0].Score
}

// draft returns the puzzle that a game's last move begins, or nil if there is none.
func (f *finder) draft(ctx context.Context, played *board.Game, seed uint64) (*draft, error) {
	ply := len(played.Moves) - 1
	g := board.NewGame(after(&played.Start, played.Moves[:ply]))
	g.Play(played.Moves[ply])
	return makeDraft(ctx, g, seed, ply, f.rater, ownJudge(f.sifter, f.solveNodes))
}

// makeDraft solves a game of one move, the opponent's, with each judge in turn. It returns the last
// one's puzzle, or nil if any finds none.
func makeDraft(ctx context.Context, g *board.Game, source uint64, ply int, rater *rating.Rater, judges ...judge) (*draft, error) {
	var solution []board.Move
	for _, j := range judges {
		var err error
		solution, err = solve(ctx, g, j)
		if err != nil || solution == nil || isDull(g, solution) {
			return nil, err
		}
	}
	d := &draft{Source: source, Ply: ply}
	d.FEN = strings.TrimSuffix(g.Start.FEN(), "1") + strconv.Itoa(ply/2+1)
	for _, m := range append(g.Moves[:1:1], solution...) {
		d.Moves = append(d.Moves, puzzle.MoveOf(m))
	}
	d.ID = d.ContentID()
	d.Themes = themesOf(g, solution, ply)
	d.Rating = rater.Rate(ctx, g, solution)
	return d, nil
}
