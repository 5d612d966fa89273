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

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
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
	t.Cleanup(func() { logFailure("closing", w.Close()) })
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
	id := w.New()
	g := knights(white, 2)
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
	id, g, ok := w.Resume()
	if id != want || ok != (want != "") || ok != (g != nil) {
		w.t.Errorf("resumed %q, want %q", id, want)
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// knights returns a game in which the knights go out and back for some plies.
func knights(white string, plies int) *game.Game {
	g := game.New(variant.ChessPosition{Position: rules.Start()})
	g.Tags.Set("White", white)
	for range plies {
		shuffle(g)
	}
	return g
}

func shuffle(g *game.Game) {
	moves := [...]variant.Action{"g1f3", "g8f6", "f3g1", "f6g8"}
	end := g.End()
	if _, err := g.Add(end.Path(), moves[end.Ply()%4]); err != nil {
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
	id := first.New()
	g := knights("Ann", 0)
	for range 50 {
		shuffle(g)
		first.Save(id, g)
	}
	g.Tags[0].Value = "changed after saving"
	must(t, first.Close())
	first.expectNotices()

	got, resumed, ok := open(t, dir).Resume()
	if !ok || got != id || resumed.End().Ply() != 50 || resumed.Tags.Get("White") != "Ann" || len(g.Tags) != 1 {
		t.Fatalf("resumed %q: %+v", got, resumed)
	}
}

func TestSaveDoesNotWaitForTheDisk(t *testing.T) {
	w := open(t, t.TempDir())
	w.disk.Lock()
	for i := range 3 {
		w.Save(w.New(), knights(string(rune('A'+i)), 1))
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
	want := Entry{"old.pgn", entries[0].Played, "2026.03.14", "Zoë", "Computer", rules.Undecided, variant.Standard, false}
	if entries[0] != want {
		t.Errorf("got %+v, want %+v", entries[0], want)
	}
	_, g, ok := w.Resume()
	if !ok || g.Tags.Get("TimeControl") != "300+3" || g.MainLine()[2].Name != "Nf3" || g.MainLine()[2].Clock != 298250*time.Millisecond {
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
	g.Root().Comment = "reviewed"
	w.Save(finished, g)
	must(t, w.Close())
	w.expectNotices()
	put(t, dir, "copied.pgn", "1. e4 *")
	open(t, dir).expectResume(abandoned)
}

func TestTwoCopies(t *testing.T) {
	dir := t.TempDir()
	first, second := open(t, dir), open(t, dir)
	second.stop() // so that its refused save is not tried again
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
	second.Save(id, knights("intruder", 1))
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
	w.Save(id, knights("Ann", 3))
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
		w.Save(id, knights("Ann", 1))
		w.expectNotices("does not name a saved game")
		_, loadErr := w.Load(id)
		_, claimErr := w.Claim(id)
		deleteErr := w.Delete(id)
		if loadErr == nil || claimErr == nil || deleteErr == nil {
			t.Errorf("%q was accepted", id)
		}
	}
}
