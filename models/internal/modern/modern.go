// Package modern models a set cut like crystal: every surface is a flat facet.
package modern

import "grandmastergrid/models/internal/solid"

// sparkle is how much the facets differ in brightness.
const sparkle = 0.16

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
	stem := column(0.255, solid.Profile{{0.135, 0.090, 6, 0.9}, {0.082, 0.265, 6, 0.9}, {0.042, 0.440, 6, 0.45}})
	stone := solid.Gem(solid.Profile{{0, 0.380, 1, 0.6}, {0.152, 0.540, 6, 1}, {0.128, 0.612, 6, 1}, {0, 0.672, 1, 1}})
	return solid.Join(stem, stone).Cut(sparkle)
}

// Rook is a heavy prism with a square-cut merlon on each of four corners.
func Rook() solid.Solid {
	tower := column(0.30, solid.Profile{{0.215, 0.090, 6, 0.9}, {0.190, 0.300, 6, 1}, {0.165, 0.510, 6, 0.55}})
	deck := prism(solid.Profile{{0.165, 0.480, 4, 0.5}, {0.280, 0.600, 4, 1}, {0.280, 0.680, 4, 1}, {0, 0.665, 1, 0.5}})
	merlon := prism(solid.Profile{{0.082, 0.640, 4, 0.8}, {0.090, 0.805, 4, 1}, {0.055, 0.840, 4, 1}})
	merlons := merlon.AccentedAbove(0.805).Move(0.200, 0, 0).Around(4)
	return solid.Join(tower, solid.Join(deck, merlons).Turn(45)).Cut(sparkle)
}

// Bishop is a long, pointed stone with a slit.
func Bishop() solid.Solid {
	stem := column(0.285, solid.Profile{{0.160, 0.090, 6, 0.9}, {0.095, 0.300, 6, 1}, {0.045, 0.510, 6, 0.55}})
	mitre := prism(solid.Profile{{0, 0.440, 1, 0.55}, {0.175, 0.655, 6, 1}, {0.108, 0.860, 6, 1}, {0, 1.070, 1, 1}})
	return solid.Join(stem, mitre.Slit(-0.055, 0.680, 20, 52)).Cut(sparkle)
}

// Queen is a crown of six shards that open round a stone.
func Queen() solid.Solid {
	gown := column(0.315, solid.Profile{
		{0.195, 0.090, 6, 0.9}, {0.145, 0.280, 6, 1}, {0.098, 0.470, 6, 1}, {0.068, 0.660, 6, 0.6}, {0.130, 0.830, 6, 0.9}, {0, 0.880, 1, 0.5},
	})
	point := shard(0.060, 0.410, 0.55).AccentedAbove(0.25).Tilt(-26).Move(0.056, 0.690, 0)
	stone := shard(0.072, 0.320, 0.45).Move(0, 0.820, 0)
	return solid.Join(gown, point.Around(6), stone).Cut(sparkle)
}

// King is a broad-shouldered prism under a cross of four shards.
func King() solid.Solid {
	body := column(0.33, solid.Profile{
		{0.215, 0.090, 6, 0.9}, {0.168, 0.265, 6, 1}, {0.122, 0.440, 6, 1}, {0.080, 0.615, 6, 0.6},
		{0.195, 0.790, 6, 1}, {0.115, 0.875, 6, 1}, {0, 0.900, 1, 0.7},
	})
	arm := func(length, tilt float32) solid.Solid {
		return shard(0.052, length, 0.74).Move(0, -0.070, 0).Tilt(tilt)
	}
	cross := solid.Join(arm(0.290, 0), arm(0.235, 90), arm(0.310, 180), arm(0.235, 270)).Move(0, 1.055, 0)
	return solid.Join(body, cross.Accented()).Cut(sparkle)
}
