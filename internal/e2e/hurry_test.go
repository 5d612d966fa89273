package e2e

import (
	"slices"
	"testing"

	"grandmastergrid/internal/e2e/rig"
)

func TestADragDuringTheComputersCaptureIsAMove(t *testing.T) {
	const queensFacing = "rnbqkbnr/ppp2ppp/8/4p3/4P3/8/PPP2PPP/RNBQKBNR w KQkq - 0 4"
	g := rig.Start(t, animated("--level", "6", "--clock", "3+2", "--fen", queensFacing)...)
	from := g.Square("f1")
	to := g.Square("c4")
	g.Play("d1d8")
	g.WaitFor("the recapture", func(s rig.State) bool { return len(s.Moves) == 2 })
	g.Drag(rig.Left, from, to)
	s := waitTurn(g, 4)
	expect(t, s, "Bc4, and the camera with White", s.Moves[2] == "Bc4" && faces(s, 0))
}

func TestDragsDuringTheSwingBetweenTwoPlayersAreMoves(t *testing.T) {
	g := rig.Start(t, animated("--mode", "hotseat", "--clock", "3+0")...)
	for ply, move := range []string{"e2e4", "d7d5", "e4d5", "d8d5", "b1c3", "d5e5"} {
		s := g.WaitFor("the last move", func(s rig.State) bool { return len(s.Moves) == ply })
		g.Drag(rig.Left, s.Square(move[:2]), s.Square(move[2:]))
	}
	s := waitTurn(g, 6)
	played := slices.Equal(s.Moves, []string{"e4", "d5", "exd5", "Qxd5", "Nc3", "Qe5+"})
	expect(t, s, "all six moves, and the camera with White", played && faces(s, 0))
}
