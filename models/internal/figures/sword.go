package figures

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/models/internal/solid"
)

// Sword returns the stone, and the sword that stands in it with its flat towards +Z.
func Sword() []Part {
	const gold = 0xf4c454
	rock := func(size, x, z, turn float32) solid.Solid {
		rings := solid.Profile{{.3, 0, 7, .6}, {.33, .11, 6, 1}, {.24, .27, 5, 1}, {.12, .33, 5, 1}}.Rings()
		for _, ring := range rings {
			for i := range ring {
				p := ring[i].Position
				ring[i].Position = mgl32.Vec3{p[0], p[1] * (1 + .5*p[0] + .4*p[2]), p[2] * .88}.Mul(size)
			}
		}
		return solid.Skin(solid.Faceted, rings).Place(mgl32.HomogRotate3DY(turn)).Move(x, 0, z)
	}
	blade := solid.Symmetric(solid.Outline{{0, .05}, {.068, .2}, {.082, .88}})
	guard := solid.Symmetric(solid.Outline{{0, .83}, {.08, .87}, {.19, .87}, {.27, .8}, {.25, .93}, {.08, .95}})
	return []Part{
		{Solids: []PaintedSolid{{rock(1, 0, 0, .4), 0xb4bcb4}, {solid.Join(rock(.36, .29, .2, 2), rock(.28, -.3, .22, 4)), 0x74ab80}}},
		{Solids: []PaintedSolid{
			{solid.Slab(blade, .034, .032, solid.Faceted), 0xe8f6ff},
			{solid.Join(solid.Slab(guard, .042, .014, solid.Crisp), solid.Ball(.07, 3, 5).Move(0, 1.21, 0)), gold},
			{solid.Lathe(solid.Profile{{.036, .94, 5, 1}, {.042, 1.05, 5, 1}, {.034, 1.17, 5, 1}}), navy},
			{solid.Ball(.06, 2, 4).Move(0, .9, 0), 0x39c8ff},
		}},
	}
}
