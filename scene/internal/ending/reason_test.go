package ending

import (
	"math/rand/v2"
	"slices"
	"testing"

	"grandmastergrid/internal/draw"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// In random endings with few pieces, each square that the rules deny a trapped king has its reason.
func TestEveryEscapeHasItsReason(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 9))
	found := map[rules.Reason]int{}
	for found[rules.Checkmate] < 25 || found[rules.Stalemate] < 5 {
		setup := rules.Setup{Turn: rules.Black, EnPassant: rules.NoSquare}
		for _, kind := range []rules.Kind{rules.Queen, rules.Rook, rules.Rook, rules.Bishop, rules.Knight, rules.Pawn, rules.King} {
			setup.Board[random.IntN(64)] = rules.Piece{Kind: kind}
		}
		setup.Board[random.IntN(64)] = rules.Piece{Color: rules.Black, Kind: rules.Pawn}
		setup.Board[random.IntN(64)] = rules.Piece{Color: rules.Black, Kind: rules.King}
		p, err := setup.Position()
		if err != nil || len(p.Moves()) > 0 {
			continue
		}
		found[p.Outcome().Reason]++
		r := explain(&draw.Layout{Board: p.Board()}, rules.Black)
		if (len(r.checkers) > 0) != p.InCheck() {
			t.Errorf("%s has the checkers %v", p.FEN(), r.checkers)
		}
		for _, e := range r.escapes {
			if e.own == (e.guard != rules.NoSquare) {
				t.Errorf("in %s, %v has the reason %+v", p.FEN(), e.square, e)
			}
		}
	}
}

func TestPinsAndBlockedPawnsAreNamed(t *testing.T) {
	pinnedOnG8 := []line{{from: rules.SquareAt(0, 7), to: rules.SquareAt(6, 7)}}
	for _, c := range []struct {
		fen     string
		pins    []line
		blocked []rules.Square
	}{
		{"R5bk/8/6K1/p7/P7/8/8/8 b - -", pinnedOnG8, []rules.Square{rules.SquareAt(0, 4)}}, // a stalemate
		{"R5bk/5Npp/8/8/8/8/8/K7 b - -", pinnedOnG8, nil},                                  // the bishop could take the knight
		{"R5rk/5Npp/8/8/8/8/8/K7 b - -", nil, nil},                                         // the rook could not
	} {
		p, err := rules.ParseFEN(c.fen)
		if err != nil {
			t.Fatal(err)
		}
		r := explain(&draw.Layout{Board: p.Board()}, rules.Black)
		if len(p.Moves()) > 0 || !slices.Equal(r.pins, c.pins) || !slices.Equal(r.blocked, c.blocked) {
			t.Errorf("%s has the pins %v and the blocked pawns %v", c.fen, r.pins, r.blocked)
		}
	}
}

func TestLeagueNamesItsGuards(t *testing.T) {
	ladder, err := rules.ParseFEN("5R1k/5R2/8/8/8/8/8/K7 b - -")
	if err != nil {
		t.Fatal(err)
	}
	state := league.Start(1).State()
	state.Board = ladder.Board()
	state.Turn = 2
	state.Sides = [2]league.Side{}
	p, err := state.Position()
	if err != nil {
		t.Fatal(err)
	}
	r := explain(&draw.Layout{Board: p.Board(), League: p}, rules.Black)
	for _, e := range r.escapes {
		if want := rules.SquareAt(5, e.square.Rank()); e.guard != want {
			t.Errorf("%v is guarded from %v, want %v", e.square, e.guard, want)
		}
	}
	if len(r.escapes) != 3 {
		t.Errorf("the escapes are %v", r.escapes)
	}
}
