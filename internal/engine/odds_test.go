package engine

import (
	"testing"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
)

// TestOddsGamesArePlayed covers the most material that the rules let a game start with.
func TestOddsGamesArePlayed(t *testing.T) {
	e := New(Options{})
	for _, fen := range []string{
		"r1bqkb1r/pppppppp/8/8/8/8/PPPPPPPP/NNNNKNNN w kq - 0 1",
		"qqqqkqqq/pppppppp/8/8/8/8/PPPPPPPP/QQQQKQQQ w - - 0 1",
		"4k3/pppppppp/8/8/8/8/QQQQQQQQ/QQQQKQQQ w - - 0 1",
		"bbbbkbbb/bbbbbbbb/8/8/8/8/NNNNNNNN/NNNNKNNN w - - 0 1",
	} {
		judge, err := rules.ParseFEN(fen)
		if err != nil {
			t.Fatal(err)
		}
		g := gameOf(t, fen, "")
		for ply := 0; ply < 30 && !judge.Outcome().Over(); ply++ {
			result := e.Play(t.Context(), g, 1+ply%FullStrength, 1, Limits{Nodes: 2000})
			m := result.Lines[0].Moves[0]
			judge, err = judge.Play(rules.Move{From: rules.Square(m.From()), To: rules.Square(m.To()), Promotion: rules.Kind(m.Promotion())})
			if err != nil {
				t.Fatalf("%s after %s: %v", fen, board.Line(g.Moves), err)
			}
			g.Play(m)
		}
	}
}
