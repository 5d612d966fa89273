package places

import (
	"grandmastergrid/internal/ease"
	"grandmastergrid/scene/internal/places/lowpoly"
)

// The pond spills over its rim at spillway, towards spillBearing degrees from +X, and falls this far.
const pondRadius, spillway, spillBearing, fallDepth = 0.82, 1.22, -68, 5.2

// pond is the north-east crag: a bowl of water in a bank of moss, with lily pads and a waterfall.
func pond() shape {
	const sides, bank = 15, 0.13
	edge := ragged(lowpoly.Circle(sides, spillway, bank), 0.05, 2)
	shore := ragged(lowpoly.Circle(sides, pondRadius, 0), 0.08, 4)
	turf := lowpoly.Skin(edge, shore.Scaled(1.12, bank+0.03)).Paint(moss).Mottle(lightMoss, 0.6)
	rim := lowpoly.Skin(shore.Scaled(1.12, bank+0.03), shore).Paint(paleStone)
	surface := lowpoly.Skin(shore, shore.Scaled(0.6, 0), lowpoly.Ring{{}}).Each(func(c *lowpoly.Corner, _ lowpoly.Face) {
		c.Color = hex(deepWater).Mix(hex(water), c.At.Len()/pondRadius)
	})
	rock := cliff(edge, gardenRock(4.4), 14).Mottle(0x9c8c98, 0.3).Misty(0.35, -0.1)
	crag := lowpoly.Join(turf, rim, surface.Shining(0.6), rock, lilies(), waterfall().Turn(spillBearing))
	return crag.MoveTo(pondAt).Without(underBoard)
}

func lilies() shape {
	var pads shape
	for i, at := range [...]vec{{-0.45, 0.01, 0.1}, {-0.22, 0.01, 0.36}, {0.35, 0.01, -0.3}} {
		pad := lowpoly.Polygon(lowpoly.Circle(7, 0.17-0.03*float32(i%2), 0)...)
		pads = append(pads, pad.Paint(deepMoss).MoveTo(at)...)
	}
	flower := lowpoly.Gem(5, lowpoly.Profile{{0.04, 0}, {0.1, 0.08}, {0, 0.05}}).Paint(blossom).Shining(0.5)
	return lowpoly.Join(pads, flower.Move(-0.45, 0.01, 0.1))
}

// fallAt is the middle of the waterfall, from 0 at the rim to 1 at its foot, before it is turned to its bearing.
func fallAt(share float32) vec {
	return vec{spillway + 0.06 + 0.7*ease.Out(share), 0.17 - fallDepth*share*share, 0}
}

// waterfall runs along +X from the pond, over the rim and down, in three ribbons.
func waterfall() shape {
	const width = 0.15
	course := []vec{{pondRadius - 0.15, 0.005, 0}, {pondRadius + 0.1, 0.175, 0}}
	for _, share := range [...]float32{0, 0.12, 0.28, 0.5, 0.75, 1} {
		course = append(course, fallAt(share))
	}
	var fall shape
	for ribbon, color := range [...]uint32{water, 0xc9f5ee, 0x74d2d4} {
		for i := 1; i < len(course); i++ {
			side := func(at vec, edge int) vec {
				return at.Add(vec{0, 0, width * (float32(edge) - 1.5) * (1 - 0.1*at.Y())})
			}
			from, to := course[i-1], course[i]
			strip := lowpoly.Polygon(side(from, ribbon), side(from, ribbon+1), side(to, ribbon+1), side(to, ribbon))
			fall = append(fall, strip.Paint(color)...)
		}
	}
	fall = fall.Each(func(c *lowpoly.Corner, _ lowpoly.Face) {
		c.Color = c.Color.Mix(hex(foam), ease.Span(-c.At.Y(), 0, fallDepth))
	})
	stones := lowpoly.Join(boulder(0.2, 5).Move(1.03, 0.12, 0.38), boulder(0.16, 6).Move(1.05, 0.12, -0.36))
	return lowpoly.Join(fall.TwoSided().Shining(0.75), stones.Paint(greyStone))
}
