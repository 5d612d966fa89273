package camera

import (
	"math/rand/v2"
	"testing"

	"grandmastergrid/internal/draw"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/geom"
)

func TestTheBoardFillsItsStage(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 300 {
		var c Camera
		c.Window = draw.Point{100 + random.Float32()*3000, 100 + random.Float32()*3000}
		c.Stage = draw.Rect{X: 8, Y: 8, W: c.Window[0] - 16, H: c.Window[1] - 16}
		c.View = View{random.Float32() * 360, LowestPitch + random.Float32()*(HighestPitch-LowestPitch), 1}
		c.Update(&Shot{}, 0)
		box := c.Lens.extent(c.View)
		if !c.Stage.Inset(-.5, -.5).Holds(box) || box.W < c.Stage.W-1 && box.H < c.Stage.H-1 {
			t.Fatalf("from %v the board takes %v of %v", c.View, box, c.Stage)
		}
		for sq := range rules.Square(64) {
			if !c.Stage.Contains(c.Lens.Project(geom.Center(sq).Add(geom.Up.Mul(.5)))) {
				t.Fatalf("%s is off the stage", sq)
			}
		}
	}
}
