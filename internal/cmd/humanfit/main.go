// Command humanfit fits the model of people's moves to a PGN file of rated games, and measures the
// levels that are built on it against games that the fit left out.
//
//	humanfit fit GAMES WEIGHTS      writes the weights that package human embeds
//	humanfit moves [flags] GAMES    how often a level plays the person's move
//	humanfit errors [flags] GAMES   its mistakes and blunders where the person stood
//	humanfit games [flags] GAMES    its mistakes and blunders in whole games
//
// Every run with the same arguments gives the same result.
package main

import (
	"context"
	"errors"
	"flag"
	"io"
	"log"
	"os"
	"runtime/debug"

	"grandmastergrid/internal/coach"
)

var errUsage = errors.New("usage: humanfit fit GAMES WEIGHTS, or humanfit moves|errors|games [flags] GAMES")

func main() {
	log.SetFlags(0)
	if err := run(context.Background(), os.Args[1:], os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, args []string, out io.Writer) error {
	switch {
	case len(args) == 3 && args[0] == "fit":
		return writeWeights(args[1], args[2], out)
	case len(args) == 0 || measures[args[0]] == nil:
		return errUsage
	}
	flags := flag.NewFlagSet(args[0], flag.ContinueOnError)
	count := flags.Int("count", 3000, "how many moves to sample for each level")
	effort := flags.Int("effort", 100, "the review's searches, in percent of their usual size")
	bare := flags.Bool("bare", false, "give the level a position without the moves before it")
	tune := flags.Bool("tuning", false, "use the games set aside for tuning, not those for the final test")
	if err := flags.Parse(args[1:]); err != nil {
		return err
	}
	if flags.NArg() != 1 || *count < 1 || *effort < 1 {
		return errUsage
	}
	games, err := readGames(flags.Arg(0))
	if err != nil {
		return err
	}
	m := newMeasurer(partOf(games, test), *count, out)
	if *tune {
		m.games = partOf(games, tuning)
	}
	m.bare = *bare
	m.coach = coach.New(coach.Config{Percent: *effort, Workers: 1})
	for _, level := range []int{3, 5, 7} {
		if err := measures[args[0]](m, ctx, level); err != nil {
			return err
		}
	}
	return nil
}

func writeWeights(gamesPath, weightsPath string, out io.Writer) error {
	games, err := readGames(gamesPath)
	if err != nil {
		return err
	}
	debug.SetGCPercent(30) // the examples take gigabytes
	n := fit(examplesOf(games, fitting), examplesOf(games, tuning), out)
	return os.WriteFile(weightsPath, n.weights(), 0o644)
}
