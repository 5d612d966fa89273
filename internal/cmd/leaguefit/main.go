// Command leaguefit fits the weights of League's evaluation by self-play. Each round plays games with the
// weights so far, and fits new ones to how the games of the latest rounds went on.
//
// It starts from nominal values, never from the weights in use, and counts nodes instead of time, so the same
// flags give the same weights.
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"slices"
)

// remembered is how many rounds a fit learns from.
const remembered = 5

type settings struct {
	rounds, games, nodes int
	seed                 uint64
	path                 string
}

func main() {
	log.SetFlags(0)
	var s settings
	flag.IntVar(&s.rounds, "rounds", 5, "how many times to play and fit")
	flag.IntVar(&s.games, "games", 400, "in each round")
	flag.IntVar(&s.nodes, "nodes", 700, "for each action")
	flag.Uint64Var(&s.seed, "seed", 1, "decides the games")
	flag.StringVar(&s.path, "o", "internal/league/engine/eval/weights.json", "the file to write after each round")
	flag.Parse()
	if flag.NArg() > 0 || min(s.rounds, s.games, s.nodes) < 1 {
		log.Print("Give only flags, and at least one round, game and node, as in: leaguefit -rounds 5 -games 400")
		os.Exit(2)
	}
	if err := s.run(context.Background(), os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func (s settings) run(ctx context.Context, out io.Writer) error {
	m := newModel(nominal())
	random := rand.New(rand.NewPCG(s.seed, 0))
	var rounds [][]sample
	for round := range s.rounds {
		var fresh []sample
		slain := 0
		for range s.games {
			g, err := selfPlay(ctx, m.weights, s.nodes, random)
			if err != nil {
				return err
			}
			fresh = append(fresh, m.samples(g)...)
			slain += g.slain
		}
		// The fit has not seen these games yet, so their error shows what the earlier rounds achieved.
		fmt.Fprintf(out, "round %d: %d positions, error %.5f, %.2f monsters slain a game\n",
			round+1, len(fresh), m.meanError(fresh), float64(slain)/float64(s.games))

		rounds = append(rounds, fresh)
		rounds = rounds[max(0, len(rounds)-remembered):]
		m.fit(slices.Concat(rounds...), random)
		text, err := m.weights.Text()
		if err != nil {
			return err
		}
		if err := os.WriteFile(s.path, text, 0o644); err != nil {
			return err
		}
	}
	return nil
}
