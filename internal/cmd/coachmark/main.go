// Command coachmark measures the coach on other people's data: its reviews against an outside
// engine, and its hints against lichess's puzzles.
package main

import (
	"context"
	"errors"
	"log"
	"os"
)

var errUsage = errors.New("usage: coachmark review [flags] GAMES.pgn, or coachmark hint [flags] PUZZLES.csv")

func main() {
	log.SetFlags(0)
	if err := run(context.Background(), os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, args []string) error {
	switch {
	case len(args) == 0:
		return errUsage
	case args[0] == "review":
		return measureReviews(ctx, args[1:])
	case args[0] == "hint":
		return measureHints(ctx, args[1:])
	}
	return errUsage
}
