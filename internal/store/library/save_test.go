package library

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/game/gametest"
	"grandmastergrid/rules"
)

// expectFiles checks the moves in each game's file, in any order.
func (w *window) expectFiles(want ...string) {
	w.t.Helper()
	must(w.t, w.Flush())
	var got []string
	for _, g := range w.onDisk() {
		got = append(got, gametest.Moves(w.t, g))
	}
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		w.t.Errorf("the files hold\n%q, want\n%q", got, want)
	}
}

func (w *window) onDisk() map[string]*game.Game {
	w.t.Helper()
	files, err := w.files()
	must(w.t, err)
	games := map[string]*game.Game{}
	for _, f := range files {
		games[f.id] = gametest.Parse(w.t, get(w.t, w.dir, f.id))
	}
	return games
}

const withNotes = "1. e4 $1 {[%clk 0:01:00] note} 1... e5 (1... c5) *"

func TestReviewingABareCopyErasesNothing(t *testing.T) {
	w := open(t, t.TempDir())
	w.Save(w.New(), gametest.Parse(t, withNotes))
	_, err := w.Keep("", gametest.Parse(t, "1. e4 e5 {reviewed} *"))
	must(t, err)
	w.expectFiles("1. e4 $1 {[%clk 0:01:00] note} 1... e5 {reviewed} (1... c5) *")
	w.expectNotices()
}

func TestASaveMergesOrKeepsBoth(t *testing.T) {
	for next, merged := range map[string]string{
		"1. e4 e5 2. Nf3 *":  "1. e4 $1 {[%clk 0:01:00] note} 1... e5 (1... c5) 2. Nf3 *",
		"1. e4 c5 (1...e5)*": "1. e4 $1 {[%clk 0:01:00] note} 1... c5 (1... e5) *",
		"1. e4 *":            "",
		"1. e4 e6 *":         "",
		`[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"] 1. e4 *`: "",
	} {
		for _, written := range []bool{true, false} {
			w := open(t, t.TempDir())
			w.stop()
			id := w.New()
			w.Save(id, gametest.Parse(t, withNotes))
			if written {
				must(t, w.Flush())
			}
			g := gametest.Parse(t, next)
			w.Save(id, g)
			w.Save(id, g)
			if merged != "" {
				w.expectFiles(merged)
				w.expectNotices()
				continue
			}
			w.expectFiles(withNotes, gametest.Moves(t, g))
			w.expectNotices("(other version).pgn")
			w.expectResume(id)
		}
	}
}

func TestAResultATagOrAClockIsNotOverwritten(t *testing.T) {
	const held = `[White "Ann"] 1. e4 {[%clk 0:01:00]} 1-0`
	for _, change := range [][2]string{{"1-0", "*"}, {"1-0", "0-1"}, {"Ann", "Bob"}, {"0:01", "0:02"}} {
		w := open(t, t.TempDir())
		put(t, w.dir, "a.pgn", held)
		w.Save("a.pgn", gametest.Parse(t, strings.Replace(held, change[0], change[1], 1)))
		must(t, w.Flush())
		if get(t, w.dir, "a (other version).pgn") != held {
			t.Errorf("%q changed the other version", change)
		}
	}
}

func TestPlayMayRenameAPlayerAndReuseABlankGame(t *testing.T) {
	w := open(t, t.TempDir())
	id := w.New()
	blank, err := game.ReadLeague(strings.NewReader("league 1 7\n"))
	must(t, err)
	w.Save(id, blank)
	w.Save(id, knights("Friend", 1))
	must(t, w.Close())
	w = open(t, w.dir)
	w.expectResume(id)
	w.Save(id, knights("Ann", 2))
	w.expectFiles("1. Nf3 Nf6 *")
	w.expectList("Ann")
}

func TestReviseDropsOnlyWhatTheUserDeleted(t *testing.T) {
	w := open(t, t.TempDir())
	id := w.New()
	before := gametest.Parse(t, "1. e4 {mine} e5 2. Nf3 1-0")
	w.Save(id, before)
	_, err := w.Keep(id, gametest.Parse(t, "1. e4 {theirs} e5 2. Nf3 *"))
	must(t, err)
	after := gametest.Parse(t, "1. e4 {edited} e5 *")
	w.Revise(id, before, after)
	w.expectFiles("1. e4 {edited theirs} 1... e5 *")
	w.expectNotices()

	// The user has never seen this variation, and taking the move back leaves it no place.
	_, err = w.Keep(id, gametest.Parse(t, "1. e4 e5 (1... c5) *"))
	must(t, err)
	w.Revise(id, after, after.Until(after.Root().Next()))
	w.expectFiles("1. e4 {edited} *", "1. e4 {edited theirs} 1... e5 (1... c5) *")
}

func TestLeagueGamesAreToldApartByTheirActions(t *testing.T) {
	w := open(t, t.TempDir())
	for _, actions := range []string{"e2e4", "d2d4", "d2d4"} {
		g, err := game.ReadLeague(strings.NewReader("league 1 7\n" + actions))
		must(t, err)
		_, err = w.Keep("", g)
		must(t, err)
	}
	w.expectFiles("{league 1 7 e2e4} *", "{league 1 7 d2d4} *")
}

func TestAnAnalysisIsListedButNotResumed(t *testing.T) {
	w := open(t, t.TempDir())
	played := w.store("Played", rules.Undecided)
	id := w.NewID()
	w.Save(id, knights("Analysis", 3))
	w.expectList("Analysis", "Played")
	must(t, w.Close())
	w = open(t, w.dir)
	w.expectResume(played)

	preview, err := w.Preview(id)
	must(t, err)
	if preview.Board != knights("", 3).End().After.Board() || preview.Last.String() != "f3g1" || preview.MoveNumber != 2 {
		t.Errorf("got the preview %+v", preview)
	}
}

func TestALinkedGameStaysLinked(t *testing.T) {
	w := open(t, t.TempDir())
	elsewhere := t.TempDir()
	put(t, elsewhere, "real.pgn", "1. Nf3 *")
	if err := os.Symlink(filepath.Join(elsewhere, "real.pgn"), w.path("a.pgn")); err != nil {
		t.Skip("links cannot be made here:", err)
	}
	w.Save("a.pgn", knights("Ann", 2))
	w.expectFiles("1. Nf3 Nf6 *")
	if !strings.Contains(get(t, elsewhere, "real.pgn"), "Nf6") {
		t.Error("the link was replaced")
	}
}

func TestPrivateFilesAreTriedAgain(t *testing.T) {
	w := open(t, t.TempDir())
	w.stop()
	put(t, w.dir, ticketKind.folder, "in the way")
	id := w.New()
	w.disk.Lock() // neither call may wait for it
	w.SetTicket(id, []byte("secret"))
	w.SetEngine(id, `C:\my engine.exe`)
	w.disk.Unlock()
	for range 2 {
		if w.Flush() == nil || string(w.Ticket(id)) != "secret" {
			t.Error("the ticket was written, or forgotten")
		}
	}
	w.expectNotices("Your seat in the online game could not be saved: the folder")

	must(t, os.Remove(w.path(ticketKind.folder)))
	w.Save(id, knights("Ann", 1))
	must(t, w.Close())
	w = open(t, w.dir)
	if string(w.Ticket(id)) != "secret" || w.Engine(id) != `C:\my engine.exe` {
		t.Errorf("got %q and %q", w.Ticket(id), w.Engine(id))
	}
	info, err := os.Stat(w.privatePath(privateFile{ticketKind, id}))
	must(t, err)
	if runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the ticket's mode is %v", info.Mode())
	}
	must(t, w.Delete(id))
	if w.Ticket(id) != nil || w.Engine(id) != "" {
		t.Error("a private file outlived its game")
	}
}

func TestVersion1OfAnEnginesFileStillOpens(t *testing.T) {
	w := open(t, t.TempDir())
	must(t, os.Mkdir(w.path(".engines"), 0o700))
	put(t, w.path(".engines"), "a.pgn.engine", get(t, "testdata", "version-1.engine"))
	if got := w.Engine("a.pgn"); got != "/opt/chess engines/lc0" {
		t.Errorf("got %q", got)
	}
}
