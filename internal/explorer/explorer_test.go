package explorer_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"grandmastergrid/internal/explorer"
	"grandmastergrid/internal/session/gamefile"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

const club = `[White "Müller, Ann"] [Black "Bob"] 1. d4 Nf6 2. c4 e6 3. Nc3 1-0
[White "Bob"] [Black "Müller, Ann"] 1. c4 e6 2. d4 Nf6 3. Nf3 0-1
[White "Bob"] [Black "Cy"] 1. Pf3 Pf6 2. Pg1 Pg8 3. Pf3 Pf6 4. Pg1 Pg8 5. d4 e6 6. c4 Pf6 7. Pc3 1/2-1/2
[White "Cy"] [Black "Bob"] 1. d4 e6 2. c4 Nf6 3. Ke3 *
[White "Cy"] [Result "+/-"] +/-
[FEN "rnbqkb1r/pppp1ppp/4pn2/8/2PP4/8/PP2PPPP/RNBQKBNR w KQkq - 7 20"] 20. g3 1-0
`

func open(t testing.TB, s gamefile.Source) *gamefile.Collection {
	t.Helper()
	c, err := gamefile.Open(t.Context(), s, nil)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func after(t testing.TB, moves string) *rules.Position {
	t.Helper()
	g, err := pgn.NewReader(strings.NewReader(`[Event ""] ` + moves)).Read()
	if err != nil {
		t.Fatal(err)
	}
	return g.Last()
}

func lookup(t testing.TB, x *explorer.Index, p *rules.Position, filter explorer.Filter) explorer.Report {
	t.Helper()
	report, err := x.Lookup(p, filter)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// describe gives each move with its undecided, won, lost and drawn games, then each game with its ply.
func describe(r explorer.Report) string {
	var words []string
	for _, m := range r.Moves {
		words = append(words, fmt.Sprint(m.SAN, m.Results))
	}
	for _, g := range r.Games {
		words = append(words, fmt.Sprintf("%d@%d", g.Number, g.Ply))
	}
	return strings.Join(words, " ")
}

func TestLookup(t *testing.T) {
	var share float32
	x, err := explorer.FromCollection(t.Context(), open(t, gamefile.Text("club", []byte(club))), func(s float32) { share = s })
	if err != nil || x.Len() != 5 || share != 1 {
		t.Fatalf("got %d games and %v, with progress %v", x.Len(), err, share)
	}
	const indian = "d4 Nf6 c4 e6"
	for _, c := range []struct {
		moves  string
		filter explorer.Filter
		want   string
	}{
		{indian, explorer.Filter{}, "Nc3[0 1 0 1] Nf3[0 0 1 0] g3[0 1 0 0] 1@4 2@4 3@12 4@4 6@0"},
		{indian, explorer.Filter{Player: "ann MULLER"}, "Nc3[0 1 0 0] Nf3[0 0 1 0] 1@4 2@4"},
		{indian, explorer.Filter{Player: "ann", Side: explorer.AsBlack}, "Nf3[0 0 1 0] 2@4"},
		{indian, explorer.Filter{Player: "cy", Side: explorer.AsWhite}, "4@4"},
		{"", explorer.Filter{}, "d4[1 1 0 1] Nf3[0 0 0 1] c4[0 0 1 0] 1@0 2@0 3@0 4@0"},
		{"h4", explorer.Filter{}, ""},
	} {
		if got := describe(lookup(t, x, after(t, c.moves), c.filter)); got != c.want {
			t.Errorf("after %q with %v:\n got %s\nwant %s", c.moves, c.filter, got, c.want)
		}
	}
}

func TestEveryPositionOfRandomGamesIsFound(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	var games []*pgn.Game
	reached := map[string][]int{} // the games by a FEN without its counters
	arrangement := func(p *rules.Position) string { return strings.Join(strings.Fields(p.FEN())[:4], " ") }
	for number := range 150 {
		g := &pgn.Game{}
		for range 8 {
			moves := g.Last().Moves()
			if _, err := g.Append(moves[random.IntN(min(3, len(moves)))]); err != nil { // few choices, so that games transpose
				t.Fatal(err)
			}
			key := arrangement(g.Last())
			reached[key] = slices.Compact(append(reached[key], number))
		}
		games = append(games, g)
	}
	x, err := explorer.FromGames(t.Context(), slices.All(games))
	if err != nil {
		t.Fatal(err)
	}
	delete(reached, arrangement(rules.Start())) // every game has it, before any move
	for fen, want := range reached {
		p, err := rules.ParseFEN(fen)
		if err != nil {
			t.Fatal(err)
		}
		var got []int
		for _, g := range lookup(t, x, p, explorer.Filter{}).Games {
			got = append(got, g.Number)
		}
		if !slices.Equal(got, want) {
			t.Fatalf("%s: got %v, want %v", fen, got, want)
		}
	}
}

func TestPositionsWithoutPawnsAndAfterAPassAreFound(t *testing.T) {
	const start = `[FEN "4k3/P7/8/8/8/8/8/4K3 w - - 0 1"] `
	const games = start + "1. a8=R+ Kd7 2. -- Kc7 3. Ra1 1-0\n\n" + start + "1. a8=Q+ Kd7 1-0"
	x, err := explorer.FromCollection(t.Context(), open(t, gamefile.Text("endings", []byte(games))), nil)
	if err != nil {
		t.Fatal(err)
	}
	p := after(t, start+"1. a8=R+ Kd7 2. -- Kc7")
	if got := describe(lookup(t, x, p, explorer.Filter{})); got != "Ra1[0 1 0 0] 1@4" {
		t.Errorf("got %s", got)
	}
}

func TestIndexingStopsWhenCancelled(t *testing.T) {
	c := open(t, gamefile.Text("club", []byte(strings.Repeat("1. e4 e5 *\n", 50_000))))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var last float32
	x, err := explorer.FromCollection(ctx, c, func(share float32) {
		last = share
		cancel()
	})
	if x != nil || !errors.Is(err, context.Canceled) || last > 0.5 {
		t.Errorf("got %v after %v of the file", err, last)
	}
}

// BenchmarkIndex takes 100,815 games: those from lichess, three times over.
func BenchmarkIndex(b *testing.B) {
	packed, err := os.ReadFile("../../../shared/data/lichess/human-games.pgn.gz")
	if err != nil {
		b.Skipf("the games are not beside the checkout: %v", err)
	}
	c := open(b, gamefile.Text("games.gz", bytes.Repeat(packed, 3)))
	var x *explorer.Index
	b.Run("build", func(b *testing.B) {
		for b.Loop() {
			x, err = explorer.FromCollection(b.Context(), c, nil)
			if err != nil {
				b.Fatal(err)
			}
		}
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		b.ReportMetric(float64(memory.Sys>>20), "process-MB")
	})
	for name, moves := range map[string]string{"start": "", "Italian": "e4 e5 Nf3 Nc6 Bc4"} {
		b.Run(name, func(b *testing.B) {
			if x == nil {
				b.Skip("it needs the index from the benchmark named build")
			}
			p := after(b, moves)
			for b.Loop() {
				lookup(b, x, p, explorer.Filter{})
			}
		})
	}
}
