// Package leaguemodels makes League's small things from the kit of the places: what pieces wear, and what
// lies on the board and in the lairs. Each mesh is built on first use and then shared. One that is white
// takes its colour from its instance.
package leaguemodels

import (
	"sync"

	"grandmastergrid/models"
	"grandmastergrid/scene/internal/places/lowpoly"
)

type (
	vec   = lowpoly.Vec
	shape = lowpoly.Shape
)

const white, grey = 0xffffff, 0xb4b4b4

func once(build func() shape) func() *models.Mesh {
	return sync.OnceValue(func() *models.Mesh { return build().Mesh() })
}

// Crystal grows from the origin to y = 1.
var Crystal = once(func() shape {
	return lowpoly.Lathe(5, lowpoly.Profile{{0, 0}, {.15, .02}, {.25, .55}, {0, 1}}).Gradient(grey, white).Mottle(grey, .4)
})

// Gem reaches 1 above and below the origin.
var Gem = once(func() shape {
	return lowpoly.Gem(6, lowpoly.Profile{{0, -1}, {.8, .1}, {.5, .7}, {0, 1}}).Paint(white).Mottle(grey, .7)
})

// Ring has a radius of 1, and reaches 1 above and below the origin.
var Ring = once(func() shape {
	return lowpoly.Skin(lowpoly.Profile{{.8, 0}, {1, -1}, {1.07, 0}, {.94, 1}, {.8, 0}}.Rings(10)...).Paint(white)
})

// Lightning forks from the origin to both sides, and climbs to y = 1.
var Lightning = once(func() shape {
	fork := lowpoly.Tube(4, lowpoly.Path{{.1, 0, 0, 0}, {.5, .36, 0, .075}, {.3, .52, 0, .075}, {.62, 1, 0, 0}})
	return fork.Around(2).Paint(white)
})

// Fangs stand in a ring that just holds a piece's foot.
var Fangs = once(func() shape {
	const gum = 0xd02038
	fang := lowpoly.Tube(4, lowpoly.Path{{.38, 0, 0, .07}, {.45, .22, 0, .062}, {.41, .54, 0, 0}})
	jaw := lowpoly.Skin(lowpoly.Profile{{.49, 0}, {.44, .04}, {.3, 0}}.Rings(12)...)
	return lowpoly.Join(fang.Gradient(0xffe0c8, white).Around(6), jaw.Paint(gum))
})

// Horns sweep from a head at the origin to both sides, as the Herald's do.
var Horns = once(func() shape {
	horn := lowpoly.Tube(5, lowpoly.Path{{.04, 0, 0, .07}, {.23, .03, 0, .075}, {.33, .2, 0, .05}, {.27, .46, 0, 0}})
	return horn.Around(2).Gradient(grey, white)
})

// Spear has its butt at the origin and its point at y = 1.
var Spear = once(spear)

// Javelin is a Spear with gold feathers.
var Javelin = once(func() shape {
	feathers := lowpoly.Tube(3, lowpoly.Path{{.13, -.1, 0, 0}, {.06, .08, 0, .05}, {0, .3, 0, 0}}).Around(3)
	return lowpoly.Join(spear().Paint(0xfff0d0), feathers.Paint(0xffd860))
})

func spear() shape {
	shaft := lowpoly.Lathe(4, lowpoly.Profile{{0, 0}, {.03, .01}, {.03, .68}})
	head := lowpoly.Lathe(4, lowpoly.Profile{{0, .6}, {.105, .73}, {0, 1}}).Stretch(1, 1, .5)
	return lowpoly.Join(shaft.Paint(grey), head.Paint(white))
}

// Shield is a kite about 2 high, round the origin, that faces +Z.
var Shield = once(func() shape {
	rim := lowpoly.Ring{{0, 0, 1.15}, {.78, 0, .15}, {.82, 0, -.72}, {0, 0, -.95}, {-.82, 0, -.72}, {-.78, 0, .15}}
	field := rim.Scaled(.74, .14)
	border := lowpoly.Skin(lowpoly.Ring{{0, -.15, 0}}, rim, field).Paint(white)
	return lowpoly.Join(border, lowpoly.Skin(field, lowpoly.Ring{{0, .42, -.1}}).Paint(0xc4c4c4)).Tip(90)
})

// Wings spread from the origin to both sides, as the Dragon's do.
var Wings = once(func() shape {
	root := vec{.05, 0, 0}
	wrist := vec{.3, .42, 0}
	edge := [...]vec{root, {.26, -.02, 0}, {.4, -.14, 0}, {.42, .1, 0}, {.55, .06, 0}, {.49, .3, 0}, {.56, .56, 0}}
	var web shape
	for i := 1; i < len(edge); i++ {
		front := lowpoly.Polygon(wrist.Add(vec{0, 0, .03}), edge[i-1], edge[i])
		back := lowpoly.Polygon(wrist.Sub(vec{0, 0, .03}), edge[i], edge[i-1])
		web = append(web, lowpoly.Join(front, back).Paint([...]uint32{0xffb060, 0xf08a48}[i%2])...)
	}
	bone := lowpoly.Tube(4, lowpoly.Path{root.Vec4(.04), wrist.Vec4(.035), edge[6].Vec4(0)}).Paint(0xc8443c)
	return lowpoly.Join(web, bone).Around(2)
})

// Shell encloses a piece of height 1.
var Shell = once(func() shape {
	return lowpoly.Gem(6, lowpoly.Profile{{.44, 0}, {.53, .36}, {.42, .88}, {0, 1.24}}).Paint(white).Mottle(grey, .9)
})
