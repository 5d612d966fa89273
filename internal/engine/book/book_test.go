package book

import (
	"strings"
	"testing"

	"grandmastergrid/internal/engine/board"
)

// follow lets the book play both sides for as long as it will.
func follow(level int, seed uint64) (line string, worst int) {
	g := board.NewGame(board.Start())
	for e, found := Choose(g, level, seed); found; e, found = Choose(g, level, seed) {
		worst = min(worst, e.Score)
		g.Play(e.Move)
	}
	return board.Line(g.Moves), worst
}

func TestOpeningsVaryWithTheSeedAlone(t *testing.T) {
	for _, level := range []int{1, 4, 10} {
		lines := map[string]bool{}
		for seed := range uint64(100) {
			line, _ := follow(level, seed)
			if again, _ := follow(level, seed); again != line || line == "" {
				t.Fatalf("level %d, seed %d played %q, then %q", level, seed, line, again)
			}
			lines[line] = true
		}
		if len(lines) < 30 {
			t.Errorf("level %d has only %d openings in 100 games", level, len(lines))
		}
	}
}

func TestOnlyLowLevelsPlayDubiousLines(t *testing.T) {
	var low, high int
	for seed := range uint64(500) {
		_, worst := follow(2, seed)
		low = min(low, worst)
		line, worst := follow(10, seed)
		high = min(high, worst)
		if strings.HasPrefix(line, "g2g4") || strings.HasPrefix(line, "e2e4 e7e5 f2f4") || strings.HasPrefix(line, "d2d4 e7e5") {
			t.Errorf("level 10 played %s", line)
		}
	}
	if high < -85 || low >= -85 {
		t.Errorf("the worst scores are %d at level 2 and %d at level 10", low, high)
	}
}

func TestFindsTranspositions(t *testing.T) {
	g := board.NewGame(board.Start())
	for _, m := range strings.Fields("e2e3 e7e6 e3e4 e6e5") {
		if err := g.PlayText(m); err != nil {
			t.Fatal(err)
		}
	}
	if _, found := Choose(g, 10, 1); !found {
		t.Error("the open game was not recognised")
	}
}

func TestParseRefusesDamagedRows(t *testing.T) {
	for _, text := range []string{"0 e2e5 1 0\n", "1 e2e4 1 0\n", "-1 e2e4 1 0\n", "0 e2e4\n"} {
		if _, err := parse(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		if _, err := parse(text); err != nil {
			b.Fatal(err)
		}
	}
}
