package models

import (
	"grandmastergrid/models/internal/solid"
	"grandmastergrid/rules"
)

var (
	weapons = newSet(spear, lance, staff, hammer, sabre, greatsword)
	shard   = once(func() solid.Solid {
		return solid.Skin(solid.Faceted, solid.Profile{{0, -.6, 1, 1}, {.62, -.15, 3, 1}, {0, .9, 1, 1}}.Rings())
	})
)

// Weapon returns what a kind of piece fights with. It is held at the origin, strikes with what is at
// y = 1, and its edge or face leads towards +X. Callers do not modify it.
func Weapon(kind rules.Kind) *Mesh {
	if mesh, ok := weapons[kind]; ok {
		return mesh()
	}
	return &Mesh{}
}

// Shard returns a splinter about one unit across. Callers do not modify it.
func Shard() *Mesh { return shard() }

func shaft(radius, from, to float32) solid.Solid {
	return solid.Lathe(solid.Profile{{radius, from, 8, .55}, {radius, to, 8, .55}})
}

func spear() solid.Solid {
	head := solid.Symmetric(solid.Outline{{.025, .68}, {.095, .79}, {0, 1.08}})
	return solid.Join(shaft(.026, -.5, .72), solid.Slab(head, .022, .012, solid.Crisp), solid.Ball(.048, 4, 8).Move(0, .68, 0))
}

func lance() solid.Solid {
	return solid.Join(shaft(.034, -.3, .06),
		solid.Lathe(solid.Profile{{.17, .04, 14, .7}, {.17, .07, 14, 1}, {.075, .22, 12, .8}, {.05, .6, 10, 1}, {0, 1.02, 1, 1}}),
		solid.Slab(solid.Outline{{-.04, .8}, {-.36, .68}, {-.04, .58}}, .01, .004, solid.Crisp))
}

func staff() solid.Solid {
	prong := solid.Slab(solid.Outline{{.01, .72}, {.17, .84}, {.17, 1.03}, {.12, .87}, {.01, .79}}, .018, .006, solid.Crisp)
	return solid.Join(shaft(.028, -.5, .78), prong.Around(3), solid.Ball(.11, 6, 12).Move(0, .93, 0), solid.Ball(.045, 4, 8).Move(0, -.5, 0))
}

func hammer() solid.Solid {
	head := solid.Outline{{-.24, .85}, {.26, .83}, {.26, 1.17}, {-.24, 1.15}}
	return solid.Join(shaft(.038, -.16, .88), solid.Slab(head, .15, .035, solid.Faceted), solid.Ball(.06, 4, 8).Move(0, -.16, 0))
}

func sabre() solid.Solid {
	blade := solid.Outline{{.035, .1}, {.085, .45}, {.08, .78}, {.02, 1.02}, {-.13, 1.22}, {-.055, .96}, {-.02, .72}, {-.01, .45}, {-.035, .1}}
	guard := solid.Lathe(solid.Profile{{.04, .05, 10, .7}, {.13, .09, 12, 1}, {.13, .11, 12, 1}})
	return solid.Join(shaft(.03, -.13, .08), guard, solid.Slab(blade, .016, .008, solid.Crisp), solid.Ball(.05, 4, 8).Move(0, -.14, 0))
}

func greatsword() solid.Solid {
	blade := solid.Symmetric(solid.Outline{{.07, .14}, {.085, 1.06}, {0, 1.3}})
	guard := solid.Symmetric(solid.Outline{{.2, .08}, {.26, .18}, {.18, .15}})
	return solid.Join(shaft(.034, -.2, .1), solid.Slab(guard, .036, .012, solid.Crisp), solid.Slab(blade, .024, .02, solid.Faceted),
		solid.Ball(.062, 4, 8).Move(0, -.22, 0))
}
