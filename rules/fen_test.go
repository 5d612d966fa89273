package rules_test

import (
	"strings"
	"testing"

	"grandmastergrid/rules"
)

const (
	pawnEnding = "4k3/p7/8/8/8/8/8/4K3 w - - 0 1"
	counted    = "4k3/8/8/8/8/8/8/R3K3 w - - 37 61"
	knightOdds = "r1bqkb1r/pppppppp/8/8/8/8/PPPPPPPP/NNNNKNNN w kq - 0 1"
)

var untidyFENs = map[string]string{
	"4k3/p7/8/8/8/8/8/4K3 w K - 0 1":                       pawnEnding,
	"4k3/p7/8/8/8/8/8/4K3 w - -":                           pawnEnding,
	"4k3/p7/8/8/8/8/8/4K3 w - - 0 0":                       pawnEnding,
	"4k3/p7/8/8/8/8/8/4K3":                                 pawnEnding,
	"4k3/p7/8/8/8/8/8/4K3 w - e6 0 1":                      pawnEnding,
	"4k3/p7/8/8/8/8/8/4K3 w - a1 - -":                      pawnEnding,
	"4k3/p7/8/8/8/8/8/4K3_w_-_-_0_1":                       pawnEnding,
	"\ufeff 4k3/p7/8/8/8/8/8/4K3\u00a0W  –\t— 0 1\r\n":     pawnEnding,
	`[FEN "4k3/p7/8/8/8/8/8/4K3 w - - 0 1"]`:               pawnEnding,
	"FEN: “4k3/p7/8/8/8/8/8/4K3 w - - 0 1”":                pawnEnding,
	`4k3/p7/8/8/8/8/8/4K3 w - - bm Kd2; id "a test";`:      pawnEnding,
	"4k3/8/8/3p4/8/8/8/4K3 w - d6 0 2":                     "4k3/8/8/3p4/8/8/8/4K3 w - - 0 2",
	"4k3/8/8/3nP3/8/8/8/4K3 w - d6 0 2":                    "4k3/8/8/3nP3/8/8/8/4K3 w - - 0 2",
	"4k3/3p4/8/3pP3/8/8/8/4K3 w - d6 0 2":                  "4k3/3p4/8/3pP3/8/8/8/4K3 w - - 0 2",
	"r3k2r/8/8/8/8/8/8/R4K1R b qkQK - 3 9":                 "r3k2r/8/8/8/8/8/8/R4K1R b kq - 3 9",
	"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w HAha -": startFEN,

	"[fen]4k3/p7/8/8/8/8/8/4K3 w - - 0 1[/FEN]":                pawnEnding,
	"4k3/p7/8/8/8/8/8/4K3 w - - 0 1 ;D1 5 ;D2 35":              pawnEnding,
	"4k3/p7/8/8/8/8/8/4K3 w - - 0 1 bm Kd2;":                   pawnEnding,
	"4k3/p7/8/8/8/8/8/4K3 w - - noop;":                         pawnEnding,
	`4k3/p7/8/8/8/8/8/4K3 w - - c0 "not; hmvc 9";`:             pawnEnding,
	"4k3/8/8/8/8/8/8/R3K3 w - - hmvc 37; fmvn 61;":             counted,
	`4k3/8/8/8/8/8/8/R3K3 w - -;id "a";FMVN 61;hmvc  37`:       counted,
	`[FEN "4k3/8/8/8/8/8/8/R3K3 w - - hmvc 37; fmvn 61"]`:      counted,
	"4k3/8/8/8/8/8/8/R3K3 w - - 0 1 bm Ra7; hmvc 37; fmvn 61;": counted,
	knightOdds: knightOdds,
}

var badFENs = map[string]string{
	"":                                          "empty",
	"hello world":                               "8 ranks",
	"8/8/8/8/8/8/8/4K3 w - - 0 1":               "Black has no king",
	"4k3/8/8/8/8/8/8/3KK3 w - - 0 1":            "White has 2 kings",
	"P3k3/8/8/8/8/8/8/4K3 w - - 0 1":            "pawn stands on a8",
	"4k3/8/8/8/8/8/8/4K2p w - - 0 1":            "pawn stands on h1",
	"4k3/8/8/8/8/8/4R3/4K3 w - - 0 1":           "Black is in check",
	"8/8/8/8/8/8/4k3/4K3 b - - 0 1":             "White is in check",
	"4k3/4r3/8/8/1p6/4B3/8/4K3 w - - 0 1 extra": "7 fields",
	"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1":     "9 pawns",
	"4k3/8/8/8/8/N7/PPPPPPPP/RNBQKBNR w - -":    "17 pieces",
	"4k4/8/8/8/8/8/8/4K3 w - - 0 1":             "rank 8 of the FEN needs 8 squares",
	"4k3/8/8/8/8/8/8/4K2X w - - 0 1":            "'X' on rank 1",
	"4k3/8/8/8/8/8/8/4K3 x - - 0 1":             "side to move",
	"4k3/8/8/8/8/8/8/4K3 w Z - 0 1":             "castling",
	"4k3/8/8/8/8/8/8/4K3 w - e9 0 1":            "en-passant",
	"4k3/8/8/8/8/8/8/4K3 w - - -4 1":            "half-move clock",
	"4k3/8/8/8/8/8/8/4K3 w - - hmvc many;":      "half-move clock",
	"4k3/8/8/8/8/8/8/4K3 w - - 0 1x":            "move number",
}

func TestParseFENTolerates(t *testing.T) {
	for text, want := range untidyFENs {
		if got := play(t, text, "").FEN(); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestParseFENNamesTheCause(t *testing.T) {
	for text, cause := range badFENs {
		if _, err := rules.ParseFEN(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want an error with %q", text, err, cause)
		}
	}
}

func TestSetupOutOfRange(t *testing.T) {
	s := rules.Start().Setup()
	s.Board[20] = rules.Piece{Color: rules.Black}
	s.EnPassant = 127
	s.HalfMoves = -3
	s.MoveNumber = -1
	if p, err := s.Position(); err != nil || p.Setup() != rules.Start().Setup() {
		t.Errorf("got %v, %v, want the start", p, err)
	}
	s.Board[20].Kind = 9
	if _, err := s.Position(); err == nil {
		t.Error("an unknown kind of piece was accepted")
	}
}

func FuzzParseFEN(f *testing.F) {
	f.Add(kiwipete)
	for _, seeds := range []map[string]string{untidyFENs, badFENs} {
		for text := range seeds {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := rules.ParseFEN(text)
		if err != nil {
			return
		}
		if again := play(t, p.FEN(), ""); again.Setup() != p.Setup() {
			t.Fatalf("%s is read back as %s", p.FEN(), again.FEN())
		}
		for _, m := range p.Moves() {
			next := mustPlay(t, p, m)
			if _, err := next.Setup().Position(); err != nil {
				t.Fatalf("%v from %s: %v", m, p.FEN(), err)
			}
		}
	})
}
