package rules_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"sync"
	"testing"

	"grandmastergrid/rules"
)

const (
	startFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
	promoter = "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1"
)

// play returns the position after some moves from a FEN.
func play(t testing.TB, fen, moves string) *rules.Position {
	t.Helper()
	p, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatalf("%s: %v", fen, err)
	}
	for _, text := range strings.Fields(moves) {
		m, err := p.ParseMove(text)
		if err != nil {
			t.Fatal(err)
		}
		p = mustPlay(t, p, m)
	}
	return p
}

func mustPlay(t testing.TB, p *rules.Position, m rules.Move) *rules.Position {
	next, err := p.Play(m)
	if err != nil {
		t.Error(err) // not Fatal, since other goroutines call this too
		return p
	}
	return next
}

func perft(t *testing.T, p *rules.Position, depth int) (n int) {
	if depth == 1 {
		return len(p.Moves())
	}
	for _, m := range p.Moves() {
		n += perft(t, mustPlay(t, p, m), depth-1)
	}
	return n
}

func TestPerft(t *testing.T) {
	for _, c := range []struct {
		fen          string
		depth, nodes int
	}{
		{startFEN, 4, 197281},
		{kiwipete, 3, 97862},
		{promoter, 3, 9467},
		{"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 4, 43238},
		{"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 3, 62379},
	} {
		if got := perft(t, play(t, c.fen, ""), c.depth); got != c.nodes {
			t.Errorf("%s: %d nodes at depth %d, want %d", c.fen, got, c.depth, c.nodes)
		}
	}
}

func TestPerftSuite(t *testing.T) {
	suite, err := os.ReadFile("../../shared/data/perft.epd")
	if err != nil {
		t.Skipf("the perft suite is not beside the checkout: %v", err)
	}
	for line := range strings.Lines(string(suite)) {
		fields := strings.Split(line, ";")
		for depth := 1; depth < len(fields); depth++ {
			want, err := strconv.Atoi(strings.Fields(fields[depth])[1])
			if err != nil {
				t.Fatal(err)
			}
			if want > 30_000 {
				break
			}
			if got := perft(t, play(t, fields[0], ""), depth); got != want {
				t.Errorf("%s: %d nodes at depth %d, want %d", fields[0], got, depth, want)
			}
		}
	}
}

func TestPlay(t *testing.T) {
	for _, c := range []struct{ name, fen, moves, want string }{
		{"a captured rook loses its right", "r3k2r/8/8/8/8/8/6B1/4K3 w kq - 0 1", "Bxa8", "B3k2r/8/8/8/8/8/8/4K3 b k - 0 1"},
		{"castling moves the rook", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1", "O-O O-O-O", "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2"},
		{"a rook that returns has no right", "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1", "Rh2 Ke7 Rh1", "8/4k3/8/8/8/8/8/R3K2R b Q - 3 2"},
		{"en passant is named when legal", "4k3/3p4/8/4P3/8/8/8/4K3 b - - 5 1", "d5", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2"},
		{"but not for a pinned pawn", "4k3/3p4/8/r3P2K/8/8/8/8 b - - 0 1", "d5 Kh4", "4k3/8/8/r2pP3/7K/8/8/8 b - - 1 2"},
		{"nor where it would bare the king", "4k3/3p4/8/r3P2K/8/8/8/8 b - - 0 1", "d5", "4k3/8/8/r2pP2K/8/8/8/8 w - - 0 2"},
		{"en passant removes the pawn", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2", "exd6", "4k3/8/3P4/8/8/8/8/4K3 b - - 0 2"},
		{"promotion", "4k3/P7/8/8/8/8/8/4K3 w - - 9 1", "a8=N", "N3k3/8/8/8/8/8/8/4K3 b - - 0 1"},
	} {
		if got := play(t, c.fen, c.moves).FEN(); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestPlayRefuses(t *testing.T) {
	for _, m := range []rules.Move{{}, {From: 12, To: 36}, {From: 52, To: 36}, {From: 12, To: 28, Promotion: 99}, {From: -1, To: 100}} {
		if _, err := rules.Start().Play(m); !errors.Is(err, rules.ErrIllegal) {
			t.Errorf("%v: got %v, want ErrIllegal", m, err)
		}
		if s := rules.Start().Captured(m); s != rules.NoSquare {
			t.Errorf("%v captures on %v", m, s)
		}
	}
}

func TestPass(t *testing.T) {
	p, err := play(t, "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2", "").Pass()
	if want := "4k3/8/8/3pP3/8/8/8/4K3 b - - 1 2"; err != nil || p.FEN() != want {
		t.Errorf("got %v, %v, want %s", p, err, want)
	}
	if _, err := play(t, startFEN, "e4 f5 Qh5+").Pass(); !errors.Is(err, rules.ErrIllegal) {
		t.Errorf("passing in check: got %v, want ErrIllegal", err)
	}
}

// TestRandomGames holds each played position against the same one read afresh,
// and each legal move against its spellings.
func TestRandomGames(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for game := range 18 {
		p := play(t, []string{startFEN, kiwipete, promoter}[game%3], "")
		for ply := 0; ply < 150 && len(p.Moves()) > 0; ply++ {
			fresh := play(t, p.FEN(), "")
			if fresh.Setup() != p.Setup() || fresh.InCheck() != p.InCheck() || len(fresh.Moves()) != len(p.Moves()) {
				t.Fatalf("%s differs when read from its FEN", p.FEN())
			}
			for _, m := range p.Moves() {
				for _, text := range []string{p.SAN(m), m.String(), strings.ToUpper(m.String())} {
					if got, err := p.ParseMove(text); got != m {
						t.Fatalf("%s: %s reads as %v, %v", p.FEN(), text, got, err)
					}
				}
			}
			m := p.Moves()[random.IntN(len(p.Moves()))]
			next := mustPlay(t, p, m)
			victim := p.Captured(m)
			if lost := men(p) - men(next); (lost == 1) != (victim != rules.NoSquare) || (lost == 1 && p.Board()[victim].Color == p.Turn()) {
				t.Fatalf("%s: %v takes %d men, but Captured is %v", p.FEN(), m, lost, victim)
			}
			p = next
		}
	}
}

func men(p *rules.Position) (n int) {
	for _, piece := range p.Board() {
		if piece.Kind != rules.NoKind {
			n++
		}
	}
	return n
}

func TestSharedBetweenGoroutines(t *testing.T) {
	p := play(t, kiwipete, "")
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			clear(p.Moves())
			if got := perft(t, p, 2); got != 2039 {
				t.Errorf("got %d nodes, want 2039", got)
			}
		})
	}
	group.Wait()
}

func BenchmarkPlay(b *testing.B) {
	p := play(b, kiwipete, "")
	m := p.Moves()[0]
	for b.Loop() {
		mustPlay(b, p, m)
	}
}
