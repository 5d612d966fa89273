package analysis

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/engine/uci"
	"grandmastergrid/internal/platform/cpu"
	"grandmastergrid/rules"
)

const engineVariable = "ANALYSIS_TEST_ENGINE"

// TestMain lets this binary act as an outside engine: a sound one, or one that answers go with a script.
func TestMain(m *testing.M) {
	switch script := os.Getenv(engineVariable); script {
	case "":
		os.Exit(m.Run())
	case "sound":
		if err := uci.Serve(os.Stdin, os.Stdout); err != nil {
			os.Exit(1)
		}
	default:
		actAsEngine(script)
	}
}

func actAsEngine(script string) {
	answers := map[string]string{"uci": "option name MultiPV type spin default 1 min 1 max 9\nuciok", "isready": "readyok", "go": script}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		command, _, _ := strings.Cut(lines.Text(), " ")
		if answers[command] == "exit" {
			return
		}
		fmt.Println(answers[command])
	}
}

// analyst uses the built-in engine if the script is empty.
func analyst(t testing.TB, script string) *Analyst {
	path := ""
	if script != "" {
		t.Setenv(engineVariable, script)
		path = os.Args[0]
	}
	a := New(path)
	t.Cleanup(a.Close)
	return a
}

func position(t testing.TB, fen string) *rules.Position {
	p, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// search returns the last lines reported.
func search(t testing.TB, a *Analyst, r Request) (last []Line) {
	r.Time = time.Minute
	if err := a.Search(context.Background(), r, func(lines []Line) { last = lines }); err != nil {
		t.Fatal(err)
	}
	return last
}

func TestBothEnginesFindRankedLinesScoredForWhite(t *testing.T) {
	blackMates := position(t, "r5k1/5ppp/8/8/8/8/5PPP/6K1 b - - 0 1")
	for _, script := range []string{"", "sound"} {
		a := analyst(t, script)
		for count := 1; count <= MostLines; count += 2 {
			lines := search(t, a, Request{Start: blackMates, Lines: count, Depth: 5})
			if len(lines) != count || lines[0].Names[0] != "Ra1#" || lines[0].ScoreText() != "#-1" || lines[count-1].Depth != 5 {
				t.Fatalf("%q, %d lines: %+v", script, count, lines)
			}
			if count > 1 && (lines[1].Score > -200 || lines[1].Score > lines[2].Score) {
				t.Errorf("%q: Black is a rook up, but the lines are %+v", script, lines)
			}
		}
		if notice := a.Notice(); notice != "" || a.UsesOutside() != (script != "") {
			t.Errorf("%q gave way: %s", script, notice)
		}
	}
}

func TestAPassFindsTheThreatAndMateHasNoLines(t *testing.T) {
	a := analyst(t, "")
	threat := search(t, a, Request{Start: position(t, "r5k1/5ppp/8/8/8/8/5PPP/6K1 w - - 0 1"), Moves: []rules.Move{{}}, Lines: 1, Depth: 3})
	if threat[0].Names[0] != "Ra1#" {
		t.Errorf("the threat is %+v", threat)
	}
	if lines := search(t, a, Request{Start: position(t, "6k1/5ppp/8/8/8/8/5PPP/r5K1 w - - 0 1"), Lines: 3, Depth: 3}); lines != nil {
		t.Errorf("after mate: %+v", lines)
	}
}

func TestLinesStreamUntilCancelledAndTheEngineGoesOn(t *testing.T) {
	for _, script := range []string{"", "sound"} {
		a := analyst(t, script)
		ctx, cancel := context.WithCancel(context.Background())
		err := a.Search(ctx, Request{Start: rules.Start(), Lines: 3, Time: time.Hour}, func([]Line) { cancel() })
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%q: %v", script, err)
		}
		cancel()
		lines := search(t, a, Request{Start: position(t, "k7/8/8/8/8/8/8/K6Q b - - 0 1"), Lines: 2, Depth: 3})
		if len(lines) != 2 || lines[0].Names[0][0] != 'K' || a.Notice() != "" {
			t.Errorf("%q: the next search gave %+v", script, lines)
		}
	}
}

func TestOnlySoundLinesOfAnOutsideEngineAreReported(t *testing.T) {
	script := `info depth 7 multipv 1 score cp 20 pv d2d4
info depth 7 multipv 2 score cp 15 pv e2e4
info depth 7 multipv 3 score cp 10 pv a1a8
info depth 7 multipv 99 score cp 5 pv c2c4
info depth 8 multipv 1 score cp 31 pv e2e4 e7e5 e4e5
info depth 9 multipv 1 score cp 900 lowerbound pv g2g4
info string score cp 1 pv h2h4
bestmove e2e4`
	lines := search(t, analyst(t, script), Request{Start: rules.Start(), Lines: 3})
	if len(lines) != 1 || fmt.Sprint(lines[0].Depth, lines[0].Names, lines[0].ScoreText()) != "8 [e4 e5]+0.31" {
		t.Errorf("got %+v", lines)
	}
}

func TestTheBuiltInEngineTakesOver(t *testing.T) {
	analysts := map[string]func() *Analyst{
		"stopped running":        func() *Analyst { return analyst(t, "exit") },
		"played an illegal move": func() *Analyst { return analyst(t, "bestmove a1a8") },
		"gave no evaluation":     func() *Analyst { return analyst(t, "bestmove e2e4") },
		"was not found":          func() *Analyst { return New(filepath.Join(t.TempDir(), "missing")) },
	}
	for fault, faulty := range analysts {
		a := faulty()
		lines := search(t, a, Request{Start: rules.Start(), Lines: 3, Depth: 3})
		if notice := a.Notice(); len(lines) != 3 || !strings.Contains(notice, fault) || a.Notice() != "" {
			t.Errorf("%s: %d lines, and the notice %q", fault, len(lines), notice)
		}
		a.Close()
	}
}

func BenchmarkThreeLinesToDepth12(b *testing.B) {
	for name, fen := range map[string]string{
		"start":      rules.Start().FEN(),
		"middlegame": "r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/2N1PN2/PP2BPPP/R1BQ1RK1 w - - 0 8",
		"tactics":    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
	} {
		b.Run(name, func(b *testing.B) {
			began := cpu.Time()
			for b.Loop() {
				search(b, analyst(b, ""), Request{Start: position(b, fen), Lines: 3, Depth: 12})
			}
			b.ReportMetric((cpu.Time()-began).Seconds()/float64(b.N), "cpu-s/op")
		})
	}
}
