package places

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/scene/internal/places/lowpoly"
)

// Garden's hues: stone, green, coral and water.
const (
	paleStone, warmStone, greyStone = 0xe2d8c0, 0xdcd1b7, 0xb4bcb4
	moss, deepMoss, lightMoss       = 0x74ab80, 0x4a8a72, 0x9cc48a
	pineDark, pineLight             = 0x1f625f, 0x58a88a
	coral, deepCoral, blossom       = 0xf58a68, 0xd4524e, 0xffc2a0
	bark, gravel, paleGravel        = 0x6e5350, 0xb0c0ba, 0xd6e0d6
	water, deepWater, foam          = 0x9be6de, 0x52b8c0, 0xf0fffb
)

// Where the garden's features are. Each player sees the two corners across the board.
var (
	mapleAt  = vec{-5.72, 0, -3.6}
	pondAt   = vec{5.72, groundLevel + 0.02, -4.35}
	pineAt   = vec{-5.6, 0, 3.95}
	shrineAt = vec{5.5, groundLevel, 4.1}
	lanterns = [...]vec{{4.86, groundLevel, -5.05}, {5.8, groundLevel, 4.55}}
)

// lanternLight is where a lantern's flame is, from its foot.
var lanternLight = vec{0, 0.7, 0}

func garden() design {
	return design{
		frame:  frame(0x2c6668, paleStone, warmStone),
		ground: lowpoly.Join(terrace(), gardenKnolls(), pond(), gardenStair(), gardenVines(), gardenDistance()),
		props: []shape{
			maple().MoveTo(mapleAt),
			lantern().Scale(0.9).Turn(20).MoveTo(lanterns[0]),
			pine(2).Scale(0.52).Turn(200).Move(6.1, groundLevel+0.1, -5.32),
			pine(1).Scale(0.8).MoveTo(pineAt),
			lowpoly.Join(lantern().Scale(0.85).Turn(20).MoveTo(lanterns[1]), azaleas().Move(0.35, 0, -0.45).MoveTo(shrineAt)),
		},
		lair: gardenLair(),
		baked: lowpoly.Lighting{
			Towards: vec{-0.45, 0.8, 0.5}, Sun: vec{0.66, 0.54, 0.38},
			Above: vec{0.52, 0.6, 0.7}, Below: vec{0.78, 0.78, 0.9},
			Lamps: []lowpoly.Lamp{
				{At: lanterns[0].Add(lanternLight), Color: vec{1.6, 0.7, 0.1}, Reach: 1.7},
				{At: lanterns[1].Add(lanternLight), Color: vec{1.6, 0.7, 0.1}, Reach: 1.5},
			},
		},
		Atmosphere: Atmosphere{Light: draw.Daylight(), Label: hex(0x2a5355), flame: hex(0xffc060), flicker: 0.3, stir: stirGarden},
	}
}

// gardenRock is the layers under the turf, for a crag of that depth.
func gardenRock(depth float32) []stratum {
	return []stratum{
		{0.13, 1.005, deepMoss},
		{0.13 * depth, 0.955, 0xf6e0bc},
		{0.2 * depth, 0.93, 0xf0b496},
		{0.34 * depth, 0.82, 0xecd0b4},
		{0.44 * depth, 0.7, 0xb8bcc0},
		{0.68 * depth, 0.42, 0x88b4c0},
		{depth, 0, 0x5c9cb0},
	}
}

// terrace is the island's core: moss round the frame, the courts, and the rock beneath.
func terrace() shape {
	const sides = 40
	edge := ragged(roundedSquare(sides, 5.5, 4.88, 20), 0.02, 1).Scaled(1, groundLevel)
	turf := lowpoly.Skin(edge, frameFoot(sides)).Paint(moss).Mottle(lightMoss, 0.6)
	rock := cliff(edge, gardenRock(7.5), 3).Mottle(0x9c8c98, 0.3).Misty(0.4, -0.3)
	return lowpoly.Join(turf, rock, courts(gravelBed()), hangingCrags(0xd8c8b8, 0x6ca4b4).Around(2), gardenBorder().Around(2))
}

// gardenBorder is the low stones and flowers along White's left and the far edge.
func gardenBorder() shape {
	var border shape
	for i, at := range [...]vec{{-5, 0, -0.55}, {-5.06, 0, -1.4}, {-4.9, 0, -1.95}} {
		radius := [...]float32{0.4, 0.22, 0.19}[i]
		step := lowpoly.Lathe(7, lowpoly.Profile{{radius, 0}, {radius * 0.9, 0.05}}).Rough(vec{0.03, 0, 0.03}, i)
		border = append(border, step.Paint(0xc9ccb8).Move(at.X(), groundLevel, at.Z())...)
	}
	for i, x := range [...]float32{-3.7, -3.25, 2.9} {
		tuft := boulder(0.22-0.06*float32(i%2), i).Stretch(1.4, 1.1, 0.8).Gradient(deepMoss, lightMoss)
		border = append(border, tuft.Move(x, groundLevel, -4.74)...)
	}
	for i, at := range [...]vec{{-5.22, 0, -2.45}, {-4.74, 0, -1.1}, {-1.3, 0, -4.7}} {
		border = append(border, flowers(i).Move(at.X(), groundLevel, at.Z())...)
	}
	return lowpoly.Join(border, boulder(0.15, 7).Paint(greyStone).Move(3.3, groundLevel, -4.72))
}

// knoll is a round crag whose turf rises to a height.
func knoll(radius, rise, depth float32, seed int) shape {
	edge := ragged(lowpoly.Circle(11, radius, 0), 0.09, seed)
	turf := lowpoly.Skin(edge, edge.Scaled(0.66, 0.75*rise), lowpoly.Ring{{0, rise, 0}}).Paint(moss).Mottle(lightMoss, 0.6)
	return lowpoly.Join(turf, cliff(edge, gardenRock(depth), seed).Mottle(0x9c8c98, 0.3).Misty(0.35, -0.1))
}

// gardenKnolls are the crags at three corners; the pond has the fourth.
func gardenKnolls() shape {
	const level = groundLevel - 0.03
	return lowpoly.Join(
		knoll(1.22, 0.22, 4.2, 5).Move(mapleAt.X()+0.1, level, mapleAt.Z()-0.3),
		knoll(1.1, 0.24, 5, 8).Move(pineAt.X()+0.1, level, pineAt.Z()+0.1),
		knoll(1.05, 0.06, 3.6, 11).Move(shrineAt.X(), level, shrineAt.Z()),
		boulder(0.28, 1).Paint(greyStone).Move(-4.95, level+0.05, -4.65),
		boulder(0.32, 3).Paint(greyStone).Move(-6.05, level+0.08, 3.45),
		boulder(0.2, 4).Paint(greyStone).Move(-4.95, level+0.08, 4.65),
		flowers(4).Move(4.85, groundLevel, 3.5), flowers(5).Move(5, groundLevel+0.02, 4.6), flowers(6).Move(-4.95, 0.02, 3.75),
		fallenLeaves().Move(mapleAt.X()+0.1, 0, mapleAt.Z()-0.3),
	).Without(underBoard)
}

// gardenStair leads down from the south-east corner to a gate on a rock of its own.
func gardenStair() shape {
	var stair shape
	for i := range 6 {
		step := lowpoly.Box(0.6, 0.09, 0.24).Paint(paleStone)
		stair = append(stair, step.Move(0, -0.25*float32(i), 0.3*float32(i))...)
	}
	landing := lowpoly.Join(knoll(0.78, 0.04, 1.5, 17), gate().Scale(0.9))
	return lowpoly.Join(stair, landing.Move(0, -1.45, 2.35)).Turn(12).Move(5.6, -0.48, 5.2)
}

// gardenVines trail from the edge of the turf, and roots from the rock under the trees.
func gardenVines() shape {
	var vines shape
	for i, x := range [...]float32{-3.9, -3.55, -3.25, -0.9, -0.6, 2.1, 2.45, 2.7} {
		length := 0.5 + 1.3*lowpoly.Random(i, 2)
		vine := lowpoly.Gem(3, lowpoly.Profile{{0, -length}, {0.13, -0.35 * length}, {0.2, -0.05}, {0, 0}}).Stretch(1, 1, 0.5)
		vines = append(vines, vine.Gradient(lightMoss, deepMoss).Swaying(0.05, 0).Move(x, groundLevel-0.05, 4.86)...)
	}
	var roots shape
	for i, top := range [...]vec{{-6.6, -0.5, -3.5}, {-6.5, -0.5, -4.4}, {-6.4, -0.5, 4.4}, {-6, -0.5, 4.85}} {
		length := 2.2 + 1.4*lowpoly.Random(i, 1)
		path := lowpoly.Path{{0, 0.2, 0, 0.09}, {-0.14, -0.15 * length, 0.06, 0.07}, {-0.1, -0.45 * length, 0, 0.05}, {-0.24, -0.7 * length, 0, 0.035}, {-0.18, -length, 0.05, 0}}
		roots = append(roots, lowpoly.Tube(3, path).Turn(float32(25*i)).Paint(0x9c7c6c).Misty(0.3, 0).MoveTo(top)...)
	}
	return lowpoly.Join(vines.Around(2), roots)
}

// gardenDistance is the clouds and the far islands. All lie below the board, so none can hide it.
func gardenDistance() shape {
	puffs := func(seed int) shape { return cloud(0xcdeef0, 0xffffff, seed) }
	return lowpoly.Join(
		puffs(1).Scale(0.8).Turn(30).Move(6.3, -5.6, -2.3),
		puffs(2).Turn(20).Move(-3.4, -5.6, 4.2),
		scattered(puffs, cloudSpots), scattered(islet, isletSpots),
	)
}

// islet is a far island with one tree, in few faces.
func islet(seed int) shape {
	edge := ragged(lowpoly.Circle(7, 1, 0), 0.2, seed)
	rock := cliff(edge, []stratum{{0.12, 1, deepMoss}, {0.7, 0.8, 0xf0d8b4}, {2.2, 0, 0x8eaaa8}}, seed).Misty(0.3, 0)
	tree := lowpoly.Lathe(5, lowpoly.Profile{{0.42, 0.1}, {0.2, 0.65}, {0.32, 0.62}, {0, 1.35}}).Gradient(pineDark, pineLight)
	if seed%2 == 1 {
		tree = lowpoly.Gem(5, lowpoly.Profile{{0.08, 0}, {0.08, 0.35}, {0.75, 0.55}, {0.5, 1.05}}).Gradient(deepCoral, blossom)
	}
	return lowpoly.Join(lowpoly.Polygon(edge...).Paint(moss), rock, tree.Move(0.2, 0, 0.1))
}
