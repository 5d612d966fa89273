package busts

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/models/internal/solid"
)

// bram is a rook in a bow tie, with a broom.
func bram() Bust {
	const stone = 0x56607a
	b := Bust{Inner: 0xffeeb0, Outer: 0xe9a93c}
	for i := range 5 {
		left := -1.25 + .5*float32(i)
		b.scenery(0xe3a23c, rectangle(left, -1.2, left+.5, -.45-.25*float32(i%2)))
	}

	h := towerHead(stone, stone)
	h.eyes(eye{x: .185, y: .07, size: .095, white: white, lid: .36, look: mgl32.Vec2{.3, -.1}})
	h.draw(0xe6e2dc, stroke(.045, points{{-.29, .2}, {-.1, .195}}), stroke(.045, points{{.1, .22}, {.19, .26}, {.29, .235}}))
	h.add(0x6b7692, ball(0, -.06, .5, .07))
	h.add(0xf2ece2, moustache(-.15, .52, -.04))

	var broom Part
	broom.add(0x9a5a2c, limb(solid.Path{{0, -1.2, 0, .035}, {0, 0, 0, .035}}))
	for i := range 5 {
		spread := float32(i - 2)
		broom.add(0xd9772e, limb(solid.Path{{.03 * spread, 0, 0, .04}, {.055 * spread, .2, 0, .052}, {.075 * spread, .45, 0, .035}}))
	}
	broom.add(0x2f7f7c, roll(.125, .04, .08))

	var body Part
	body.add(stone, stem(.42))
	body.add(white, roll(.58, -.53, .14))
	body.add(red, ball(0, -.58, .64, .07), mirrored(plate(points{{0, -.58}, {.27, -.72}, {.27, -.44}}, .6)))
	body.put(h.Part, pose{turn: 6})
	b.put(body, pose{x: -.12, y: .02, nod: 6})
	b.put(broom, pose{x: .7, y: -.12, z: .3, tilt: -9})
	return b
}

// nettle is a pawn in a headband, with a flag and a band of others behind.
func nettle() Bust {
	const skin = 0x35604f
	b := Bust{Inner: 0xffd08a, Outer: 0xe8582f}
	for _, x := range [...]float32{-.88, -.58, .62, .9} {
		y := -.2 - .25*max(x, -x)
		b.scenery(0xc9432c, disc(x, y, .115), stroke(.05, points{{x - .09, y - .13}, {x + .09, y - .13}}),
			fill(points{{x - .04, y}, {x + .04, y}, {x + .14, y - .6}, {x - .14, y - .6}}))
	}
	b.scenery(0xa8322a, hills(points{{-1.2, -.85}, {0, -.66}, {1.2, -.85}}))

	h := roundHead(skin, .5)
	h.eyes(eye{x: .185, y: 0, size: .1, white: white, lid: .27, slant: .42, look: mgl32.Vec2{-.15, 0}})
	h.draw(white, fill(curve(points{{-.13, -.22}, {-.04, -.3}, {.09, -.28}, {.17, -.17}})))
	h.add(red, solid.Lathe(solid.Profile{{.49, .16, sides, .8}, {.51, .18, sides, 1}, {.43, .33, sides, 1}, {.4, .34, sides, 1}}), ball(.48, .24, .05, .08),
		leaf(0, row{.48, .25, .03}, row{.66, .4, .085}, row{.88, .42, 0}), leaf(.03, row{.48, .23, .03}, row{.67, .18, .075}, row{.84, .06, 0}))

	var flag Part
	flag.add(0x5a3424, limb(solid.Path{{0, -2.1, 0, .028}, {0, .05, 0, .028}}))
	flag.add(gold, ball(0, .07, 0, .05))
	flag.add(0xfff3d6, plate(points{{0, -.36}, {.3, -.27}, {.66, -.24}, {.32, -.06}, {0, 0}}, -.03))

	var body Part
	body.add(skin, stem(.2), roll(.44, -.52, .15))
	body.put(h.Part, pose{turn: -12, tilt: 3})
	b.put(body, pose{x: .02, y: -.03, nod: 6, tilt: 6})
	b.put(flag, pose{x: -.74, y: .8, z: -.7, tilt: 10})
	return b
}

// jinx is a knight with an eye patch and a pirate's hat, at sea.
func jinx() Bust {
	const hat = 0xc9303a
	b := Bust{Inner: 0xe0fbf0, Outer: 0x4cc3d4}
	for i, color := range [...]uint32{0x2fa3c4, 0x1c7aab} {
		var crests points
		for j := range 31 {
			crests = append(crests, mgl32.Vec2{-1.3 + .09*float32(j) - .15*float32(i), [...]float32{.1, .03, 0, 0, .03}[j%5] - .48 - .3*float32(i)})
		}
		b.scenery(color, skyline(crests))
	}

	h, body := horse(0x454566, 0x73739a, 0xf2ece2)
	h.eye(eye{x: .185, y: .12, size: .09, white: white, lid: .24, slant: .35, look: mgl32.Vec2{-.1, 0}}, 1)
	h.draw(0x16101f, fill(ellipse(-.16, .13, .105, .11)), stroke(.035, points{{-.36, .04}, {-.16, .17}, {.1, .3}}))
	h.add(gold, hoop(.4, .3, .12, .085, .02))
	var bicorne Part
	brim := solid.Symmetric(points{{0, -.02}, {.3, 0}, {.58, .1}, {.56, .19}, {.36, .22}, {.24, .38}, {.1, .45}})
	bicorne.add(hat, plate(brim, 0))
	bicorne.add(gold, mirrored(limb(solid.Path{{0, .45, .03, .02}, {.22, .39, .03, .02}, {.37, .22, .03, .02}, {.57, .18, .03, .02}})))
	bicorne.addFlat(white, solid.Join(stroke(.035, points{{-.1, .12}, {.1, .3}}), stroke(.035, points{{.1, .12}, {-.1, .3}})).Move(0, 0, .05))
	h.put(bicorne, pose{x: -.03, y: .28, z: .3, turn: 10, tilt: 6})

	body.add(hat, halter(.16), ball(0, -.83, .5, .09), leaf(.58, row{0, -.83, .04}, row{-.14, -.98, .09}, row{-.3, -1.04, 0}))
	body.put(h.Part, pose{turn: -20, tilt: 3})
	b.put(body, pose{x: .03, y: .14, nod: 5, tilt: 2})
	return b
}

// magpie is a bishop in a mask, with her eye on a coin.
func magpie() Bust {
	const skin = 0x333c5c
	b := Bust{Inner: 0xf3e8ff, Outer: 0xa68ae0}
	b.scenery(0xb9a0ea, fill(points{{0, -1.05}, {1.05, 0}, {0, 1.05}, {-1.05, 0}}))
	b.scenery(0xe9dcff, fill(points{{0, -.97}, {.97, 0}, {0, .97}, {-.97, 0}}))
	b.scenery(white, sparkle(.82, .2, .12), sparkle(-.76, -.55, .1), sparkle(.62, .72, .06))

	h := mitreHead(skin, 0x3fc4d8)
	top := curve(points{{0, .08}, {.15, .15}, {.3, .16}, {.41, .2}})
	middle := curve(points{{0, .02}, {.16, .02}, {.31, .06}, {.41, .2}})
	bottom := curve(points{{0, -.04}, {.16, -.115}, {.34, -.04}, {.41, .2}})
	h.tint(white, mirrored(solid.Join(between(top, middle), between(middle, bottom))))
	h.eyes(eye{x: .17, y: .025, size: .06, lid: .25, slant: .2, look: mgl32.Vec2{.5, -.1}})
	h.add(gold, limb(solid.Path{{0, -.13, .42, .085}, {0, -.16, .56, .06}, {0, -.23, .68, 0}}))
	h.add(0x2f7fe0, leaf(-.1, row{-.3, .2, .03}, row{-.5, .5, .11}, row{-.52, .76, .09}, row{-.42, .98, 0}))
	h.add(0x2fc4b0, leaf(-.14, row{-.3, .15, .03}, row{-.58, .33, .1}, row{-.72, .52, .08}, row{-.76, .72, 0}))

	var coin Part
	coin.add(gold, roll(.19, 0, .06).Place(pose{nod: 90}.matrix()), hoop(0, 0, .03, .165, .018))
	coin.addFlat(0xfff3b0, sparkle(0, 0, .11).Move(0, 0, .04))

	var body Part
	body.add(skin, cape(.6))
	body.add(white, roll(.42, -.5, .12), leaf(.4, row{0, -.55, .2}, row{0, -.85, .24}, row{0, -1.3, .05}))
	body.put(h.Part, pose{turn: 16, tilt: -7})
	b.put(body, pose{x: -.08, y: -.08, nod: 6})
	b.put(coin, pose{x: .68, y: -.36, z: .5, turn: -22, tilt: 10})
	return b
}

// vesper is a queen in a high collar, with the sun going down behind her.
func vesper() Bust {
	const skin, silver = 0x4a3570, 0xe4e6fa
	b := Bust{Inner: 0xf58a9a, Outer: 0x452a86}
	b.scenery(0xffc29a, disc(0, .08, .76))
	b.scenery(0xffe9d0, sparkle(.78, .76, .11), sparkle(-.8, .62, .06))
	b.scenery(0x4a2a7a, mirrored(skyline(points{{.5, -.7}, {.72, -.7}, {.72, -.35}, {.8, -.08}, {.88, -.35}, {.88, -.55}, {1.2, -.55}})))

	h := roundHead(skin, .44)
	h.eyes(eye{x: .175, y: 0, size: .092, white: 0xffd98a, lid: .4, slant: .3, look: mgl32.Vec2{0, -.05}})
	h.draw(0xd9c4ff, mirrored(stroke(.02, points{{.09, .12}, {.2, .18}, {.29, .17}})))
	h.draw(0xff7fa6, stroke(.03, points{{-.07, -.225}, {.01, -.24}, {.09, -.2}}))
	band, pearls := coronet(.54)
	h.add(silver, band.Move(0, .27, 0))
	h.add(0x9fe3ff, pearls.Move(0, .27, 0))

	var body Part
	body.add(0x2c1f52, cape(.66))
	body.add(0x8a2f78, mirrored(plate(points{{0, -.7}, {.42, -.6}, {.56, -.36}, {.74, -.2}, {.62, -.06}, {.72, .18}, {.4, .06}, {0, 0}}, -.25)))
	body.add(silver, roll(.33, -.47, .09), crescent(.13).Tilt(90).Move(0, -.63, .46))
	body.put(h.Part, pose{turn: 6, tilt: 2})
	b.put(body, pose{y: -.06, nod: 6})
	return b
}

// aldric is an old king with a long beard.
func aldric() Bust {
	const skin, hair = 0x444c6e, 0xf4f1ea
	b := Bust{Inner: 0xffe08a, Outer: 0x8a5418}
	var rays solid.Solid
	for i := range 16 {
		degrees := 22.5 * float32(i)
		rays = append(rays, triangle(polar(.7, degrees-9), polar(1.02, degrees), polar(.7, degrees+9)))
	}
	b.scenery(0xffd46a, rays.Move(0, .1, 0))
	b.scenery(0xfff0b8, disc(0, .1, .73))

	h := roundHead(skin, .46)
	h.eyes(eye{x: .175, y: .04, size: .08, white: white, lid: .34, slant: .12})
	h.add(hair, mirrored(limb(solid.Path{{.06, .12, .45, .025}, {.18, .17, .43, .048}, {.35, .16, .34, 0}})), moustache(-.14, .52, -.14),
		leaf(.44, row{0, -.18, .22}, row{0, -.42, .29}, row{0, -.7, .18}, row{.03, -.95, 0}),
		mirrored(leaf(.3, row{.37, -.05, .04}, row{.31, -.3, .15}, row{.2, -.55, .13}, row{.16, -.78, 0})))
	h.add(0x56608a, ball(0, -.06, .48, .07))
	velvet, metal := crown()
	h.add(0xa82238, velvet.Move(0, .27, 0))
	h.add(gold, metal.Move(0, .27, 0))

	var body Part
	body.add(0xa82238, cape(.9))
	body.add(gold, roll(.6, -.58, .16).Scale(1, 1, .7))
	body.put(h.Part, pose{})
	b.put(body, pose{y: -.09, nod: 4})
	return b
}
