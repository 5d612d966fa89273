package main

import (
	"reflect"
	"strings"
	"testing"

	"grandmastergrid/internal/train/puzzle"
)

func TestPuzzlesPrintsTheBuiltInSet(t *testing.T) {
	sandbox(t)
	status, out, errs := game("", "puzzles")
	const header = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n"
	if status != 0 || errs != "" || !strings.HasPrefix(out, header) {
		t.Fatalf("status %d, errors %q, output %.100q", status, errs, out)
	}
	printed, err := puzzle.ReadAll(strings.NewReader(out))
	if err != nil || !reflect.DeepEqual(printed, puzzle.BuiltIn()) {
		t.Errorf("read %d puzzles of %d: %v", len(printed), len(puzzle.BuiltIn()), err)
	}
	status, out, errs = game("", "puzzles", "more.csv")
	if status != 2 || out != "" || !strings.Contains(errs, "takes no file") {
		t.Errorf("with a file: status %d, errors %q", status, errs)
	}
}
