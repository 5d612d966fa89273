// Command solve counts the test positions in which the built-in engine finds a
// best move. It reads EPD lines with a bm field from standard input.
package main

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"strings"
	"time"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
)

func main() {
	log.SetFlags(0)
	moveTime := flag.Duration("time", 100*time.Millisecond, "for each position")
	flag.Parse()
	e := engine.New(engine.Options{Hash: 16})
	var solved, total int
	lines := bufio.NewScanner(os.Stdin)
	for lines.Scan() {
		total++
		found, err := solve(e, lines.Text(), *moveTime)
		if err != nil {
			log.Fatalf("line %d: %v", total, err)
		}
		if found {
			solved++
		} else {
			log.Print("missed ", lines.Text())
		}
	}
	if err := lines.Err(); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("positions %d\nsolved %d\n", total, solved)
}

func solve(e *engine.Engine, line string, moveTime time.Duration) (bool, error) {
	fen, rest, found := strings.Cut(line, " bm ")
	if !found {
		return false, errors.New("it needs a bm field after the position")
	}
	position, err := rules.ParseFEN(fen)
	if err != nil {
		return false, err
	}
	p, err := board.ParseFEN(position.FEN())
	if err != nil {
		return false, err
	}
	e.Forget()
	result := e.Search(context.Background(), board.NewGame(p), engine.Limits{MoveTime: moveTime})
	answers, _, _ := strings.Cut(rest, ";")
	for _, text := range strings.Fields(answers) {
		m, err := position.ParseMove(text)
		if err != nil {
			return false, err
		}
		if m.String() == result.Lines[0].Moves[0].String() {
			return true, nil
		}
	}
	return false, nil
}
