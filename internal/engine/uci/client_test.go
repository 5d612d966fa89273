package uci

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
)

// actAsChild makes the test binary play a part when its arguments name one.
func actAsChild() {
	if len(os.Args) < 3 || os.Args[1] != "act" {
		return
	}
	switch os.Args[2] {
	case "engine":
		if Serve(os.Stdin, os.Stdout) != nil {
			os.Exit(1)
		}
	case "deaf": // introduces itself by process id, then reads nothing
		fmt.Printf("id name %d\nuciok\n", os.Getpid())
		time.Sleep(time.Minute)
	case "parent": // passes on the name of a deaf child
		if c, err := Start(context.Background(), os.Args[0], "act", "deaf"); err == nil {
			fmt.Printf("id name %s\nuciok\n", c.Name)
			time.Sleep(time.Minute)
		}
	}
	os.Exit(0)
}

func startChild(t *testing.T, part string) *Client {
	t.Helper()
	c, err := Start(t.Context(), os.Args[0], "act", part)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(c.Close)
	return c
}

func TestClientDrivesOurOwnEngine(t *testing.T) {
	c := startChild(t, "engine")
	ctx := t.Context()
	if err := errors.Join(c.Set(ctx, "level", "99"), c.Set(ctx, "Seed", "1\nquit"), c.NewGame(ctx)); err != nil {
		t.Fatal(err)
	}
	if c.Name != "Grandmaster Grid" || c.Set(ctx, "Nope", "1") == nil {
		t.Errorf("name %q, or an unknown option was accepted", c.Name)
	}
	g := board.NewGame(board.Start())
	if a, err := c.Search(ctx, g, Go{Depth: 99}, 10*time.Millisecond); err != nil || len(a.Move) != 4 {
		t.Errorf("after stop: %+v, %v", a, err)
	}
	if err := errors.Join(g.PlayText("f2f3"), g.PlayText("e7e5"), g.PlayText("g2g4")); err != nil {
		t.Fatal(err)
	}
	a, err := c.Search(ctx, g, Go{Depth: 3}, 0)
	if err != nil || a.Move != "d8h4" || a.Score != engine.MateScore(1) || !slices.Equal(a.Line, []string{"d8h4"}) || a.Nodes == 0 {
		t.Errorf("got %+v, %v", a, err)
	}
}

func TestClientIsNotBlockedByAFullPipe(t *testing.T) {
	c := startChild(t, "deaf")
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if err := c.process.send(ctx, strings.Repeat("x", 1<<21)); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestGoSurvivesTheWire(t *testing.T) {
	p := board.Start()
	p.Pass()
	sent := Go{Depth: 3, Nodes: 4, MoveTime: time.Second, Remaining: [2]time.Duration{time.Hour, 1}, Increment: [2]time.Duration{0, time.Second}}
	got := parseGo(strings.Fields(sent.String()), &p)
	if got.Depth != 3 || got.Nodes != 4 || got.MoveTime != time.Second || got.Clock != (engine.Clock{Remaining: time.Millisecond, Increment: time.Second}) {
		t.Errorf("%v was read as %+v", sent, got)
	}
}

func FuzzAnswer(f *testing.F) {
	f.Add("info depth 3 multipv 1 score mate -2 nodes 10 time 1 pv e2e4")
	f.Add("info score cp 99999999999 pv")
	f.Add("option name UCI_Elo type spin min")
	f.Fuzz(func(t *testing.T, line string) {
		words := strings.Fields(line)
		if len(words) == 0 {
			return
		}
		(&Client{options: map[string]option{}}).readIdentity(words)
		var a Answer
		a.readLine(words)
		if a.Score > engine.Mate || a.Score < -engine.Mate {
			t.Errorf("score %d", a.Score)
		}
	})
}
