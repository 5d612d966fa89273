package board

import (
	"testing"

	"grandmastergrid/rules"
)

// TestParseSANAgreesWithRules tries every piece's move to every square, legal or not.
func TestParseSANAgreesWithRules(t *testing.T) {
	playRandomGames(t, 1, func(g *Game) {
		if len(g.Moves)%8 != 0 {
			return
		}
		judge, err := rules.ParseFEN(g.Position.FEN())
		if err != nil {
			t.Fatal(err)
		}
		texts := []string{"O-O", "O-O-O"}
		for to := range Square(64) {
			for _, origin := range []string{"", "N", "B", "R", "Q", "K", "ax", "bx", "dx", "ex", "gx", "Nb", "R1"} {
				texts = append(texts, origin+to.String(), origin+to.String()+"=N")
			}
		}
		for _, text := range texts {
			got, ok := g.Position.ParseSAN(text)
			if !ok {
				continue
			}
			want, err := judge.ParseMove(text)
			exact, _ := g.Position.ParseMove(want.String())
			if err != nil || got != exact {
				t.Errorf("%s: %s is read as %v, and by rules as %v, %v", judge.FEN(), text, got, want, err)
			}
		}
	})
}
