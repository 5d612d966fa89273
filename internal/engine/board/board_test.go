package board

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"grandmastergrid/rules"
)

// playRandomGames plays seeded random games from every perft position.
func playRandomGames(t *testing.T, games int, visit func(g *Game)) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, c := range perftCases {
		for range games {
			g := NewGame(mustParse(t, c.fen))
			for range 120 {
				visit(g)
				moves := g.Position.LegalMoves()
				if len(moves) == 0 || t.Failed() {
					break
				}
				g.Play(moves[random.IntN(len(moves))])
			}
		}
	}
}

func withoutNumber(fen string) string { return fen[:strings.LastIndex(fen, " ")] }

func TestAgreesWithRules(t *testing.T) {
	var judge *rules.Position
	playRandomGames(t, 10, func(g *Game) {
		var err error
		if n := len(g.Moves); n == 0 {
			judge, err = rules.ParseFEN(g.Start.FEN())
		} else {
			m := g.Moves[n-1]
			judge, err = judge.Play(rules.Move{From: rules.Square(m.From()), To: rules.Square(m.To()), Promotion: rules.Kind(m.Promotion())})
		}
		if err != nil {
			t.Fatalf("%s: %v", g.UCI(), err)
		}
		p := &g.Position
		ours := strings.Fields(Line(p.LegalMoves()))
		theirs := []string{}
		for _, m := range judge.Moves() {
			theirs = append(theirs, m.String())
		}
		slices.Sort(ours)
		slices.Sort(theirs)
		if !slices.Equal(ours, theirs) {
			t.Errorf("%s: moves %v, rules has %v", g.UCI(), ours, theirs)
		}
		if withoutNumber(p.FEN()) != withoutNumber(judge.FEN()) || (p.Checkers != 0) != judge.InCheck() {
			t.Errorf("%s: reached %s, rules has %s", g.UCI(), p.FEN(), judge.FEN())
		}
		over := g.Drawn() || len(ours) == 0
		if over != judge.Outcome().Over() {
			t.Errorf("%s: over is %v, rules has %v", g.UCI(), over, judge.Outcome())
		}
	})
}

func TestPlayingMatchesParsing(t *testing.T) {
	playRandomGames(t, 20, func(g *Game) {
		if parsed := mustParse(t, g.Position.FEN()); parsed != g.Position {
			t.Errorf("%s: keys or checks differ from those of its FEN", g.UCI())
		}
	})
}

func TestGeneratesJudgesAnySixteenBits(t *testing.T) {
	playRandomGames(t, 1, func(g *Game) {
		if len(g.Moves)%16 != 0 {
			return
		}
		var l List
		g.Position.Noisy(&l)
		g.Position.Quiet(&l)
		for bits := range 1 << 16 {
			if m := Move(bits); g.Position.Generates(m) != slices.Contains(l.Moves[:l.Len], m) {
				t.Fatalf("%s: wrong about %#x", g.Position.FEN(), bits)
			}
		}
	})
}

func TestExchanges(t *testing.T) {
	for _, c := range []struct {
		fen, move string
		gain      int
	}{
		{"4k3/8/8/3p4/8/8/8/3RK3 w - - 0 1", "d1d5", 100},
		{"4k3/8/4p3/3p4/8/8/8/3RK3 w - - 0 1", "d1d5", -400},
		{"3rk3/8/8/3p4/8/8/3R4/3RK3 w - - 0 1", "d2d5", 100},    // backed up from behind
		{"3qk3/3r4/8/3p4/8/8/3R4/3RK3 w - - 0 1", "d2d5", -400}, // and so is the defender
		{"8/8/4k3/3p4/8/8/3R4/3RK3 w - - 0 1", "d2d5", 100},     // the king may not retake
		{"4k3/2p5/8/3pP3/8/8/8/4K3 w - d6 0 1", "e5d6", 0},      // en passant
		{"r3k3/2P5/8/8/8/8/8/4K3 w - - 0 1", "c7c8q", -100},     // the new queen falls
		{"4k3/8/2p5/8/8/2N5/8/4K3 w - - 0 1", "c3d5", -320},     // a quiet move that hangs
	} {
		p := mustParse(t, c.fen)
		m, legal := p.ParseMove(c.move)
		if !legal || !p.Gains(m, c.gain) || p.Gains(m, c.gain+1) {
			t.Errorf("%s in %s should gain exactly %d", c.move, c.fen, c.gain)
		}
	}
}

func TestParseFEN(t *testing.T) {
	for fen, want := range map[string]string{
		"4k3/p7/8/8/8/8/8/4K3 w K -":        "4k3/p7/8/8/8/8/8/4K3 w - - 0 1",
		"4k3/8/8/3p4/8/8/8/4K3 w - d6 0 0":  "4k3/8/8/3p4/8/8/8/4K3 w - - 0 1",
		"4k3/8/8/K2pP2r/8/8/8/8 w - d6 7 9": "4k3/8/8/K2pP2r/8/8/8/8 w - - 7 1",
		"4k3/8/8/4P3/8/8/8/4K3 w - d6 0 1":  "4k3/8/8/4P3/8/8/8/4K3 w - - 0 1",
		"8/8/8/8/8/8/8/4K3 w - - 0 1":       "one king",
		"4k3/8/8/8/8/8/8/3KK3 w - - 0 1":    "one king",
		"P3k3/8/8/8/8/8/8/4K3 w - - 0 1":    "pawn",
		"4k3/8/8/8/8/8/4R3/4K3 w - - 0 1":   "in check",
		"4k4/8/8/8/8/8/8/4K3 w - - 0 1":     "rank 8",
		"4k2 /8/8/8/8/8/8/4K3 w - - 0 1":    "FEN needs",
	} {
		p, err := ParseFEN(fen)
		if err != nil && !strings.Contains(err.Error(), want) || err == nil && p.FEN() != want {
			t.Errorf("%s: got %v, %s; want %s", fen, err, p.FEN(), want)
		}
	}
}

func TestUCIStartsAfterTheLastPass(t *testing.T) {
	g := NewGame(Start())
	for _, m := range []string{"e2e4", "0000", "d2d4"} {
		if err := g.PlayText(m); err != nil {
			t.Fatal(err)
		}
	}
	if want := "fen rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 1 moves d2d4"; g.UCI() != want {
		t.Errorf("got %s, want %s", g.UCI(), want)
	}
}

func FuzzParseFEN(f *testing.F) {
	for _, c := range perftCases {
		f.Add(c.fen)
	}
	f.Fuzz(func(t *testing.T, fen string) {
		p, err := ParseFEN(fen)
		if err != nil {
			return
		}
		if again := mustParse(t, p.FEN()); again != p {
			t.Errorf("%q changes when written and read back", fen)
		}
		p.Perft(2)
	})
}
