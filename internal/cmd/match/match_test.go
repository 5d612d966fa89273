package main

import (
	"bufio"
	"fmt"
	"io"
	"log"
	"math"
	"os"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/engine/uci"
	"grandmastergrid/rules"
)

// TestMain lets the test binary stand in for an engine, sound or faulty.
func TestMain(m *testing.M) {
	if len(os.Args) != 3 || os.Args[1] != "act" {
		os.Exit(m.Run())
	}
	if os.Args[2] == "engine" {
		if err := uci.Serve(os.Stdin, os.Stdout); err != nil {
			log.Fatal(err)
		}
		return
	}
	lines := bufio.NewScanner(os.Stdin)
	for lines.Scan() {
		switch command, _, _ := strings.Cut(lines.Text(), " "); {
		case command == "uci":
			fmt.Println("uciok")
		case command == "isready":
			fmt.Println("readyok")
		case command == "go" && os.Args[2] == illegalMove:
			fmt.Println("bestmove a1h8")
		case command == "go" && os.Args[2] == crash:
			return
		}
	}
}

func play(t *testing.T, first string, base time.Duration) string {
	m := match{openings: []*rules.Position{rules.Start()}, games: 2, base: base, log: io.Discard}
	var out strings.Builder
	if err := m.run(t.Context(), [2]string{os.Args[0] + " act " + first, "random"}, &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestEngineBeatsRandomWithBothColours(t *testing.T) {
	if out := play(t, "engine,Hash=1,depth=4", 0); !strings.Contains(out, "wins 2\n") {
		t.Error(out)
	}
}

func TestFaultsAreForfeits(t *testing.T) {
	for reason, base := range map[string]time.Duration{illegalMove: time.Minute, crash: time.Minute, timeLoss: 20 * time.Millisecond} {
		if out := play(t, reason, base); !strings.Contains(out, "losses 2\n") || !strings.Contains(out, "first_"+reason+" 2\n") {
			t.Errorf("%s:\n%s", reason, out)
		}
	}
}

func TestEloAndItsInterval(t *testing.T) {
	// Pairs score 1, 1/2, 3/4 and 3/4: a variance of 1/24 over four observations.
	games := tally{1, 1, 1, 0, 1, 0.5, 0.5, 1}
	score := games.score()
	margin := games.margin()
	if score != 0.75 || math.Abs(margin-1.96*math.Sqrt(1./96)) > 1e-9 {
		t.Errorf("score %v, margin %v", score, margin)
	}
	if math.Round(elo(0.75)) != 191 || elo(0.5) != 0 || !math.IsInf(elo(1.1), 1) {
		t.Errorf("got %v, %v and %v", elo(0.75), elo(0.5), elo(1.1))
	}
}

func TestBadPlayersAreRefused(t *testing.T) {
	for _, spec := range []string{"", ",Hash=1", "engine,Hash", "engine,nodes=0", "engine,depth=deep"} {
		if _, err := parsePlayer(spec); err == nil {
			t.Errorf("%q was accepted", spec)
		}
	}
}
