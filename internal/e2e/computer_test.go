package e2e

import (
	"slices"
	"strings"
	"testing"

	"grandmastergrid/internal/e2e/rig"
)

func TestComputerAnswersAsEitherColour(t *testing.T) {
	g := rig.Start(t, animated("--mode", "ai", "--level", "1")...)
	g.Play("e2e4")
	s := waitTurn(g, 2)
	expect(t, s, "the camera to stay with White", faces(s, 0))

	g.Resize(800, 780)
	g.Press("new", "color-black", "start")
	s = waitTurn(g, 1)
	expect(t, s, "the camera behind Black", faces(s, 180))
	g.Play("g8f6")
	waitTurn(g, 3)
}

func TestSeedRepeatsTheReplies(t *testing.T) {
	game := func(seed string) []string {
		g := rig.Start(t, quick("--level", "1", "--seed", seed)...)
		g.Enter("a3", "h3", "Ra2")
		defer g.Quit()
		return waitTurn(g, 6).Moves
	}
	first := game("7")
	if again := game("7"); !slices.Equal(again, first) {
		t.Errorf("one seed gave %v and then %v", first, again)
	}
	if other := game("8"); slices.Equal(other, first) {
		t.Errorf("two seeds both gave %v", first)
	}
}

func TestWinIsRecordedAndTheNextLevelOffered(t *testing.T) {
	data := t.TempDir()
	write(t, data+"/games", "nearly-won.pgn", `[White "Ada"]
[Black "Computer"]
[Result "*"]
[GridMode "ai"]
[GridSide "White"]
[GridOpponent "built-in level 2 depth 0 elo 0 seed 1"]
[GrandmasterGrid "1"]

1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 *
`)
	g := rig.Options{DataDir: data}.Start(t, quick()...)
	g.Play("h5f7")
	s := g.WaitDialog("game-over")
	next, _ := s.Control("next-level")
	expect(t, s, "level 3 on offer", s.Result == "1-0" && strings.Contains(next.Label, "level 3"))

	g.Press("next-level")
	waitTurn(g, 0)
	g.Enter("e4")
	g.Quit()
	mentions(t, read(data+"/settings.toml"), "\nlevel = 3\n")
	mentions(t, read(data+"/progress.json"), `"levels":[{},{"wins":1},{},`)
	if !slices.ContainsFunc(saves(t, data), func(s save) bool { return strings.HasPrefix(s.Tags.Get("GridOpponent"), "built-in level 3 ") }) {
		t.Error("no game was begun at level 3")
	}
}
