package engine

import (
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

func TestBiasSwaysTheChoiceButNotTheScore(t *testing.T) {
	g := gameOf(t, board.StartFEN, "")
	favourite, _ := g.Position.ParseMove("h2h4")
	alone := bestLine(t, g, Limits{Depth: 1, Moves: []board.Move{favourite}})
	swayed := bestLine(t, g, Limits{Depth: 1, Bias: func(m board.Move) int { return 500 * bit(m == favourite) }})
	if swayed.Moves[0] != favourite || swayed.Score != alone.Score {
		t.Errorf("got %v, want %v", swayed, alone)
	}
}

func TestLevelNames(t *testing.T) {
	for level, want := range map[int]string{2: "Beginner", 4: "Intermediate", 7: "Expert", -1: "Newcomer", 99: "Full strength"} {
		if got := LevelName(level); got != want {
			t.Errorf("level %d is %q, want %q", level, got, want)
		}
	}
}
