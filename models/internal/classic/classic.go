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
	return solid.Lathe(foot(0.265, 22), solid.Profile{
		{0.122, 0.170, 12, 0.9},
		{0.088, 0.260, 10, 0.9},
		{0.074, 0.365, 10, 0.45},
		{0.152, 0.385, 14, 0.85},
		{0.146, 0.410, 14, 1},
		{0.080, 0.432, 10, 0.4},
	}, solid.Dome(0.138, 0.522, -30, 5, 15))
}

// Rook is a tower with five battlements round a well.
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
			{radius, top, 29, topShade}, {radius, top, 54, topShade}, {radius, top, 79, topShade},
			{radius, gap, 80, gapShade}, {radius, gap, 100, gapShade},
		}
	}
	turret := solid.Skin(solid.Crisp, solid.Repeat(5,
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
	}).Slit(-0.062, 0.668, 20, 56)
	return solid.Join(stem, mitre, solid.Ball(0.046, 4, 8).Move(0, 0.934, 0).Accented())
}

// Queen wears a coronet of seven points, each tipped with a pearl.
func Queen() solid.Solid {
	stem := solid.Lathe(foot(0.34, 26), solid.Profile{
		{0.168, 0.212, 14, 0.9},
		{0.120, 0.325, 12, 0.95},
		{0.096, 0.460, 12, 0.9},
		{0.086, 0.610, 12, 0.45},
		{0.184, 0.632, 16, 0.85},
		{0.178, 0.660, 16, 1},
		{0.104, 0.690, 14, 0.5},
	})
	const points, cleft = 7, 180.0 / 7
	coronet := solid.Skin(solid.Crisp, solid.Repeat(points,
		solid.Motif{{0.098, 0.680, 0, 0.5}, {0.098, 0.680, cleft, 0.5}},
		solid.Motif{{0.130, 0.830, 0, 1}, {0.126, 0.830, cleft, 0.9}},
		solid.Motif{{0.214, 1.020, 0, 1}, {0.170, 0.925, cleft, 1}},
		solid.Motif{{0.134, 0.940, 0, 0.8}, {0.130, 0.925, cleft, 0.55}},
		solid.Motif{{0.080, 0.985, 0, 0.85}},
		solid.Motif{{0.024, 1.040, 0, 0.7}},
	))
	tips := func(middle, _ mgl32.Vec3) bool { return middle.Y() > 0.93 && mgl32.Vec2{middle.X(), middle.Z()}.Len() > 0.14 }
	pearls := solid.Ball(0.040, 3, 6).Move(0.208, 1.016, 0).Around(points)
	finial := solid.Ball(0.052, 4, 8).Move(0, 1.068, 0)
	return solid.Join(stem, solid.Join(coronet.AccentedWhere(tips), pearls.Accented()).Turn(90), finial)
}

// King wears a closed crown under a flared cross, whose arms are high enough to
// clear the crown when seen from above.
func King() solid.Solid {
	body := solid.Lathe(foot(0.35, 26), solid.Profile{
		{0.182, 0.218, 14, 0.9},
		{0.136, 0.325, 14, 0.95},
		{0.112, 0.450, 14, 0.9},
		{0.102, 0.585, 14, 0.45},
		{0.200, 0.606, 18, 0.85},
		{0.194, 0.636, 18, 1},
		{0.114, 0.668, 14, 0.5},
		{0.136, 0.765, 18, 0.9},
		{0.186, 0.862, 18, 1},
		{0.172, 0.890, 18, 1},
		{0.110, 0.918, 14, 0.95},
		{0.050, 0.930, 8, 0.6},
	})
	cross := solid.Slab(solid.Symmetric(solid.Outline{
		{0.060, 0.915}, {0.036, 1.068}, {0.160, 1.048}, {0.160, 1.164}, {0.036, 1.144}, {0.060, 1.250},
	}), 0.034, 0.014, solid.Faceted)
	return solid.Join(body, cross.Accented())
}
