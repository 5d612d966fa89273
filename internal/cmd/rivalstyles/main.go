// Command rivalstyles plays each rival against the plain level that it is built on, and prints a
// Markdown table of its score and of how often each side made each kind of move.
//
//	rivalstyles [flags] [NAME...]
//
// The same flags give the same games.
package main

import (
	"context"
	"flag"
	"io"
	"log"
	"os"
	"strings"

	"grandmastergrid/internal/rival"
)

func main() {
	log.SetFlags(0)
	var m match
	flag.IntVar(&m.games, "games", 100, "how many for each rival, with each colour in turn")
	flag.Uint64Var(&m.seed, "seed", 1, "of the first game; each later one has the next")
	flag.Uint64Var(&m.fullNodes, "nodes", 5000, "for each move at full strength")
	verbose := flag.Bool("moves", false, "print each game's moves to standard error")
	flag.Parse()
	if m.games < 1 || m.fullNodes < 1 {
		log.Fatal("Give at least one game and one node.")
	}
	m.log = io.Discard
	if *verbose {
		m.log = os.Stderr
	}
	names := flag.Args()
	if len(names) == 0 {
		names = rival.Names()
	}
	var rivals []*rival.Rival
	for _, name := range names {
		r := rival.ByName(name)
		if r == nil {
			log.Fatalf("There is no rival %q: give some of %s.", name, strings.Join(rival.Names(), ", "))
		}
		rivals = append(rivals, r)
	}
	writeHeading(os.Stdout)
	for _, r := range rivals {
		m.run(context.Background(), r).write(os.Stdout, r)
	}
}
