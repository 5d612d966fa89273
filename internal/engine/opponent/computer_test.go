package opponent

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"grandmastergrid/internal/engine"
	"grandmastergrid/rules"
)

func TestMain(m *testing.M) {
	actAsEngine()
	goleak.VerifyTestMain(m)
}

// outOfBook is a middlegame that no named line reaches.
const outOfBook = "r2q1rk1/pp2bppp/2n1bn2/3p2B1/3N4/2N3PP/PP2PPB1/R2Q1RK1 w - - 3 11"

func requestAt(t testing.TB, fen string) Request {
	t.Helper()
	p, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return Request{Start: p}
}

func newComputer(t testing.TB, config Config) *Computer {
	c := New(config)
	t.Cleanup(c.Close)
	return c
}

// playOn lets c play both sides, with rules checking each move and line, and
// returns the moves and the notices.
func playOn(t *testing.T, c *Computer, r Request, plies int) (moves []rules.Move, notices []string) {
	t.Helper()
	for p := r.Start; len(r.Moves) < plies && !p.Outcome().Over(); {
		reply, err := c.Move(t.Context(), r)
		if err != nil || reply.Line[0] != reply.Move {
			t.Fatalf("%s: %+v, %v", p.FEN(), reply, err)
		}
		for i, next := 0, p; i < len(reply.Line); i++ {
			next, err = next.Play(reply.Line[i])
			if err != nil {
				t.Fatalf("%s, line %v: %v", p.FEN(), reply.Line, err)
			}
			if i == 0 {
				p = next
			}
		}
		if reply.Notice != "" {
			notices = append(notices, reply.Notice)
		}
		r.Moves = append(r.Moves, reply.Move)
	}
	return r.Moves, notices
}

func TestSeedReproducesAGame(t *testing.T) {
	play := func(seed uint64) []rules.Move {
		moves, _ := playOn(t, newComputer(t, Config{Level: 4, Seed: seed}), Request{Start: rules.Start()}, 60)
		return moves
	}
	if first := play(1); !slices.Equal(first, play(1)) || slices.Equal(first, play(2)) {
		t.Errorf("seed 1 should always, and seed 2 should not, play %v", first)
	}
}

func TestEveryConfigMoves(t *testing.T) {
	r := requestAt(t, outOfBook)
	r.Remaining = 600 * time.Millisecond
	for _, config := range []Config{{}, {Level: 9}, {Level: 10}, {Level: 99}, {Depth: 1}, {Depth: 20}, {Depth: -1}} {
		if _, notices := playOn(t, newComputer(t, config), r, 2); len(notices) > 0 {
			t.Errorf("%+v: %v", config, notices)
		}
	}
}

func TestSpecialMovesReachRules(t *testing.T) {
	for fen, want := range map[string]string{
		"6nb/5Ppk/7p/7K/8/8/8/8 w - - 0 1":      "f7f8n",
		"3k4/8/8/8/8/8/1r6/R3K3 w Q - 0 1":      "e1c1",
		"8/8/1k6/5Pp1/7K/r7/4b3/6r1 w - g6 0 1": "f5g6",
	} {
		moves, _ := playOn(t, newComputer(t, Config{Depth: 3}), requestAt(t, fen), 1)
		if moves[0].String() != want {
			t.Errorf("%s: played %v, want %s", fen, moves[0], want)
		}
	}
}

func TestMovesAfterANullMove(t *testing.T) {
	r := requestAt(t, "6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1")
	r.Moves = []rules.Move{{}}
	if reply, err := newComputer(t, Config{Level: 1}).Move(t.Context(), r); err != nil || reply.Move.String() != "a1a8" {
		t.Errorf("got %+v, %v", reply, err)
	}
}

func TestRefusesAFinishedOrImpossibleGame(t *testing.T) {
	c := newComputer(t, Config{})
	if _, err := c.Move(t.Context(), requestAt(t, "7k/5Q2/8/8/8/8/8/K7 b - - 0 1")); !errors.Is(err, ErrNoMove) {
		t.Errorf("stalemate: %v", err)
	}
	if _, err := c.Move(t.Context(), Request{Start: rules.Start(), Moves: []rules.Move{{To: 63}}}); err == nil || !strings.Contains(err.Error(), "a1h8") {
		t.Errorf("illegal move: %v", err)
	}
}

func TestCancelledCallsOverlapSafely(t *testing.T) {
	c := newComputer(t, Config{Level: 10})
	slow := requestAt(t, outOfBook)
	slow.Remaining = time.Hour
	results := make(chan error)
	for range 5 {
		ctx, cancel := context.WithCancel(t.Context())
		go func() {
			_, err := c.Move(ctx, slow)
			results <- err
		}()
		time.Sleep(5 * time.Millisecond)
		cancel()
	}
	playOn(t, c, requestAt(t, "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"), 1)
	for range 5 {
		if err := <-results; !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
	time.AfterFunc(5*time.Millisecond, c.Close)
	for range 2 {
		if _, err := c.Move(t.Context(), slow); !errors.Is(err, context.Canceled) {
			t.Errorf("closed, but got %v", err)
		}
	}
}

func TestAnalyse(t *testing.T) {
	r := requestAt(t, outOfBook)
	first, err := Analyse(t.Context(), r)
	if again, _ := Analyse(t.Context(), r); err != nil || len(first.Line) < 2 || !slices.Equal(first.Line, again.Line) || first.Score != again.Score {
		t.Errorf("got %+v, %v, then %+v", first, err, again)
	}
	reply, err := Analyse(t.Context(), requestAt(t, "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16"))
	if moves, _ := engine.MateIn(reply.Score); err != nil || moves != 2 || len(reply.Line) != 3 {
		t.Errorf("want mate in two, got %+v, %v", reply, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Analyse(ctx, r); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// BenchmarkReply times the slowest answers that there are with no clock.
func BenchmarkReply(b *testing.B) {
	r := requestAt(b, outOfBook)
	for name, config := range map[string]Config{
		"level 9":        {Level: 9},
		"level 10":       {Level: 10},
		"depth 20":       {Depth: 20},
		"Stockfish":      {Engine: FindStockfish(), Depth: 20},
		"hanging engine": {Engine: scripted(b, "hang"), Level: 10},
	} {
		b.Run(name, func(b *testing.B) {
			if name == "Stockfish" && config.Engine == "" {
				b.Skip("Stockfish is not installed")
			}
			for b.Loop() {
				c := New(config)
				if _, err := c.Move(b.Context(), r); err != nil {
					b.Fatal(err)
				}
				c.Close()
			}
		})
	}
	b.Run("Analyse", func(b *testing.B) {
		for b.Loop() {
			if _, err := Analyse(b.Context(), r); err != nil {
				b.Fatal(err)
			}
		}
	})
}
