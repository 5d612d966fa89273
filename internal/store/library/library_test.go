package library

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// window is one running copy of the game, with the notices that it has shown.
type window struct {
	*Library
	t       testing.TB
	shownMu sync.Mutex
	shown   []string
}

func open(t testing.TB, dir string) *window {
	w := &window{t: t}
	w.Library = Open(dir, func(sentence string) {
		w.shownMu.Lock()
		defer w.shownMu.Unlock()
		w.shown = append(w.shown, sentence)
	})
	t.Cleanup(func() { _ = w.Close() })
	return w
}

// expectNotices checks the notices since it was last called, by a phrase of each.
func (w *window) expectNotices(phrases ...string) {
	w.t.Helper()
	w.shownMu.Lock()
	defer w.shownMu.Unlock()
	if !slices.EqualFunc(w.shown, phrases, strings.Contains) {
		w.t.Errorf("got the notices %q, want ones with %q", w.shown, phrases)
	}
	w.shown = nil
}

// store saves a new game and waits for the disk.
func (w *window) store(white string, result rules.Result) string {
	w.t.Helper()
	id, g := w.New(), game(white, 2)
	g.Result = result
	w.Save(id, g)
	must(w.t, w.Flush())
	return id
}

// expectList checks the list by White's names.
func (w *window) expectList(want ...string) {
	w.t.Helper()
	entries, err := w.List()
	must(w.t, err)
	if !slices.EqualFunc(entries, want, func(e Entry, white string) bool { return e.White == white }) {
		w.t.Errorf("got the list %+v, want %q", entries, want)
	}
}

func (w *window) expectResume(want string) {
	w.t.Helper()
	if id, g, ok := w.Resume(); id != want || ok != (want != "") || ok != (g != nil) {
		w.t.Errorf("resumed %q, want %q", id, want)
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// game returns one in which the knights go out and back for some plies.
func game(white string, plies int) *pgn.Game {
	g := &pgn.Game{Tags: pgn.Tags{{Name: "White", Value: white}}}
	for range plies {
		shuffle(g)
	}
	return g
}

func shuffle(g *pgn.Game) {
	moves := [...]rules.Move{{From: 6, To: 21}, {From: 62, To: 45}, {From: 21, To: 6}, {From: 45, To: 62}}
	if _, err := g.Append(moves[len(g.Moves)%4]); err != nil {
		panic(err)
	}
}

func put(t testing.TB, dir, name, text string) {
	t.Helper()
	must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
}

func get(t testing.TB, dir, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(dir, name))
	must(t, err)
	return string(text)
}

func TestTheLatestSaveIsResumed(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "yet", "made")
	first := open(t, dir)
	first.expectResume("")
	first.expectList()
	id, g := first.New(), game("Ann", 0)
	for range 50 {
		shuffle(g)
		first.Save(id, g)
	}
	g.Tags[0].Value = "changed after saving"
	must(t, first.Close())
	first.expectNotices()

	got, resumed, ok := open(t, dir).Resume()
	if !ok || got != id || len(resumed.Moves) != 50 || resumed.Tags.Get("White") != "Ann" || len(g.Tags) != 1 {
		t.Fatalf("resumed %q: %+v", got, resumed)
	}
}

func TestSaveDoesNotWaitForTheDisk(t *testing.T) {
	w := open(t, t.TempDir())
	w.disk.Lock()
	for i := range 3 {
		w.Save(w.New(), game(string(rune('A'+i)), 1))
	}
	w.disk.Unlock()
	must(t, w.Close())
	open(t, w.dir).expectList("C", "B", "A")
}

func TestVersion1StillOpens(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "old.pgn", get(t, "testdata", "version-1.pgn"))
	w := open(t, dir)
	entries, err := w.List()
	must(t, err)
	if want := (Entry{"old.pgn", entries[0].Played, "2026.03.14", "Zoë", "Computer", rules.Undecided, variant.Standard}); entries[0] != want {
		t.Errorf("got %+v, want %+v", entries[0], want)
	}
	_, g, ok := w.Resume()
	if !ok || g.Tags.Get("TimeControl") != "300+3" || g.Moves[2].SAN != "Nf3" || g.Moves[2].Clock != 298250*time.Millisecond {
		t.Errorf("got %+v", g)
	}
}

func TestOnlyTheLastGamePlayedIsResumed(t *testing.T) {
	dir := t.TempDir()
	w := open(t, dir)
	abandoned := w.store("abandoned", rules.Undecided)
	finished := w.store("finished", rules.Draw)
	must(t, w.Close())

	w = open(t, dir)
	w.expectResume("")
	g, err := w.Claim(abandoned)
	must(t, err)
	w.Save(abandoned, g)
	// Neither annotating an old game nor copying one in is playing it.
	g, err = w.Load(finished)
	must(t, err)
	g.Comment = "reviewed"
	w.Save(finished, g)
	must(t, w.Close())
	w.expectNotices()
	put(t, dir, "copied.pgn", "1. e4 *")
	open(t, dir).expectResume(abandoned)
}

func TestTwoCopies(t *testing.T) {
	dir := t.TempDir()
	first, second := open(t, dir), open(t, dir)
	id := first.store("first", rules.Undecided)

	second.expectResume("")
	if _, err := second.Claim(id); !errors.Is(err, ErrInUse) {
		t.Errorf("Claim: got %v", err)
	}
	if err := second.Delete(id); !errors.Is(err, ErrInUse) {
		t.Errorf("Delete: got %v", err)
	}
	if _, err := second.Load(id); err != nil {
		t.Errorf("Load: got %v", err)
	}
	second.Save(id, game("intruder", 1))
	if second.Flush() == nil {
		t.Error("a game in play was saved over")
	}
	second.expectNotices("open in another window")
	first.expectList("first")

	first.store("next", rules.Undecided)
	must(t, second.Delete(id))
	second.expectList("next")
	first.expectNotices()
}

func TestDelete(t *testing.T) {
	w := open(t, t.TempDir())
	id := w.store("Ann", rules.Undecided)
	w.Save(id, game("Ann", 3))
	must(t, w.Delete(id))
	must(t, w.Delete(id))
	must(t, w.Flush())
	w.expectList()
	if _, err := w.Load(id); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("Load: got %v", err)
	}
}

func TestAnIDStaysInTheFolder(t *testing.T) {
	root := t.TempDir()
	put(t, root, "outside.pgn", "1. e4 *")
	w := open(t, filepath.Join(root, "games"))
	for _, id := range []string{"", "..", "../outside.pgn", filepath.Join(root, "outside.pgn"), "notes.txt"} {
		w.Save(id, game("Ann", 1))
		w.expectNotices("does not name a saved game")
		_, loadErr := w.Load(id)
		if _, claimErr := w.Claim(id); loadErr == nil || claimErr == nil || w.Delete(id) == nil {
			t.Errorf("%q was accepted", id)
		}
	}
}
