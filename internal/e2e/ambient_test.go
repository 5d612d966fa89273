package e2e

import (
	"testing"
	"time"

	"grandmastergrid/internal/e2e/rig"
)

// With the default setting a software renderer draws nothing at rest: see TestRestingFrameIsCheapAndDrawnOnce.
func TestAmbientMotionCanBeForcedOnAndLeavesTheGameStill(t *testing.T) {
	data := t.TempDir()
	write(t, data, "settings.toml", "version = 1\nambient_motion = 'on'\n")
	g := rig.Options{DataDir: data}.Start(t, animated("--mode", "hotseat", "--size", "480x320")...)
	g.WaitStill()
	start := time.Now()
	before := g.State()
	s := g.WaitFor("the place to stir", func(s rig.State) bool { return s.Frames >= before.Frames+20 })
	expect(t, s, "the game to count as still", s.Still)
	// A slow machine can only make this easier to pass. The first and the last frame may lie just outside the span.
	most := int(30*time.Since(start).Seconds()) + 2
	expect(t, s, "at most 30 frames a second", s.Frames-before.Frames <= most)
}
