package render

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
)

func TestEveryTierOutlinesAPieceAllTheWayRound(t *testing.T) {
	r := openRenderer(t)
	for _, outline := range []float32{.005, .015} { // a line, and a hull
		for tier := range Full + 1 {
			w := emptyWorld(blue)
			piece := king(green)
			piece.Model = mgl32.Scale3D(1.4, 1.4, 1.4)
			piece.Edge = red
			w.Instances = []draw.Instance{piece}
			w.Outline = outline
			w.Wind.Time = float32(tier) // so that a world kept from a better tier cannot stand in
			r.Draw(&draw.Frame{World: w}, windowSize, tier)
			shot := r.Capture(windowSize)

			outlined, bare := 0, 0
			for y := range windowSize.Y {
				x := 0
				for x < windowSize.X && isNear(shot.RGBAAt(x, y), blue) {
					x++
				}
				first := shot.RGBAAt(x, y)
				switch {
				case x == windowSize.X:
				case first.R > first.G:
					outlined++
				default:
					bare++
				}
			}
			if outlined < 50 || bare > outlined/10 {
				t.Errorf("outline %v at tier %d: %d rows begin with it, and %d with the body", outline, tier, outlined, bare)
			}
		}
	}
}
