package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/engine/opponent"
	"grandmastergrid/internal/platform/cpu"
	"grandmastergrid/internal/session/gamefile"
)

// measureReviews prints the figures on standard output, and each disagreement on standard error.
func measureReviews(ctx context.Context, args []string) error {
	var outside reference
	flags := flag.NewFlagSet("review", flag.ContinueOnError)
	flags.StringVar(&outside.path, "reference", opponent.FindStockfish(), "the UCI engine to compare with")
	flags.IntVar(&outside.depth, "depth", 15, "its search depth")
	flags.StringVar(&outside.cache, "cache", filepath.Join(os.TempDir(), "coachmark"), "a folder that keeps its scores")
	count := flags.Uint("games", 100, "how many games the sample has")
	skip := flags.Uint("skip", 0, "how many of the first to leave out")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if outside.path == "" || flags.NArg() != 1 || *skip >= *count {
		return errUsage
	}
	games, err := sampleFile(flags.Arg(0), int(*count))
	if err != nil {
		return err
	}
	var t tally
	var total, worst float64 // in processor seconds
	const fortyMoves = 80
	for _, g := range games[*skip:] {
		opinions, err := outside.opinions(ctx, g)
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
		worst = max(worst, took*fortyMoves/float64(len(review)))
		for _, remark := range t.add(review, opinions) {
			log.Printf("game %d: %s", g.number, remark)
		}
	}
	t.print(os.Stdout)
	fmt.Printf("cpu_s_per_40_moves_mean %.1f\n", total*fortyMoves/float64(t.plies))
	fmt.Printf("cpu_s_per_40_moves_worst %.1f\n", worst)
	return nil
}

func sampleFile(path string, count int) ([]sampled, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := gamefile.Unpack(file)
	if err != nil {
		return nil, err
	}
	defer text.Close()
	return sample(text, count)
}
