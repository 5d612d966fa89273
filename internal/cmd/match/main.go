// Command match plays two UCI engines against each other and reports the first
// one's score, and the Elo difference with its 95% interval.
//
//	match [flags] FIRST SECOND
//
// A player is a command line followed by settings, separated by commas:
//
//	"bin/game uci,Level=4"  "toga2,OwnBook=false,Hash=16"  "stockfish,nodes=5000"
//
// The settings nodes, depth and movetime (in milliseconds) replace that player's
// clock; any other is a UCI option. The player "random" moves at random, "greedy"
// takes what hangs, and "careful" also sees what its opponent could take next.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"strings"
	"time"

	"grandmastergrid/rules"
)

type match struct {
	players         [2]*player
	openings        []*rules.Position
	games           int
	base, increment time.Duration
	adjudicate      bool
	log             io.Writer // gets a line for every game
}

func main() {
	log.SetFlags(0)
	m := match{log: os.Stderr}
	flag.IntVar(&m.games, "games", 100, "how many; each opening is played with both colours")
	flag.DurationVar(&m.base, "time", time.Second, "each clock at the start")
	flag.DurationVar(&m.increment, "increment", 20*time.Millisecond, "added for each move")
	flag.BoolVar(&m.adjudicate, "adjudicate", false, "end a game when both players agree that it is decided")
	openings := flag.String("openings", "", "a file with a FEN or EPD on each line (default: the start position)")
	skip := flag.Uint("skip", 0, "how many openings to pass over")
	flag.Parse()
	if flag.NArg() != 2 || m.games < 1 {
		log.Print(`Name two players and at least one game, as in: match -games 100 "bin/game uci" "toga2,OwnBook=false"`)
		os.Exit(2)
	}
	var err error
	m.openings, err = readOpenings(*openings, *skip)
	if err == nil {
		err = m.run(context.Background(), [2]string(flag.Args()), os.Stdout)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func (m *match) run(ctx context.Context, specs [2]string, out io.Writer) (err error) {
	for i, spec := range specs {
		m.players[i], err = parsePlayer(spec)
		if err != nil {
			return err
		}
		defer m.players[i].close()
	}
	var t tally
	for i := range m.games {
		for _, p := range m.players {
			if err := p.newGame(ctx); err != nil {
				return fmt.Errorf("%s is not ready: %w", p.command[0], err)
			}
		}
		first := rules.Color(i % 2)
		opening := m.openings[i/2%len(m.openings)]
		r, err := m.play(ctx, opening, [2]*player{m.players[first], m.players[first.Other()]})
		if err != nil {
			return fmt.Errorf("game %d: %w", i+1, err)
		}
		t.add(r.result, first)
		fmt.Fprintf(m.log, "game %d\t%v\t%v\t%s\t%.1f%%\t%s\n", i+1, first, r.result, r.reason, 100*t.score(), r.moves)
	}
	t.write(out)
	m.players[0].write(out, "first")
	m.players[1].write(out, "second")
	return nil
}

func readOpenings(path string, skip uint) (openings []*rules.Position, err error) {
	if path == "" {
		return []*rules.Position{rules.Start()}, nil
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(string(text)) {
		if fields := strings.Fields(line); len(fields) > 0 {
			p, err := rules.ParseFEN(strings.Join(fields[:min(len(fields), 4)], " "))
			if err != nil {
				return nil, fmt.Errorf("%s, opening %d: %w", path, len(openings)+1, err)
			}
			openings = append(openings, p)
		}
	}
	if skip >= uint(len(openings)) {
		return nil, errors.New("there are no openings left to play: skip fewer, or name another file")
	}
	return openings[skip:], nil
}
