package e2e

import (
	"os"
	"strings"
	"testing"

	"grandmastergrid/internal/e2e/rig"
)

// tabTo presses Tab until a control has the focus, and fails after a whole round without it.
func tabTo(t *testing.T, g *rig.Game, id string) {
	t.Helper()
	for seen := map[string]bool{}; g.State().Focus != id; g.Key("Tab") {
		s := g.State()
		expect(t, s, "Tab to reach "+id, !seen[s.Focus])
		seen[s.Focus] = true
	}
}

func TestKeyboardAlonePlaysAGame(t *testing.T) {
	g := rig.Start(t, quick("--announce")...)
	waitHome(g)
	g.Key("Return")
	g.WaitDialog("new-game")
	tabTo(t, g, "mode-hotseat")
	g.Key("space")
	tabTo(t, g, "start")
	g.Key("Return")
	waitTurn(g, 0)

	// The cursor appears on e2.
	g.Key("Up", "Return", "Up", "Up", "Return", "Escape")
	g.WaitMoves("e4")

	// Each of f, h and N is also a shortcut.
	g.Enter("f6", "Nf3", "h6", "f3e5", "g7g5")
	s := g.WaitMoves("e4 f6 Nf3 h6 Ne5 g5")
	expect(t, s, "no shortcut to have run", s.Dialog == "" && faces(s, 0))
	g.Key("u")
	g.WaitMoves("e4 f6 Nf3 h6 Ne5")
	g.Enter("g5", "Qh5")

	s = g.WaitDialog("game-over")
	expect(t, s, "White's mate", s.Result == "1-0" && s.Focus == "rematch")
	g.Key("Return")
	waitTurn(g, 0)
	g.Key("n")
	g.WaitDialog("new-game")
	g.Quit()
	mentions(t, g.Stdout(), "New game.\n", "Two players.", "E2, white pawn.", "E4, empty, legal move.",
		"White pawn to e4. Black to move.\n", "White knight to f3. Black to move.\n", "White queen to h5.", "Checkmate by White.")
}

func TestAnnouncementsAreSpokenOnceThatIsSet(t *testing.T) {
	bin := t.TempDir()
	voice := write(t, bin, "spd-say", "#!/bin/sh\necho \"$@\" >> \"$0.said\"\n")
	g := rig.Options{Env: []string{"PATH=" + bin + ":" + os.Getenv("PATH")}}.Start(t, tall("--mode", "hotseat")...)
	g.Play("e2e4")
	g.Press("pause", "settings", "tab-system", "speech", "close", "resume")
	g.Play("e7e5")
	rig.Eventually(t, "the voice to say the move", func() bool { return strings.Contains(read(voice+".said"), "Black pawn to e5. White to move.") })
	if said := read(voice + ".said"); strings.Contains(said, "pawn to e4") {
		t.Errorf("the voice spoke before it was asked to:\n%s", said)
	}
}
