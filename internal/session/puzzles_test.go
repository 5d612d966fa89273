package session

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"grandmastergrid/internal/session/gamefile"
	"grandmastergrid/internal/train/puzzle"
)

func TestPuzzlesImportFromAnArchiveAndOutliveABrokenOne(t *testing.T) {
	var csv bytes.Buffer
	if err := puzzle.WriteCSV(&csv, puzzle.BuiltIn()); err != nil {
		t.Fatal(err)
	}
	packed := zstd.EncodeTo(nil, csv.Bytes())
	puzzles := newPuzzles(t.TempDir())
	if store, err := puzzles.Imported(); store != nil || err != nil {
		t.Fatalf("before any import: %v, %v", store, err)
	}

	var shares []float32
	store, report, err := puzzles.Import(t.Context(), gamefile.Text("all.csv.zst", packed), func(share float32) { shares = append(shares, share) })
	if err != nil || report.Imported != len(puzzle.BuiltIn()) || store.Name() != "all.csv.zst" {
		t.Fatalf("%+v, %v", report, err)
	}
	if !slices.IsSorted(shares) || !slices.Contains(shares, 1) {
		t.Errorf("progress went %v", shares)
	}

	_, _, err = puzzles.Import(t.Context(), gamefile.Text("cut.csv.zst", packed[:len(packed)-40]), nil)
	if err == nil || !strings.Contains(err.Error(), "download it again") {
		t.Errorf("an archive that was cut short gave %v", err)
	}
	store, err = puzzles.Imported()
	if err != nil || store.Count("") != report.Imported {
		t.Fatalf("after the failure: %v", err)
	}

	if err := puzzles.Remove(); err != nil {
		t.Fatal(err)
	}
	if store, err := puzzles.Imported(); store != nil || err != nil {
		t.Errorf("after removing: %v, %v", store, err)
	}
}
