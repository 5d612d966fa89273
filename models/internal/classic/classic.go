// Package classic models a Staunton set.
package classic

import "grandmastergrid/models/internal/solid"

// foot is the moulded base that the back rank shares: a rounded plinth, a dark
// groove, and the bead that the stem rises from.
func foot(radius, sides float32) solid.Profile {
	p := solid.Profile{
		{0.98, 0, sides, 0.6},
		{1, 0.16, sides, 0.95},
		{0.93, 0.28, sides, 1},
		{0.71, 0.40, sides, 0.6},
		{0.73, 0.50, sides, 1},
	}
	for i := range p {
		p[i][0] *= radius
		p[i][1] *= radius
	}
	return p
}

// Pawn is a ball on a collar.
func Pawn() solid.Solid {
	return solid.Lathe(foot(0.27, 24), solid.Profile{
		{0.135, 0.180, 16, 0.9},
		{0.096, 0.255, 16, 0.95},
		{0.074, 0.350, 14, 0.85},
		{0.066, 0.462, 12, 0.45},
		{0.146, 0.485, 18, 0.8},
		{0.142, 0.512, 18, 1},
		{0.070, 0.540, 12, 0.5},
	}, solid.Dome(0.136, 0.654, -36, 6, 17))
}

// Rook is a tower with six battlements round a well.
func Rook() solid.Solid {
	tower := solid.Lathe(foot(0.32, 28), solid.Profile{
		{0.192, 0.200, 28, 0.85},
		{0.165, 0.300, 20, 0.95},
		{0.149, 0.440, 20, 0.95},
		{0.144, 0.575, 20, 0.55},
		{0.182, 0.595, 24, 0.9},
		{0.180, 0.622, 24, 0.8},
		{0.150, 0.650, 12, 0.4},
	})
	// wall is a battlement and the gap after it, each with its height and shade.
	wall := func(radius, top, topShade, gap, gapShade float32) solid.Motif {
		return solid.Motif{
			{radius, top, 11, topShade}, {radius, top, 23.7, topShade}, {radius, top, 36.3, topShade}, {radius, top, 49, topShade},
			{radius, gap, 50, gapShade}, {radius, gap, 70, gapShade},
		}
	}
	turret := solid.Skin(solid.Crisp, solid.Repeat(6,
		wall(0.150, 0.632, 0.4, 0.632, 0.4),
		wall(0.220, 0.665, 0.9, 0.665, 0.9),
		wall(0.227, 0.785, 1, 0.785, 1),
		wall(0.234, 0.900, 1, 0.800, 0.7),
		wall(0.160, 0.900, 1, 0.800, 0.45),
		wall(0.152, 0.745, 0.22, 0.745, 0.22),
	))
	return solid.Join(tower, turret)
}

// Bishop wears a mitre with a slanted slit.
func Bishop() solid.Solid {
	stem := solid.Lathe(foot(0.31, 26), solid.Profile{
		{0.158, 0.205, 16, 0.9},
		{0.112, 0.295, 16, 0.95},
		{0.084, 0.420, 16, 0.9},
		{0.072, 0.560, 16, 0.45},
		{0.168, 0.585, 20, 0.8},
		{0.165, 0.612, 20, 1},
		{0.098, 0.635, 16, 0.55},
		{0.108, 0.665, 16, 0.95},
	})
	mitre := solid.Lathe(solid.Profile{
		{0.070, 0.660, 12, 0.45},
		{0.126, 0.715, 18, 0.8},
		{0.154, 0.785, 18, 1},
		{0.152, 0.855, 18, 1},
		{0.124, 0.930, 18, 1},
		{0.078, 1.008, 18, 1},
		{0.024, 1.085, 9, 0.8},
	}).Notch(-0.064, 0.830, 25, 51, 0.03, 0.1)
	return solid.Join(stem, mitre, solid.Ball(0.046, 5, 10).Move(0, 1.114, 0))
}

// Queen wears a coronet of eight pearled points.
func Queen() solid.Solid {
	stem := solid.Lathe(foot(0.35, 28), solid.Profile{
		{0.180, 0.232, 16, 0.9},
		{0.128, 0.345, 16, 0.95},
		{0.094, 0.530, 16, 0.95},
		{0.080, 0.750, 16, 0.45},
		{0.182, 0.775, 22, 0.8},
		{0.178, 0.805, 22, 1},
		{0.112, 0.832, 16, 0.55},
		{0.122, 0.865, 16, 0.9},
	})
	coronet := solid.Skin(solid.Crisp, solid.Repeat(8,
		solid.Motif{{0.092, 0.860, 0, 0.55}, {0.092, 0.860, 22.5, 0.55}},
		solid.Motif{{0.122, 1.010, 0, 1}, {0.120, 1.010, 22.5, 0.95}},
		solid.Motif{{0.222, 1.215, 0, 1}, {0.166, 1.115, 22.5, 1}},
		solid.Motif{{0.128, 1.125, 0, 0.7}, {0.128, 1.115, 22.5, 0.35}},
		solid.Motif{{0.070, 1.150, 0, 0.2}},
		solid.Motif{{0.020, 1.240, 0, 0.35}},
	))
	pearls := solid.Ball(0.030, 4, 7).Move(0.214, 1.212, 0).Around(8)
	return solid.Join(stem, coronet, pearls, solid.Ball(0.056, 5, 10).Move(0, 1.274, 0))
}

// King wears a closed crown under a flared cross, whose arms are high enough to
// clear the crown when seen from above.
func King() solid.Solid {
	body := solid.Lathe(foot(0.36, 30), solid.Profile{
		{0.192, 0.238, 18, 0.9},
		{0.140, 0.350, 18, 0.95},
		{0.108, 0.515, 18, 0.95},
		{0.094, 0.720, 18, 0.45},
		{0.198, 0.745, 24, 0.8},
		{0.194, 0.777, 24, 1},
		{0.122, 0.804, 18, 0.55},
		{0.134, 0.836, 18, 0.95},
		{0.106, 0.855, 18, 0.55},
		{0.126, 0.945, 24, 0.9},
		{0.176, 1.036, 24, 1},
		{0.170, 1.060, 24, 1},
		{0.132, 1.084, 24, 0.8},
		{0.062, 1.102, 14, 0.3},
		{0.076, 1.124, 14, 0.8},
		{0.046, 1.146, 14, 0.6},
	})
	cross := solid.Slab(solid.Symmetric(solid.Outline{
		{0.048, 1.120}, {0.036, 1.292}, {0.168, 1.278}, {0.168, 1.378}, {0.036, 1.364}, {0.054, 1.500},
	}), 0.027, 0.010, solid.Faceted)
	return solid.Join(body, cross)
}
