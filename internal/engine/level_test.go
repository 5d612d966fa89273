package engine

import (
	"context"
	"slices"
	"testing"

	"grandmastergrid/internal/engine/board"
)

// quick caps the top levels, which would otherwise make the tests slow.
var quick = Limits{Nodes: 6000}

func playOut(t *testing.T, g *board.Game, levels [2]int, seed uint64, plies int) {
	engines := [2]*Engine{New(Options{}), New(Options{})}
	for len(g.Moves) < plies && !g.Drawn() && len(g.Position.LegalMoves()) > 0 {
		turn := g.Position.Turn
		g.Play(engines[turn].Play(t.Context(), g, levels[turn], seed, quick).Lines[0].Moves[0])
	}
}

func TestMatesABareKing(t *testing.T) {
	for name, fen := range map[string]string{
		"queen":       "8/8/8/4k3/8/8/8/KQ6 w - - 0 1",
		"rook":        "8/8/8/4k3/8/8/8/KR6 w - - 0 1",
		"two bishops": "8/8/8/4k3/8/8/8/KBB5 w - - 0 1",
		"pawn":        "8/8/4k3/8/4K3/8/4P3/8 w - - 0 1",
	} {
		for _, level := range []int{1, FullStrength} {
			g := gameOf(t, fen, "")
			playOut(t, g, [2]int{level, FullStrength}, 1, 200)
			if p := &g.Position; p.Turn != board.Black || p.Checkers == 0 || len(p.LegalMoves()) > 0 {
				t.Errorf("level %d with a %s only reached %s", level, name, p.FEN())
			}
		}
	}
}

func TestLevelsSeeTheObvious(t *testing.T) {
	e := New(Options{})
	for _, c := range []struct {
		name, moves string
		lowest      int
		want        []string
	}{
		{"mate in one", "f2f3 e7e5 g2g4", 1, []string{"d8h4"}},
		{"a hanging queen", "e2e4 e7e5 g1f3 d8h4", 3, []string{"f3h4"}},
		{"a queen left hanging", "e2e4 d7d5 d1g4 a7a6 a2a3", 3, []string{"c8g4"}},
		{"recapturing a queen", "e2e4 e7e5 d2d3 d7d6 d3d4 h7h6 d4e5 d6e5 d1d8", 1, []string{"e8d8"}},
		{"recapturing a piece", "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6", 1, []string{"b7c6", "d7c6"}},
	} {
		g := gameOf(t, board.StartFEN, c.moves)
		for level := c.lowest; level <= FullStrength; level++ {
			for seed := range uint64(60 / level) {
				if m := e.Play(t.Context(), g, level, seed, quick).Lines[0].Moves[0]; !slices.Contains(c.want, m.String()) {
					t.Errorf("level %d, seed %d missed %s and played %v", level, seed, c.name, m)
				}
			}
		}
	}
}

func TestNoLevelIsDrawnToLoseAQueenOrBeMated(t *testing.T) {
	for _, l := range levels[:FullStrength-1] {
		for best := -500; best <= 1500; best += 100 {
			for _, score := range []int{best - board.Queen.Worth(), MateScore(-1)} {
				if aversion := l.aversion(score, best); aversion <= 0 {
					t.Errorf("%s has an aversion of %d to %d, where the best is %d", l.name, aversion, score, best)
				}
			}
		}
	}
}

func TestLevelsPlayOnUnlessTheyAreLosing(t *testing.T) {
	g := gameOf(t, board.StartFEN, "g1f3 g8f6 f3g1")
	back, _ := g.Position.ParseMove("f6g8")
	onward, _ := g.Position.ParseMove("e7e5")
	for _, l := range levels[:FullStrength-1] {
		for score, want := range map[int]board.Move{-50: onward, -900: back} {
			options := []option{{move: back}, {move: onward}}
			l.judge(g, options, []Line{{Moves: []board.Move{back}}, {Moves: []board.Move{onward}, Score: score}}, 0)
			liked := slices.MaxFunc(options, func(a, b option) int { return a.appeal - b.appeal })
			if liked.move != want {
				t.Errorf("%s prefers %v where playing on scores %d", l.name, liked.move, score)
			}
		}
	}
}

func TestSeedDecidesTheGame(t *testing.T) {
	play := func(seed uint64) string {
		g := gameOf(t, board.StartFEN, "")
		playOut(t, g, [2]int{2, 6}, seed, 30)
		return board.Line(g.Moves)
	}
	if first := play(1); play(1) != first || play(2) == first {
		t.Errorf("seed 1 should always, and seed 2 should not, play %s", first)
	}
}

func TestLevelIgnoresEarlierSearches(t *testing.T) {
	used := New(Options{})
	g := gameOf(t, benchPositions[2], "")
	used.Search(t.Context(), g, Limits{Depth: 10})
	got, want := used.Play(t.Context(), g, 7, 1, Limits{}), New(Options{}).Play(t.Context(), g, 7, 1, Limits{})
	if !slices.Equal(got.Lines[0].Moves, want.Lines[0].Moves) || got.Lines[0].Score != want.Lines[0].Score {
		t.Errorf("got %v, a new engine %v", got.Lines, want.Lines)
	}
}

func TestStyleChangesTheOdds(t *testing.T) {
	e := New(Options{})
	g := gameOf(t, board.StartFEN, "")
	times := func(liking float64) (played int) {
		style := func(m board.Move) float64 { return liking * float64(bit(m.String() == "d2d4")) }
		for seed := range uint64(200) {
			played += bit(e.Play(t.Context(), g, 2, seed, Limits{Style: style}).Lines[0].Moves[0].String() == "d2d4")
		}
		return played
	}
	if shunned, plain, liked := times(-9), times(0), times(2); shunned > 0 || plain == 0 || liked < 2*plain {
		t.Errorf("1.d4 was played %d times when shunned, %d with no style and %d when liked", shunned, plain, liked)
	}
}

func TestDifficulty(t *testing.T) {
	e := New(Options{})
	for _, c := range []struct {
		name, moves string
		least, most float64
	}{
		{"a forced move", "e2e4 f7f6 d1h5", 0, 0},
		{"a recapture", "e2e4 d7d5 e4d5 g8f6 b1c3 f6d5 c3d5", 0, 0.1},
		{"a quiet middlegame", "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 d2d3 g8f6 b1c3 d7d6 h2h3 h7h6 e1g1 e8g8", 0.6, 1},
	} {
		for _, level := range []int{2, FullStrength} {
			got := e.Play(t.Context(), gameOf(t, board.StartFEN, c.moves), level, 1, Limits{Depth: 1}).Difficulty
			if got < c.least || got > c.most {
				t.Errorf("%s has a difficulty of %.2f at level %d", c.name, got, level)
			}
		}
	}
}

func TestLevelsKeepToTheLimits(t *testing.T) {
	e := New(Options{})
	g := gameOf(t, board.StartFEN, "f2f3 e7e5 g2g4")
	only := g.Position.LegalMoves()[:3]
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for level := 1; level < FullStrength; level++ {
		for _, ctx := range []context.Context{t.Context(), cancelled} {
			result := e.Play(ctx, g, level, 1, Limits{Moves: only, Depth: 2, Lines: 2})
			if len(result.Lines) > 2 || result.Depth > 2 || !slices.Contains(only, result.Lines[0].Moves[0]) {
				t.Errorf("level %d gave %+v", level, result)
			}
		}
	}
}

func TestLevelsFinishAWonGame(t *testing.T) {
	for name, fen := range map[string]string{
		"a queen ahead":           "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
		"a rook against pawns":    "6k1/5ppp/8/8/8/8/5PPP/R5K1 b - - 0 1",
		"a queen against a minor": "8/8/3nk3/8/8/8/8/KQ6 w - - 0 1",
	} {
		for level := 3; level <= 5; level++ {
			g := gameOf(t, fen, "")
			playOut(t, g, [2]int{level, 1}, 1, 300)
			if p := &g.Position; p.Turn != board.Black || p.Checkers == 0 || len(p.LegalMoves()) > 0 {
				t.Errorf("level %d with %s only reached %s", level, name, p.FEN())
			}
		}
	}
}

func BenchmarkLevels(b *testing.B) {
	e := New(Options{})
	for level := 1; level < FullStrength; level++ {
		b.Run(LevelName(level), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				position, err := board.ParseFEN(benchPositions[i%len(benchPositions)])
				if err != nil {
					b.Fatal(err)
				}
				e.Play(b.Context(), board.NewGame(position), level, 1, Limits{})
			}
		})
	}
}

func TestLevelNames(t *testing.T) {
	for level, want := range map[int]string{2: "Beginner", 4: "Intermediate", 7: "Expert", -1: "Newcomer", 99: "Full strength"} {
		if got := LevelName(level); got != want {
			t.Errorf("level %d is %q, want %q", level, got, want)
		}
	}
}
