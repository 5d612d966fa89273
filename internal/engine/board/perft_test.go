package board

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

// The counts agree with Stockfish 15.1's go perft.
var perftCases = []struct {
	name, fen string
	depth     int
	count     uint64
}{
	{"start", StartFEN, 5, 4865609},
	{"castling through and out of attack", "r3k2r/1b4bq/8/2n5/5N2/8/1B4BQ/R3K2R w KQkq - 0 1", 4, 4274277},
	{"rooks captured at home", "r3k2r/1P4P1/8/8/8/8/1p4p1/R3K2R b KQkq - 0 1", 4, 764007},
	{"en passant exposes the king along the rank", "8/2p1p3/8/K2P3r/5p2/7k/4P1P1/8 b - - 0 1", 5, 111120},
	{"en passant takes the checker", "8/8/8/2k5/3Pp3/8/8/4K2B b - d3 0 1", 6, 518564},
	{"promotions with check", "1n2k1n1/P1P4P/8/8/8/8/p1p4p/1N2K1N1 b - - 0 1", 4, 497971},
	{"pins and double checks", "4k3/4r3/1b5q/8/3NRB2/2Q1K1Nr/3P4/2b4n w - - 0 1", 4, 501706},
	{"middlegame", "r2q1rk1/pp2bppp/2n1bn2/3p2B1/3N4/2N3P1/PP2PPBP/R2Q1RK1 w - - 3 11", 4, 3256498},
}

func mustParse(t testing.TB, fen string) Position {
	t.Helper()
	p, err := ParseFEN(fen)
	if err != nil {
		t.Fatalf("%s: %v", fen, err)
	}
	return p
}

func TestPerft(t *testing.T) {
	for _, c := range perftCases {
		p := mustParse(t, c.fen)
		if got := p.Perft(c.depth); got != c.count {
			t.Errorf("%s: %d sequences of %d plies, want %d", c.name, got, c.depth, c.count)
		}
	}
}

func TestPerftSuite(t *testing.T) {
	const path = "../../../../shared/data/perft.epd"
	const quick = 5_000_000 // the largest count that is checked
	text, err := os.ReadFile(path)
	if err != nil {
		t.Skipf("the outside perft suite is not beside this checkout: %v", err)
	}
	checked := 0
	for line := range strings.Lines(string(text)) {
		fields := strings.Split(line, ";")
		for _, field := range fields[1:] {
			var depth int
			var want uint64
			if _, err := fmt.Sscanf(field, "D%d %d", &depth, &want); err != nil {
				t.Fatalf("%q: %v", line, err)
			}
			if want > quick {
				continue
			}
			checked++
			p := mustParse(t, fields[0])
			if p.Perft(depth) != want {
				t.Errorf("%s: %d at depth %d, want %d", fields[0], p.Perft(depth), depth, want)
			}
		}
	}
	if checked == 0 {
		t.Error("the suite held no counts")
	}
}

func BenchmarkPerft(b *testing.B) {
	p := Start()
	for b.Loop() {
		p.Perft(4)
	}
}
