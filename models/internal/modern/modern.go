// Package modern models a set cut like crystal: every surface is a flat facet.
package modern

import "grandmastergrid/models/internal/solid"

// sparkle is how much the facets differ in brightness.
const sparkle = 0.24

// column is a bevelled six-sided plinth, and a prism that rises from it through the given rings.
func column(radius float32, rings solid.Profile) solid.Solid {
	plinth := solid.Profile{{radius * 0.94, 0, 6, 0.7}, {radius, 0.060, 6, 1}, {radius * 0.84, 0.105, 6, 1}, {0, 0.106, 1, 0.6}}
	return solid.Join(prism(plinth), prism(rings))
}

// prism joins the rings with flat faces.
func prism(rings solid.Profile) solid.Solid { return solid.Skin(solid.Faceted, rings.Rings()) }

// shard is a four-sided spike that stands on the origin and is widest at the share girth of its length.
func shard(radius, length, girth float32) solid.Solid {
	return prism(solid.Profile{{0, 0, 1, 0.7}, {radius, length * girth, 4, 1}, {0, length, 1, 1}})
}

// Pawn is a cut stone on a short prism.
func Pawn() solid.Solid {
	stem := column(0.275, solid.Profile{{0.165, 0.090, 6, 0.9}, {0.105, 0.255, 6, 1}, {0.045, 0.420, 6, 0.55}})
	stone := solid.Gem(solid.Profile{{0, 0.330, 1, 0.6}, {0.172, 0.510, 6, 1}, {0.150, 0.590, 6, 1}, {0, 0.660, 1, 1}})
	return solid.Join(stem, stone).Cut(sparkle)
}

// Rook is a heavy prism with a square-cut battlement on each of four corners.
func Rook() solid.Solid {
	tower := column(0.33, solid.Profile{{0.230, 0.090, 6, 0.9}, {0.190, 0.290, 6, 1}, {0.150, 0.490, 6, 0.55}})
	deck := prism(solid.Profile{{0.150, 0.440, 4, 0.5}, {0.290, 0.570, 4, 1}, {0.290, 0.640, 4, 1}, {0, 0.625, 1, 0.5}})
	battlement := prism(solid.Profile{{0.088, 0.600, 4, 0.8}, {0.098, 0.740, 4, 1}, {0.050, 0.780, 4, 1}})
	battlements := battlement.AccentedAbove(0.74).Move(0.206, 0, 0).Around(4)
	return solid.Join(tower, solid.Join(deck, battlements).Turn(45)).Cut(sparkle)
}

// Bishop is a long, pointed stone with a slit.
func Bishop() solid.Solid {
	stem := column(0.315, solid.Profile{{0.190, 0.090, 6, 0.9}, {0.120, 0.290, 6, 1}, {0.050, 0.490, 6, 0.55}})
	mitre := prism(solid.Profile{{0, 0.380, 1, 0.55}, {0.190, 0.590, 6, 1}, {0.120, 0.780, 6, 1}, {0, 0.980, 1, 1}})
	return solid.Join(stem, mitre.Slit(-0.060, 0.620, 20, 47)).Cut(sparkle)
}

// Queen is a crown of six shards that open round a stone.
func Queen() solid.Solid {
	gown := column(0.35, solid.Profile{
		{0.235, 0.090, 6, 0.9}, {0.180, 0.245, 6, 1}, {0.125, 0.400, 6, 1}, {0.070, 0.555, 6, 0.6}, {0.140, 0.720, 6, 0.9}, {0, 0.780, 1, 0.5},
	})
	point := shard(0.062, 0.410, 0.55).AccentedAbove(0.25).Tilt(-29).Move(0.062, 0.580, 0)
	stone := shard(0.075, 0.340, 0.45).Move(0, 0.720, 0)
	return solid.Join(gown, point.Around(6), stone).Cut(sparkle)
}

// King is a broad-shouldered prism under a cross of four shards.
func King() solid.Solid {
	body := column(0.36, solid.Profile{
		{0.250, 0.090, 6, 0.9}, {0.200, 0.235, 6, 1}, {0.150, 0.380, 6, 1}, {0.100, 0.525, 6, 0.6},
		{0.220, 0.700, 6, 1}, {0.125, 0.785, 6, 1}, {0, 0.810, 1, 0.7},
	})
	arm := func(length, tilt float32) solid.Solid {
		return shard(0.056, length, 0.74).Move(0, -0.070, 0).Tilt(tilt)
	}
	cross := solid.Join(arm(0.280, 0), arm(0.260, 90), arm(0.340, 180), arm(0.260, 270)).Move(0, 1.020, 0)
	return solid.Join(body, cross.Accented()).Cut(sparkle)
}
