package figures

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/models/internal/solid"
)

const cobalt, navy, ice, slate = 0x5880dc, 0x34448c, 0xb0e4f8, 0x9cacd8

// Herald is a squat beast under a spiked shell, with one great eye between a bull's horns.
func Herald() []Part {
	dome := solid.Profile{{.36, .2, 7, .6}, {.41, .28, 7, 1}, {.36, .5, 7, 1}, {.22, .68, 7, 1}, {0, .75, 1, 1}}
	rim := solid.Profile{{.38, .17, 7, .6}, {.45, .21, 7, 1}, {.44, .28, 7, 1}, {.38, .31, 7, 1}}
	back := placement(-.13, .03, .14)
	thorns := solid.Join(
		spike(.075, mgl32.Vec3{0, .7, 0}, mgl32.Vec3{-.06, .97, 0}), spike(.065, mgl32.Vec3{-.24, .6, 0}, mgl32.Vec3{-.41, .8, 0}),
		spike(.055, mgl32.Vec3{-.35, .42, 0}, mgl32.Vec3{-.55, .52, 0}),
		solid.Join(spike(.06, mgl32.Vec3{-.02, .53, .28}, mgl32.Vec3{-.06, .68, .43}), spike(.055, mgl32.Vec3{-.24, .45, .24}, mgl32.Vec3{-.38, .57, .36})).Paired())
	var legs, toes solid.Solid
	for _, x := range [...]float32{-.32, -.09, .14} {
		knee := mgl32.Vec3{x*1.25 + .03, .17, .4 - 1.2*(x+.09)*(x+.09)}
		legs = append(legs, limb(4, 3, solid.Path{{x, .25, .15, .08}, {x*1.15 + .02, .23, knee[2] - .07, .075}, knee.Sub(mgl32.Vec3{0, .06, 0}).Vec4(.06)})...)
		toes = append(toes, spike(.058, knee.Sub(mgl32.Vec3{0, .05, .005}), mgl32.Vec3{knee[0] + .05, 0, knee[2] + .04})...)
	}
	head := solid.Ball(.245, 4, 8).Move(.22, .44, 0)
	horn := limb(5, 5, solid.Path{{.17, .56, .13, .08}, {.15, .64, .29, .07}, {.22, .8, .36, .052}, {.33, .94, .29, .03}, {.43, 1, .2, 0}})
	var fangs solid.Solid
	for _, z := range [...]float32{.05, .14} {
		fangs = append(fangs, spike(.03, mgl32.Vec3{.46 - z*z*4, .2, z}, mgl32.Vec3{.53 - z*z*4, .29 + .4*z, z * 1.25})...)
	}
	chin := solid.Loft(solid.Crisp, solid.Section{{0, .55}, {.5, .95}, {1, 1}}, []solid.Rib{
		{.08, .13, .08, .26, .17, 1}, {.28, .1, .28, .24, .2, 1}, {.42, .13, .44, .23, .16, 1}, {.47, .17, .5, .23, .08, 1},
	})
	body := Part{Solids: append(heraldEye().place(placement(.3, .48, -1.2)).Solids,
		PaintedSolid{solid.Skin(solid.Faceted, dome.Rings()).Place(back), cobalt}, PaintedSolid{solid.Skin(solid.Faceted, rim.Rings()).Place(back), navy},
		PaintedSolid{thorns.Place(back), ice}, PaintedSolid{solid.Join(head, legs.Paired()), slate}, PaintedSolid{solid.Join(horn, toes).Paired(), ivory})}
	return []Part{body, {Solids: []PaintedSolid{{chin, navy}, {fangs.Paired(), ivory}}, Pivot: mgl32.Vec3{.1, .26, 0}, Swing: mgl32.Vec3{0, 0, -.4}}}
}

// heraldEye looks up the Y axis.
func heraldEye() Part {
	lid := solid.Lathe(solid.Profile{{.16, .02, 8, 1}, {.195, .07, 8, 1}, {.18, .125, 8, 1}, {.14, .125, 8, 1}})
	return Part{Solids: []PaintedSolid{
		{lid, navy}, {solid.Ball(.16, 5, 8).Move(0, .06, 0), 0xffffff},
		{solid.Ball(.112, 4, 8).Move(0, .125, 0), 0xf070a8}, {solid.Ball(.062, 3, 6).Move(0, .186, 0), ink},
	}}
}
