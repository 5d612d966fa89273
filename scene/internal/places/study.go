package places

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/scene/internal/places/lowpoly"
)

// Study's hues: wood, brass and paper, green and red.
const (
	walnut, darkWalnut, rosewood = 0x7e5238, 0x553626, 0x5c3a28
	oak, paleOak                 = 0xb4875c, 0xd2aa78
	brass, paper                 = 0xe0b458, 0xf4ead2
	leather, bottleGreen         = 0xa05646, 0x3f6b58
	oxblood, inkBlue             = 0xa84a3e, 0x44607c
)

// floorLevel is the height of the parquet.
const floorLevel = -3.3

// Where the things on the table are.
var (
	lampAt  = vec{-5.6, cornerLevel, -3.85}
	bulbAt  = lampAt.Add(vec{0, 1.45, 0})
	cupAt   = vec{5.75, cornerLevel, -3.55}
	spoutAt = vec{5.1, cornerLevel + 0.62, 4.55}
)

func study() design {
	light := draw.Daylight()
	light.KeyColor = hex(0xfff6e8).Fade(0.8)
	light.Above = hex(0xf0f0f8).Fade(0.37)
	light.Rim = hex(0xffe6c8)
	light.Vignette = 0.0055
	light.Points[0] = draw.PointLight{At: bulbAt, Reach: 8.5, Color: hex(0xffc468).Fade(1.1)}
	return design{
		frame:  frame(brass, rosewood, 0x603d2a),
		ground: lowpoly.Join(table(), parquet(), cat().Move(0.2, floorLevel, 4.1), floorBooks(), studyDistance()),
		props: []shape{
			lamp().MoveTo(lampAt),
			lowpoly.Join(pile(3, 1).Turn(-14).Move(5.6, cornerLevel, -4.65), teacup().Turn(-30).MoveTo(cupAt)),
			lowpoly.Join(globe().Move(-5.75, cornerLevel, 4.35), book(inkBlue, 0.16).Scale(0.75).Turn(12).Move(-5.5, cornerLevel, 3.5)),
			lowpoly.Join(teapot().Turn(180).Move(5.7, cornerLevel, 4.55), openBook().Turn(-8).Move(5.6, cornerLevel, 3.55)),
		},
		lair: studyLair(),
		baked: lowpoly.Lighting{
			Towards: vec{-0.45, 0.8, 0.5}, Sun: vec{0.48, 0.42, 0.34},
			Above: vec{0.46, 0.46, 0.5}, Below: vec{0.5, 0.45, 0.44},
			Lamps: []lowpoly.Lamp{{At: bulbAt, Color: vec{2.9, 2.7, 1.3}, Reach: 5.2}},
		},
		Atmosphere: Atmosphere{Light: light, Label: hex(0xf6e8cc), flames: 1, flame: hex(0xffc878), stir: stirStudy},
	}
}

// table has a round leaf at each corner, a tray lined with leather for each court, a drawer and four turned legs.
func table() shape {
	const sides, thickness = 32, 0.26
	edge := roundedSquare(sides, 5.5, 4.9, 24)
	top := lowpoly.Skin(edge.Scaled(0.985, groundLevel-thickness), edge.Scaled(1, groundLevel-0.06), edge.Scaled(0.99, groundLevel), frameFoot(sides))
	rim := lowpoly.Profile{{1.2, -thickness - 0.04}, {1.28, -0.07}, {1.22, 0}, {1.08, 0}}
	leaf := lowpoly.Join(
		lowpoly.Skin(rim.Rings(16)...).Paint(walnut),
		lowpoly.Skin(lowpoly.Profile{{1.08, 0}, {1.04, 0}}.Rings(16)...).Paint(oak),
		lowpoly.Lathe(16, lowpoly.Profile{{1.04, 0}, {0, 0}}).Paint(walnut),
	)
	leg := lowpoly.Skin(lowpoly.Profile{
		{0.2, floorLevel}, {0.32, floorLevel + 0.25}, {0.18, floorLevel + 0.5}, {0.44, -1.75}, {0.26, -1.45}, {0.42, -1.25}, {0.44, -0.4},
	}.Rings(6)...)
	apron := lowpoly.Skin(lowpoly.Rectangle(4.9, 4.45, -1.15), lowpoly.Rectangle(4.9, 4.45, -0.4))
	drawer := lowpoly.Join(
		lowpoly.Box(3.4, 0.5, 0.1).Paint(walnut).Shining(0.5).Move(0, -1.06, 4.48),
		lowpoly.Lathe(6, lowpoly.Profile{{0.06, 0}, {0.15, 0.14}, {0, 0.22}}).Tip(90).Paint(brass).Shining(0.5).Move(0, -0.83, 4.52),
	)
	lining := courtSlabs(4, 0).Stretch(0.88, 0.1, 0.97).Move(0, 0.008, 0)
	tray := lowpoly.Join(courtSlabs(1, 0).Paint(oak), lining.Paint(leather))
	return lowpoly.Join(
		top.Paint(walnut),
		corners(leaf, cornerX, cornerLevel, cornerZ).Without(underBoard),
		apron.Paint(darkWalnut).Shining(0.4),
		drawer.Around(2),
		corners(leg.Paint(walnut), 4.7, 0, 4.2),
		courts(tray),
	)
}

// parquet is a torn scrap of herringbone floor under a rug, on its joists.
func parquet() shape {
	const width, length = 0.5, 3 * 0.5
	var planks shape
	for stair := -4; stair <= 4; stair++ {
		for step := -14; step <= 14; step++ {
			// Two planks at right angles make one step, and the steps climb along the diagonal.
			x := float32(step)*width + float32(stair)*length
			z := float32(step)*width - float32(stair)*length
			along := plank(length, width).Move(x+length/2, 0, z+width/2)
			across := plank(width, length).Move(x+width/2, 0, z+width+length/2)
			planks = append(planks, onScrap(along.Turn(45).Paint(oak).Mottle(walnut, 0.3))...)
			planks = append(planks, onScrap(across.Turn(45).Paint(paleOak).Mottle(oak, 0.4))...)
		}
	}
	var joists shape
	for i := range 5 {
		span := 11.6 - 0.4*float32((i-2)*(i-2))
		joists = append(joists, lowpoly.Box(0.36, 0.6, span).Move(2.2*float32(i-2), -0.75, 0.3*float32(i%2))...)
	}
	masonry := cliff(roundedSquare(16, 5.2, 5.2, 4).Scaled(1, -0.15), []stratum{{1.3, 0.98, 0xc08468}, {2.5, 0.7, 0xa87460}, {5.6, 0, 0x8c7468}}, 5)
	masonry = lowpoly.Join(masonry, hangingCrags(0xc08468, 0x8c7468).Stretch(1.08, 0.8, 1.08).Move(0, 0.1, 0).Around(2))
	under := lowpoly.Join(joists.Paint(darkWalnut), masonry.Mottle(0x6e5048, 0.5)).Misty(0.45, -0.1)
	return lowpoly.Join(planks.Shining(0.45), rug(), under).Move(0, floorLevel, 0)
}

func plank(x, z float32) shape { return lowpoly.Box(x, 0.15, z).Move(0, -0.15, 0) }

// onScrap keeps what can be seen of a plank: nothing beyond the scrap or under the rug, and its sides only
// near the edge.
func onScrap(plank shape) shape {
	top := plank[len(plank)-1:]
	at := top[0].Middle()
	const half = 5.916                                                    // of the scrap's side
	out := vec{at.X() * at.X(), 0, at.Z() * at.Z()}.Len() / (half * half) // 1 on the scrap's rounded edge
	switch {
	case out > 1 || at.Len() < rugRadius-0.8:
		return nil
	case out < 0.76:
		return top
	}
	return plank
}

const rugRadius = 4.3

// rug is round, with a ring of lozenges in its border.
func rug() shape {
	const sides, level = 20, 0.03
	band := func(outer, inner float32, color uint32) shape {
		return lowpoly.Skin(lowpoly.Circle(sides, outer, level), lowpoly.Circle(sides, inner, level)).Paint(color)
	}
	lozenges := lowpoly.Polygon(lowpoly.Circle(4, 0.22, level+0.01)...).Stretch(1, 1, 1.5).Move(3.7, 0, 0).Around(sides)
	return lowpoly.Join(
		lozenges.Paint(brass), band(rugRadius, 4.12, paper), band(4.12, 3.3, oxblood), band(3.3, 3.18, brass), band(3.18, 0, 0x7c3634),
	).Shining(0.35)
}

func floorBooks() shape {
	return lowpoly.Join(pile(4, 2).Scale(1.15).Turn(25).Move(5.1, floorLevel, 0.6), pile(2, 3).Scale(1.15).Move(-3, floorLevel, 4.8))
}

// studyDistance is books that have taken wing, and far scraps of floor. All lie below the board.
func studyDistance() shape {
	flying := func(seed int) shape {
		cover := lowpoly.Polygon(vec{0, 0, 0.6}, vec{0.85, 0.3, 0.6}, vec{0.85, 0.3, -0.6}, vec{0, 0, -0.6}).TwoSided()
		page := lowpoly.Polygon(vec{0, 0.02, 0.55}, vec{0.7, 0.48, 0.55}, vec{0.7, 0.48, -0.55}, vec{0, 0.02, -0.55}).TwoSided()
		wing := lowpoly.Join(cover.Paint(bindings[seed%len(bindings)]), page.Paint(paper).Shining(0.5)).Swaying(0.05, 0.2)
		return wing.Around(2).Tip(-12).Tilt(float32(20*(seed%3) - 20)).Turn(float32(25 + 50*seed))
	}
	scrap := func(seed int) shape {
		edge := ragged(lowpoly.Circle(6, 1.15, 0), 0.2, seed)
		floor := lowpoly.Join(lowpoly.Polygon(edge...).Paint(oak), cliff(edge, []stratum{{0.15, 1, darkWalnut}, {1.6, 0, 0x96685a}}, seed))
		return lowpoly.Join(floor, pile(2+seed%2, seed).Scale(0.9))
	}
	return lowpoly.Join(scattered(flying, cloudSpots).Misty(0.1, 0.1), scattered(scrap, isletSpots[:5]))
}
