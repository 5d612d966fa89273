// Command positions writes training positions for the tuner.
//
// A labelling engine plays itself from random openings, with some random moves
// thrown in to reach unbalanced positions. Each quiet position becomes one line:
// the FEN, a semicolon, and the engine's score in centipawns for White.
package main

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/engine/uci"
)

const (
	decided       = 1200 // centipawns beyond which a game teaches nothing more
	maxPlies      = 200
	maxQuietPlies = 24 // plies without a capture or pawn move
)

type generator struct {
	labeller *uci.Client
	depth    int
	random   *rand.Rand
	out      io.Writer
	written  int
}

func main() {
	log.SetFlags(0)
	path := flag.String("engine", "stockfish", "the UCI engine that plays and labels")
	depth := flag.Int("depth", 5, "its search depth")
	count := flag.Int("count", 1000000, "how many positions to write, at least")
	seed := flag.Uint64("seed", 1, "the seed of the random moves")
	flag.Parse()
	if err := run(context.Background(), *path, *depth, *count, *seed); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, path string, depth, count int, seed uint64) error {
	labeller, err := uci.Start(ctx, path)
	if err != nil {
		return err
	}
	defer labeller.Close()
	out := bufio.NewWriter(os.Stdout)
	g := generator{labeller: labeller, depth: depth, random: rand.New(rand.NewPCG(seed, 0)), out: out}
	for g.written < count {
		if err := g.playGame(ctx); err != nil {
			return err
		}
		if err := out.Flush(); err != nil {
			return err
		}
	}
	return nil
}

func (g *generator) playGame(ctx context.Context) error {
	p := board.Start()
	opening := 2 + g.random.IntN(8)
	for ply := 0; ply < maxPlies && p.Halfmoves < maxQuietPlies && !p.Dead(); ply++ {
		moves := p.LegalMoves()
		if len(moves) == 0 {
			break
		}
		if m := moves[g.random.IntN(len(moves))]; (ply < opening || g.random.IntN(12) == 0) && p.Gains(m, -200) {
			p.Play(m)
			continue
		}
		answer, err := g.labeller.Search(ctx, board.NewGame(p), uci.Go{Depth: g.depth}, 0)
		if err != nil {
			return err
		}
		m, legal := p.ParseMove(answer.Move)
		if !legal {
			return fmt.Errorf("%s played %q in %s", g.labeller.Name, answer.Move, p.FEN())
		}
		if max(answer.Score, -answer.Score) > decided {
			break
		}
		if p.Checkers == 0 && !p.IsNoisy(m) {
			if _, err := fmt.Fprintf(g.out, "%s;%d\n", p.FEN(), answer.Score*(1-2*int(p.Turn))); err != nil {
				return err
			}
			g.written++
		}
		p.Play(m)
	}
	return nil
}
