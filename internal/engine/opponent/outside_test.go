package opponent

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
	"grandmastergrid/rules"
)

const (
	faultVariable = "SCRIPTED_ENGINE_FAULT"
	logVariable   = "SCRIPTED_ENGINE_LOG"
)

// scripted returns the path of an engine with a fault: this test binary.
func scripted(t testing.TB, fault string) string {
	t.Setenv(faultVariable, fault)
	return os.Args[0]
}

// actAsEngine answers 1. e4 properly, and shows its fault from then on.
func actAsEngine() {
	fault := os.Getenv(faultVariable)
	if fault == "" {
		return
	}
	var position, heard string
	for lines := bufio.NewScanner(os.Stdin); lines.Scan() && fault != "exit at once"; {
		heard += lines.Text() + "\n"
		if path := os.Getenv(logVariable); path != "" {
			if err := os.WriteFile(path, []byte(heard), 0o600); err != nil {
				panic(err)
			}
		}
		command, rest, _ := strings.Cut(lines.Text(), " ")
		switch {
		case fault == "silent":
		case command == "uci":
			fmt.Println("option name UCI_LimitStrength type check default false\noption name UCI_Elo type spin default 1500 min 1500 max 2000\nuciok")
		case command == "isready":
			if fault == "slow to start" {
				time.Sleep(3 * time.Second)
			}
			fmt.Println("readyok")
		case command == "position":
			position = rest
		case command == "stop" && fault == "until stopped":
			fmt.Println("bestmove e7e5")
		case command == "go" && strings.HasSuffix(position, "w KQkq - 0 1"):
			fmt.Println("junk\n\ninfo score cp 31 pv e2e4 e7e5 a1a8\r\nbestmove e2e4")
		case command == "go":
			misbehave(fault)
		}
	}
	os.Exit(0)
}

func misbehave(fault string) {
	switch fault {
	case "die":
		os.Exit(3)
	case "hang":
		time.Sleep(time.Minute)
	case "chatter", "endless line":
		for range 1 << 26 {
			fmt.Print("info depth 1", map[string]string{"chatter": "\n"}[fault])
		}
	case "illegal":
		fmt.Println("bestmove e7e4")
	case "pass":
		fmt.Println("bestmove 0000")
	case "no move":
		fmt.Println("bestmove")
	}
}

// patient gives a healthy engine seconds to answer, however busy the machine.
func patient() Request { return Request{Start: rules.Start(), Remaining: time.Hour} }

func TestBuiltInEngineTakesOver(t *testing.T) {
	for fault, want := range map[string]string{
		"exit at once": "stopped running",
		"die":          "stopped running",
		"illegal":      "played an illegal move",
		"pass":         "played an illegal move",
		"no move":      "played an illegal move",
		"silent":       "did not answer in time",
		"hang":         "did not answer in time",
		"chatter":      "did not answer in time",
		"endless line": "did not answer in time",
	} {
		t.Run(fault, func(t *testing.T) {
			r := patient()
			if want == "did not answer in time" {
				r.Remaining = 500 * time.Millisecond
			}
			if fault == "silent" {
				startTime = 200 * time.Millisecond
				defer func() { startTime = uci.StartTime }()
			}
			c := newComputer(t, Config{Level: 2, Engine: scripted(t, fault)})
			moves, notices := playOn(t, c, r, 8)
			if len(moves) != 8 || len(notices) != 1 || !strings.Contains(notices[0], want) || !strings.Contains(notices[0], "Beginner") {
				t.Errorf("played %v with notices %q", moves, notices)
			}
			if c.outside != nil {
				t.Error("the faulty engine was kept")
			}
		})
	}
}

func TestEngineThatCannotStart(t *testing.T) {
	dir := t.TempDir()
	for path, want := range map[string]string{
		filepath.Join(dir, "absent"):    "The engine absent was not found, so the built-in engine (Newcomer) takes over.",
		"no such engine; echo anywhere": "was not found",
		dir:                             "so the built-in engine",
	} {
		if _, notices := playOn(t, newComputer(t, Config{Engine: path}), patient(), 2); len(notices) != 1 || !strings.Contains(notices[0], want) {
			t.Errorf("%s: notices %q", path, notices)
		}
	}
}

func TestOutsideEngineGetsItsLimits(t *testing.T) {
	log := filepath.Join(t.TempDir(), "heard")
	t.Setenv(logVariable, log)
	reply, err := newComputer(t, Config{Engine: scripted(t, "hang"), Depth: 15, Elo: MinElo}).Move(t.Context(), patient())
	if err != nil || fmt.Sprint(reply.Line) != "[e2e4 e7e5]" || reply.Score != 31 || reply.Notice != "" {
		t.Errorf("got %+v, %v", reply, err)
	}
	heard, err := os.ReadFile(log)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"UCI_LimitStrength value true\n", "UCI_Elo value 1500\n", "go depth 15 movetime"} {
		if !strings.Contains(string(heard), want) {
			t.Errorf("no %q in\n%s", want, heard)
		}
	}
}

func TestEngineThatOverrunsIsToldToStop(t *testing.T) {
	r := patient()
	r.Remaining = 5 * time.Second
	if moves, notices := playOn(t, newComputer(t, Config{Engine: scripted(t, "until stopped")}), r, 2); fmt.Sprint(moves) != "[e2e4 e7e5]" || len(notices) > 0 {
		t.Errorf("played %v with notices %q", moves, notices)
	}
}

func TestCancellingIsNotTheEnginesFault(t *testing.T) {
	c := newComputer(t, Config{Engine: scripted(t, "hang")})
	r := patient()
	r.Moves, _ = playOn(t, c, r, 1)
	ctx, cancel := context.WithCancel(t.Context())
	time.AfterFunc(20*time.Millisecond, cancel)
	if _, err := c.Move(ctx, r); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if reply, err := c.Move(t.Context(), patient()); err != nil || reply.Score != 31 || reply.Notice != "" {
		t.Errorf("the outside engine should play again, got %+v, %v", reply, err)
	}
}

func TestEngineHasTimeOfItsOwnToStart(t *testing.T) {
	c := newComputer(t, Config{Engine: scripted(t, "slow to start")})
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	if err := c.Ready(ctx); !errors.Is(err, context.DeadlineExceeded) {
		t.Fatalf("ready too soon: %v", err)
	}
	starting := c.outside
	if err := c.Ready(t.Context()); err != nil || c.outside != starting {
		t.Fatalf("the engine should have gone on starting, got %v", err)
	}
	reply, err := c.Move(t.Context(), Request{Start: rules.Start()})
	if err != nil || reply.Score != 31 || reply.Notice != "" {
		t.Errorf("got %+v, %v", reply, err)
	}
}

func TestCancelledMoveKeepsTheEngineRunning(t *testing.T) {
	log := filepath.Join(t.TempDir(), "log")
	t.Setenv(logVariable, log)
	c := newComputer(t, Config{Engine: scripted(t, "until stopped")})
	r := patient()
	r.Moves, _ = playOn(t, c, r, 1)
	ctx, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
	defer cancel()
	if _, err := c.Move(ctx, r); err == nil {
		t.Fatal("the engine answered before it was stopped")
	}
	reply, err := c.Move(t.Context(), patient())
	if err != nil || reply.Move.String() != "e2e4" {
		t.Errorf("got %+v, %v", reply, err)
	}
	if heard, err := os.ReadFile(log); strings.Count(string(heard), "\ngo ") != 3 {
		t.Errorf("one process should have heard all three requests, but the last heard %q (%v)", heard, err)
	}
}

func TestRealStockfish(t *testing.T) {
	path := FindStockfish()
	if path == "" {
		t.Skip("Stockfish is not installed")
	}
	for _, config := range []Config{{Engine: path, Depth: 5}, {Engine: path, Level: 3}, {Engine: path, Depth: 5, Elo: MinElo}} {
		c := newComputer(t, config)
		if moves, notices := playOn(t, c, patient(), 30); len(moves) < 4 || len(notices) > 0 || c.builtIn != nil {
			t.Errorf("%+v played %v with notices %q", config, moves, notices)
		}
		c.Close()
	}
}
