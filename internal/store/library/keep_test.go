package library

import (
	"errors"
	"io/fs"
	"slices"
	"testing"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/game/gametest"
	"grandmastergrid/rules"
)

func annotated(white string, plies int) *game.Game {
	g := knights(white, plies)
	g.Root().Next().Comment = "reviewed"
	return g
}

// keep stores an annotated game, and checks that the annotation is on disk.
func (w *window) keep(id string, g *game.Game) string {
	w.t.Helper()
	id, err := w.Keep(id, g)
	must(w.t, err)
	stored, err := replay([]byte(get(w.t, w.dir, id)))
	must(w.t, err)
	if got := stored.game.Root().Next().Comment; got != g.Root().Next().Comment {
		w.t.Errorf("the stored comment is %q", got)
	}
	return id
}

func TestAKeptCopyIsResumedOnlyOncePlayed(t *testing.T) {
	dir := t.TempDir()
	w := open(t, dir)
	w.keep("", annotated("First copy", 2))
	w.expectResume("")
	own := w.store("Own", rules.Undecided)
	finished := annotated("Finished copy", 2)
	finished.Result = rules.WhiteWins
	w.keep("", finished)
	copied := w.keep("", annotated("Copy", 2))
	w.keep(copied, annotated("Copy", 2))
	if w.playing() != own {
		t.Error("the game in play changed")
	}
	must(t, w.Close())

	w = open(t, dir)
	w.expectResume(own)
	g, err := w.Claim(copied)
	must(t, err)
	shuffle(g)
	w.Save(copied, g)
	must(t, w.Close())
	open(t, dir).expectResume(copied)
}

func TestKeepLeavesTheListAndTheGameToResume(t *testing.T) {
	dir := t.TempDir()
	w := open(t, dir)
	older := w.store("Older", rules.Undecided)
	last := w.store("Last", rules.Undecided)
	put(t, dir, "foreign.pgn", "[White \"Foreign\"]\n\n1. Nf3 Nf6 *\n")
	before, err := w.List()
	must(t, err)
	w.keep(older, annotated("Older", 2))
	if id := w.keep("", annotated("Foreign", 2)); id != "foreign.pgn" {
		t.Errorf("the foreign game was copied to %q", id)
	}
	resigned := annotated("Last", 2)
	resigned.Result = rules.BlackWins
	w.keep("", resigned)
	after, err := w.List()
	must(t, err)
	if !slices.EqualFunc(before, after, func(a, b Entry) bool { return a.ID == b.ID && a.Played.Equal(b.Played) }) {
		t.Errorf("the list went from %v to %v", before, after)
	}
	w.expectNotices()
	must(t, w.Close())
	open(t, dir).expectResume(last)
}

func TestKeepCopiesAGameOnce(t *testing.T) {
	w := open(t, t.TempDir())
	first := w.keep("", annotated("A", 2))
	if again := w.keep("", annotated("A", 2)); again != first {
		t.Errorf("kept as %q and as %q", first, again)
	}
	dated := annotated("A", 2)
	dated.Tags.Set("Date", "2026.03.14")
	moved := gametest.Parse(t, `[White "A"] [FEN "1n2k1n1/8/8/8/8/8/8/RN2K1N1 w - - 0 1"] 1. Nf3 Nf6 *`)
	for _, other := range []*game.Game{annotated("B", 2), annotated("A", 3), dated, moved} {
		if w.keep("", other) == first {
			t.Errorf("%+v replaced another game", other)
		}
	}
}

func TestKeepRefusesAGameThatIsInUseChangedOrGone(t *testing.T) {
	dir := t.TempDir()
	w, other := open(t, dir), open(t, dir)
	id := w.store("A", rules.Undecided)
	before := get(t, dir, id)
	refuse := func(w *window, id string, plies int, want error) {
		t.Helper()
		if _, err := w.Keep(id, annotated("A", plies)); !errors.Is(err, want) {
			t.Errorf("keeping %q gave %v, want %v", id, err, want)
		}
	}
	refuse(other, id, 2, ErrInUse)
	refuse(other, "", 2, ErrInUse)
	refuse(w, id, 3, ErrChanged)
	refuse(w, "gone.pgn", 2, fs.ErrNotExist)
	if get(t, dir, id) != before {
		t.Error("a refusal changed the file")
	}
	// A save that is still waiting counts as stored, and later ones go through.
	w.Save(id, knights("A", 3))
	w.keep(id, annotated("A", 3))
	w.Save(id, knights("A", 4))
	must(t, w.Flush())
	w.expectList("A")
	w.expectNotices()
}
