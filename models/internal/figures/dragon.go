package figures

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/models/internal/solid"
)

const scarlet, maroon, ember, straw = 0xe85c48, 0xa83c44, 0xffa858, 0xffe0a8

// Dragon sits up on its haunches with its wings raised.
func Dragon() []Part {
	spine := solid.Path{{-.2, .1, 0, .12}, {-.12, .27, 0, .215}, {.02, .44, 0, .19}, {.05, .61, 0, .135}, {0, .76, 0, .105}, {-.01, .9, 0, .095}, {.07, 1.02, 0, .09}}.Flow(8)
	tail := solid.Path{{-.16, .2, 0, .16}, {-.38, .12, 0, .105}, {-.54, .13, 0, .065}, {-.62, .24, 0, .042}, {-.6, .36, 0, .026}}
	spade := solid.Slab(solid.Symmetric(solid.Outline{{0, .03}, {.085, 0}, {0, .2}}), .02, .012, solid.Faceted).Place(placement(-.605, .31, -.15))
	haunch := limb(5, 4, solid.Path{{-.26, .14, .13, .06}, {-.16, .19, .17, .135}, {-.03, .23, .2, .11}, {.04, .24, .21, .04}})
	foot := limb(4, 3, solid.Path{{-.18, .06, .22, .055}, {-.04, .055, .25, .055}, {.07, .05, .27, .048}})
	arm := limb(4, 4, solid.Path{{.05, .47, .11, .075}, {.13, .3, .14, .062}, {.19, .13, .13, .048}, {.23, .05, .13, .056}})
	body := Part{Solids: []PaintedSolid{
		{solid.Join(solid.Tube(solid.Soft, 6, spine), limb(5, 5, tail), solid.Join(haunch, foot, arm).Paired()), scarlet},
		{belly(spine[1:]), straw},
		{solid.Join(fins(spine[1:7].Flow(4), .09, .17), spade), ember},
		{solid.Join(claws(.08, .27), claws(.24, .13)).Paired(), ivory},
	}}
	neck := placement(.08, .99, -.16)
	head, jaw := dragonHead()
	body.Solids = slices.Concat(body.Solids, head.place(neck).Solids)
	wing := dragonWing().place(mgl32.Translate3D(-.08, .56, .1).Mul4(mgl32.HomogRotate3DY(.5)).Mul4(mgl32.HomogRotate3DX(.2)))
	return []Part{body, jaw.place(neck), wing, wing.place(mgl32.Scale3D(1, 1, -1))}
}

func claws(x, z float32) (toes solid.Solid) {
	for _, spread := range [...]float32{-.025, .025} {
		toes = append(toes, spike(.024, mgl32.Vec3{x, .045, z + spread}, mgl32.Vec3{x + .1, .005, z + 1.8*spread})...)
	}
	return toes
}

func dragonHead() (head, jaw Part) {
	section := solid.Section{{0, .8}, {.3, 1}, {.75, .85}, {1, .4}}
	skull := solid.Loft(solid.Crisp, section, []solid.Rib{
		{-.1, 0, -.12, .1, .06, 1}, {-.04, -.04, -.04, .175, .125, 1}, {.08, -.01, .1, .185, .13, 1}, {.17, 0, .2, .12, .095, 1},
		{.28, 0, .29, .095, .075, 1}, {.35, -.005, .36, .115, .08, 1}, {.41, 0, .42, .06, .05, 1},
	})
	horn := limb(4, 4, solid.Path{{.03, .14, .065, .048}, {-.08, .23, .1, .04}, {-.2, .27, .125, .026}, {-.29, .37, .13, 0}})
	cheek := solid.Join(spike(.04, mgl32.Vec3{-.02, .05, .09}, mgl32.Vec3{-.19, .07, .19}), spike(.035, mgl32.Vec3{-.02, 0, .08}, mgl32.Vec3{-.14, -.06, .17}))
	brow := spike(.03, mgl32.Vec3{.03, .165, .1}, mgl32.Vec3{.21, .105, .085})
	var teeth solid.Solid
	for _, x := range [...]float32{.24, .36} {
		teeth = append(teeth, spike(.02, mgl32.Vec3{x, .01, .056}, mgl32.Vec3{x, -.02 - .15*x, .062})...)
	}
	nose := spike(.03, mgl32.Vec3{.35, .09, 0}, mgl32.Vec3{.36, .19, 0})
	head.Solids = append(eyes(skull, .1, .1, .058, 0xfff05a),
		PaintedSolid{skull, scarlet}, PaintedSolid{solid.Join(solid.Join(horn, teeth).Paired(), nose), ivory}, PaintedSolid{cheek.Paired(), ember}, PaintedSolid{brow.Paired(), maroon})

	chin := solid.Loft(solid.Crisp, solid.Section{{0, .5}, {.5, .95}, {1, 1}}, []solid.Rib{
		{-.02, -.08, -.02, 0, .085, 1}, {.1, -.1, .1, -.02, .09, 1}, {.24, -.11, .25, -.06, .055, 1}, {.34, -.125, .36, -.085, .04, 1},
	})
	tongue := limb(5, 3, solid.Path{{.02, -.015, 0, .05}, {.16, -.05, 0, .04}, {.31, -.06, 0, 0}})
	return head, Part{Solids: []PaintedSolid{{chin, straw}, {tongue, gullet}}, Swing: mgl32.Vec3{0, 0, -.6}}
}

// dragonWing lies in the side view, with its shoulder at the origin.
func dragonWing() Part {
	wrist := mgl32.Vec3{-.1, .5, 0}
	tips := [...]mgl32.Vec3{{-.46, .8, 0}, {-.6, .38, 0}, {-.46, .04, 0}}
	web := solid.Outline{{0, 0}, {-.12, .24}, wrist.Vec2(), tips[0].Vec2(), {-.45, .53}, tips[1].Vec2(), {-.44, .24}, tips[2].Vec2(), {-.27, .03}, {-.16, -.14}}
	bones := solid.Tube(solid.Soft, 4, solid.Path{{.02, -.04, 0, .055}, {-.11, .24, 0, .04}, wrist.Vec4(.038)})
	for _, tip := range tips {
		bones = append(bones, spike(.028, wrist, tip.Add(tip.Sub(wrist).Mul(.12)))...)
	}
	return Part{Swing: mgl32.Vec3{.3, .35, -.12}, Solids: []PaintedSolid{
		{solid.Slab(web, .008, .003, solid.Crisp), ember}, {bones, maroon}, {spike(.036, wrist, mgl32.Vec3{-.03, .64, 0}), ivory},
	}}
}
