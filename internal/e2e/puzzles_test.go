package e2e

import (
	"strings"
	"testing"

	"grandmastergrid/internal/e2e/rig"
	"grandmastergrid/internal/train/puzzle"
	"grandmastergrid/rules"
)

// In the first White mates with Qe8+, and in the second Black forks the king and rook.
const (
	backRankPuzzle = "mate2,2r3k1/p4ppp/8/8/8/8/4QPPP/4R1K1 b - - 0 30,a7a6 e2e8 c8e8 e1e8,760,,,,backRankMate mateIn2\n"
	forkPuzzle     = "fork1,4k3/6pp/8/8/3n4/8/7P/R3K3 w - - 0 40,h2h3 d4c2 e1d2 c2a1,1100,,,,fork\n"
)

func awaitQuestion(g *rig.Game, moves ...string) {
	g.WaitFor("the question", func(s rig.State) bool {
		return s.Screen == "puzzle" && s.Phase == "player" && s.Still && strings.Join(s.Moves, " ") == strings.Join(moves, " ")
	})
}

func TestPuzzlesOfAFileAreSolved(t *testing.T) {
	g := rig.Start(t, "--mode", "puzzles", write(t, t.TempDir(), "mine.csv", backRankPuzzle+forkPuzzle))
	awaitQuestion(g, "a6")
	g.ClickSquare("e2")
	g.ClickSquare("e6")
	g.WaitFor("the take-back", func(s rig.State) bool { return strings.HasPrefix(s.Announcement, "Taken back. Try again. Qe6") })
	awaitQuestion(g, "a6")
	g.ClickSquare("e2")
	g.ClickSquare("e8")
	awaitQuestion(g, "a6", "Qe8+", "Rxe8")
	g.ClickSquare("e1")
	g.ClickSquare("e8")
	g.WaitFor("the explanation", func(s rig.State) bool { return strings.Contains(s.Announcement, "mates on the back rank") })
	g.Press("next")
	awaitQuestion(g, "h3")
	if yaw := g.State().Camera.Yaw; yaw != 180 {
		t.Errorf("Black solves from a yaw of %v", yaw)
	}
}

func TestPictureOfAPuzzle(t *testing.T) {
	path := picturePath(t, "puzzle.png")
	g := rig.Start(t, "--mute", "--reduced-motion", "--size", "1280x720", "--mode", "puzzles")
	const shown = 8
	for i := range shown {
		g.WaitFor("a question", func(s rig.State) bool { return s.Phase == "player" && s.Still && len(s.Moves) == 1 })
		solution := builtInSolution(t, g.State().FEN)
		for ply := 0; ply < len(solution); ply += 2 {
			g.WaitFor("the reply", func(s rig.State) bool { return s.Phase == "player" && len(s.Moves) == ply+1 })
			g.Enter(solution[ply].String())
		}
		g.WaitFor("the verdict", func(s rig.State) bool { return s.Phase == "over" })
		if i < shown-1 {
			g.Press("next")
		}
	}
	savePicture(g, path)
}

// builtInSolution returns the moves of the built-in puzzle that asks for one in a position.
func builtInSolution(t *testing.T, fen string) []rules.Move {
	t.Helper()
	for _, p := range puzzle.BuiltIn() {
		position, err := p.Start()
		if err == nil {
			position, err = position.Play(p.Moves[0])
		}
		if err == nil && position.FEN() == fen {
			return p.Moves[1:]
		}
	}
	t.Fatalf("no built-in puzzle asks for a move in %s", fen)
	return nil
}
