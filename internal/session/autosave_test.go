package session

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"grandmastergrid/internal/store/library"
)

func TestAMoveTakenBackLeavesTheFile(t *testing.T) {
	w := resumeFile(t, "1. e4 {first} e5 2. Nf3 *")
	w.do("undo")
	w.wantStored(1, "e5 *")
	w.do("Bc4")
	w.wantStored(1, "first", "e5 2. Bc4 *")
}

func TestPlayingOnKeepsAllThatAFileHeld(t *testing.T) {
	w := resumeFile(t, `[Event "Club night"] [White "Ann"] [TimeControl "40/7200:3600"] [Annotator "Bob"]

{before} 1. e4 $1 {[%cal Ge2e4] first} e5 {[%clk 1:59:00]} (1... c5 {sharp}) *`)
	w.do("Nf3 Nc6")
	w.wantStored(1, "Club night", "Ann", "40/7200:3600", "Bob", "before", "$1", "Ge2e4", "first", "1:59:00", "c5", "sharp", "2. Nf3 {[%clk 2:00:00]} 2... Nc6 {[%clk 1:59:00]} *")
}

func TestUndoDropsNoNotes(t *testing.T) {
	for name, c := range map[string]struct{ file, kept string }{
		"a variation at the last move": {"1. e4 e5 (1... c5 2. Nf3) *", "c5 2. Nf3"},
		"a comment":                    {"1. e4 e5 {solid} *", "solid"},
		"a glyph":                      {"1. e4 e5 $6 *", "$6"},
		"an arrow":                     {"1. e4 e5 {[%cal Gg1f3]} *", "Gg1f3"},
	} {
		t.Run(name, func(t *testing.T) {
			w := resumeFile(t, c.file)
			w.do("undo")
			w.wantStored(1, c.kept)
			w.do("redo Nf3")
			w.wantStored(1, c.kept, "Nf3 *")
			w.do("undo undo d5")
			w.wantStored(2, c.kept, "1. e4 d5 *")
			w.do("undo d6")
			w.wantStored(2, c.kept, "1. e4 d6 *")
		})
	}
}

func TestNotesThatAnotherProgramAddsDuringPlayAreKept(t *testing.T) {
	w := resumeFile(t, "1. e4 e5 *")
	w.wantStored(1)
	check(t, os.WriteFile(filepath.Join(w.dir, "mine.pgn"), []byte("1. e4 {first} e5 {second} *"), 0o644))
	w.do("Nf3")
	w.wantStored(1, "first", "second", "2. Nf3 *")
	w.do("undo undo c5")
	w.wantStored(2, "second", "c5 *")
}

func TestAnotherWindowCannotReviewTheGameInPlay(t *testing.T) {
	w := resumeFile(t, "1. e4 e5 *")
	w.wantStored(1)
	other := open(t, w.dir)
	reviewed := parse(t, "1. e4 {best} e5 *")
	if _, err := other.library.Keep("mine.pgn", reviewed); !errors.Is(err, library.ErrInUse) {
		t.Fatalf("got %v, want %v", err, library.ErrInUse)
	}

	w.Leave(noon)
	w.wantStored(1)
	other.Games.KeepReview("mine.pgn", reviewed)
	other.wantStored(1, "best")
	_, err := w.Resume("mine.pgn", noon)
	check(t, err)
	w.do("Nf3 undo Bc4")
	w.wantStored(1, "best", "2. Bc4 *")
}
