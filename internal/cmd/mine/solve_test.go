package main

import (
	"slices"
	"strings"
	"testing"

	"grandmastergrid/internal/cmd/mine/rating"
	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/train/puzzle"
)

func TestWhatMakesAPuzzle(t *testing.T) {
	rater := rating.NewRater(rating.Model{Mean: 1500})
	for _, c := range []struct{ name, fen, move, want, themes string }{
		{"a mate in one", "6k1/5ppp/8/8/8/8/r4PPP/1R4K1 b - -", "a2a3", "b1b8", "backRankMate endgame mate mateIn1 oneMove"},
		{"a fork is played out", "4k3/r4ppp/8/P2N4/8/8/5PPP/6K1 b - -", "a7a8", "d5c7 . c7a8", "endgame fork short"},
		{"a sacrifice", "2r3k1/pp3ppp/1q6/8/8/8/r3QPPP/4R1K1 b - -", "a2a3", "e2e8 c8e8 e1e8", "backRankMate endgame mate mateIn2 sacrifice short"},
		{"two ways to win", "7k/r5pp/8/8/8/1B6/5PPP/2Q3K1 b - -", "h7h6", "", ""},
		{"an even trade", "3q2k1/5ppp/8/8/8/8/5PPP/3QK3 b - -", "d8d1", "", ""},
		{"a piece put where it is taken", "3q2k1/5pp1/7p/8/8/2P4P/4QPP1/6K1 b - -", "d8d4", "", ""},
	} {
		start, err := board.ParseFEN(c.fen)
		if err != nil {
			t.Fatal(err)
		}
		g := board.NewGame(start)
		if err := g.PlayText(c.move); err != nil {
			t.Fatal(err)
		}
		solution, err := solve(t.Context(), g, ownJudge(engine.New(engine.Options{}), 20000))
		if err != nil {
			t.Fatal(err)
		}
		var d *draft
		if solution != nil {
			d = newDraft(t.Context(), g, solution, 0, 60, rater)
		}
		switch {
		case d == nil && c.want == "":
		case d == nil, !matches(d.MovesText(), c.move+" "+c.want), strings.Join(d.Themes, " ") != c.themes:
			t.Errorf("%s: got %v, want %q with %s", c.name, d, c.want, c.themes)
		}
	}
}

func TestVerifyRefusesALineWithAnotherGoodMove(t *testing.T) {
	for _, c := range []struct {
		name, fen, moves string
		want             bool
	}{
		{"a fork", "4k3/r4ppp/8/P2N4/8/8/5PPP/6K1 b - -", "a7a8 d5c7 e8d7 c7a8", true},
		{"the wrong first move", "4k3/r4ppp/8/P2N4/8/8/5PPP/6K1 b - -", "a7a8 d5b6 e8e7 b6a8", false},
		{"a mate in two", "2r3k1/pp3ppp/1q6/8/8/8/r3QPPP/4R1K1 b - -", "a2a3 e2e8 c8e8 e1e8", true},
		{"two ways to take", "4k3/r4ppp/8/P2N4/8/5B2/5PPP/6K1 b - -", "a7a8 d5c7 e8d7 c7a8", false},
	} {
		moves, err := puzzle.ParseMoves(c.moves)
		if err != nil {
			t.Fatal(err)
		}
		g, solution, err := puzzle.Puzzle{FEN: c.fen, Moves: moves}.Game()
		if err != nil {
			t.Fatal(err)
		}
		j := ownJudge(engine.New(engine.Options{}), 20000)
		got, err := verify(t.Context(), g, solution, j)
		if err != nil || got != c.want {
			t.Errorf("%s: got %v, %v", c.name, got, err)
		}
	}
}

// matches compares moves with a pattern in which a dot is any move.
func matches(moves, pattern string) bool {
	return slices.EqualFunc(strings.Fields(moves), strings.Fields(pattern), func(m, want string) bool { return want == "." || m == want })
}

func TestOnlyAWideGapBelowAWinIsAccepted(t *testing.T) {
	for _, c := range []struct {
		best, second int
		want         bool
	}{
		{400, 0, true},
		{engine.MateScore(2), -300, true},
		{engine.MateScore(2), engine.MateScore(5), false},
		{engine.MateScore(2), 400, false},
		{engine.MateScore(2), 250, true},
		{600, 250, false},
		{300, 100, false},
		{50, -600, false},
	} {
		if got := final.accepts([]engine.Line{{Score: c.best}, {Score: c.second}}); got != c.want {
			t.Errorf("%d against %d: got %v", c.best, c.second, got)
		}
	}
}
