// Package minimalist models a set of plain solids, each on a thick disc.
package minimalist

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/models/internal/solid"
)

// floor is the height at which a shape starts, just inside its disc.
const floor = 0.065

func disc(radius, sides float32) solid.Solid {
	return solid.Lathe(solid.Profile{
		{radius - 0.012, 0, sides, 0.5},
		{radius, 0.012, sides, 0.8},
		{radius, 0.078, sides, 1},
		{radius - 0.005, 0.090, sides, 1},
		{radius - 0.018, 0.095, sides, 1},
		{0, 0.096, 1, 0.35},
	})
}

// block is a square column with chamfered corners. Each row is a level: half the
// width, the height, and the shade.
func block(levels ...[3]float32) solid.Solid {
	motifs := make([]solid.Motif, len(levels))
	for i, l := range levels {
		radius := l[0] / 0.743 // the cosine of 42 degrees
		motifs[i] = solid.Motif{{radius, l[1], 42, l[2]}, {radius, l[1], 48, l[2]}}
	}
	return solid.Skin(solid.Faceted, solid.Repeat(4, motifs...))
}

// Pawn is a ball on a cone.
func Pawn() solid.Solid {
	cone := solid.Lathe(solid.Profile{{0.185, floor, 24, 0.9}, {0.105, 0.340, 24, 1}, {0.045, 0.530, 24, 0.45}})
	return solid.Join(disc(0.26, 24), cone, solid.Ball(0.148, 9, 17).Move(0, 0.632, 0))
}

// Rook is a square tower with a cube on each corner. It stands corner-on, so that
// its side view has three battlements and none hides another from above.
func Rook() solid.Solid {
	tower := block([3]float32{0.170, floor, 0.9}, [3]float32{0.143, 0.450, 1}, [3]float32{0.130, 0.640, 0.55})
	top := block([3]float32{0.190, 0.630, 1}, [3]float32{0.190, 0.765, 1}, [3]float32{0.182, 0.770, 0.35})
	cube := block([3]float32{0.054, 0.755, 0.9}, [3]float32{0.054, 0.892, 1}, [3]float32{0.046, 0.900, 1})
	castle := solid.Join(tower, top, cube.Move(0.138, 0, 0.138).Around(4))
	return solid.Join(disc(0.32, 36), castle.Place(mgl32.HomogRotate3DY(math.Pi/4)))
}

// Knight is a horse cut from a plank, facing +X.
func Knight() solid.Solid {
	horse := solid.Slab(solid.Outline{
		{-0.220, floor}, {0.215, floor}, {0.215, 0.260}, {0.010, 0.600}, {0.120, 0.620}, {0.270, 0.530},
		{0.365, 0.665}, {0.085, 0.915}, {0.035, 1.050}, {-0.050, 0.930}, {-0.150, 0.860}, {-0.220, 0.660},
	}, 0.088, 0.022, solid.Faceted)
	mane := solid.Slab(solid.Outline{
		{-0.290, 0.300}, {-0.150, 0.160}, {-0.020, 0.900}, {-0.080, 0.965}, {-0.215, 0.900}, {-0.290, 0.690},
	}, 0.036, 0.010, solid.Faceted).Dim(-0.1, 0.6, 2, 0.55)
	eyes := horse.Inlay(solid.Outline{{0.050, 0.800}, {0.085, 0.765}, {0.120, 0.800}, {0.085, 0.835}}, 0.002, 0.1)
	return solid.Join(disc(0.32, 40), horse, mane, eyes)
}

// Bishop is a slit diamond on a cone.
func Bishop() solid.Solid {
	cone := solid.Lathe(solid.Profile{{0.200, floor, 24, 0.9}, {0.122, 0.350, 24, 1}, {0.050, 0.612, 24, 0.45}})
	mitre := solid.Lathe(solid.Profile{{0.030, 0.540, 24, 0.5}, {0.175, 0.725, 24, 1}, {0, 1.160, 1, 1}})
	return solid.Join(disc(0.31, 32), cone, mitre.Notch(-0.075, 0.755, 22, 48, 0.04, 0.14))
}

// Queen is a ball in a zigzag crown, on a cone.
func Queen() solid.Solid {
	cone := solid.Lathe(solid.Profile{{0.240, floor, 28, 0.9}, {0.146, 0.560, 28, 1}, {0.075, 0.935, 28, 0.45}})
	crown := solid.Skin(solid.Faceted, solid.Repeat(6,
		solid.Motif{{0.160, 0.920, 0, 0.9}, {0.1386, 0.920, 30, 0.9}},
		solid.Motif{{0.262, 1.330, 0, 1}, {0.180, 1.112, 30, 1}},
		solid.Motif{{0.150, 1.130, 0, 0.8}, {0.130, 1.112, 30, 0.6}},
		solid.Motif{{0.100, 1.080, 0, 0.25}, {0.087, 1.080, 30, 0.25}},
	))
	return solid.Join(disc(0.35, 36), cone, crown, solid.Ball(0.100, 8, 16).Move(0, 1.172, 0))
}

// King is an obelisk under a heavy cross.
func King() solid.Solid {
	obelisk := block([3]float32{0.200, floor, 0.85}, [3]float32{0.135, 0.560, 1}, [3]float32{0.090, 0.890, 0.5})
	capital := block([3]float32{0.150, 0.880, 1}, [3]float32{0.150, 0.985, 1}, [3]float32{0.138, 0.997, 0.9}, [3]float32{0.040, 1, 0.4})
	cross := solid.Slab(solid.Symmetric(solid.Outline{
		{0.058, 0.970}, {0.058, 1.240}, {0.205, 1.240}, {0.205, 1.356}, {0.058, 1.356}, {0.058, 1.500},
	}), 0.045, 0.012, solid.Faceted)
	return solid.Join(disc(0.36, 40), obelisk, capital, cross)
}
