package places

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/scene/internal/places/lowpoly"
)

// Tower's hues: moonlit stone, slate, crimson and fire.
const (
	ashlar, darkAshlar, paleAshlar = 0x8088ac, 0x626a92, 0x9aa2c2
	slate, paleSlate, iron         = 0x414a8c, 0x7884cc, 0x34344c
	crimson, gilt                  = 0xc04466, 0xf0c060
	fire, paleFire                 = 0xff7a30, 0xffe89a
)

// The braziers stand on the two turrets of the h-file's side, and face the moon across the board.
var braziers = [...]vec{{cornerX, cornerLevel, -cornerZ}, {cornerX, cornerLevel, cornerZ}}

// fireHeight is how high above its turret a brazier's fire is.
const fireHeight = 0.75

func tower() design {
	light := draw.Daylight()
	light.KeyColor = hex(0xf0f4ff).Fade(0.62)
	light.FillColor = hex(0xffb070).Fade(0.16)
	light.Above = hex(0xc8d4ff).Fade(0.31)
	light.Rim = hex(0xc8d8ff).Fade(0.6)
	light.Vignette = 0.003
	light.Points[2] = draw.PointLight{At: vec{-1, 7, 0}, Reach: 22, Color: hex(0xa8bcff).Fade(0.75)} // the moon
	baked := lowpoly.Lighting{
		Towards: vec{-0.5, 0.7, 0.42}, Sun: vec{0.52, 0.6, 0.7},
		Above: vec{0.25, 0.27, 0.38}, Below: vec{0.34, 0.32, 0.48},
	}
	props := []shape{spire(0.88).Move(-cornerX, cornerLevel, 0.15-cornerZ), spire(0.88).Move(-cornerX, cornerLevel, cornerZ-0.15)}
	for i, at := range braziers {
		flame := at.Add(vec{0, fireHeight + 0.2, 0})
		light.Points[i] = draw.PointLight{At: flame, Reach: 6.5, Color: hex(0xff9a48).Fade(0.8)}
		baked.Lamps = append(baked.Lamps, lowpoly.Lamp{At: flame, Color: vec{3.6, 1.5, -0.1}, Reach: 4.3})
		props = append(props, brazier().Scale(0.88).MoveTo(at))
	}
	return design{
		frame:      frame(0xaab8e8, 0x4c5378, 0x525a80),
		ground:     lowpoly.Join(battlements(), corners(turret(), cornerX, cornerLevel, cornerZ).Without(underBoard), turretMerlons(), keep(), towerDistance()),
		props:      props,
		lair:       towerLair(),
		baked:      baked,
		Atmosphere: Atmosphere{Light: light, Label: hex(0xe2e8fa), flames: len(braziers), flame: hex(0xff8a3c), flicker: 1, stir: stirTower},
	}
}

// battlements are the walk round the frame, and its parapet.
func battlements() shape {
	const halfX, halfZ, thickness = 5.62, 4.98, 0.22
	var paving, parapet shape
	for i := range 8 {
		at := float32(i) - 3.5
		paving = append(paving, lowpoly.Polygon(lowpoly.Rectangle(0.56, 0.5, groundLevel)...).Move(5.06, 0, at)...)
		paving = append(paving, lowpoly.Polygon(lowpoly.Rectangle(0.6, 0.24, groundLevel)...).Move(1.2*at, 0, 4.74)...)
	}
	for i := range 9 {
		parapet = append(parapet, lowpoly.Box(0.56, 0.28, thickness).Move(float32(i-4), groundLevel, halfZ-thickness/2)...)
	}
	for _, z := range [...]float32{-2.5, -1.5, -0.5, 1.5, 2.5} {
		parapet = append(parapet, lowpoly.Box(thickness, 0.34, 0.56).Move(halfX-thickness/2, groundLevel, z)...)
	}
	wall := lowpoly.Skin(lowpoly.Rectangle(halfX, halfZ, -0.7), lowpoly.Rectangle(halfX, halfZ, groundLevel))
	dais := courtSlabs(7, 0.03).Paint(paleAshlar).Mottle(ashlar, 0.6)
	return lowpoly.Join(
		paving.Around(2).Paint(ashlar).Mottle(darkAshlar, 0.7), parapet.Around(2).Paint(paleAshlar).Mottle(ashlar, 0.7),
		wall.Paint(ashlar), courts(dais),
	)
}

// turret hangs from a corner of the keep, on a cone of corbels.
func turret() shape {
	const sides = 12
	drum := lowpoly.Skin(lowpoly.Profile{{0, -3.9}, {0.6, -2.9}, {0.92, -2.5}, {0.92, -1.7}, {0.92, -0.95}, {1.16, -0.6}, {1.16, 0}}.Rings(sides)...)
	floor := lowpoly.Lathe(sides, lowpoly.Profile{{1.16, 0}, {0.6, 0}, {0, 0}})
	windows := window().Move(0, -2, 0.9).Turn(15).Around(4)
	return lowpoly.Join(lowpoly.Join(drum, floor).Paint(ashlar).Mottle(darkAshlar, 0.6).Misty(0.3, 0), windows)
}

// turretMerlons stand round the braziers, on the side away from the board.
func turretMerlons() shape {
	var merlons shape
	for i := range 5 {
		merlons = append(merlons, lowpoly.Box(0.2, 0.3, 0.42).Move(1.03, 0, 0).Turn(float32(45*i-90))...)
	}
	merlons = merlons.Paint(paleAshlar)
	return lowpoly.Join(merlons.Turn(15).MoveTo(braziers[0]), merlons.Turn(-15).MoveTo(braziers[1]))
}

// keepHalf is half the width of the tower's body.
const keepHalf = 4.2

// keep is the body of the tower, with its banners, and the rock that it grows from.
func keep() shape {
	banners := lowpoly.Join(
		banner().Move(-2.5, groundLevel, 5),
		banner().Move(2.5, groundLevel, 5),
		banner().Move(0, groundLevel, 5.64).Turn(90),
	)
	crag := ragged(roundedSquare(24, 4.7, 4.7, 7), 0.04, 3).Scaled(1, -3.35)
	rock := lowpoly.Join(
		lowpoly.Skin(crag, crag.Scaled(0.85, -3)).Paint(ashlar),
		hangingCrags(0x8c8cbc, 0x6c6cb0).Stretch(1, 0.85, 1).Move(0, -2.1, 0).Around(2),
		cliff(crag, []stratum{{0.8, 0.9, 0x8c8cbc}, {2.2, 0.55, 0x7c7cb4}, {5, 0, 0x7070b0}}, 7),
	)
	return lowpoly.Join(keepWall().Around(4), banners.Around(2), rock.Mottle(iron, 0.45).Shining(0.15).Misty(0.55, 0))
}

// keepWall faces +Z. It has a row of corbels, three courses of blocks, and three windows.
func keepWall() shape {
	var wall shape
	inWall := func(f lowpoly.Face) bool { return f.Normal().Z() < -0.1 }
	corbel := lowpoly.Skin(lowpoly.Rectangle(0.16, 0.02, -1.6), lowpoly.Rectangle(0.16, 0.74, -0.7)).Without(inWall)
	for i := range 9 {
		wall = append(wall, corbel.Paint(ashlar).Move(float32(i-4)*0.98, 0, keepHalf)...)
	}
	const blockWidth, blockHeight = keepHalf / 2.6, 0.9
	for course := range 3 {
		top := -0.7 - blockHeight*float32(course)
		bottom := top - blockHeight
		stagger := 0.4 * float32(course%2)
		left := float32(-keepHalf)
		for i := range 6 {
			right := min(keepHalf, blockWidth*(float32(i-2)+stagger))
			block := lowpoly.Polygon(vec{left, bottom, keepHalf}, vec{right, bottom, keepHalf}, vec{right, top, keepHalf}, vec{left, top, keepHalf})
			wall = append(wall, block.Paint(ashlar).Mottle(darkAshlar, 0.8)...)
			left = right
		}
	}
	for _, x := range [...]float32{-1.25, 0, 1.25} {
		wall = append(wall, window().Scale(1.4).Move(x, -2.65, keepHalf+0.01)...)
	}
	return wall
}

// towerDistance is cloud in the moonlight, and far spires. All lie below the board.
func towerDistance() shape {
	mist := func(seed int) shape { return cloud(0x5a64a8, 0xa0aee8, seed) }
	far := func(seed int) shape {
		shaft := lowpoly.Skin(lowpoly.Profile{{0.55, -3.6}, {0.45, -0.3}, {0.62, 0}}.Rings(5)...).Paint(paleAshlar)
		roof := lowpoly.Lathe(5, lowpoly.Profile{{0.72, 0}, {0, 1.6}}).Gradient(slate, paleSlate)
		one := lowpoly.Join(shaft, roof, window().Move(0, -1.1, 0.44).Turn(54+72*float32(seed%2)).Around(2)).Misty(1, -0.6)
		return lowpoly.Join(one, one.Scale(0.65).Move(0.9-1.8*float32(seed%2), -0.9, 0.2))
	}
	return lowpoly.Join(
		mist(1).Turn(20).Move(-3.4, -6.1, 4.8), mist(2).Scale(0.9).Turn(35).Move(5.8, -6.4, -1.6),
		scattered(mist, cloudSpots), scattered(far, isletSpots),
	)
}
