// Command leaguematch plays two of League's computer levels against each other, and reports the first
// one's score, how the games ended and what each side did in them.
//
//	leaguematch [flags] FIRST SECOND
//
// A player is easy, medium or advanced.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"strings"
	"time"

	"grandmastergrid/internal/league/engine"
)

func main() {
	log.SetFlags(0)
	m := match{log: os.Stderr}
	flag.IntVar(&m.games, "games", 40, "how many; each seed is played with both colours")
	flag.DurationVar(&m.time, "time", 200*time.Millisecond, "what Advanced may take for an action")
	flag.Uint64Var(&m.seed, "seed", 1, "the seed of the first two games")
	flag.StringVar(&m.folder, "save", "", "a folder to write each game to")
	flag.IntVar(&m.nodes, "nodes", 0, "if not 0, Advanced counts nodes instead of time, and the match can be repeated exactly")
	flag.IntVar(&m.players[0].stacks, "stacks", 0, "Dragon stacks that the first player starts with")
	flag.BoolVar(&m.players[0].plain, "plain", false, "the first player takes no bounties, and plays for the result alone")
	flag.Func("weights", "a `file` from leaguefit, for the first player", m.players[0].loadWeights)
	flag.Parse()
	if flag.NArg() != 2 || m.games < 1 {
		log.Print("Name two levels and at least one game, as in: leaguematch -games 40 advanced medium")
		os.Exit(2)
	}
	for i, name := range flag.Args() {
		var err error
		m.players[i].level, err = parseLevel(name)
		if err != nil {
			log.Print(err)
			os.Exit(2)
		}
	}
	if err := m.run(context.Background(), os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func parseLevel(name string) (engine.Level, error) {
	for level := range engine.Advanced + 1 {
		if strings.EqualFold(name, level.String()) {
			return level, nil
		}
	}
	return 0, fmt.Errorf("there is no level %.20q; give easy, medium or advanced", name)
}
