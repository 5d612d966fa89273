package leaguemodels

import (
	"grandmastergrid/scene/internal/places"
	"grandmastergrid/scene/internal/places/lowpoly"
)

// inlayLevel keeps what is inlaid clear of the squares and of the marks on them.
const inlayLevel = .008

// Kerb is a line of flat stones round a zone. The lair's square is at the origin, and +X leads off the board.
var Kerb = once(func() shape {
	const perSquare = 3
	var kerb shape
	lay := func(from, to vec, squares int, turn float32) {
		count := perSquare * squares
		for i := range count {
			rim := lowpoly.Ring{{.19, 0, 0}, {.08, 0, -.055}, {-.09, 0, -.055}, {-.19, 0, 0}, {-.08, 0, .055}, {.09, 0, .055}}
			stone := lowpoly.Capped(rim, lowpoly.Ring{{0, .03, 0}}).Rough(vec{.015, 0, .014}, len(kerb))
			at := from.Add(to.Sub(from).Mul((float32(i) + .5) / float32(count)))
			kerb = append(kerb, stone.Turn(turn).MoveTo(at)...)
		}
	}
	lay(vec{-1.5, 0, -1.5}, vec{-1.5, 0, 1.5}, 3, 90)
	lay(vec{-1.5, 0, -1.5}, vec{.5, 0, -1.5}, 2, 0)
	lay(vec{-1.5, 0, 1.5}, vec{.5, 0, 1.5}, 2, 0)
	return kerb.Paint(white).Mottle(0x909090, .9).Move(0, inlayLevel, 0)
})

// Claws are three gashes across a square, made from +X.
var Claws = once(func() shape {
	var gashes shape
	for i, length := range [...]float32{.3, .38, .3} {
		rim := lowpoly.Ring{{length, 0, -.03}, {-.4 * length, 0, -.065}, {-length, 0, -.03}, {-.3 * length, 0, .06}}
		gashes = append(gashes, lowpoly.Capped(rim, lowpoly.Ring{{-.3 * length, .012, 0}}).Move(0, 0, .21*float32(i-1))...)
	}
	return gashes.Paint(white).Mottle(grey, .8).Turn(24).Move(0, inlayLevel, 0)
})

// ShopInlay fills the corners of a square.
var ShopInlay = once(func() shape {
	corner := lowpoly.Capped(lowpoly.Ring{{.47, 0, .47}, {.47, 0, .2}, {.2, 0, .47}}, lowpoly.Ring{{.39, .012, .39}})
	return corner.Around(4).Paint(white).Mottle(grey, .5).Move(0, inlayLevel, 0)
})

// Coin has a radius of 1, and lies round the origin.
var Coin = once(func() shape {
	edge := lowpoly.Skin(lowpoly.Profile{{0, -.18}, {1, -.18}, {1, .18}, {.68, .18}}.Rings(8)...)
	return lowpoly.Join(edge.Paint(white), lowpoly.Lathe(8, lowpoly.Profile{{.68, .18}, {0, .3}}).Paint(0xd8ccb8))
})

// eggSeam is the jagged line along which the egg breaks.
func eggSeam() lowpoly.Ring {
	seam := lowpoly.Circle(10, .33, .46)
	for i := range seam {
		seam[i][1] += .07 * float32(1-2*(i%2))
	}
	return seam
}

const eggShell, eggSpots = 0xfbe6c4, 0xf0a070

// The Dragon's egg stands on the origin, in two halves.
var (
	EggCup = once(func() shape {
		rings := lowpoly.Profile{{0, 0}, {.2, .04}, {.33, .22}}.Rings(10)
		return lowpoly.Skin(append(rings, eggSeam())...).Gradient(eggSpots, eggShell).Mottle(eggSpots, .5)
	})
	EggCap = once(func() shape {
		rings := lowpoly.Profile{{.25, .7}, {.13, .86}, {0, .9}}.Rings(10)
		return lowpoly.Skin(append([]lowpoly.Ring{eggSeam()}, rings...)...).Paint(eggShell).Mottle(eggSpots, .6)
	})
)

// Spine is one of the Baron's. It curves from the origin to y = 1, leaning towards +X.
var Spine = once(func() shape {
	return lowpoly.Tube(4, lowpoly.Path{{0, -.1, 0, .13}, {.1, .4, 0, .1}, {0, 1, 0, 0}}).Gradient(0x6c48b0, 0xc0f070)
})

// Plinth is a lair for the bare board, with its floor at y = 0. A bracket reaches along -X to the slab.
var Plinth = once(func() shape {
	const sides, rim, den = 12, places.LairRadius, places.DenRadius
	body := lowpoly.Skin(lowpoly.Profile{{0, -1.3}, {den, -.9}, {rim + .04, -.2}, {rim + .04, -.05}, {rim, 0}, {den, 0}}.Rings(sides)...)
	pit := lowpoly.Lathe(sides, lowpoly.Profile{{den, 0}, {0, 0}})
	bracket := lowpoly.Box(.5, .2, .7).Move(-.6, -.28, 0)
	return lowpoly.Join(body.Paint(white), bracket.Paint(grey), pit.Paint(0x505050))
})
