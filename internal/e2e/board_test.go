package e2e

import (
	"image"
	"strings"
	"testing"

	"grandmastergrid/internal/e2e/rig"
)

func TestHotseatFromTheCardToMateAndRematch(t *testing.T) {
	g := rig.Start(t, animated()...)
	s := waitHome(g)
	expect(t, s, "the start position on the island", s.Phase == "menu" && s.FEN == startFEN)
	g.Press("mode-hotseat", "start")

	for ply, move := range []string{"f2f3", "e7e5", "g2g4", "d8h4"} {
		s = waitTurn(g, ply)
		expect(t, s, "the camera behind the player on move", faces(s, float64(ply%2*180)))
		g.Play(move)
	}
	s = g.WaitDialog("game-over")
	expect(t, s, "Black's mate", s.Phase == "over" && s.Result == "0-1" && strings.Join(s.Moves, " ") == "f3 e5 g4 Qh4#")

	g.Press("view-board")
	s = g.WaitDialog("")
	expect(t, s, "the last position in view", s.Phase == "over" && len(s.Moves) == 4)
	g.Press("rematch")
	s = waitTurn(g, 0)
	expect(t, s, "a fresh game", s.FEN == startFEN && s.Result == "*" && faces(s, 0))
	g.Play("e2e4")
}

func TestSelection(t *testing.T) {
	g := hotseat(t)
	for _, tap := range []struct{ why, square, selected, targets string }{
		{"the opponent's piece", "e7", "", ""},
		{"a piece with no move", "a1", "", ""},
		{"an own piece", "g1", "g1", "f3 h3"},
		{"another own piece", "e2", "e2", "e3 e4"},
		{"an empty square out of reach", "b5", "", ""},
		{"an own piece", "b1", "b1", "a3 c3"},
		{"the selected piece", "b1", "", ""},
		{"an own piece", "d2", "d2", "d3 d4"},
		{"the opponent's piece out of reach", "d7", "", ""},
	} {
		g.ClickSquare(tap.square)
		if s := g.WaitStill(); s.Selected != tap.selected || strings.Join(s.Targets, " ") != tap.targets || s.FEN != startFEN {
			t.Fatalf("after a tap on %s, want %q selected with targets %q:\n%v", tap.why, tap.selected, tap.targets, s)
		}
	}
}

func TestCastlingEnPassantAndPromotion(t *testing.T) {
	g := hotseat(t, "--fen", "r3k3/3p3P/8/4P3/8/8/8/4K2R w Kq - 0 1")
	g.Play("e1g1", "d7d5", "e5d6", "e8c8")

	g.ClickSquare("h7")
	g.ClickSquare("h8")
	s := g.WaitDialog("promotion")
	for _, piece := range "qrbn" {
		expect(t, s, "four pieces to choose from", s.Phase == "promotion" && offers(s, "promote-"+string(piece)))
	}
	g.Key("Escape")
	waitTurn(g, 4)

	g.Play("h7h8n")
	s = g.WaitMoves("O-O d5 exd6 O-O-O h8=N")
	expect(t, s, "both rooks moved and the passed pawn gone", s.FEN == "2kr3N/8/3P4/8/8/8/8/5RK1 b - - 0 3")
}

func TestDraggingPieces(t *testing.T) {
	g := hotseat(t, "--fen", "r3k3/p7/8/8/8/8/4P3/4K2R w Kq - 0 1")
	before := g.WaitStill()
	g.Drag(rig.Left, g.Square("e2"), g.Square("b6"))
	s := g.WaitStill()
	expect(t, s, "an illegal drop to change nothing", s.FEN == before.FEN && s.Camera == before.Camera)

	g.Drag(rig.Left, g.Square("e1"), g.Square("h1"))
	g.WaitMoves("O-O")
	g.Play("e8a8")
	g.WaitMoves("O-O O-O-O")
	g.Drag(rig.Left, g.Square("e2"), g.Square("e4"))
	g.WaitMoves("O-O O-O-O e4")
}

func TestRightDragDrawsAnArrow(t *testing.T) {
	g := hotseat(t)
	before := g.WaitStill()
	from := g.Square("d2")
	to := g.Square("d6")
	crossed := g.Square("d4")
	look := func() [3]uint32 {
		g.Hover(image.Pt(1, 1))
		g.WaitStill()
		r, green, b, _ := g.Screenshot().At(crossed.X, crossed.Y).RGBA()
		return [3]uint32{r, green, b}
	}
	bare := look()
	g.Drag(rig.Right, from, to)
	rig.Eventually(t, "an arrow across d4", func() bool { return look() != bare })
	s := g.State()
	expect(t, s, "nothing else to change", s.FEN == startFEN && s.Selected == "" && s.Camera == before.Camera)

	g.ClickSquare("a5")
	rig.Eventually(t, "a tap to rub it out", func() bool { return look() == bare })
}

func TestHistoryUndoAndRedo(t *testing.T) {
	g := hotseat(t)
	g.Enter("e4")
	afterOne := waitTurn(g, 1).FEN
	g.Enter("e5", "Nf3")
	latest := waitTurn(g, 3).FEN

	g.Key("Left", "Left")
	s := g.WaitStill()
	expect(t, s, "an earlier position in view", s.FEN == afterOne && len(s.Moves) == 3)
	g.Key("End")
	g.Press("undo")
	g.WaitMoves("e4 e5")
	g.Press("redo")
	s = g.WaitMoves("e4 e5 Nf3")
	expect(t, s, "the latest position", s.FEN == latest)

	g.Key("Home")
	g.Press("play-on", "confirm")
	g.Enter("d4")
	g.WaitMoves("d4")
}
