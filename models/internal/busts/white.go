package busts

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/models/internal/solid"
)

// pip is a seedling of a pawn, on a spring morning.
func pip() Bust {
	const skin, green = 0xfff1d4, 0x58b847
	b := Bust{Inner: 0xd9f5a8, Outer: 0x4fb98a}
	b.scenery(0xf4ffdc, cloud(-.68, .45, .26), cloud(.8, .1, .18))
	b.scenery(0x5dbb78, hills(points{{-1.2, -.25}, {-.6, -.3}, {.3, -.62}, {1.2, -.5}}))
	b.scenery(0x379a6a, hills(points{{-1.2, -.85}, {-.3, -.8}, {.6, -.52}, {1.2, -.56}}))

	h := roundHead(skin, .52)
	h.blush(rose, .32, -.13)
	h.eyes(eye{x: .19, y: .03, size: .076})
	h.draw(ink, mirrored(stroke(.022, points{{.13, .215}, {.19, .245}, {.25, .225}})))
	h.grin(0x7a2a3a, -.14, .1, .13)
	h.draw(rose, fill(ellipse(0, -.232, .05, .028)))
	h.add(green, limb(solid.Path{{0, .48, 0, .035}, {.015, .62, 0, .028}, {-.01, .76, 0, .026}}),
		leaf(0, row{-.01, .73, .02}, row{.15, .87, .12}, row{.3, .93, .11}, row{.48, .91, 0}),
		leaf(0, row{0, .72, .02}, row{-.13, .8, .085}, row{-.25, .82, .075}, row{-.38, .77, 0}))

	var body Part
	body.add(skin, stem(.2))
	body.add(0xffc93c, roll(.45, -.54, .15))
	body.put(h.Part, pose{turn: 8, nod: -8, tilt: 7})
	b.put(body, pose{y: -.1, nod: 8, tilt: 4})
	return b
}

// tansy is a foal with a flower behind her ear, in the middle of a jump.
func tansy() Bust {
	const mane = 0xff9440
	b := Bust{Inner: 0xb4e6ff, Outer: 0x3a8fdc}
	b.scenery(0xeaf8ff, cloud(-.72, .55, .24), cloud(-.7, -1.05, .6), cloud(.85, -1.1, .5))

	h, body := horse(0xfff4e2, 0xffc6b0, mane)
	h.eyes(eye{x: .185, y: .14, size: .066})
	h.draw(ink, mirrored(stroke(.02, points{{.23, .19}, {.29, .225}})))
	h.tint(rose, fill(ellipse(.29, -.03, .06, .045)))
	h.add(mane, leaf(.26, row{.05, .46, .06}, row{-.02, .4, .13}, row{-.14, .3, 0}), leaf(.2, row{0, .38, .08}, row{0, .53, .09}, row{-.15, .64, 0}))
	var flower Part
	for i := range 6 {
		petal := polar(.105, 60*float32(i))
		flower.add(0xffe14a, ball(petal[0], petal[1], 0, .068))
	}
	flower.add(0xe2682c, ball(0, 0, .04, .06))
	h.put(flower, pose{x: .33, y: .33, z: .2, turn: 25})

	body.add(0x2f9d8f, halter(.13))
	body.add(gold, ball(-.02, -.92, .54, .11))
	body.put(h.Part, pose{turn: -20, tilt: -4})
	b.put(body, pose{x: .02, y: .17, nod: 5, tilt: -5})
	return b
}

// zaza is a queen in a feather boa, who winks from the stage.
func zaza() Bust {
	const skin = 0xffebe0
	b := Bust{Inner: 0xff8f9c, Outer: 0x9c1a4e}
	b.scenery(0xffbcae, disc(0, .05, .78))
	b.scenery(0xb81f52, mirrored(between(curve(points{{.35, 1.2}, {.62, .5}, {1, -.05}, {.85, -1.2}}), curve(points{{1.3, 1.2}, {1.3, .5}, {1.3, 0}, {1.3, -1.2}}))))
	b.scenery(0x8c1546, mirrored(stroke(.07, points{{.68, 1.2}, {.82, .55}, {1.1, 0}})))

	h := roundHead(skin, .46)
	h.blush(rose, .29, -.14)
	h.eye(eye{x: .175, y: 0, size: .07}, -1)
	h.draw(ink, stroke(.03, points{{.1, -.01}, {.18, .03}, {.27, 0}}), stroke(.022, points{{.25, .01}, {.32, .05}}),
		stroke(.022, points{{-.22, .05}, {-.29, .09}}), stroke(.02, points{{-.1, .17}, {-.18, .205}, {-.26, .17}}),
		stroke(.02, points{{.1, .12}, {.18, .14}, {.26, .115}}), disc(.15, -.245, .015))
	h.grin(0xd91f4e, -.2, .095, .085)
	h.draw(0xd91f4e, mirrored(fill(ellipse(.04, -.198, .055, .032))))
	h.draw(white, stroke(.016, points{{-.05, -.215}, {0, -.228}, {.05, -.215}}))
	band, pearls := coronet(.46)
	h.add(gold, band.Move(0, .29, 0))
	h.add(white, pearls.Move(0, .29, 0), mirrored(ball(.47, -.2, .05, .055)))

	var body Part
	body.add(skin, stem(.19))
	for i := range 26 {
		degrees := 14 * float32(i)
		feather := leaf(0, row{0, 0, .04}, row{.17, .015, .1}, row{.3, -.02, .085}, row{.42, -.11, 0}).Place(pose{nod: 70}.matrix())
		upper := float32(i % 2)
		color := [...]uint32{0x8f4bd8, 0xc78cff}[i%2]
		body.add(color, feather.Tilt(-38+34*upper).Move(.2, -.6+.08*upper, 0).Turn(degrees))
	}
	body.add(white, ball(0, -.47, .25, .04).Around(18))
	body.put(h.Part, pose{turn: -8, nod: -6, tilt: -7})
	b.put(body, pose{y: -.01, nod: 9, tilt: -3})
	return b
}

// otto is a king out for a walk, with the wind in his scarf.
func otto() Bust {
	const skin = 0xffefd8
	b := Bust{Inner: 0x9fe8dc, Outer: 0x1f8f96}
	b.scenery(0x3aa3a3, skyline(points{{-1.2, -.3}, {-.75, .2}, {-.2, -.5}, {.4, -.4}, {.85, -.05}, {1.2, -.4}}))
	b.scenery(0xe6fff8, fill(points{{-.75, .2}, {-.91, .02}, {-.75, .06}, {-.61, .02}}), cloud(.74, .5, .2))
	b.scenery(0x1f7f84, hills(points{{-1.2, -.6}, {-.5, -.66}, {.4, -.85}, {1.2, -.72}}))

	h := roundHead(skin, .47)
	h.blush(rose, .31, -.07)
	h.draw(ink, mirrored(stroke(.032, points{{.1, .06}, {.175, .11}, {.25, .06}})))
	h.grin(0x7a2a3a, -.2, .09, .12)
	h.add(0xffb79c, ball(0, -.04, .47, .075))
	h.add(0xd9772e, moustache(-.12, .46, .13))
	var hat Part
	velvet, metal := crown()
	hat.add(skin, velvet)
	hat.add(gold, metal)
	h.put(hat, pose{x: -.06, y: .27, tilt: 12})

	var body Part
	body.add(skin, stem(.25))
	body.add(red, roll(.44, -.47, .19), roll(.41, -.61, .17), ball(.27, -.56, .34, .12),
		leaf(.2, row{.3, -.55, .08}, row{.6, -.42, .11}, row{.85, -.48, .12}, row{1.2, -.3, .13}),
		leaf(.36, row{.28, -.58, .07}, row{.48, -.74, .1}, row{.7, -.76, .11}, row{.86, -.88, 0}))
	body.put(h.Part, pose{turn: -12, nod: -10, tilt: -3})
	b.put(body, pose{x: -.02, y: -.1, nod: 7, tilt: -3})
	return b
}

// fenn is a bishop in spectacles, who looks up at the stars.
func fenn() Bust {
	const skin, robe = 0xf3f0ff, 0x4f7fe0
	b := Bust{Inner: 0x4a55b4, Outer: 0x151a4d}
	b.scenery(0xffe9a3, crescent(.22).Tilt(25).Move(-.62, .62, 0), sparkle(.72, .66, .14), sparkle(.8, .08, .07), sparkle(-.78, .02, .08),
		disc(.46, .86, .022), disc(-.3, .88, .018), disc(.88, .38, .018), disc(-.86, -.28, .02))
	b.scenery(0x1b2160, hills(points{{-1.2, -.5}, {-.6, -.6}, {.4, -.66}, {1.2, -.4}}))

	h := mitreHead(skin, gold)
	h.blush(0xffc4cf, .31, -.21)
	h.eyes(eye{x: .185, y: .005, size: .056, look: mgl32.Vec2{.35, .55}})
	h.draw(ink, stroke(.022, points{{-.05, -.245}, {.01, -.265}, {.07, -.24}}))
	h.add(0xc98a1f, mirrored(hoop(.185, 0, .51, .15, .02)), limb(solid.Path{{-.04, .03, .51, .016}, {0, .045, .52, .016}, {.04, .03, .51, .016}}),
		mirrored(limb(solid.Path{{.33, .03, .5, .016}, {.46, .05, .25, .016}, {.49, .05, 0, .016}})))

	var body Part
	body.add(robe, cape(.62))
	body.add(skin, roll(.42, -.5, .12))
	body.addFlat(0xffe9a3, sparkle(0, -.76, .11).Move(0, 0, .46), sparkle(-.32, -.86, .05).Move(0, 0, .46), sparkle(.32, -.86, .05).Move(0, 0, .46))
	body.put(h.Part, pose{turn: 12, nod: -11, tilt: 6})
	b.put(body, pose{y: -.08, nod: 6})
	return b
}

// hilda is a rook in a shawl, at home with her tea.
func hilda() Bust {
	const stone, shawl, china = 0xfff0dc, 0x3f9a94, 0x7fb5f0
	b := Bust{Inner: 0xf0a070, Outer: 0x9a4638}
	b.scenery(0xffc98a, disc(0, .12, .82), rectangle(-.82, -1.2, .82, .12))
	b.scenery(0xd9825a, disc(0, .12, .74), rectangle(-.74, -1.2, .74, .12))

	h := towerHead(stone, stone)
	h.blush(rose, .3, -.14)
	h.draw(ink, mirrored(stroke(.03, points{{.1, .05}, {.175, 0}, {.25, .05}})), stroke(.026, points{{-.08, -.15}, {0, -.195}, {.08, -.15}}))
	h.draw(0xb59a88, mirrored(stroke(.024, points{{.11, .17}, {.18, .19}, {.25, .17}})))
	h.add(shawl, roll(.615, .43, .06))

	var cup Part
	cup.add(china, solid.Lathe(turned(row{.09, 0, .7}, row{.18, .08, 1}, row{.21, .26, 1})), hoop(.23, .15, 0, .07, .022), roll(.3, 0, .04))
	cup.add(white, roll(.22, .26, .03))
	cup.add(0x9a5a2c, roll(.185, .272, .02))
	cup.addFlat(white, stroke(.035, points{{.06, .38}, {.11, .47}, {.06, .57}, {.11, .67}}), stroke(.035, points{{-.06, .37}, {-.02, .45}, {-.06, .53}}))

	var body Part
	body.add(shawl, cape(.8), roll(.6, -.46, .18))
	body.add(gold, ball(-.1, -.52, .6, .075))
	body.put(h.Part, pose{turn: 8, tilt: -3})
	b.put(body, pose{x: -.1, y: .02, nod: 7})
	b.put(cup, pose{x: .52, y: -.84, z: .9, nod: 14})
	return b
}
