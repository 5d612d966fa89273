package models

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/models/internal/solid"
	"grandmastergrid/rules"
)

// finish is what a part of a prop is made of: a colour as 0xRRGGBB, or trim.
type finish uint32

const (
	wood  finish = 0xa9744a
	steel finish = 0xd6e2ea
	iron  finish = 0x8796a3
	gold  finish = 0xf2c14b
	linen finish = 0xffffff
	trim  finish = 0 // the instance's accent colour
)

// propPart is a solid with one finish.
type propPart struct {
	finish finish
	solid  solid.Solid
}

var (
	weapons = map[rules.Kind]func() *Mesh{
		rules.Pawn:   prop(spear),
		rules.Knight: prop(lance),
		rules.Bishop: prop(staff),
		rules.Rook:   prop(hammer),
		rules.Queen:  prop(sabre),
		rules.King:   prop(greatsword),
	}
	whiteFlag = prop(flag)

	shard = once(func() solid.Solid {
		return solid.Skin(solid.Faceted, solid.Profile{{0, -.6, 1, 1}, {.62, -.15, 3, 1}, {0, .9, 1, 1}}.Rings())
	})
	block = once(func() solid.Solid {
		return solid.Slab(solid.Outline{{-.5, -.5}, {.5, -.5}, {.5, .5}, {-.5, .5}}, .5, .1, solid.Faceted)
	})
	arm  = once(func() solid.Solid { return solid.Lathe(solid.Profile{{1.3, 0, 8, .85}, {1, 1, 8, 1}}) })
	fist = once(func() solid.Solid { return solid.Ball(1, 5, 10) })
)

// Weapon returns what a kind of piece fights with. It is held at the origin, strikes with what is at
// y = 1, and its edge or face leads towards +X. Callers do not modify it.
func Weapon(kind rules.Kind) *Mesh {
	if mesh, ok := weapons[kind]; ok {
		return mesh()
	}
	return &Mesh{}
}

// Flag returns a white flag. It is held like a Weapon, and flies towards +X. Callers do not modify it.
func Flag() *Mesh { return whiteFlag() }

// Shard returns a splinter about one unit across. Callers do not modify it.
func Shard() *Mesh { return shard() }

// Block returns a dressed stone that fills a unit cube round the origin. Callers do not modify it.
func Block() *Mesh { return block() }

// Arm returns a limb of radius about 1 that runs from the origin to y = 1. Callers do not modify it.
func Arm() *Mesh { return arm() }

// Fist returns a ball of radius 1 round the origin. Callers do not modify it.
func Fist() *Mesh { return fist() }

// prop returns a function that builds the painted mesh of some parts on its first call, and then shares it.
func prop(parts func() []propPart) func() *Mesh {
	return sync.OnceValue(func() *Mesh {
		mesh := &Mesh{}
		for _, part := range parts() {
			vertices, indices := part.solid.Index()
			for _, i := range indices {
				mesh.Indices = append(mesh.Indices, uint16(len(mesh.Vertices))+i)
			}
			rgb := part.finish
			paint := mgl32.Vec3{float32(rgb >> 16), float32(rgb >> 8 & 255), float32(rgb & 255)}.Mul(1.0 / 255)
			accent := float32(0)
			if part.finish == trim {
				accent = 1
			}
			for _, v := range vertices {
				mesh.Vertices = append(mesh.Vertices, Vertex{v.Position, v.Normal, v.Shade})
				mesh.Paint = append(mesh.Paint, paint)
				mesh.Accent = append(mesh.Accent, accent)
			}
		}
		return mesh
	})
}

func shaft(radius, from, to float32) solid.Solid {
	return solid.Lathe(solid.Profile{{radius, from, 8, .9}, {radius, to, 8, .9}})
}

func knob(radius, y float32) solid.Solid { return solid.Ball(radius, 4, 8).Move(0, y, 0) }

func spear() []propPart {
	head := solid.Symmetric(solid.Outline{{.03, .68}, {.115, .79}, {0, 1.08}})
	return []propPart{
		{wood, shaft(.034, -.36, .72)},
		{steel, solid.Slab(head, .028, .016, solid.Crisp)},
		{trim, knob(.065, .66)},
	}
}

func lance() []propPart {
	return []propPart{
		{wood, shaft(.034, -.24, .1)},
		{gold, solid.Lathe(solid.Profile{{.15, .09, 14, .8}, {.15, .12, 14, 1}, {.07, .25, 12, .9}})},
		{steel, solid.Lathe(solid.Profile{{.068, .24, 12, .9}, {.045, .62, 10, 1}, {0, 1.02, 1, 1}})},
		{trim, solid.Slab(solid.Outline{{-.03, .78}, {-.3, .6}, {-.04, .54}}, .01, .004, solid.Crisp)},
	}
}

func staff() []propPart {
	prong := solid.Slab(solid.Outline{{.01, .72}, {.15, .84}, {.15, 1.03}, {.11, .87}, {.01, .79}}, .018, .006, solid.Crisp)
	return []propPart{
		{wood, shaft(.032, -.36, .78)},
		{gold, solid.Join(prong.Around(3), knob(.05, -.36))},
		{trim, solid.Ball(.115, 6, 12).Move(0, .94, 0)},
	}
}

func hammer() []propPart {
	head := solid.Outline{{-.26, .85}, {.28, .83}, {.28, 1.17}, {-.26, 1.15}}
	band := solid.Outline{{-.06, .825}, {.06, .825}, {.06, 1.175}, {-.06, 1.175}}
	return []propPart{
		{wood, shaft(.044, -.16, .88)},
		{iron, solid.Slab(head, .155, .035, solid.Faceted)},
		{trim, solid.Slab(band, .168, .02, solid.Faceted)},
		{gold, knob(.062, -.16)},
	}
}

func sabre() []propPart {
	blade := solid.Outline{{.04, .1}, {.09, .45}, {.085, .78}, {.025, 1.02}, {-.13, 1.22}, {-.065, .96}, {-.03, .72}, {-.02, .45}, {-.04, .1}}
	return []propPart{
		{wood, shaft(.03, -.13, .1)},
		{gold, solid.Join(solid.Lathe(solid.Profile{{.04, .09, 10, .8}, {.14, .12, 12, 1}, {.14, .145, 12, 1}}), knob(.05, -.14))},
		{steel, solid.Slab(blade, .02, .012, solid.Crisp)},
	}
}

func greatsword() []propPart {
	blade := solid.Symmetric(solid.Outline{{.075, .16}, {.09, 1.06}, {0, 1.3}})
	guard := solid.Symmetric(solid.Outline{{.2, .1}, {.26, .21}, {.18, .18}})
	return []propPart{
		{wood, shaft(.034, -.2, .12)},
		{gold, solid.Slab(guard, .04, .012, solid.Crisp)},
		{steel, solid.Slab(blade, .028, .022, solid.Faceted)},
		{trim, knob(.062, -.2)},
	}
}

func flag() []propPart {
	cloth := solid.Outline{{.02, .58}, {.2, .54}, {.38, .6}, {.58, .56}, {.58, .92}, {.38, .97}, {.2, .92}, {.02, .96}}
	return []propPart{
		{wood, shaft(.024, -.14, 1)},
		{linen, solid.Slab(cloth, .012, .005, solid.Crisp)},
		{gold, knob(.045, 1.02)},
	}
}
