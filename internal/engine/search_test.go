package engine

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/engine/board"
)

func gameOf(t testing.TB, fen, moves string) *board.Game {
	t.Helper()
	p, err := board.ParseFEN(fen)
	if err != nil {
		t.Fatalf("%s: %v", fen, err)
	}
	g := board.NewGame(p)
	for _, m := range strings.Fields(moves) {
		if err := g.PlayText(m); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

func bestLine(t *testing.T, g *board.Game, limits Limits) Line {
	return New(Options{}).Search(t.Context(), g, limits).Lines[0]
}

func checkLegal(t *testing.T, p board.Position, line []board.Move) {
	t.Helper()
	for _, m := range line {
		if !slices.Contains(p.LegalMoves(), m) {
			t.Fatalf("%v of %v is illegal in %s", m, line, p.FEN())
		}
		p.Play(m)
	}
}

func TestFindsMates(t *testing.T) {
	for _, c := range []struct {
		fen, move string
		moves     int
	}{
		{"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "a1a8", 1},
		{"6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80", "a1a8", 1}, // mate outranks fifty moves
		{"6nb/5Ppk/7p/7K/8/8/8/8 w - - 0 1", "f7f8n", 1},
		{"4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16", "b3b8", 2},
		{"kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "a1a6", 2}, // by zugzwang
		{"r6k/6pp/8/6N1/2Q5/8/8/6K1 w - - 0 1", "g5f7", 4},
		{"k7/8/1K6/8/8/8/8/6R1 b - - 0 1", "a8b8", -1},
	} {
		line := bestLine(t, gameOf(t, c.fen, ""), Limits{Depth: 14, Nodes: 200000})
		if moves, _ := MateIn(line.Score); moves != c.moves || line.Moves[0].String() != c.move {
			t.Errorf("%s: got %v, want %s and mate in %d", c.fen, line, c.move, c.moves)
		}
	}
}

func TestMateScoresRoundTrip(t *testing.T) {
	for moves := -60; moves <= 60; moves++ {
		if got, mate := MateIn(MateScore(moves)); !mate || got != moves {
			t.Errorf("mate in %d came back as %d, %v", moves, got, mate)
		}
	}
}

func TestKnowsTheGamesHistory(t *testing.T) {
	const queenDown, shuffle = "6nk/8/8/8/8/8/8/KQ6 w - - 0 1", "b1c1 g8f6 c1b1 f6g8 b1c1 g8f6 c1b1"
	if line := bestLine(t, gameOf(t, queenDown, shuffle), Limits{Depth: 6}); line.Score != 0 || line.Moves[0].String() != "f6g8" {
		t.Errorf("the loser should repeat for the third time, got %v", line)
	}
	if line := bestLine(t, gameOf(t, queenDown, "b1c1 g8f6 c1b1"), Limits{Depth: 6}); line.Score > -200 {
		t.Errorf("a second occurrence is no draw, got %v", line)
	}
	if line := bestLine(t, gameOf(t, "7k/8/8/8/8/8/8/KQ6 w - - 98 90", ""), Limits{Depth: 6}); line.Score != 0 {
		t.Errorf("fifty moves are about to draw, got %v", line)
	}
	if line := bestLine(t, gameOf(t, "7k/8/8/8/8/8/P7/KQ6 w - - 99 90", ""), Limits{Depth: 6}); line.Moves[0].From().String() != "a2" {
		t.Errorf("only a pawn move keeps the win, got %v", line)
	}
}

func TestLinesAreDistinctOrderedAndLegal(t *testing.T) {
	e := New(Options{})
	for _, fen := range benchPositions {
		g := gameOf(t, fen, "")
		r := e.Search(t.Context(), g, Limits{Depth: 6, Lines: 4})
		first := map[board.Move]bool{}
		for i, line := range r.Lines {
			checkLegal(t, g.Position, line.Moves)
			first[line.Moves[0]] = true
			if i > 0 && line.Score > r.Lines[i-1].Score {
				t.Errorf("%s: lines out of order: %v", fen, r.Lines)
			}
		}
		if len(first) != 4 || r.Depth != 6 {
			t.Errorf("%s: want four different moves at depth 6, got %+v", fen, r)
		}
	}
}

func TestRandomGamesGetLegalLines(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	e := New(Options{Threads: 3})
	for range 3 {
		g := gameOf(t, board.StartFEN, "")
		for moves := g.Position.LegalMoves(); len(moves) > 0 && len(g.Moves) < 120; moves = g.Position.LegalMoves() {
			checkLegal(t, g.Position, e.Search(t.Context(), g, Limits{Nodes: 1 + random.Uint64N(1500)}).Lines[0].Moves)
			g.Play(moves[random.IntN(len(moves))])
		}
	}
}

func TestNodeLimitHoldsOnACrowdedBoard(t *testing.T) {
	g := gameOf(t, "qqqqkqqq/qqqqqqqq/qqqqqqqq/qqqqqqqq/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQKQQQ w - - 0 1", "")
	r := New(Options{}).Search(t.Context(), g, Limits{Nodes: 100})
	checkLegal(t, g.Position, r.Lines[0].Moves)
	if r.Nodes > 30000 {
		t.Errorf("searched %d nodes", r.Nodes)
	}
}

func TestSearchIsReproducible(t *testing.T) {
	e := New(Options{})
	g := gameOf(t, benchPositions[2], "")
	first := e.Search(t.Context(), g, Limits{Depth: 9})
	e.Search(t.Context(), gameOf(t, benchPositions[3], ""), Limits{Depth: 9})
	e.Forget()
	if again := e.Search(t.Context(), g, Limits{Depth: 9}); again.Nodes != first.Nodes || !slices.Equal(again.Lines[0].Moves, first.Lines[0].Moves) {
		t.Errorf("got %+v, then %+v", first, again)
	}
}

func TestSearchAllocatesOnlyItsResult(t *testing.T) {
	e := New(Options{})
	g := gameOf(t, benchPositions[2], "")
	allocations := func(nodes uint64) float64 {
		return testing.AllocsPerRun(2, func() { e.Search(context.Background(), g, Limits{Nodes: nodes}) })
	}
	if few, many := allocations(100), allocations(50000); many > few {
		t.Errorf("%v allocations for 100 nodes, but %v for 50,000", few, many)
	}
}

func TestCancellingEndsAnEndlessSearch(t *testing.T) {
	g := gameOf(t, board.StartFEN, "")
	ctx, cancel := context.WithCancel(t.Context())
	e := New(Options{Threads: 2})
	r := e.Search(ctx, g, Limits{Progress: func(r Result) {
		if r.Depth == 7 {
			cancel()
		}
	}})
	checkLegal(t, g.Position, r.Lines[0].Moves)
	if r.Depth > 8 {
		t.Errorf("went on to depth %d", r.Depth)
	}
	checkLegal(t, g.Position, e.Search(ctx, g, Limits{}).Lines[0].Moves)
}

// edgeLover wants its pieces on the a-file, which no real evaluation does.
type edgeLover struct{}

func (edgeLover) Evaluate(p *board.Position) int {
	return 100 * ((p.Side(p.Turn) & board.FileA).Count() - (p.Side(p.Turn.Other()) & board.FileA).Count())
}

func TestEvaluationCanBeReplaced(t *testing.T) {
	e := New(Options{NewEvaluator: func() Evaluator { return edgeLover{} }})
	if m := e.Search(t.Context(), gameOf(t, board.StartFEN, ""), Limits{Depth: 1}).Lines[0].Moves[0]; m.String() != "b1a3" {
		t.Errorf("played %v", m)
	}
}

func TestBudgetLeavesTimeOnTheClock(t *testing.T) {
	for _, increment := range []time.Duration{0, 20 * time.Millisecond, time.Minute} {
		for _, movesToGo := range []int{0, 1, 40} {
			for remaining := time.Millisecond; remaining < 3*time.Hour; remaining += remaining / 3 {
				c := Clock{remaining, increment, movesToGo}
				if target, limit := c.Budget(); target <= 0 || target > limit || limit > remaining*2/3 {
					t.Fatalf("%+v: target %v, limit %v", c, target, limit)
				}
			}
		}
	}
}

func FuzzSearch(f *testing.F) {
	for i, fen := range benchPositions {
		f.Add(fen, i+1)
	}
	e := New(Options{})
	f.Fuzz(func(t *testing.T, fen string, level int) {
		if p, err := board.ParseFEN(fen); err == nil {
			r := e.Play(t.Context(), board.NewGame(p), level, 1, Limits{Nodes: 500, Lines: 2})
			if len(r.Lines) == 0 && len(p.LegalMoves()) > 0 {
				t.Error("no move was found")
			}
			for _, line := range r.Lines {
				checkLegal(t, p, line.Moves)
			}
		}
	})
}

// BenchmarkCancel reports how long a search in full flight takes to return.
func BenchmarkCancel(b *testing.B) {
	e := New(Options{Hash: 16})
	g := gameOf(b, benchPositions[2], "")
	var waits []time.Duration
	for b.Loop() {
		ctx, cancel := context.WithCancel(b.Context())
		cancelled := make(chan time.Time, 1)
		time.AfterFunc(20*time.Millisecond, func() {
			cancelled <- time.Now()
			cancel()
		})
		e.Search(ctx, g, Limits{})
		waits = append(waits, time.Since(<-cancelled))
	}
	slices.Sort(waits)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(waits[len(waits)-1].Seconds()*1000, "worst-ms")
}
