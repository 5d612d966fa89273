package library

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"grandmastergrid/rules"
)

// playThrough checks that saving fails with one notice while the game stays
// within reach, and that a later save after the cure stores it.
func playThrough(t *testing.T, w *window, cause string, cure func()) {
	t.Helper()
	lost := w.New()
	for plies := 1; plies <= 3; plies++ {
		w.Save(lost, knights("during", plies))
		err := w.Flush()
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Fatalf("got %v, want %q", err, cause)
		}
	}
	w.expectNotices(cause)
	w.expectList("during")
	g, err := w.Claim(lost)
	if err != nil || g.End().Ply() != 3 {
		t.Fatalf("the unsaved game gives %v", err)
	}
	w.disk.Lock()
	cure()
	w.disk.Unlock()
	w.store("after", rules.Undecided)
	open(t, w.dir).expectList("after", "during")
	w.expectNotices()
}

func TestTheFolderCannotBeMade(t *testing.T) {
	root := t.TempDir()
	put(t, root, "data", "a file")
	playThrough(t, open(t, filepath.Join(root, "data", "games")), "a file is in its way", func() {
		must(t, os.Remove(filepath.Join(root, "data")))
	})
}

func TestAReadOnlyFolder(t *testing.T) {
	if runtime.GOOS == "windows" || os.Geteuid() == 0 {
		t.Skip("a folder's mode does not bind root or Windows")
	}
	dir := t.TempDir()
	must(t, os.Chmod(dir, 0o555))
	playThrough(t, open(t, dir), "is read-only", func() { must(t, os.Chmod(dir, 0o755)) })
}

func TestAFullDiskKeepsTheLastSave(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux has /dev/full")
	}
	w := open(t, t.TempDir())
	id := w.store("before", rules.Undecided)
	before := get(t, w.dir, id)

	w.stop() // each attempt is now one of ours, and uses up one link
	must(t, os.Symlink("/dev/full", w.workPath(id+tempSuffix)))
	w.Save(id, knights("after", 3))
	if w.Flush() == nil || get(t, w.dir, id) != before {
		t.Error("the save did not fail, or harmed the file")
	}
	w.expectNotices("The game could not be saved: the disk is full; free some space.")
	must(t, w.Flush())
	open(t, w.dir).expectList("after")
}

func TestTheFolderIsRemovedDuringPlay(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows keeps a folder with an open file")
	}
	w := open(t, t.TempDir())
	id := w.store("before", rules.Undecided)
	w.disk.Lock()
	must(t, os.RemoveAll(w.dir))
	w.disk.Unlock()
	w.Save(id, knights("after", 3))
	must(t, w.Flush())
	other := open(t, w.dir)
	other.expectList("after")
	other.expectResume("")
}

func TestDamagedFilesAreSetAside(t *testing.T) {
	whole := get(t, "testdata", "version-1.pgn")
	for name, text := range map[string]string{
		"empty":        "",
		"zeros":        strings.Repeat("\x00", 300),
		"cut in tags":  whole[:60],
		"cut in moves": strings.Split(whole, "2. Nf3")[0],
		"illegal":      strings.Replace(whole, "Nf3", "Nf4", 1),
		"bad version":  strings.Replace(whole, `Grid "1"`, `Grid "x"`, 1),
	} {
		t.Run(name, func(t *testing.T) {
			w := open(t, t.TempDir())
			put(t, w.dir, "a.pgn", text)
			put(t, w.dir, "a.pgn.damaged", "an earlier one")
			w.expectResume("")
			w.expectNotices("damaged and was set aside")
			w.expectList()
			if get(t, w.dir, "a-2.pgn.damaged") != text || get(t, w.dir, "a.pgn.damaged") != "an earlier one" {
				t.Error("a damaged file was changed")
			}
		})
	}
}

func TestListSetsAsideToo(t *testing.T) {
	w := open(t, t.TempDir())
	w.store("whole", rules.Draw)
	put(t, w.dir, "a.pgn", "garbage")
	w.expectList("whole")
	w.expectList("whole")
	w.expectNotices("a.pgn.damaged")
}

func TestSoundFilesThatCannotBeOpenedStay(t *testing.T) {
	whole := get(t, "testdata", "version-1.pgn")
	for cause, text := range map[string]string{
		"newer version": strings.Replace(whole, `Grid "1"`, `Grid "2"`, 1),
		"several games": whole + whole,
	} {
		w := open(t, t.TempDir())
		put(t, w.dir, "a.pgn", text)
		w.expectResume("")
		w.expectList()
		w.expectList()
		w.expectNotices(cause)
		_, err := w.Claim("a.pgn")
		if err == nil || !strings.Contains(err.Error(), cause) || get(t, w.dir, "a.pgn") != text {
			t.Errorf("%s: got %v", cause, err)
		}
	}
}

func TestChangesFromElsewhereAreNotOverwritten(t *testing.T) {
	w := open(t, t.TempDir())
	id := w.store("ours", rules.Undecided)
	put(t, w.dir, id, `[White "edited"] 1. d4 *`)
	w.Save(id, knights("ours", 3))
	must(t, w.Flush())
	w.expectNotices("(other version).pgn")
	entries, err := w.List()
	if err != nil || len(entries) != 2 || entries[0].White == entries[1].White {
		t.Errorf("got %+v, %v, want both versions", entries, err)
	}
}
