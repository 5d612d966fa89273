package game_test

import (
	"maps"
	"testing"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/game/gametest"
)

func TestMerge(t *testing.T) {
	for _, c := range []struct{ ours, theirs, want string }{
		{"1. e4 e5 *", "{a} 1. e4 $1 {[%clk 0:01:00] [%csl Ge4] b} e5 (1... c5) 2. Nf3 1-0", "{a} 1. e4 $1 {[%clk 0:01:00] [%csl Ge4] b} 1... e5 (1... c5) 2. Nf3 1-0"},
		{"1. e4 {goodness} 0-1", "1. e4 {good} 1-0", "1. e4 {goodness good} 0-1"},
		{"1. e4 {good} *", "1. e4 {very good} *", "1. e4 {very good} *"},
		{"1. e4 (1. d4) *", "1. d4 d5 *", "1. e4 (1. d4 d5) *"},
		{"1. e4 (1. d4 {b}) *", "1. e4 (1. d4 {a}) (1. d4 {b}) *", "1. e4 (1. d4 {b}) (1. d4 {a}) *"},
		{"1. e4 *", `[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"] 1. e4 {another game} *`, "1. e4 *"},
	} {
		g := gametest.Parse(t, c.ours)
		for range 2 {
			g.Merge(gametest.Parse(t, c.theirs))
			wantMoves(t, g, c.want)
		}
	}
}

func TestMergeFillsInTags(t *testing.T) {
	g := gametest.Parse(t, `[White "Ann"] [Date "????.??.??"] *`)
	g.Merge(gametest.Parse(t, `[white "Bob"] [Date "2026.03.14"] [ECO "C20"] *`))
	if g.Tags.Get("White") != "Ann" || g.Tags.Get("Date") != "2026.03.14" || g.Tags.Get("ECO") != "C20" {
		t.Errorf("got %v", g.Tags)
	}
}

// edited returns a copy of a game after some random edits.
func edited(editor *gametest.Editor, g *game.Game, edits int) *game.Game {
	g = g.Clone()
	for range edits {
		editor.Edit(g)
	}
	g.Normalize()
	return g
}

const repeating = "1. e4 {a} (1. e4 {b} c5) (1. d4) (1. d4 d5) 1... e5 *"

func TestMergingLosesNothingAndRepeatsNothing(t *testing.T) {
	for seed := range uint64(200) {
		editor := gametest.NewEditor(seed)
		base := edited(editor, gametest.Parse(t, repeating), 20)
		ours, theirs := edited(editor, base, 15), edited(editor, base, 15)
		want := gametest.Facts(ours)
		maps.Copy(want, gametest.Facts(theirs))
		ours.Merge(theirs)
		once := gametest.Text(t, ours)
		if !maps.Equal(gametest.Facts(ours), want) || !ours.Holds(theirs) {
			t.Fatalf("seed %d: merging\n%s\ngave\n%s", seed, gametest.Text(t, theirs), once)
		}
		ours.Merge(theirs)
		if twice := gametest.Text(t, ours); twice != once {
			t.Fatalf("seed %d: once\n%s\ntwice\n%s", seed, once, twice)
		}
	}
}

func TestWhatIsForgottenDoesNotComeBack(t *testing.T) {
	for seed := range uint64(300) {
		editor := gametest.NewEditor(seed)
		before := edited(editor, gametest.Parse(t, repeating), 30)
		after := edited(editor, before, 8)
		want := gametest.Text(t, after)
		held := before.Clone()
		held.Forget(before, after)
		after.MergeOlder(held)
		if got := gametest.Text(t, after); got != want {
			t.Fatalf("seed %d: from\n%s\nwant\n%s\ngot\n%s", seed, gametest.Text(t, before), want, got)
		}
	}
}

func TestForgetKeepsWhatCameFromElsewhere(t *testing.T) {
	held := gametest.Parse(t, "1. e4 $1 $14 {mine theirs} (1. d4 {theirs}) (1. c4) 1... e5 *")
	held.Forget(gametest.Parse(t, "1. e4 $1 {mine} (1. d4) (1. c4) 1... e5 *"), gametest.Parse(t, "1. e4 *"))
	wantMoves(t, held, "1. e4 $14 {theirs} (1. d4 {theirs}) *")
}
