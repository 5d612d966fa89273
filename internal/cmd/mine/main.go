// Command mine makes the built-in puzzles from games between the rivals. Its steps share a work
// folder, and each goes on from where it was stopped. See docs/dev/puzzles.md.
package main

import (
	"context"
	"errors"
	"flag"
	"log"
	"os"
)

var errUsage = errors.New("usage: mine fit|find|confirm|build [flags]")

type options struct {
	work      folder
	shared    string
	stockfish string
	seed      uint64
	batches   int
	hunt      string
	puzzles   int
}

func main() {
	log.SetFlags(log.Ltime)
	if err := run(context.Background(), os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, args []string) error {
	steps := map[string]func(context.Context, options) error{"fit": fit, "find": find, "confirm": confirm, "build": build}
	if len(args) == 0 || steps[args[0]] == nil {
		return errUsage
	}
	var o options
	flags := flag.NewFlagSet("mine "+args[0], flag.ExitOnError)
	flags.StringVar((*string)(&o.work), "work", "bin/mining", "the folder that the steps share")
	flags.StringVar(&o.shared, "shared", "../shared", "fit, build: the folder of other people's games and puzzles")
	flags.Uint64Var(&o.seed, "seed", 1, "find: decides the games")
	flags.IntVar(&o.batches, "batches", 1, "find: how many batches of 100 games to play")
	flags.StringVar(&o.hunt, "hunt", "wild", "find: wild for weak rivals and the shortest searches, or hard")
	flags.StringVar(&o.stockfish, "stockfish", "stockfish", "confirm: the engine that judges")
	flags.IntVar(&o.puzzles, "puzzles", 2100, "confirm: how many to stop at")
	if err := flags.Parse(args[1:]); err != nil {
		return err
	}
	if err := os.MkdirAll(string(o.work), 0o755); err != nil {
		return err
	}
	return steps[args[0]](ctx, o)
}
