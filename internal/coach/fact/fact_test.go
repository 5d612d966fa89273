package fact

import (
	"strings"
	"testing"

	"grandmastergrid/internal/engine/board"
)

// The hints' property test, in package coach, checks facts against the rules.
// These are the near misses that it might not meet.
func TestOnlyWhatHoldsIsSaid(t *testing.T) {
	for _, c := range []struct {
		why, fen, line string
		mateIn         int
		want           string
	}{
		{"a false mate", "6k1/5pp1/7p/8/8/8/8/R3K3 w - -", "a1a8", 3, "gives check"},
		{"stalemate", "7k/8/6K1/8/8/8/8/5Q2 w - -", "f1f7", 1, "moves the queen to f7"},
		{"the shortest mate", "7k/8/8/8/8/8/R7/1R2K3 w - -", "a2a7", 5, "forces mate in 2"},
		{"fifty moves first", "7k/8/8/8/8/8/R7/1R2K3 w - - 99 80", "a2a7", 2, "moves the rook to a7"},
		{"a forker that is taken", "r3k3/8/1b6/3N4/8/8/8/7K w - -", "d5c7", 0, "gives check"},
		{"a pinner that is taken", "4k3/8/5n2/8/4r3/8/8/R4K2 w - -", "a1e1 e4e1", 0, "puts the rook on the open e-file"},
		{"an even trade", "4k3/8/4p3/3n4/8/2N5/8/4K3 w - -", "c3d5 e6d5", 0, "takes the knight on d5"},
		{"the exchange", "4k3/8/4p3/3r4/8/2N5/8/4K3 w - -", "c3d5 e6d5", 0, "wins the rook on d5 for a knight"},
		{"a pinned defender", "4k3/8/4p3/3n4/8/2N5/8/4RK2 w - -", "c3d5 e8d7", 0, "wins the knight on d5"},
		{"a poisoned pawn", "4k3/1q6/8/7p/8/8/6R1/4K2R w - -", "h1h5 b7g2", 0, "takes the pawn on h5"},
		{"en passant", "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6 e8d7", 0, "wins the pawn on d5"},
		{"a retreat", "4k3/8/8/8/3p4/2N5/8/4K3 w - -", "c3e4", 0, "saves the knight on c3"},
		{"no retreat", "4k3/8/8/5p2/3p4/2N5/8/4K3 w - -", "c3e4", 0, "moves the knight to e4"},
		{"a threat of mate", "6k1/5ppp/8/8/8/8/P4PPP/R5K1 w - -", "a1b1", 0, "threatens mate in one and puts the rook on the open b-file"},
		{"room for the king", "1r4k1/5ppp/8/8/8/8/5PPP/6K1 w - -", "h2h3", 0, "stops the threat of mate"},
		{"castling", "4k3/8/8/8/8/8/8/R3K3 w Q -", "e1c1", 0, "castles queenside"},
	} {
		p, err := board.ParseFEN(c.fen)
		if err != nil {
			t.Fatal(c.why, err)
		}
		line := board.NewGame(p)
		for move := range strings.FieldsSeq(c.line) {
			if err := line.PlayText(move); err != nil {
				t.Fatal(c.why, err)
			}
		}
		if got := Phrase(Find(board.NewGame(p), line.Moves, c.mateIn)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.why, got, c.want)
		}
	}
}
