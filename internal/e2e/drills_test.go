package e2e

import (
	"strings"
	"testing"

	"grandmastergrid/internal/e2e/rig"
)

func openDrill(g *rig.Game, id string) {
	g.Press("learn", "tab-drills", "drill-"+id)
	g.WaitFor("a start", func(s rig.State) bool { return s.Screen == "drill" && s.Phase == "player" && s.Still })
}

// playHintedMove asks for the whole hint, and types its move.
func playHintedMove(g *rig.Game) rig.State {
	plies := len(g.State().Moves)
	g.Press("hint", "hint", "hint")
	hint := g.WaitFor("the move", func(s rig.State) bool { return strings.HasPrefix(s.Announcement, "Play ") }).Announcement
	g.Type("/" + strings.TrimSuffix(strings.Fields(hint)[1], "."))
	g.Key("Return")
	return g.WaitFor("the answer", func(s rig.State) bool {
		return len(s.Moves) > plies && (s.Phase == "player" || s.Phase == "over")
	})
}

func TestADrillIsTakenUpAfterQuitting(t *testing.T) {
	g := rig.Start(t, "--mute", "--reduced-motion")
	openDrill(g, "queen")
	left := playHintedMove(g)
	g.Restart("--mute", "--reduced-motion")
	openDrill(g, "queen")
	if state := g.State(); state.FEN != left.FEN {
		t.Fatalf("the drill was left at %s, and goes on at %s", left.FEN, state.FEN)
	}
}

func TestPictureOfADrill(t *testing.T) {
	path := picturePath(t, "drill.png")
	g := rig.Start(t, "--mute", "--reduced-motion", "--size", "1280x720")
	openDrill(g, "lucena")
	for range 4 {
		playHintedMove(g)
	}
	g.Press("hint", "hint", "hint")
	savePicture(g, path)
}
