// Package modern models a sleek set: each piece rises in one unbroken curve from
// a thin foot, with no collars.
package modern

import "grandmastergrid/models/internal/solid"

// sweep is the thin foot and the trumpet curve that rises from it to a waist.
func sweep(radius, waist, height, footSides, stemSides float32) solid.Profile {
	p := solid.Profile{{radius - 0.022, 0, footSides, 0.45}, {radius, 0.034, footSides, 1}}
	// Each row is the share of the flare that remains, and the share of the height.
	for _, row := range [][2]float32{{0.88, 0.04}, {0.60, 0.12}, {0.37, 0.24}, {0.19, 0.42}, {0.06, 0.68}, {0, 1}} {
		sides := stemSides
		if row[0] > 0.5 {
			sides = footSides
		}
		p = append(p, [4]float32{waist + (radius-waist)*row[0], 0.045 + (height-0.045)*row[1], sides, 0.95 - 0.3*row[1]})
	}
	return p
}

// Pawn is a drop that swells from its stem.
func Pawn() solid.Solid {
	return solid.Lathe(sweep(0.27, 0.056, 0.46, 26, 18), solid.Profile{{0.072, 0.525, 18, 0.65}}, solid.Dome(0.134, 0.656, -32, 6, 18))
}

// Rook is a flared tower, hollowed and cut into six battlements.
func Rook() solid.Solid {
	wall := func(radius, top, topShade, gapRadius, gap, gapShade float32) solid.Motif {
		return solid.Motif{
			{gapRadius, gap, 0, gapShade}, {gapRadius, gap, 9, gapShade},
			{radius, top, 11, topShade}, {radius, top, 30, topShade}, {radius, top, 49, topShade},
			{gapRadius, gap, 51, gapShade},
		}
	}
	return solid.Skin(solid.Crisp, sweep(0.32, 0.135, 0.44, 36, 36).Rings(), solid.Repeat(6,
		wall(0.146, 0.570, 0.8, 0.146, 0.570, 0.8),
		wall(0.180, 0.710, 1, 0.180, 0.710, 1),
		wall(0.238, 0.900, 1, 0.209, 0.805, 0.9),
		wall(0.172, 0.900, 1, 0.152, 0.805, 0.45),
		wall(0.125, 0.730, 0.22, 0.125, 0.730, 0.22),
	))
}

// Bishop is a flame with a deep slit.
func Bishop() solid.Solid {
	return solid.Lathe(sweep(0.31, 0.062, 0.50, 30, 20), solid.Profile{
		{0.078, 0.570, 20, 0.7},
		{0.122, 0.645, 20, 0.85},
		{0.150, 0.720, 20, 1},
		{0.153, 0.795, 20, 1},
		{0.130, 0.875, 20, 1},
		{0.088, 0.960, 20, 1},
		{0.040, 1.060, 20, 1},
		{0, 1.160, 1, 1},
	}).Notch(-0.068, 0.770, 26, 52, 0.03, 0.1)
}

// Queen is a lily of six petals that holds a pearl.
func Queen() solid.Solid {
	petal := func(tipRadius, tip, edgeRadius, edge, cleftRadius, cleft, shade float32) solid.Motif {
		return solid.Motif{
			{tipRadius, tip, 0, shade}, {edgeRadius, edge, 15, shade}, {cleftRadius, cleft, 30, shade}, {edgeRadius, edge, 45, shade},
		}
	}
	lily := solid.Skin(solid.Crisp, sweep(0.35, 0.070, 0.72, 30, 24).Rings(), solid.Repeat(6,
		petal(0.086, 0.880, 0.085, 0.870, 0.084, 0.860, 0.8),
		petal(0.140, 1.050, 0.132, 1.025, 0.120, 0.990, 1),
		petal(0.252, 1.255, 0.202, 1.170, 0.152, 1.070, 1),
		petal(0.140, 1.160, 0.135, 1.130, 0.115, 1.075, 0.8),
		petal(0.050, 1.100, 0.050, 1.100, 0.050, 1.090, 0.3),
	))
	pearl := solid.Lathe(solid.Profile{{0.044, 1.080, 10, 0.3}, {0.026, 1.185, 10, 0.5}}, solid.Dome(0.070, 1.260, -45, 6, 14))
	return solid.Join(lily, pearl)
}

// King is a tall flared column under a rounded cross.
func King() solid.Solid {
	body := solid.Lathe(sweep(0.36, 0.088, 0.68, 32, 24), solid.Profile{
		{0.100, 0.810, 24, 0.75},
		{0.130, 0.935, 24, 0.9},
		{0.182, 1.050, 28, 1},
		{0.168, 1.070, 28, 1},
		{0.100, 1.095, 24, 0.8},
		{0.058, 1.125, 16, 0.45},
		{0, 1.130, 1, 0.4},
	})
	cross := solid.Slab(solid.Symmetric(solid.Outline{
		{0.046, 1.090}, {0.046, 1.250}, {0.053, 1.271}, {0.074, 1.278},
		{0.140, 1.278}, {0.163, 1.284}, {0.180, 1.301}, {0.186, 1.324}, {0.180, 1.347}, {0.163, 1.364}, {0.140, 1.370},
		{0.074, 1.370}, {0.053, 1.377}, {0.046, 1.398}, {0.046, 1.454}, {0.040, 1.477}, {0.023, 1.494}, {0, 1.500},
	}), 0.032, 0.014, solid.Crisp)
	return solid.Join(body, cross)
}
