package e2e

import (
	"strings"
	"testing"

	"grandmastergrid/internal/e2e/rig"
)

// playToTheFirstSpawns buys a pawn on the way to turn 10, which brings the monsters and the sword.
func playToTheFirstSpawns(g *rig.Game) rig.State {
	g.Play("e2e4", "d6d5", "e4d5", "e7e6", "d5e6", "c7c6")
	g.Press("shop", "buy-pawn")
	g.ClickSquare("e4")
	g.Play("c6c5", "b2b3", "a7a6")
	return g.WaitFor("the Dragon", func(s rig.State) bool { return strings.Contains(s.Announcement, "The Dragon appears on h4") })
}

func TestLeagueBuysAPieceAndSlaysAMonsterByClicks(t *testing.T) {
	g := rig.Start(t, "--mode", "hotseat", "--variant", "league", "--reduced-motion")
	mentions(t, playToTheFirstSpawns(g).Announcement, "The sword appears on c6") // out of the way of what follows

	g.Play("g2g3", "h7h5")
	g.ClickSquare("g3")
	g.Hover(g.Square("g4"))
	g.WaitFor("a warning", func(s rig.State) bool { return strings.Contains(s.Tip, "would destroy your pawn on g4") })
	g.ClickSquare("g4")
	g.Play("g7g5", "h2h3")
	s := g.WaitFor("the Dragon's death", func(s rig.State) bool { return strings.Contains(s.Announcement, "Slays the Dragon") })
	const pieces = "rnbqkbnr/1p3p2/4P3/2p3p1/4P3/1P5P/P1PP1P2/RNBQKBNR b"
	if !strings.HasPrefix(s.FEN, pieces) || s.Moves[6] != "P@e4" {
		t.Fatalf("got %v, want %s with a pawn bought on e4", s, pieces)
	}

	g.Kill()
	g.Restart()
	g.WaitFor("the same game", func(again rig.State) bool { return again.FEN == s.FEN })
}

func TestAPawnBehindTheSwordSaysWhyItCannotMove(t *testing.T) {
	g := hotseat(t, "--variant", "league", "--seed", "29")
	mentions(t, playToTheFirstSpawns(g).Announcement, "The sword appears on h6")
	g.Play("g2g3")
	g.ClickSquare("h7")
	s := g.WaitNotice("Only a king can take the sword.")
	expect(t, s, "nothing selected", s.Selected == "")
}

func TestLeaguesComputerAnswers(t *testing.T) {
	g := rig.Start(t, "--variant", "league", "--level", "10", "--color", "black", "--reduced-motion")
	g.WaitFor("its first move", func(s rig.State) bool { return s.Phase == "player" && len(s.Moves) == 1 })
	g.Press("hint")
	g.WaitFor("a hint", func(s rig.State) bool { return strings.HasPrefix(s.Announcement, "Hint: Black") })
}
