package eval

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"grandmastergrid/internal/engine/board"
)

func mustParse(t *testing.T, fen string) *board.Position {
	t.Helper()
	p, err := board.ParseFEN(fen)
	if err != nil {
		t.Fatalf("%s: %v", fen, err)
	}
	return &p
}

// swapSides turns the board over and exchanges the colours.
func swapSides(fen string) string {
	swapCase := func(r rune) rune {
		if unicode.IsUpper(r) {
			return unicode.ToLower(r)
		}
		return unicode.ToUpper(r)
	}
	fields := strings.Fields(fen)
	ranks := strings.Split(strings.Map(swapCase, fields[0]), "/")
	slices.Reverse(ranks)
	return strings.Join(ranks, "/") + map[string]string{"w": " b ", "b": " w "}[fields[1]] + strings.Map(swapCase, fields[2]) + " -"
}

func TestSymmetricAndUnaffectedByTheCache(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	var cached, other Classical
	for range 40 {
		p := board.Start()
		for moves, ply := p.LegalMoves(), 0; len(moves) > 0 && ply < 300; moves, ply = p.LegalMoves(), ply+1 {
			score := cached.Evaluate(&p)
			if swapped := other.Evaluate(mustParse(t, swapSides(p.FEN()))); swapped != score {
				t.Fatalf("%s scores %d, but %d with the sides swapped", p.FEN(), score, swapped)
			}
			if _, known := mopUp(&p); !known {
				other.begin(&p)
				other.pawnsAndKings()
				if fresh := other.finish() * (1 - 2*int(p.Turn)); fresh != score {
					t.Fatalf("%s scores %d, but %d without the cache", p.FEN(), score, fresh)
				}
			}
			p.Play(moves[random.IntN(len(moves))])
		}
	}
}

// Two structures with one key would make a search depend on what the cache held before it.
func TestEachPlacingOfKingsAndAPawnHasItsOwnKey(t *testing.T) {
	rankWith := func(piece string, file int) string {
		return strings.ReplaceAll(fmt.Sprint(file, piece, 7-file), "0", "")
	}
	seen := map[uint64]string{}
	for kings := range 64 {
		for square := 8; square < 56; square++ {
			for _, pawn := range []string{"P", "p"} {
				ranks := []string{rankWith("k", kings/8), "8", "8", "8", "8", "8", "8", rankWith("K", kings%8)}
				ranks[square/8] = rankWith(pawn, square%8)
				placement := strings.Join(ranks, "/")
				turn := map[string]string{"P": " b - -", "p": " w - -"}[pawn] // the pawn may give check
				key := pawnsAndKingsKey(mustParse(t, placement+turn))
				if other, taken := seen[key]; taken {
					t.Fatalf("%s has the key of %s", placement, other)
				}
				seen[key] = placement
			}
		}
	}
}

func TestPrefers(t *testing.T) {
	var e Classical
	for _, c := range []struct{ name, better, worse string }{
		{"a knight more", "rnbqkb1r/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"},
		{"a central knight", "4k3/ppp2ppp/2n5/8/4N3/8/PPP2PPP/4K3", "4k3/ppp2ppp/2n5/8/8/8/PPP2PPP/4K2N"},
		{"a sheltered king", "r2q1rk1/ppp2ppp/2nb1n2/8/8/2NB1N2/PPP2PPP/R2Q1RK1", "r2q1rk1/ppp2ppp/2nb1n2/8/5PPP/2NB1N2/PPP5/R2Q1RK1"},
		{"healthy pawns", "4k3/ppp2ppp/8/8/8/8/PPP2PPP/4K3", "4k3/ppp2ppp/8/8/8/2P2P2/P1P2P1P/4K3"},
		{"an advanced passer", "r5k1/5ppp/2P5/8/8/8/5PPP/2R3K1", "r5k1/5ppp/8/8/8/2P5/5PPP/2R3K1"},
		{"a bare king at the edge", "4k3/8/4K3/8/8/8/8/R7", "8/8/8/4k3/8/4K3/8/R7"},
		{"the bishop's corner", "7k/8/5K2/8/8/8/8/1NB5", "k7/8/2K5/8/8/8/8/1NB5"},
	} {
		better, worse := e.Evaluate(mustParse(t, c.better+" w - -")), e.Evaluate(mustParse(t, c.worse+" w - -"))
		if better <= worse {
			t.Errorf("%s scores %d, the alternative %d", c.name, better, worse)
		}
	}
}

func TestKnowsWhatCannotWin(t *testing.T) {
	var e Classical
	for _, placement := range []string{"4k3/8/8/8/8/8/8/1NN1K3", "4k3/p7/8/8/8/8/8/2B1K3", "7k/8/8/7P/8/8/8/4KB2", "k7/8/8/P7/8/8/8/4K3"} {
		if score := e.Evaluate(mustParse(t, placement+" w - -")); score > 0 {
			t.Errorf("%s scores %d", placement, score)
		}
	}
	if score := e.Evaluate(mustParse(t, "7k/8/8/7P/8/8/8/2B1K3 w - -")); score < 100 {
		t.Errorf("the right bishop scores only %d", score)
	}
}
