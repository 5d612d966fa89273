package league

import (
	"slices"
	"strings"
	"testing"
)

func TestStuck(t *testing.T) {
	for _, c := range []struct{ position, square, want string }{
		{"start", "a1", "The pawn on a2 is in the way."},
		{"start / e2e4", "a8", "The pawn on a7 is in the way."},
		{"start / e2e4", "h8", "The pawn on h7 is in the way."},
		{"start / a2a3 h7h6 h2h3", "f8", "The pawn on e7 is in the way."},
		{"W Ra1 Nb1 Bc1 Qd1 Pa2 Pa3 Pa4", "a1", "This rook is hemmed in"},
		{"start", "g1", "Knights cannot jump"},
		{"start", "e1", "This king is hemmed in"},
		{"start / a2a3 c8d7 g2g3", "e8", "This king is hemmed in"},
		{"start / h2h3 a7a5 f2f3 a8a6", "g1", "This knight is hemmed in"},
		{"start / e2e4 e7e5", "e4", "a lead of 2"},
		{"start / e2e4 e7e5 a2a3", "e5", "a lead of 2"},
		{"start / g2g4 a7a6 g1f3 a6a5", "f2", "The knight on f3 is in the way."},
		{"W Pe3 Qe4", "e3", "The queen on e4 is in the way."},
		{"W Pc3 sword=c4", "c3", "Only a king"},
		{"W Pd4 Nd5 B Pe5 baron=9", "d4", "Black has the Baron buff"},
		{"W Nb1{stunned}", "b1", "This knight was stunned"},
		{"W Ke1 Ne2 B Qe5", "e2", "attacked by the queen on e5"},
		{"start / e2e3 e7e6 f2f4 b7b6 g2g4 e6e5 f1g2 d8h4", "g1", "still be in check from the queen on h4"},
		{"start / d2d4 c8g4 c2c4 c7c6 d4d5 d8a5", "d5", "still be in check from the queen on a5"},
		{"W Qd1 Pa2 B Pd5 / d1d5", "a2", "Only the queen"},

		{"start", "e2", ""},
		{"start", "a8", ""},
		{"start", "e4", ""},
		{"start", "z9", ""},
	} {
		if got := position(t, c.position).Stuck(square(c.square)); !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s in %s: got %q, want %q", c.square, c.position, got, c.want)
		}
	}
}

func TestEveryPieceCanMoveOrSaysWhyNot(t *testing.T) {
	for _, p := range someNodes(t, 20) {
		for from := range p.node.sides[p.Actor()].all {
			moves := slices.ContainsFunc(p.actions, func(a Action) bool { return a.Kind == Move && a.From == from })
			if why := p.Stuck(from); moves != (why == "") || strings.Contains(why, "  ") || strings.Contains(why, "diagonally") {
				t.Fatalf("turn %d of seed %d: the piece on %v says %q", p.node.Turn, p.node.Seed, from, why)
			}
		}
	}
}
