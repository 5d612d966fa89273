package openings

import (
	"runtime"
	"slices"
	"strings"
	"testing"

	"grandmastergrid/rules/pgn"
)

func game(t *testing.T, moves string) *pgn.Game {
	g, err := pgn.NewReader(strings.NewReader(`[Event "?"] ` + moves + " *")).Read()
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestAGameHasItsLastName(t *testing.T) {
	for moves, want := range map[string]string{
		"":                                      "",
		"1. e4 e5 2. Nf3 Nc6 3. Bb5":            "C60 Ruy Lopez",
		"1. Nf3 Nc6 2. e4 e5 3. Bb5":            "C60 Ruy Lopez",
		"1. e4 e5 2. Nf3 Nc6 3. Bb5 Rb8 4. Rg1": "C60 Ruy Lopez",
		"1. e4 e6 2. Nf3 e5 3. -- Nc6 4. Bb5":   "C60 Ruy Lopez",
		"1. c4 e6 2. Nc3 Nf6 3. d4 Bb4":         "E20 Nimzo-Indian Defense",
		"1. c4 e6 2. d4 d5":                     "D30 Queen's Gambit Declined",
		`[FEN "4k3/8/8/8/8/8/8/R3K3 w - -"]`:    "",
	} {
		o, named := Load().Last(game(t, moves))
		if named != (want != "") || named && o.String() != want {
			t.Errorf("%s: got %q, want %q", moves, o, want)
		}
	}
	if o, named := Load().Name(game(t, "1. e4 e5 2. Nf3 Nc6 3. Bb5 Rb8").Last()); named {
		t.Errorf("a position out of the book is the %v", o)
	}
}

func TestContinuations(t *testing.T) {
	found := Load().Continuations(game(t, "1. Nf3 Nc6 2. e4 e5").Last())
	if len(found) < 5 || found[0].SAN != "Bb5" || found[0].Opening.Name != "Ruy Lopez" || found[1].Opening.Name != "Italian Game" ||
		slices.ContainsFunc(found, func(c Continuation) bool { return c.SAN == "Ke2" || c.Opening.Name == "" }) {
		t.Errorf("got %+v", found)
	}
	if found := Load().Continuations(game(t, "1. a4 h5 2. Ra3 Rh6").Last()); len(found) > 0 {
		t.Errorf("out of the book, got %+v", found)
	}
}

func TestEveryLineIsLoaded(t *testing.T) {
	if got := len(Load().names); got != 3397 {
		t.Errorf("got %d names", got)
	}
	for _, bad := range []string{"x", "1\te2e4\tB00\tName", "0\te2e5\tB00\tName", "0\te2e4"} {
		if _, err := parse(bad); err == nil {
			t.Errorf("%q is accepted", bad)
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	before := heap()
	var book *Book
	for b.Loop() {
		var err error
		book, err = parse(names)
		if err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(heap()-before, "B-kept")
	runtime.KeepAlive(book)
}
