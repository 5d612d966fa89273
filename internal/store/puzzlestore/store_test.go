package puzzlestore

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"grandmastergrid/internal/train/puzzle"
)

const (
	headerLine = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n"
	mateFEN    = "6k1/5ppp/8/8/8/8/r4PPP/1R4K1 b - - 3 30"
	mateRow    = "00042," + mateFEN + ",a2a3 b1b8,1513,75,90,12,backRankMate mateIn1,,\n"
	pawnFEN    = "8/4P1k1/8/8/8/8/8/K7 b - - 0 61"
	pawnRow    = "aB3xZ," + pawnFEN + ",g7g6 e7e8q,640,80,-5,3,promotion,,Some_Opening\n"
	sample     = headerLine + mateRow + pawnRow
)

func mustRead(t testing.TB, text string) puzzle.Set {
	t.Helper()
	set, err := puzzle.ReadAll(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// many returns puzzles rated 1000 to 1199, which fill some blocks. One in a hundred is a fork.
func many(t *testing.T) (set puzzle.Set) {
	random := rand.New(rand.NewPCG(1, 2))
	p := mustRead(t, sample)[0]
	for i := range 3000 {
		p.ID = fmt.Sprintf("p%04d", i)
		p.Rating = 1000 + random.IntN(200)
		p.Themes = []string{"short"}
		if i%100 == 0 {
			p.Themes = []string{"fork", "short"}
		}
		set = append(set, p)
	}
	return set
}

func csvOf(t testing.TB, set puzzle.Set) string {
	var text strings.Builder
	if err := puzzle.WriteCSV(&text, set); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func imported(t *testing.T, csv string) (*Store, Report) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "new", "store")
	report, err := Import(t.Context(), strings.NewReader(csv), "some.csv", path)
	if err != nil {
		t.Fatal(err)
	}
	store, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	return store, report
}

func TestBothCollections(t *testing.T) {
	set := many(t)
	store, _ := imported(t, csvOf(t, set))
	for name, c := range map[string]puzzle.Collection{"set": set, "store": store} {
		t.Run(name+" counts and finds", func(t *testing.T) { testCountAndFind(t, c, set) })
		t.Run(name+" picks nearby", func(t *testing.T) { testPickIsNear(t, c) })
		t.Run(name+" runs out", func(t *testing.T) { testPickRunsOut(t, c) })
	}
}

func testCountAndFind(t *testing.T, c puzzle.Collection, set puzzle.Set) {
	if c.Count("") != 3000 || c.Count("fork") != 30 || c.Count("pin") != 0 {
		t.Errorf("counted %d, %d forks and %d pins", c.Count(""), c.Count("fork"), c.Count("pin"))
	}
	for i := 0; i < len(set); i += 37 {
		if got, err := c.Find(set[i].ID); err != nil || !reflect.DeepEqual(got, set[i]) {
			t.Errorf("%s: got %v, %v", set[i].ID, got, err)
		}
	}
	if _, err := c.Find("p001"); !errors.Is(err, puzzle.ErrNone) {
		t.Errorf("part of an ID gave %v", err)
	}
}

func testPickIsNear(t *testing.T, c puzzle.Collection) {
	picked := map[string]bool{}
	for seed := range uint64(40) {
		q := puzzle.Query{Rating: 1030, Seed: seed}
		p, err := c.Pick(q)
		if err != nil || p.Rating > 1080 {
			t.Fatalf("got %v, %v", p, err)
		}
		if again, err := c.Pick(q); err != nil || again.ID != p.ID {
			t.Errorf("seed %d gave %s and then %s: %v", seed, p.ID, again.ID, err)
		}
		picked[p.ID] = true
	}
	if len(picked) < 35 {
		t.Errorf("40 seeds gave only %d puzzles", len(picked))
	}
}

func testPickRunsOut(t *testing.T, c puzzle.Collection) {
	var seen []string
	q := puzzle.Query{Rating: 9000, Theme: "fork", Seen: func(id string) bool { return slices.Contains(seen, id) }}
	for range 30 {
		p, err := c.Pick(q)
		if err != nil || !p.Has("fork") || q.Seen(p.ID) {
			t.Fatalf("after %d: got %v, %v", len(seen), p, err)
		}
		seen = append(seen, p.ID)
	}
	if _, err := c.Pick(q); !errors.Is(err, puzzle.ErrNone) {
		t.Errorf("with every fork seen: %v", err)
	}
}

func TestImportCountsBadRows(t *testing.T) {
	store, report := imported(t, headerLine+mateRow+"oops\n"+pawnRow+mateRow[:50])
	if report.Imported != 2 || report.Skipped != 2 || report.FirstSkipped.Error() != "line 3: it has too few columns" || store.Count("") != 2 {
		t.Errorf("got %+v", report)
	}
}

// cancelling is an empty reader that ends a context when it is reached.
type cancelling func()

func (cancel cancelling) Read([]byte) (int, error) {
	cancel()
	return 0, io.EOF
}

func TestAnImportThatFailsLeavesTheEarlierOne(t *testing.T) {
	store, _ := imported(t, sample)
	csv := csvOf(t, many(t))
	cancelled, cancel := context.WithCancel(t.Context())
	for _, c := range []struct {
		ctx   context.Context
		in    io.Reader
		cause string
	}{
		{cancelled, io.MultiReader(strings.NewReader(csv), cancelling(cancel), strings.NewReader(csv)), "canceled"},
		{t.Context(), io.MultiReader(strings.NewReader(csv), iotest.ErrReader(errors.New("unplugged"))), "unplugged"},
		{t.Context(), strings.NewReader(headerLine), "no puzzles"},
		{t.Context(), strings.NewReader(headerLine + strings.Repeat("oops\n", maxLeadingBadRows) + mateRow), "line 2: it has too few"},
	} {
		_, err := Import(c.ctx, c.in, "other.csv", store.path)
		if err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("got %v, want %s", err, c.cause)
		}
		if _, err := store.Find("aB3xZ"); err != nil || store.Name() != "some.csv" {
			t.Errorf("after %s: %v", c.cause, err)
		}
		if _, err := os.Stat(unfinishedPath(store.path)); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("after %s, a file was left: %v", c.cause, err)
		}
	}
}

func TestAStoreFollowsALaterImport(t *testing.T) {
	store, _ := imported(t, sample)
	if _, err := Import(t.Context(), strings.NewReader(csvOf(t, many(t))), "other.csv", store.path); err != nil {
		t.Fatal(err)
	}
	if _, err := store.Find("p0007"); err != nil || store.Count("") != 3000 {
		t.Errorf("%d puzzles: %v", store.Count(""), err)
	}
}

func TestAnUnfinishedFileGoesUnlessItIsBeingWritten(t *testing.T) {
	store, _ := imported(t, sample)
	unfinished := unfinishedPath(store.path)
	if err := os.WriteFile(unfinished, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	err := withLock(store.path, 0, func() error { return RemoveUnfinished(store.path) })
	if _, statErr := os.Stat(unfinished); err != nil || statErr != nil {
		t.Errorf("during an import: %v, %v", err, statErr)
	}
	err = RemoveUnfinished(store.path)
	if _, statErr := os.Stat(unfinished); err != nil || statErr == nil {
		t.Errorf("afterwards: %v, %v", err, statErr)
	}
}

const fixture = "testdata/version-1.puzzles" // made from sample; it never changes

func TestVersionOneOpens(t *testing.T) {
	store, err := Open(fixture)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range mustRead(t, sample) {
		got, err := store.Pick(puzzle.Query{Rating: want.Rating, Theme: want.Themes[0]})
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %v, want %v: %v", got, want, err)
		}
	}
}

func TestDamageIsAnErrorAndNeverAnotherPuzzle(t *testing.T) {
	whole, err := os.ReadFile(fixture)
	if err != nil {
		t.Fatal(err)
	}
	want := mustRead(t, sample)[0]
	path := filepath.Join(t.TempDir(), "store")
	find := func(content []byte) (puzzle.Puzzle, error) {
		if err := os.WriteFile(path, content, 0o644); err != nil {
			t.Fatal(err)
		}
		store, err := Open(path)
		if err != nil {
			return puzzle.Puzzle{}, err
		}
		return store.Find(want.ID)
	}
	for i := range whole {
		if _, err := find(whole[:i]); !errors.Is(err, errDamaged) {
			t.Errorf("cut at %d: %v", i, err)
		}
		changed := slices.Clone(whole)
		changed[i] ^= 0x11
		got, err := find(changed)
		if !errors.Is(err, errDamaged) && !errors.Is(err, errNewer) && !reflect.DeepEqual(got, want) {
			t.Errorf("changed at %d: %v, %v", i, got, err)
		}
	}
}

// Whatever the CSV's reader accepts must survive the store.
func FuzzStoredLine(f *testing.F) {
	f.Add(sample)
	f.Add(strings.ReplaceAll(pawnRow, ",", "\";\""))
	f.Add("fen\tmoves\trating\r" + pawnFEN + "\tg7g6 e7e8q\t1 500\r")
	f.Fuzz(func(t *testing.T, text string) {
		set, err := puzzle.ReadAll(strings.NewReader(text))
		if err != nil {
			return
		}
		for _, p := range set {
			stored, err := parseStoredLine(storedLine(p))
			if err != nil || !reflect.DeepEqual(stored, p) {
				t.Errorf("%v was stored as %v: %v", p, stored, err)
			}
		}
	})
}

func BenchmarkImport(b *testing.B) {
	const copies = 20
	csv := strings.Repeat(csvOf(b, puzzle.BuiltIn()), copies)
	path := filepath.Join(b.TempDir(), "store")
	for b.Loop() {
		if _, err := Import(b.Context(), strings.NewReader(csv), "some.csv", path); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N*copies*len(puzzle.BuiltIn()))/b.Elapsed().Seconds(), "rows/s")
}
