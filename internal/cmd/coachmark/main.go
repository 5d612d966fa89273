// Command coachmark measures the coach on real games: how its blunders agree with
// an outside engine's, how often it gives each label, and how long it takes.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/engine/opponent"
	"grandmastergrid/internal/platform/cpu"
	"grandmastergrid/rules/pgn"
)

func main() {
	log.SetFlags(0)
	var outside reference
	flag.StringVar(&outside.path, "reference", opponent.FindStockfish(), "the UCI engine to compare with")
	flag.IntVar(&outside.depth, "depth", 16, "its search depth")
	flag.StringVar(&outside.cache, "cache", filepath.Join(os.TempDir(), "coachmark"), "a folder that keeps its scores")
	count := flag.Int("games", 20, "how many games to take from the PGN files named")
	flag.Parse()
	if outside.path == "" || flag.NArg() == 0 || *count < 1 {
		log.Fatal("usage: coachmark [-reference ENGINE] [-games N] FILE.pgn...")
	}
	games, err := sample(flag.Args(), *count)
	if err == nil {
		err = measure(context.Background(), games, outside)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func measure(ctx context.Context, games []sampled, outside reference) error {
	var t tally
	var reviews, hints []float64 // in processor seconds
	var total float64
	for _, g := range games {
		scores, err := outside.scores(ctx, g)
		if err != nil {
			return err
		}
		began := cpu.Time()
		review, err := coach.New(coach.Config{}).Review(ctx, g.Game, nil)
		if err != nil {
			return err
		}
		took := (cpu.Time() - began).Seconds()
		total += took
		reviews = append(reviews, took*80/float64(len(review)))
		for _, remark := range t.add(review, scores) {
			log.Println(g.name, remark)
		}
		for _, plies := range []int{len(review) / 3, len(review) * 2 / 3} {
			began = cpu.Time()
			if _, err := coach.New(coach.Config{}).Hint(ctx, &pgn.Game{Start: g.Start, Moves: g.Moves[:plies]}); err != nil {
				return err
			}
			hints = append(hints, (cpu.Time() - began).Seconds())
		}
	}
	t.print(os.Stdout)
	slices.Sort(hints)
	fmt.Printf("review_cpu_s_per_40_moves_mean %.1f\nreview_cpu_s_per_40_moves_worst %.1f\n", total*80/float64(t.plies), slices.Max(reviews))
	fmt.Printf("hint_cpu_s_median %.2f\nhint_cpu_s_worst %.2f\n", hints[len(hints)/2], slices.Max(hints))
	return nil
}
