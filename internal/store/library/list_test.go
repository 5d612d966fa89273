package library

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"grandmastergrid/rules"
)

// putAt writes a game as another program would, some hours ago.
func putAt(w *window, id, white string, hoursAgo int) {
	put(w.t, w.dir, id, fmt.Sprintf("[White %q]\n1. e4 1-0", white))
	then := time.Now().Add(-time.Duration(hoursAgo) * time.Hour)
	must(w.t, os.Chtimes(w.path(id), then, then))
}

func TestListFollowsOtherPrograms(t *testing.T) {
	w := open(t, t.TempDir())
	w.store("ours", rules.Draw)
	put(t, w.dir, "notes.txt", "not a game")
	must(t, os.Mkdir(w.path("folder.pgn"), 0o755))
	w.expectList("ours")

	putAt(w, "a.PGN", "added", 3)
	putAt(w, "b.pgn", "older", 4)
	w.expectList("ours", "added", "older")
	putAt(w, "b.pgn", "edits", 2) // to the same size
	open(t, w.dir).expectList("ours", "edits", "added")
	must(t, os.Remove(w.path("a.PGN")))
	w.expectList("ours", "edits")
	w.expectNotices()
}

func TestTheIndexIsUsedAndHeals(t *testing.T) {
	w := open(t, t.TempDir())
	w.stop() // lest its sweep meet another's
	id := w.store("Annabel", rules.Draw)
	w.expectList("Annabel")
	sound := get(t, w.workPath(""), indexName)
	if w.readIndex()[id].White != "Annabel" {
		t.Fatal("listing left no index")
	}
	for _, broken := range []string{"", "short", sound[:len(sound)-5], strings.Replace(sound, "Annabel", "Annabxx", 1)} {
		put(t, w.workPath(""), indexName, broken)
		open(t, w.dir).expectList("Annabel")
		if w.readIndex()[id].White != "Annabel" {
			t.Errorf("the index %q was not rebuilt", broken)
		}
	}

	// With its size and time unchanged, a file is not read again.
	info, err := os.Stat(w.path(id))
	must(t, err)
	put(t, w.dir, id, strings.Repeat("x", int(info.Size())))
	must(t, os.Chtimes(w.path(id), info.ModTime(), info.ModTime()))
	open(t, w.dir).expectList("Annabel")
}

// BenchmarkList lists 10,000 games of 80 plies with clocks, in a copy just started.
func BenchmarkList(b *testing.B) {
	const games = 10_000
	dir := b.TempDir()
	g := knights("A player", 80)
	for i, n := range g.MainLine() {
		n.Clock = time.Duration(300-i) * time.Second
		n.HasClock = true
	}
	text, err := encode(stored{game: g, played: true})
	must(b, err)
	for i := range games {
		put(b, dir, fmt.Sprintf("2026-03-14-120000-%08d.pgn", i), string(text))
	}
	list := func() {
		l := Open(dir, func(sentence string) { b.Error(sentence) })
		defer l.Close()
		if entries, err := l.List(); len(entries) != games {
			b.Fatal(len(entries), err)
		}
	}
	list()
	for name, change := range map[string]func(){
		"unchanged":       func() {},
		"one game played": func() { put(b, dir, "2026-03-14-120000-00000000.pgn", string(text)) },
		"index lost":      func() { must(b, os.RemoveAll(dir+"/"+workFolder)) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				change()
				list()
			}
		})
	}
}

// BenchmarkSave measures what the caller waits for, with a game of 200 plies.
func BenchmarkSave(b *testing.B) {
	w := open(b, b.TempDir())
	w.stop()
	g := knights("A player", 200)
	id := w.New()
	for b.Loop() {
		w.Save(id, g)
		w.changes = nil
	}
}
