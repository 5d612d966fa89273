package pgn_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// realGames is a collection from many sources that is not part of the project.
const realGames = "../../../shared/data/pgn"

func readReal(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(realGames, name))
	if err != nil {
		t.Skipf("the collection of real games is not beside the checkout: %v", err)
	}
	return string(text)
}

// summary gives a game as EXPECTED.tsv does, which names an en-passant square
// after every double step.
func summary(g *pgn.Game) string {
	fen := strings.Fields(g.Last().FEN())
	if len(g.Moves) == 0 {
		return fmt.Sprintf("0\t%v\t%s", g.Result, g.Last().FEN())
	}
	m := g.Moves[len(g.Moves)-1].Move
	if g.Last().Board()[m.To].Kind == rules.Pawn && (m.To-m.From)%16 == 0 && m.To != m.From {
		fen[3] = ((m.From + m.To) / 2).String()
	}
	return fmt.Sprintf("%d\t%v\t%s", len(g.Moves), g.Result, strings.Join(fen, " "))
}

func TestRealGames(t *testing.T) {
	expected := map[string][]string{}
	for _, line := range strings.Split(strings.TrimSpace(readReal(t, "EXPECTED.tsv")), "\n")[1:] {
		fields := strings.SplitN(line, "\t", 3)
		expected[fields[0]] = append(expected[fields[0]], fields[2])
	}
	for name, want := range expected {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			games := mustRead(t, readReal(t, name))
			written := write(t, games...)
			again := mustRead(t, written)
			if len(games) != len(want) || len(again) != len(want) {
				t.Fatalf("got %d games, then %d, want %d", len(games), len(again), len(want))
			}
			for i := range want {
				if summary(games[i]) != want[i] || summary(again[i]) != want[i] {
					t.Errorf("game %d: got %s, then %s, want %s", i+1, summary(games[i]), summary(again[i]), want[i])
				}
			}
			if write(t, again...) != written {
				t.Error("a second round trip changes the text")
			}
			extract(t, written, len(want))
		})
	}
}

func BenchmarkRealGames(b *testing.B) {
	text := readReal(b, "twic-232.pgn")
	games := mustRead(b, text)
	for name, run := range map[string]func(){
		"list":  func() { list(b, text) },
		"read":  func() { mustRead(b, text) },
		"write": func() { write(b, games...) },
	} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				run()
			}
			b.ReportMetric(float64(b.N*len(games))/b.Elapsed().Seconds(), "games/s")
		})
	}
}
