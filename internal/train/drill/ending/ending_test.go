package ending

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
)

var endings = []struct {
	name, fen string
	goal      Goal
	longest   int // the published figure, for a mate
}{
	{"queen", "8/8/8/4k3/8/8/8/KQ6 w", Mate, 10},
	{"rook", "8/8/8/4k3/8/8/8/KR6 w", Mate, 16},
	{"rooks", "8/8/8/4k3/8/8/8/KRR5 w", Mate, 7},
	{"bishops", "8/8/8/4k3/8/8/8/KBB5 w", Mate, 19},
	{"pawn", "8/8/8/4k3/8/8/3P4/K7 w", Promotion, 0},
	{"lucena", "1K1k4/1P6/8/8/8/8/r7/2R5 w", Promotion, 0},
	{"philidor", "4k3/R7/7r/3KP3/8/8/8/8 b", Uncounted, 0},
}

func parse(t testing.TB, fen string) *rules.Position {
	t.Helper()
	p, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func plain(t testing.TB, p *rules.Position) *board.Position {
	t.Helper()
	converted, err := board.ParseFEN(p.FEN())
	if err != nil {
		t.Fatal(err)
	}
	return &converted
}

func solveFor(t testing.TB, p *rules.Position, goal Goal, earlier *Tables) *Tables {
	t.Helper()
	tables, err := Solve(context.Background(), plain(t, p), board.White, goal, earlier)
	if err != nil {
		t.Fatal(err)
	}
	return tables
}

func TestEachEndingAgreesWithTheRules(t *testing.T) {
	for _, e := range endings {
		t.Run(e.name, func(t *testing.T) {
			start := parse(t, e.fen)
			tables := solveFor(t, start, e.goal, nil)
			pieces := start.Board()
			if e.longest > 0 {
				at, _ := tables.locate(plain(t, start), board.White)
				if got := int(slices.Max(tables.tables[at.material].moves)); got != e.longest {
					t.Errorf("the longest mate takes %d moves, want %d", got, e.longest)
				}
			}
			dice := rand.New(rand.NewPCG(1, 2))
			for range 300 {
				checkAgainstMoves(t, tables, scatter(pieces, dice))
			}
		})
	}
}

// scatter puts all but the pawn on random squares.
func scatter(pieces rules.Board, dice *rand.Rand) *rules.Position {
	for {
		setup := rules.Setup{Turn: rules.Color(dice.IntN(2)), EnPassant: rules.NoSquare}
		squares := slices.DeleteFunc(dice.Perm(64), func(sq int) bool { return pieces[sq].Kind == rules.Pawn })
		for sq, piece := range pieces {
			if piece.Kind == rules.Pawn {
				setup.Board[sq] = piece
			} else if piece.Kind != rules.NoKind {
				setup.Board[squares[0]] = piece
				squares = squares[1:]
			}
		}
		if p, err := setup.Position(); err == nil {
			return p
		}
	}
}

// checkAgainstMoves holds a position's value to those of the positions that package rules says it leads to.
func checkAgainstMoves(t *testing.T, tables *Tables, p *rules.Position) {
	t.Helper()
	got := tables.Probe(plain(t, p), board.White)
	var wins []int
	for _, m := range p.Moves() {
		next, err := p.Play(m)
		if err != nil {
			t.Fatal(err)
		}
		value := tables.Probe(plain(t, next), board.White)
		if !value.Known && m.Promotion == rules.NoKind {
			t.Fatalf("%s is not in the tables", next.FEN())
		}
		if value.Wins {
			wins = append(wins, value.Moves)
		}
	}
	want := len(wins) > 0
	if p.Turn() == rules.Black {
		want = len(wins) == len(p.Moves()) && p.Outcome().Reason != rules.Stalemate
	}
	if got.Wins != want {
		t.Errorf("%s: wins is %v, but its moves say %v", p.FEN(), got.Wins, want)
	} else if want && p.Turn() == rules.White && tables.goal != Uncounted && got.Moves != slices.Min(wins)+1 {
		t.Errorf("%s takes %d moves, but its best move leaves %d", p.FEN(), got.Moves, slices.Min(wins))
	}
}

// The published counts for king and pawn against king: 124,960 wins with White to move, and 97,604 with Black.
func TestKingAndPawnHasThePublishedNumberOfWins(t *testing.T) {
	var white, black int
	var tables *Tables
	for _, rank := range []string{"P7", "1P6", "2P5", "3P4"} {
		tables = solveFor(t, parse(t, "7k/8/8/8/8/8/"+rank+"/7K w"), Promotion, tables)
		for m, table := range tables.tables {
			if m.fixed != board.Pawn {
				continue
			}
			for p := range table.legal {
				white += (table.legal[p] &^ table.final.open[p]).Count()
				black += table.final.lost[p].Count()
			}
		}
	}
	if 2*white != 124960 || 2*black != 97604 {
		t.Errorf("%d wins with White to move and %d with Black", 2*white, 2*black)
	}
}

func TestSolvingCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	if tables, err := Solve(ctx, plain(t, parse(t, endings[0].fen)), board.White, Mate, nil); err == nil || tables != nil {
		t.Error("unfinished tables were returned")
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, e := range endings {
		b.Run(e.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				solveFor(b, parse(b, e.fen), e.goal, nil)
			}
		})
	}
}
