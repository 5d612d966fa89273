package main

import (
	"testing"

	"grandmastergrid/internal/engine/board"
)

func TestOnlyTheCarefulPlayerSavesAnAttackedQueen(t *testing.T) {
	// The knight can win a pawn, but a pawn attacks the queen.
	p, err := board.ParseFEN("6k1/8/1p6/4p2p/3Q4/6N1/8/K7 w - - 0 1")
	if err != nil {
		t.Fatal(err)
	}
	for name, alwaysSaves := range map[string]bool{"greedy": false, "careful": true} {
		saves := true
		for _, m := range favourites(&p, beginners[name]) {
			saves = saves && m.String()[:2] == "d4"
		}
		if saves != alwaysSaves {
			t.Errorf("%s always moves the queen: got %v, want %v", name, saves, alwaysSaves)
		}
	}
}
