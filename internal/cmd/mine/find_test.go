package main

import (
	"slices"
	"testing"

	"grandmastergrid/internal/cmd/mine/rating"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/train/puzzle"
)

func TestTheSeedAloneDecidesAGame(t *testing.T) {
	f := newFinder(hunts["wild"], rating.NewRater(rating.Model{}))
	play := func(seed uint64) (lines []string) {
		for _, g := range f.blunders(t.Context(), [2]*rival.Rival{f.cast[0], f.cast[1]}, seed) {
			lines = append(lines, board.Line(g.Moves))
		}
		return lines
	}
	first, other, again := play(1), play(2), play(1)
	if slices.Equal(first, other) || !slices.Equal(first, again) {
		t.Errorf("seed 1 gave %v and then %v; seed 2 gave %v", first, again, other)
	}
}

func TestNoBuiltInPuzzleHasATwin(t *testing.T) {
	kept := newStock()
	for i, p := range puzzle.BuiltIn() {
		if err := kept.add(&draft{Puzzle: p, Source: uint64(i)}); err != nil {
			t.Fatal(err)
		}
		if len(kept.drafts) <= i {
			t.Fatalf("%s has a twin", p.ID)
		}
	}
}

func TestTwins(t *testing.T) {
	outlineFor := func(source uint64, ply int, fen, moves string) *outline {
		line, err := puzzle.ParseMoves(moves)
		if err != nil {
			t.Fatal(err)
		}
		o, err := outlineOf(draft{Puzzle: puzzle.Puzzle{FEN: fen, Moves: line}, Source: source, Ply: ply})
		if err != nil {
			t.Fatal(err)
		}
		return &o
	}
	const unlike = "4k3/ppp5/8/3N4/7r/8/PPP5/1K6 b - -"
	mate := outlineFor(1, 60, "6k1/5ppp/8/8/8/8/r4PPP/1R4K1 b - -", "a2a3 b1b8")
	for name, c := range map[string]struct {
		other *outline
		want  bool
	}{
		"the colours swapped": {outlineFor(2, 9, "1r4k1/R4ppp/8/8/8/8/5PPP/6K1 w - -", "a7a6 b8b1"), true},
		"a rook elsewhere":    {outlineFor(2, 9, "6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b - -", "a2a4 d1d8"), true},
		"soon after":          {outlineFor(1, 64, unlike, "h4h5 d5f6"), true},
		"long after":          {outlineFor(1, 90, unlike, "h4h5 d5f6"), false},
		"in another game":     {outlineFor(2, 60, unlike, "h4h5 d5f6"), false},
	} {
		if got := mate.isTwin(c.other); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
