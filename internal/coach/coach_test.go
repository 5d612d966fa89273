package coach

import (
	"os"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

const (
	opera = `1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5
10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0`
	scholar = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"
)

func TestMain(m *testing.M) {
	if fault := os.Getenv(faultVariable); fault != "" {
		actAsEngine(fault)
		return
	}
	goleak.VerifyTestMain(m)
}

func quick() *Coach { return New(Config{Percent: 10}) }

func read(t testing.TB, text string) *pgn.Game {
	t.Helper()
	g, err := pgn.NewReader(strings.NewReader(text)).Read()
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func from(t testing.TB, fen, moves string) *pgn.Game {
	t.Helper()
	return read(t, `[FEN "`+fen+`"] `+moves+" *")
}

func first(g *pgn.Game, plies int) *pgn.Game {
	return &pgn.Game{Start: g.Start, Moves: g.Moves[:plies:plies]}
}

func move(t testing.TB, g *pgn.Game, san string) rules.Move {
	t.Helper()
	m, err := g.Last().ParseMove(san)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func reviewed(t testing.TB, c *Coach, g *pgn.Game) Review {
	t.Helper()
	r, err := c.Review(t.Context(), g, nil)
	if err != nil || len(r) != len(g.Moves) {
		t.Fatalf("%d verdicts on %d moves: %v", len(r), len(g.Moves), err)
	}
	return r
}

func written(t testing.TB, g *pgn.Game) string {
	t.Helper()
	var text strings.Builder
	if err := pgn.Write(&text, g); err != nil {
		t.Fatal(err)
	}
	return text.String()
}
