package e2e

import (
	"math"
	"testing"

	"grandmastergrid/internal/e2e/rig"
)

func TestAHotseatBattleGoesStraightOnAndKeepsThePlayersView(t *testing.T) {
	g := rig.Start(t, animated("--mode", "hotseat")...)
	g.Enter("e4", "d5")
	g.WaitStill()
	g.Wheel(g.Square("e5"), 1)
	before := g.WaitStill().Camera

	g.Enter("exd5")
	var travel float64
	last := before
	s := g.WaitFor("the other player's view", func(s rig.State) bool {
		travel += math.Abs(math.Remainder(s.Camera.Yaw-last.Yaw, 360))
		last = s.Camera
		return s.Still && faces(s, 180)
	})
	expect(t, s, "a turn of at most 200 degrees in all", travel <= 200)
	expect(t, s, "the player's pitch and zoom", s.Camera.Pitch == before.Pitch && math.Abs(s.Camera.Distance-before.Distance) < 1e-3)
}
