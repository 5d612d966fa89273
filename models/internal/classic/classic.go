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
	return solid.Lathe(foot(0.25, 22), solid.Profile{
		{0.116, 0.165, 12, 0.9},
		{0.084, 0.260, 10, 0.9},
		{0.070, 0.365, 10, 0.45},
		{0.146, 0.385, 14, 0.85},
		{0.140, 0.410, 14, 1},
		{0.078, 0.432, 10, 0.4},
	}, solid.Dome(0.142, 0.530, -30, 5, 15))
}

// Rook is a straight tower with four tall merlons. From above, more of them would close into a striped ring.
func Rook() solid.Solid {
	tower := solid.Lathe(foot(0.29, 24), solid.Profile{
		{0.188, 0.160, 16, 0.85},
		{0.176, 0.330, 16, 1},
		{0.168, 0.530, 16, 0.6},
		{0.228, 0.570, 16, 0.85},
		{0.232, 0.680, 16, 1},
		{0, 0.681, 1, 0.4},
	})
	merlon := solid.Slab(solid.Outline{{0.138, 0.650}, {0.226, 0.650}, {0.226, 0.840}, {0.138, 0.840}}, 0.082, 0.006, solid.Faceted)
	top := func(_, normal mgl32.Vec3) bool { return normal.Y() > 0.5 }
	return solid.Join(tower, merlon.AccentedWhere(top).Around(4))
}

// Bishop wears a mitre with a slanted slit. It is steep enough to keep its point when seen from above.
func Bishop() solid.Solid {
	stem := solid.Lathe(foot(0.275, 24), solid.Profile{
		{0.126, 0.175, 12, 0.9},
		{0.084, 0.310, 10, 0.95},
		{0.064, 0.505, 10, 0.5},
		{0.150, 0.525, 14, 0.85},
		{0.144, 0.550, 14, 1},
		{0.072, 0.575, 10, 0.4},
	})
	mitre := solid.Lathe(solid.Profile{
		{0.062, 0.570, 14, 0.45},
		{0.128, 0.630, 14, 0.85},
		{0.150, 0.705, 14, 1},
		{0.130, 0.800, 14, 1},
		{0.078, 0.915, 14, 1},
		{0.016, 1.020, 7, 1},
	}).Slit(-0.040, 0.715, 24, 56)
	return solid.Join(stem, mitre, solid.Ball(0.038, 4, 6).Move(0, 1.032, 0).Accented())
}

// Queen wears an open coronet as wide as a rook's turret, whose six points are each tipped with a pearl.
func Queen() solid.Solid {
	stem := solid.Lathe(foot(0.305, 26), solid.Profile{
		{0.156, 0.190, 14, 0.9},
		{0.112, 0.310, 12, 0.95},
		{0.086, 0.460, 12, 0.95},
		{0.074, 0.620, 12, 0.5},
		{0.160, 0.640, 16, 0.85},
		{0.154, 0.665, 16, 1},
		{0.084, 0.690, 12, 0.45},
	})
	const points, cleft = 6, 30
	coronet := solid.Skin(solid.Crisp, solid.Repeat(points,
		solid.Motif{{0.080, 0.680, 0, 0.5}, {0.080, 0.680, cleft, 0.5}},
		solid.Motif{{0.122, 0.830, 0, 1}, {0.116, 0.830, cleft, 0.9}},
		solid.Motif{{0.232, 1.022, 0, 1}, {0.148, 0.900, cleft, 1}},
		solid.Motif{{0.120, 0.910, 0, 0.9}, {0.110, 0.890, cleft, 0.6}},
		solid.Motif{{0.075, 0.985, 0, 0.9}},
		solid.Motif{{0.020, 1.070, 0, 1}},
	))
	tips := func(middle, _ mgl32.Vec3) bool {
		return middle.Y() > 0.885 && mgl32.Vec2{middle.X(), middle.Z()}.Len() > 0.135
	}
	pearls := solid.Ball(0.034, 3, 6).Move(0.226, 1.018, 0).Around(points)
	finial := solid.Ball(0.050, 4, 8).Move(0, 1.090, 0)
	return solid.Join(stem, coronet.AccentedWhere(tips), pearls.Accented(), finial)
}

// King wears a closed crown under a flared cross, whose arms are high enough to
// clear the crown when seen from above.
func King() solid.Solid {
	body := solid.Lathe(foot(0.32, 26), solid.Profile{
		{0.172, 0.198, 14, 0.9},
		{0.130, 0.310, 14, 0.95},
		{0.104, 0.450, 12, 0.95},
		{0.092, 0.570, 12, 0.5},
		{0.190, 0.590, 18, 0.85},
		{0.184, 0.618, 18, 1},
		{0.100, 0.645, 14, 0.45},
		{0.122, 0.735, 16, 0.9},
		{0.164, 0.825, 16, 1},
		{0.148, 0.853, 16, 1},
		{0.090, 0.888, 12, 1},
		{0.046, 0.908, 8, 0.6},
	})
	cross := solid.Slab(solid.Symmetric(solid.Outline{
		{0.054, 0.895}, {0.031, 1.075}, {0.152, 1.056}, {0.152, 1.156}, {0.031, 1.137}, {0.054, 1.270},
	}), 0.024, 0.008, solid.Faceted)
	return solid.Join(body, cross.Accented())
}
