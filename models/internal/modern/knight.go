package modern

import "grandmastergrid/models/internal/solid"

// Knight is a horse in a few large planes, facing +X, with a row of shards for a mane.
func Knight() solid.Solid {
	plinth := column(0.31, solid.Profile{{0.210, 0.090, 6, 0.8}, {0.150, 0.160, 6, 1}})
	section := solid.Section{{0, 0.3}, {0.42, 1}, {1, 0.25}}
	horse := solid.Loft(solid.Faceted, section, []solid.Rib{
		{0.150, 0.090, -0.170, 0.090, 0.140, 0.8},
		{0.215, 0.260, -0.185, 0.220, 0.165, 1},
		{0.120, 0.410, -0.215, 0.440, 0.125, 1},
		{0.010, 0.530, -0.170, 0.680, 0.105, 0.8},
		{0.060, 0.520, -0.010, 0.805, 0.135, 1},
		{0.160, 0.520, 0.160, 0.755, 0.115, 1},
		{0.280, 0.440, 0.370, 0.580, 0.075, 1},
		{0.335, 0.440, 0.385, 0.510, 0.045, 1},
	})
	ear := shard(0.045, 0.210, 0.45).Tilt(8).Move(0.020, 0.692, 0.066)
	eyes := horse.Inlay(solid.Outline{{0.095, 0.700}, {0.125, 0.665}, {0.180, 0.660}, {0.145, 0.700}}, 0.008, 0.1)
	return solid.Join(plinth, horse, mane().Accented(), ear.Paired(), eyes).Cut(sparkle)
}

func mane() solid.Solid {
	var shards solid.Solid
	// Each row is the root of a shard, and its tilt from upright.
	for _, root := range [][3]float32{{-0.010, 0.670, 38}, {-0.060, 0.610, 54}, {-0.090, 0.520, 68}, {-0.095, 0.410, 80}, {-0.080, 0.300, 92}} {
		shards = append(shards, shard(0.072, 0.250, 0.5).Tilt(root[2]).Move(root[0], root[1], 0)...)
	}
	return shards
}
