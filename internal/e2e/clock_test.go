package e2e

import (
	"slices"
	"testing"
	"time"

	"grandmastergrid/internal/e2e/rig"
)

func TestFlagFall(t *testing.T) {
	g := hotseat(t, "--clock", "0.025+0", "--announce")
	g.Play("e2e4")
	s := waitTurn(g, 1)
	expect(t, s, "no clock to run before both have moved", slices.Equal(s.Clocks, []int64{1500, 1500}))
	g.Play("e7e5")
	s = g.WaitDialog("game-over")
	expect(t, s, "White to lose on time", s.Result == "0-1" && slices.Equal(s.Clocks, []int64{0, 1500}))
	waitSaid(t, g, "White ran out of time.")
}

func TestPauseStopsTheClock(t *testing.T) {
	g := hotseat(t, "--clock", "30+0")
	g.Enter("e4", "e5")
	g.WaitFor("White's clock to run", func(s rig.State) bool { return s.Clocks[0] < s.Clocks[1] })
	g.Press("pause")
	paused := g.WaitPhase("paused")

	time.Sleep(200 * time.Millisecond)
	g.Key("Tab") // so that there is a new frame
	s := g.WaitFor("a later frame", func(s rig.State) bool { return s.Frames > paused.Frames })
	expect(t, s, "the clocks as they were", slices.Equal(s.Clocks, paused.Clocks))

	g.Press("resume")
	g.WaitFor("White's clock to run on", func(s rig.State) bool { return s.Clocks[0] < paused.Clocks[0] && s.Clocks[1] == paused.Clocks[1] })
}
