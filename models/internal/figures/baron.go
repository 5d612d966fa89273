package figures

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/models/internal/solid"
)

const violet, plum, venom, bone = 0x9464d4, 0x54388c, 0xb4e070, 0xeadff5

// Baron is a serpent that towers out of its own coils, under a crest and a spined hood.
func Baron() []Part {
	coils := solid.Path{{-.5, .2, -.3, 0}, {-.42, .07, -.3, .04}}
	for i := range 10 {
		done := float32(i) / 9
		sin, cos := math.Sincos(-1.9 + float64(i)*.93)
		reach := .36 - .17*done
		coils = append(coils, [4]float32{reach*float32(cos) - .06, .085 + .22*done*done, reach * float32(sin), .075 + .06*done})
	}
	spine := solid.Path{{0, .2, 0, .15}, {.08, .44, 0, .155}, {0, .68, 0, .145}, {-.15, .9, 0, .135}, {-.18, 1.14, 0, .125}, {-.08, 1.33, 0, .12}, {.05, 1.39, 0, .11}}.Flow(10)
	neck := placement(.04, 1.34, -.14)
	head, jaw := baronHead()
	body := Part{Solids: slices.Concat(head.place(neck).Solids, []PaintedSolid{
		{solid.Join(limb(5, 16, coils), solid.Tube(solid.Soft, 6, spine)), violet},
		{belly(spine[1:9]), bone}, {fins(spine[2:8].Flow(4), .095, .19), venom},
	})}
	hood := fan(.4, -.1, .8, 1.7).place(mgl32.Translate3D(-.07, 1.3, .07).Mul4(mgl32.HomogRotate3DY(.85)).Mul4(mgl32.HomogRotate3DZ(2.3)))
	hood.Swing = mgl32.Vec3{0, .6, 0}
	return []Part{body, jaw.place(neck), hood, hood.place(mgl32.Scale3D(1, 1, -1))}
}

// fan is a web between spines, which leave the origin at rising angles in the side view.
func fan(reach float32, angles ...float32) Part {
	ray := func(angle, length float32) mgl32.Vec2 { return mgl32.Rotate2D(angle).Col(0).Mul(length) }
	web := solid.Outline{{}}
	spines := solid.Solid{}
	for i, angle := range angles {
		if i > 0 {
			web = append(web, ray((angle+angles[i-1])/2, reach*.72))
		}
		web = append(web, ray(angle, reach*.9))
		spines = append(spines, spike(.036, ray(angle, .02).Vec3(0), ray(angle, reach*1.15).Vec3(0))...)
	}
	return Part{Solids: []PaintedSolid{{solid.Slab(web, .008, .003, solid.Crisp), venom}, {spines, plum}}}
}

func baronHead() (head, jaw Part) {
	skull := solid.Loft(solid.Crisp, solid.Section{{0, .85}, {.3, 1}, {.75, .8}, {1, .3}}, []solid.Rib{
		{-.1, 0, -.12, .12, .08, 1}, {-.02, -.03, -.02, .19, .155, 1}, {.12, 0, .13, .185, .155, 1},
		{.26, .01, .28, .13, .11, 1}, {.36, 0, .39, .08, .07, 1}, {.41, -.03, .43, .01, .025, 1},
	})
	fangs := solid.Join(limb(4, 3, solid.Path{{.31, .03, .06, .028}, {.325, -.07, .066, .022}, {.29, -.19, .066, 0}}),
		spike(.02, mgl32.Vec3{.21, .02, .09}, mgl32.Vec3{.2, -.07, .095}))
	brow := spike(.036, mgl32.Vec3{.2, .135, .085}, mgl32.Vec3{-.1, .27, .17})
	crest := fan(.36, 1.4, 2.05, 2.7).place(mgl32.Translate3D(.05, .08, 0))
	head.Solids = slices.Concat(eyes(skull, .15, .09, .06, 0xeaff5a), crest.Solids, []PaintedSolid{{skull, violet}, {fangs.Paired(), ivory}, {brow.Paired(), plum}})

	chin := solid.Loft(solid.Crisp, solid.Section{{0, .5}, {.5, .95}, {1, 1}}, []solid.Rib{
		{-.05, -.1, -.02, 0, .1, 1}, {.06, -.15, .1, -.06, .105, 1}, {.18, -.21, .21, -.15, .06, 1}, {.27, -.23, .29, -.2, .025, 1},
	})
	tongue := limb(4, 4, solid.Path{{0, -.02, 0, .07}, {.14, -.08, 0, .035}, {.3, -.11, 0, .018}, {.44, -.17, 0, 0}})
	return head, Part{Solids: []PaintedSolid{{chin, bone}, {tongue, 0xe8467c}}, Swing: mgl32.Vec3{0, 0, -.45}}
}
