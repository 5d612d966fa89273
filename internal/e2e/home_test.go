package e2e

import (
	"image"
	"testing"
	"time"

	"grandmastergrid/internal/e2e/rig"
)

func waitHome(g *rig.Game) rig.State {
	return g.WaitFor("the home screen", func(s rig.State) bool { return s.Still && s.Screen == "home" && s.Dialog == "" })
}

func TestAFirstGameIsTwoClicksFromHomeAndCanBeContinued(t *testing.T) {
	g := rig.Start(t, animated()...)
	home := waitHome(g)
	expect(t, home, "at most 10 controls, over a low view", len(home.Controls) <= 10 && home.Camera.Pitch < 30)
	g.Press("new", "start")
	s := waitTurn(g, 0)
	expect(t, s, "the player's view, with a tip", s.Screen == "game" && s.Camera.Pitch > 50 && faces(s, 0) && offers(s, "dismiss-tip"))
	g.Play("e2e4")
	played := waitTurn(g, 2)

	g.Press("pause", "home")
	s = waitHome(g)
	expect(t, s, "the game's position on the island", s.FEN == played.FEN && len(s.Controls) <= 10)
	g.Press("continue")
	s = waitTurn(g, 2)
	expect(t, s, "the game, with no more tips", s.FEN == played.FEN && !offers(s, "dismiss-tip"))

	g.Press("pause", "home")
	waitHome(g)
	g.Restart(quick()...)
	s = waitTurn(g, 2)
	expect(t, s, "the game resumed, with no tips", s.FEN == played.FEN && !offers(s, "dismiss-tip"))
}

func TestAPlayerWithReleasedSettingsGetsNoTips(t *testing.T) {
	data := t.TempDir()
	write(t, data, "settings.toml", read("../released/testdata/settings.toml"))
	g := rig.Options{DataDir: data}.Start(t, tall()...)
	g.Press("mode-hotseat", "start")
	s := waitTurn(g, 0)
	expect(t, s, "no tip", !offers(s, "dismiss-tip"))
}

func TestHomeDrawsNothingAtRestOnASoftwareRenderer(t *testing.T) {
	g := rig.Start(t, animated()...)
	waitHome(g)
	g.Hover(image.Pt(600, 300))
	settledScreenshot(g)
	before := g.State().Frames
	time.Sleep(time.Second) // long enough for thirty frames of ambient motion
	g.Sync()
	expect(t, g.State(), "no new frame", g.State().Frames == before)
}

func TestReferenceHome(t *testing.T) {
	g := startForReference(t, "960x600")
	waitHome(g)
	compareWithReference(t, g, "home")
	g.Press("new")
	g.WaitDialog("new-game")
	compareWithReference(t, g, "new-game")
}
