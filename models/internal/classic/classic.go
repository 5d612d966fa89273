// Package classic models a turned Staunton set.
package classic

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/models/internal/solid"
)

// foot is the moulded base that all the pieces share: a rounded plinth, a dark
// groove, and the bead that the stem rises from.
func foot(radius, sides float32) solid.Profile {
	p := solid.Profile{
		{0.99, 0, sides, 0.7},
		{1, 0.16, sides, 1},
		{0.92, 0.27, sides, 1},
		{0.70, 0.36, sides, 0.62},
		{0.70, 0.46, sides, 1},
	}
	for i := range p {
		p[i][0] *= radius
		p[i][1] *= radius
	}
	return p
}

// Pawn is a ball on a collar.
func Pawn() solid.Solid {
	return solid.Lathe(foot(0.26, 22), solid.Profile{
		{0.122, 0.170, 12, 0.9},
		{0.088, 0.260, 10, 0.9},
		{0.074, 0.365, 10, 0.45},
		{0.152, 0.385, 14, 0.85},
		{0.146, 0.410, 14, 1},
		{0.080, 0.432, 10, 0.4},
	}, solid.Dome(0.145, 0.528, -30, 5, 15))
}

// Rook is a tower with six battlements round a well.
func Rook() solid.Solid {
	tower := solid.Lathe(foot(0.32, 25), solid.Profile{
		{0.190, 0.185, 20, 0.85},
		{0.166, 0.280, 15, 0.95},
		{0.154, 0.390, 15, 0.9},
		{0.152, 0.510, 15, 0.5},
	})
	// wall is a battlement and the gap after it, each with its height and shade.
	wall := func(radius, top, topShade, gap, gapShade float32) solid.Motif {
		return solid.Motif{
			{radius, top, 11, topShade}, {radius, top, 30, topShade}, {radius, top, 49, topShade},
			{radius, gap, 50, gapShade}, {radius, gap, 70, gapShade},
		}
	}
	turret := solid.Skin(solid.Crisp, solid.Repeat(6,
		wall(0.150, 0.495, 0.4, 0.495, 0.4),
		wall(0.228, 0.545, 0.9, 0.545, 0.9),
		wall(0.243, 0.780, 1, 0.685, 0.9),
		wall(0.155, 0.780, 1, 0.685, 0.7),
		wall(0.148, 0.650, 0.42, 0.650, 0.42),
	))
	tops := func(middle, normal mgl32.Vec3) bool { return middle.Y() > 0.77 && normal.Y() > 0.9 }
	return solid.Join(tower, turret.AccentedWhere(tops))
}

// Bishop wears a mitre with a slanted slit.
func Bishop() solid.Solid {
	stem := solid.Lathe(foot(0.305, 24), solid.Profile{
		{0.146, 0.190, 12, 0.9},
		{0.102, 0.300, 12, 0.9},
		{0.080, 0.450, 12, 0.45},
		{0.178, 0.472, 16, 0.85},
		{0.172, 0.498, 16, 1},
		{0.090, 0.526, 12, 0.45},
	})
	mitre := solid.Lathe(solid.Profile{
		{0.075, 0.520, 14, 0.45},
		{0.138, 0.580, 14, 0.85},
		{0.162, 0.655, 14, 1},
		{0.148, 0.740, 14, 1},
		{0.100, 0.828, 14, 1},
		{0.026, 0.912, 7, 0.9},
	}).Slit(-0.052, 0.668, 22, 50)
	return solid.Join(stem, mitre, solid.Ball(0.046, 4, 8).Move(0, 0.934, 0).Accented())
}

// Queen wears a coronet of seven points, each tipped with a pearl.
func Queen() solid.Solid {
	stem := solid.Lathe(foot(0.34, 26), solid.Profile{
		{0.190, 0.205, 14, 0.9},
		{0.146, 0.300, 12, 0.95},
		{0.114, 0.410, 12, 0.9},
		{0.096, 0.530, 12, 0.45},
		{0.192, 0.550, 16, 0.85},
		{0.186, 0.576, 16, 1},
		{0.104, 0.604, 14, 0.5},
	})
	const points, cleft = 7, 180.0 / 7
	coronet := solid.Skin(solid.Crisp, solid.Repeat(points,
		solid.Motif{{0.098, 0.595, 0, 0.5}, {0.098, 0.595, cleft, 0.5}},
		solid.Motif{{0.126, 0.720, 0, 1}, {0.122, 0.720, cleft, 0.9}},
		solid.Motif{{0.200, 0.885, 0, 1}, {0.156, 0.800, cleft, 1}},
		solid.Motif{{0.126, 0.815, 0, 0.8}, {0.122, 0.800, cleft, 0.55}},
		solid.Motif{{0.070, 0.870, 0, 0.85}},
		solid.Motif{{0.020, 0.990, 0, 0.9}},
	))
	tips := func(middle, _ mgl32.Vec3) bool {
		return middle.Y() > 0.805 && mgl32.Vec2{middle.X(), middle.Z()}.Len() > 0.13
	}
	pearls := solid.Ball(0.038, 3, 6).Move(0.194, 0.882, 0).Around(points)
	finial := solid.Ball(0.048, 4, 8).Move(0, 1.012, 0)
	return solid.Join(stem, coronet.AccentedWhere(tips), pearls.Accented(), finial.Accented())
}

// King wears a closed crown under a flared cross, whose arms are high enough to
// clear the crown when seen from above.
func King() solid.Solid {
	body := solid.Lathe(foot(0.35, 26), solid.Profile{
		{0.205, 0.212, 14, 0.9},
		{0.165, 0.305, 14, 0.95},
		{0.140, 0.395, 14, 0.9},
		{0.126, 0.490, 14, 0.45},
		{0.222, 0.510, 18, 0.85},
		{0.216, 0.538, 18, 1},
		{0.130, 0.568, 14, 0.5},
		{0.144, 0.655, 18, 0.9},
		{0.172, 0.738, 18, 1},
		{0.158, 0.764, 18, 1},
		{0.096, 0.810, 14, 0.95},
		{0.046, 0.840, 8, 0.6},
	})
	cross := solid.Slab(solid.Symmetric(solid.Outline{
		{0.050, 0.825}, {0.027, 1.022}, {0.142, 1.004}, {0.142, 1.096}, {0.027, 1.078}, {0.046, 1.220},
	}), 0.020, 0.008, solid.Faceted)
	rim := func(middle, _ mgl32.Vec3) bool { return middle.Y() > 0.738 && middle.Y() < 0.764 }
	return solid.Join(body.AccentedWhere(rim), cross.Accented())
}
