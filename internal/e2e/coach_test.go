package e2e

import (
	"strings"
	"testing"

	"grandmastergrid/internal/e2e/rig"
)

const operaGame = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 O-O-O Rd8 " +
	"Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#"

func waitToHear(g *rig.Game, words string) {
	g.WaitFor("the announcement "+words, func(s rig.State) bool { return strings.Contains(s.Announcement, words) })
}

func waitForReview(g *rig.Game) { waitToHear(g, "Review finished") }

func TestAHintAndThenAReviewWithARetry(t *testing.T) {
	g := rig.Start(t, tall("--mode", "hotseat")...)
	g.Enter("e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6")
	g.WaitFor("the opening's name", func(s rig.State) bool {
		c, _ := s.Control("opening")
		return strings.HasPrefix(c.Label, "Bishop's Opening")
	})
	g.Press("hint")
	waitToHear(g, "You have mate in one")
	g.Press("hint")
	waitToHear(g, "Move the queen on h5")
	g.Press("hint")
	waitToHear(g, "Qxf7# is checkmate")
	g.Play("h5f7")
	g.WaitDialog("game-over")

	g.Press("review")
	waitForReview(g)
	g.Press("move-6")
	waitToHear(g, "blunder")
	g.Press("why")
	waitToHear(g, "Qxf7# gives checkmate")
	waitToHear(g, "Back in the game")
	g.Press("retry")
	for !strings.Contains(g.WaitStill().Announcement, "Black played Nf6??") {
		g.Press("retry")
	}
	g.ClickSquare("g7")
	g.ClickSquare("g6")
	waitToHear(g, "Solved")
	g.Key("Escape", "Escape")
	if s := g.WaitDialog(""); len(s.Moves) != 7 || s.Result != "1-0" {
		t.Errorf("the review changed the game: %s", s)
	}
}

func TestAClickEndsABattleAndMakesNoMove(t *testing.T) {
	g := rig.Start(t, animated("--mode", "hotseat", "--fen", "4k3/8/8/3p4/4P3/8/8/4K3 w - - 0 1")...)
	g.WaitStill()
	king := g.Square("e1")
	g.ClickSquare("e4")
	g.ClickSquare("d5")
	g.Click(king)
	if s := g.WaitStill(); len(s.Moves) != 1 || s.Phase != "player" || s.Camera.Yaw != 180 || s.Camera.Pitch != 54 {
		t.Errorf("after the click: %s", s)
	}
}
