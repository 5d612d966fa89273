// Package minimalist models a set of plain solids, so low that from the playing view none hides another.
package minimalist

import "grandmastergrid/models/internal/solid"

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

// drum is the low disc that a pawn or a knight stands on.
func drum(radius float32) solid.Profile {
	return solid.Profile{{radius, 0, 24, 0.8}, {radius, 0.085, 24, 1}, {radius - 0.015, 0.100, 24, 1}, {0.100, 0.105, 16, 0.5}}
}

// Pawn is a ball on a drum.
func Pawn() solid.Solid {
	return solid.Lathe(drum(0.225), solid.Dome(0.165, 0.235, -35, 5, 16))
}

// Rook is a cube with a smaller one on each corner.
func Rook() solid.Solid {
	tower := block([3]float32{0.235, 0, 0.85}, [3]float32{0.235, 0.110, 1}, [3]float32{0.235, 0.220, 1}, [3]float32{0.235, 0.330, 1}, [3]float32{0.225, 0.338, 0.75})
	cube := block([3]float32{0.072, 0.320, 0.9}, [3]float32{0.072, 0.432, 1}, [3]float32{0.064, 0.440, 1})
	return solid.Join(tower, cube.AccentedAbove(0.432).Move(0.164, 0, 0.164).Around(4))
}

// Knight is a horse's head sawn from a thick plank, facing +X.
func Knight() solid.Solid {
	horse := solid.Slab(solid.Outline{
		{-0.200, 0.060}, {0.190, 0.060}, {0.110, 0.190}, {0.020, 0.320}, {0.265, 0.260}, {0.335, 0.385},
		{0.070, 0.560}, {0.010, 0.660}, {-0.060, 0.570}, {-0.150, 0.500}, {-0.200, 0.340}, {-0.200, 0.200},
	}, 0.085, 0.016, solid.Faceted)
	mane := solid.Slab(solid.Outline{
		{-0.275, 0.120}, {-0.150, 0.120}, {-0.020, 0.540}, {-0.070, 0.610}, {-0.210, 0.545}, {-0.275, 0.360},
	}, 0.060, 0.010, solid.Faceted)
	eyes := horse.Inlay(solid.Outline{{0.030, 0.465}, {0.065, 0.430}, {0.100, 0.465}, {0.065, 0.500}}, 0.002, 0.1)
	return solid.Join(solid.Lathe(drum(0.27)), horse, mane.Accented(), eyes)
}

// Bishop is a cone with a slit, under a bead.
func Bishop() solid.Solid {
	cone := solid.Lathe(solid.Profile{
		{0.230, 0, 20, 0.8},
		{0.230, 0.085, 20, 1},
		{0.177, 0.235, 20, 1},
		{0.124, 0.385, 20, 1},
		{0.071, 0.535, 20, 1},
		{0.020, 0.680, 20, 0.9},
	}).Slit(-0.050, 0.250, 20, 50)
	return solid.Join(cone, solid.Ball(0.052, 4, 10).Move(0, 0.700, 0).Accented())
}

// Queen is a crown of six points that holds a ball.
func Queen() solid.Solid {
	ring := func(radius, y, shade float32) solid.Motif {
		return solid.Motif{{radius, y, 0, shade}, {radius, y, 30, shade}}
	}
	crown := solid.Skin(solid.Crisp, solid.Repeat(6,
		ring(0.215, 0, 0.8), ring(0.228, 0.150, 1),
		solid.Motif{{0.315, 0.500, 0, 1}, {0.245, 0.280, 30, 1}},
		solid.Motif{{0.205, 0.330, 0, 0.8}, {0.195, 0.280, 30, 0.7}},
		ring(0.100, 0.270, 0.4),
	))
	stem := solid.Lathe(solid.Profile{{0.090, 0.250, 10, 0.5}, {0.030, 0.540, 10, 0.8}})
	return solid.Join(crown.AccentedAbove(0.35), stem, solid.Ball(0.095, 5, 12).Move(0, 0.605, 0).Accented()).Scale(1, 1.1, 1)
}

// King is a stepped pyramid under a heavy cross.
func King() solid.Solid {
	pyramid := block([3]float32{0.275, 0, 0.85}, [3]float32{0.275, 0.090, 1}, [3]float32{0.200, 0.210, 1}, [3]float32{0.125, 0.330, 1}, [3]float32{0.050, 0.335, 0.7})
	cross := solid.Slab(solid.Symmetric(solid.Outline{
		{0.058, 0.320}, {0.058, 0.535}, {0.195, 0.535}, {0.195, 0.665}, {0.058, 0.665}, {0.058, 0.840},
	}), 0.045, 0.012, solid.Faceted)
	return solid.Join(pyramid, cross.Accented())
}
