// Package classic models a Staunton set.
package classic

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/models/internal/solid"
)

// foot is the moulded base that the back rank shares: a rounded plinth, a dark
// groove, and the bead that the stem rises from.
func foot(radius, sides float32) solid.Profile {
	p := solid.Profile{
		{0.97, 0, sides, 0.55},
		{1, 0.15, sides, 0.95},
		{0.95, 0.27, sides, 1},
		{0.78, 0.39, sides, 0.95},
		{0.70, 0.42, sides, 0.5},
		{0.71, 0.51, sides, 1},
	}
	for i := range p {
		p[i][0] *= radius
		p[i][1] *= radius
	}
	return p
}

// Pawn is a ball on a collar.
func Pawn() solid.Solid {
	return solid.Lathe(solid.Profile{
		{0.264, 0, 24, 0.55},
		{0.270, 0.045, 24, 0.95},
		{0.250, 0.085, 24, 1},
		{0.185, 0.125, 24, 0.6},
		{0.180, 0.155, 24, 1},
		{0.122, 0.205, 16, 0.9},
		{0.082, 0.320, 16, 0.9},
		{0.066, 0.462, 16, 0.45},
		{0.146, 0.485, 16, 0.8},
		{0.142, 0.512, 16, 1},
		{0.070, 0.540, 16, 0.5},
	}, solid.Dome(0.136, 0.654, -36, 6, 16))
}

// Rook is a tower with six battlements round a well.
func Rook() solid.Solid {
	tower := solid.Lathe(foot(0.32, 28), solid.Profile{
		{0.185, 0.200, 28, 0.8},
		{0.160, 0.310, 20, 0.95},
		{0.146, 0.450, 20, 0.95},
		{0.144, 0.575, 20, 0.55},
		{0.182, 0.595, 24, 0.9},
		{0.180, 0.622, 24, 0.8},
		{0.150, 0.650, 12, 0.4},
	})
	wall := func(radius, merlon, gap, gapShade, shade float32) solid.Motif {
		return solid.Motif{
			{radius, merlon, 12, shade}, {radius, merlon, 30, shade}, {radius, merlon, 48, shade},
			{radius, gap, 49, gapShade}, {radius, gap, 71, gapShade},
		}
	}
	turret := solid.Crown(solid.Crisp, 6,
		wall(0.160, 0.630, 0.630, 0.4, 0.4),
		wall(0.222, 0.675, 0.675, 0.9, 0.9),
		wall(0.232, 0.900, 0.800, 0.75, 1),
		wall(0.165, 0.900, 0.800, 0.6, 1),
		wall(0.155, 0.745, 0.745, 0.35, 0.35),
	)
	return solid.Join(tower, turret)
}

// Bishop wears a mitre with a slanted slit.
func Bishop() solid.Solid {
	stem := solid.Lathe(foot(0.31, 24), solid.Profile{
		{0.150, 0.210, 16, 0.85},
		{0.098, 0.350, 16, 0.95},
		{0.072, 0.580, 16, 0.45},
		{0.168, 0.605, 20, 0.8},
		{0.165, 0.632, 20, 1},
		{0.098, 0.655, 20, 0.55},
		{0.108, 0.685, 20, 0.95},
		{0.060, 0.715, 10, 0.4},
	})
	mitre := solid.Lathe(solid.Profile{
		{0.070, 0.700, 16, 0.45},
		{0.128, 0.750, 16, 0.8},
		{0.154, 0.820, 16, 1},
		{0.146, 0.895, 16, 1},
		{0.104, 0.985, 16, 1},
		{0.030, 1.085, 8, 0.8},
	}).Notch(-0.025, 0.815, 45, 64, 0.05, 0.3)
	return solid.Join(stem, mitre, solid.Ball(0.046, 5, 10).Move(0, 1.114, 0))
}

// Queen wears a coronet of eight pearled points.
func Queen() solid.Solid {
	stem := solid.Lathe(foot(0.35, 26), solid.Profile{
		{0.172, 0.240, 16, 0.85},
		{0.112, 0.430, 16, 0.95},
		{0.080, 0.770, 16, 0.45},
		{0.186, 0.795, 22, 0.8},
		{0.182, 0.825, 22, 1},
		{0.112, 0.852, 16, 0.55},
		{0.122, 0.885, 16, 0.95},
	})
	coronet := solid.Crown(solid.Crisp, 8,
		solid.Motif{{0.088, 0.880, 0, 0.5}, {0.088, 0.880, 22.5, 0.5}},
		solid.Motif{{0.118, 1.020, 0, 0.9}, {0.112, 1.020, 22.5, 0.8}},
		solid.Motif{{0.222, 1.225, 0, 1}, {0.150, 1.110, 22.5, 0.9}},
		solid.Motif{{0.125, 1.125, 0, 0.7}, {0.112, 1.105, 22.5, 0.4}},
		solid.Motif{{0.070, 1.175, 0, 0.7}},
		solid.Motif{{0.020, 1.250, 0, 0.8}},
	)
	pearls := solid.Ball(0.030, 3, 6).Move(0.216, 1.222, 0).Around(8)
	return solid.Join(stem, coronet, pearls, solid.Ball(0.052, 5, 10).Move(0, 1.278, 0))
}

// King wears a closed crown under a flared cross.
func King() solid.Solid {
	body := solid.Lathe(foot(0.36, 28), solid.Profile{
		{0.182, 0.245, 18, 0.85},
		{0.124, 0.440, 18, 0.95},
		{0.090, 0.810, 18, 0.45},
		{0.198, 0.835, 22, 0.8},
		{0.194, 0.867, 22, 1},
		{0.122, 0.894, 18, 0.55},
		{0.134, 0.926, 18, 0.95},
		{0.104, 0.945, 18, 0.55},
		{0.130, 1.040, 22, 0.85},
		{0.184, 1.140, 22, 1},
		{0.168, 1.168, 22, 1},
		{0.080, 1.200, 14, 0.7},
		{0.055, 1.230, 14, 0.55},
	})
	cross := solid.Slab(solid.Symmetric([]mgl32.Vec2{
		{0.052, 1.200}, {0.030, 1.335}, {0.140, 1.312}, {0.140, 1.422}, {0.030, 1.398}, {0.056, 1.500},
	}), 0.036, 0.011)
	return solid.Join(body, cross)
}
