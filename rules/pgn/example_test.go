package pgn_test

import (
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"strings"
	"time"

	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

func ExampleReader() {
	reader := pgn.NewReader(strings.NewReader("1. e4 e5 2. Ke3 *\n1. f3 e5 2. g4 ♛h4 0–1"))
	for {
		g, err := reader.Read()
		switch {
		case errors.Is(err, io.EOF):
			return
		case errors.As(err, new(*pgn.Error)):
			fmt.Println(err)
		case err != nil:
			log.Fatal(err)
		default:
			fmt.Println(g.Moves[3].SAN, g.Result)
		}
	}
	// Output:
	// game 1, line 1, move 2. Ke3: Ke3 is illegal for White here
	// Qh4# 0-1
}

func ExampleWrite() {
	start, err := rules.ParseFEN("4k3/8/8/8/8/8/8/R3K3 b - - 0 20")
	if err != nil {
		log.Fatal(err)
	}
	g := &pgn.Game{Start: start}
	g.Tags.Set("White", `The "Machine"`)
	for _, text := range []string{"Kd7", "Ra7"} {
		m, err := g.Last().ParseMove(text)
		if err != nil {
			log.Fatal(err)
		}
		if _, err := g.Append(m); err != nil {
			log.Fatal(err)
		}
	}
	g.Moves[1].Clock = 90 * time.Second
	g.Moves[1].HasClock = true
	if err := pgn.Write(os.Stdout, g); err != nil {
		log.Fatal(err)
	}
	// Output:
	// [Event "?"]
	// [Site "?"]
	// [Date "????.??.??"]
	// [Round "?"]
	// [White "The \"Machine\""]
	// [Black "?"]
	// [Result "*"]
	// [SetUp "1"]
	// [FEN "4k3/8/8/8/8/8/8/R3K3 b - - 0 20"]
	//
	// 20... Kd7 21. Ra7+ {[%clk 0:01:30]} *
}
