package rival

import (
	"testing"

	"grandmastergrid/internal/engine/board"
)

// queenDown has Black lose the queen on move 3, and ends with White's fourth move since.
const queenDown = "e4 e5 Nf3 Qh4 Nxh4 Nc6 Nf3 d6 Nc3 Nf6 d4"

func TestHopeless(t *testing.T) {
	for _, c := range []struct {
		name, line, next string
		want             bool
	}{
		{"a level game", "e4 e5 Nf3 Nc6 Bc4 Bc5 d3 d6 Nc3", "Nf6", false},
		{"a queen down for four turns", queenDown, "Be7", true},
		{"a queen down for three", "e4 e5 Nf3 Qh4 Nxh4 Nc6 Nf3 d6 Nc3", "Nf6", false},
		{"a queen down, with a queen to take", "e4 e5 Nf3 Qh4 Nxh4 Nc6 Nf3 d6 Nc3 Nf6 d4 Be7 Qd2 h6 Qg5", "hxg5", false},
	} {
		g := gameOf(t, c.line)
		if got := Hopeless(t.Context(), g, moveOf(t, g, c.next)); got != c.want {
			t.Errorf("%s: got %v", c.name, got)
		}
	}
}

func TestOnlyTheMoveThatAllowsMateKeepsARivalPlaying(t *testing.T) {
	g := gameOf(t, "e4 e5 Nf3 Qh4 Nxh4 Nc6 Bc4 Nf6 Qf3 Be7 a3 Bd8 h3 Ne7 d3 d6 Nc3 Bd7 Be3")
	if Hopeless(t.Context(), g, moveOf(t, g, "Nh5")) || !Hopeless(t.Context(), g, moveOf(t, g, "O-O")) {
		t.Error("it should play Nh5 and be mated, but resign rather than castle")
	}
}

func TestARivalNeverResignsASetUpPosition(t *testing.T) {
	g := gameOf(t, queenDown)
	setUp := board.NewGame(positionsOf(g)[2])
	for _, m := range g.Moves[2:] {
		setUp.Play(m)
	}
	if Hopeless(t.Context(), setUp, moveOf(t, g, "Be7")) {
		t.Error("it resigned")
	}
}

func TestMatesIn(t *testing.T) {
	const longer = 3
	for fen, shortest := range map[string]int{
		"7k/8/6K1/8/8/8/8/R7 w - - 0 1": 1,
		"7k/8/5K2/8/8/8/8/R7 w - - 0 1": 2, // by a quiet move
		"7k/8/8/5K2/8/8/8/R7 w - - 0 1": 2,
		"7k/8/8/8/5K2/8/8/R7 w - - 0 1": longer,
		"7k/7P/8/6K1/8/8/8/8 w - - 0 1": longer, // stalemate is no mate
	} {
		p, err := board.ParseFEN(fen)
		if err != nil {
			t.Fatal(err)
		}
		for moves := 1; moves <= 2; moves++ {
			if got := matesIn(&p, moves); got != (moves >= shortest) {
				t.Errorf("%s: mate in %d is %v", fen, moves, got)
			}
		}
	}
}
