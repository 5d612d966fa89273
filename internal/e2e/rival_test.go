package e2e

import (
	"slices"
	"strings"
	"testing"

	"grandmastergrid/internal/e2e/rig"
)

func TestARivalPlaysItsOwnOpeningAndIsResumed(t *testing.T) {
	data := t.TempDir()
	g := rig.Options{DataDir: data}.Start(t, quick("--rival", "Hilda")...)
	g.Enter("e4")
	g.WaitMoves("e4 c6")

	g.Restart(quick()...)
	g.WaitMoves("e4 c6")
	g.Enter("d4")
	g.WaitMoves("e4 c6 d4 d5")
	g.Quit()
	isHildas := func(s save) bool {
		return s.Tags.Get("Black") == "Hilda (Expert)" && strings.HasSuffix(s.Tags.Get("GridOpponent"), " rival hilda")
	}
	if !slices.ContainsFunc(saves(t, data), isHildas) {
		t.Error("no stored game names Hilda")
	}
}

func TestARivalResignsToAPlayerWhoHasWonBefore(t *testing.T) {
	data := t.TempDir()
	write(t, data, "settings.toml", "version = 1\nwins = [3, 0, 0, 0, 0, 0, 0, 0, 0, 0]\n")
	write(t, data+"/games", "queen-down.pgn", `[White "Ada"]
[Black "Otto"]
[Result "*"]
[GridMode "ai"]
[GridSide "White"]
[GridOpponent "built-in level 4 depth 0 elo 0 seed 1 rival otto"]
[GrandmasterGrid "1"]

1. e4 e5 2. Nf3 Qh4 3. Nxh4 Nc6 4. Nf3 d6 5. Nc3 Nf6 *
`)
	g := rig.Options{DataDir: data}.Start(t, quick()...)
	g.Play("d2d4")
	s := g.WaitDialog("game-over")
	expect(t, s, "a win without a reply", s.Result == "1-0" && len(s.Moves) == 11)
	waitToHear(g, "Otto resigned. You win.")
}
