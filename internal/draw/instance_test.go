package draw

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func TestABendKeepsTheFootAndCurvesTheAxisAlongACircle(t *testing.T) {
	in := Instance{Model: mgl32.Translate3D(1, 2, 3), Bend: mgl32.Vec2{0, -math.Pi / 2}}
	const radius = 2 / math.Pi
	for point, want := range map[mgl32.Vec3]mgl32.Vec3{
		{.3, 0, .2}: {1.3, 2, 3.2},
		{0, 1, 0}:   {1, 2 + radius, 3 - radius},
		{.1, 1, .2}: {1.1, 2.2 + radius, 3 - radius},
	} {
		if got := in.Point(point); got.Sub(want).Len() > 1e-5 {
			t.Errorf("%v went to %v, want %v", point, got, want)
		}
	}
}
