package leagueview

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/theme"
	"grandmastergrid/rules/league"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/leaguemodels"
	"grandmastergrid/scene/internal/mark"
)

// drawOmen shows that a monster is coming, the more plainly the nearer it is.
func (v *View) drawOmen(f *figure) {
	v.drawClaws(f, .6*f.omen*f.Alpha)
	alpha := f.Alpha * solidity(&v.Painter, f)
	switch f.monster {
	case league.Dragon:
		v.drawEgg(*f, alpha)
	case league.Herald:
		v.drawLurker(f, alpha)
	default:
		v.drawSpines(f, alpha)
	}
	v.drawSmoke(f, alpha)
}

// drawEgg rocks the Dragon's egg, whose crack opens on the fire inside.
func (v *View) drawEgg(f figure, alpha float32) {
	f.Lean = f.Lean.Add(f.outward().Mul(.09 * f.omen * v.stir.wave(.7, 0) * max(v.stir.wave(3, 0), 0)))
	f.Size *= .9
	model := figureMatrix(&v.Painter, &f)
	crack := .17 * f.omen
	lid := mgl32.Translate3D(0, crack, 0).Mul4(mgl32.HomogRotate3DZ(.6 * crack))
	fire := prop(leaguemodels.Ring(), model.Mul4(placed(geom.Vec{0, .5, 0}, 1)).Mul4(mgl32.Scale3D(.28, .16, .28)), theme.Monsters[league.Dragon].Fade(alpha))
	v.show(shining(fire, .8+.2*v.stir.wave(1.3, 0)))
	shell := prop(leaguemodels.EggCup(), model, mark.White.Fade(alpha))
	shell.Edge = theme.Monsters[league.Dragon].Fade(.7) // The outline is what shows of a thin crack.
	v.show(shell)
	shell.Mesh = leaguemodels.EggCap()
	shell.Model = model.Mul4(lid)
	v.show(shell)
}

// lurking is the Herald as far out of its den as an omen has come.
func lurking(f figure, omen float32) figure {
	f.Size = .8
	f.At[1] -= ease.Mix(.52, .2, omen)
	f.shade = 1
	return f
}

// drawLurker raises the Herald's horns from its den, and then its burning eye.
func (v *View) drawLurker(f *figure, alpha float32) {
	lurker := lurking(*f, f.omen)
	v.drawMonster(lurker)
	eye := mgl32.TransformCoordinate(geom.Vec{.46, .54, 0}, figureMatrix(&v.Painter, &lurker))
	v.show(shining(prop(leaguemodels.Gem(), placed(eye, .12), theme.Mark.Fade(alpha)), .9))
}

// drawSpines has the Baron's break through the far rim of the lair, where the Herald may still be.
func (v *View) drawSpines(f *figure, alpha float32) {
	flat := v.Camera.Flat()
	for i, height := range [...]float32{1.1, 1.4, 1.65, 1.4, 1.1} {
		size := height * ease.Mix(.45, 1, f.omen) * ease.Mix(1, .6, flat) * (1 + .04*v.stir.wave(2.2, float32(i)/5))
		at := v.onRim(f, math.Pi+ease.Mix(.6, .25, flat)*float32(i-2))
		pose := anim.Pose{At: at.Sub(f.outward().Mul(diagramShift * flat)), Turn: geom.Bearing(geom.Heading(f.lair(), at)), Size: size}
		spine := prop(leaguemodels.Spine(), v.Place(pose, 0, .8, 1), mark.White.Fade(alpha))
		spine.Glow = theme.Monsters[league.Baron].Fade(.35)
		v.show(spine)
	}
}

// drawSmoke lets puffs climb from the back of a lair.
func (v *View) drawSmoke(f *figure, alpha float32) {
	const puffs = 4
	color := theme.Monsters[f.monster].Mix(draw.Hex(0xe8e4f0), .35)
	for i := range puffs {
		age := v.stir.Time/4 + (float32(i)+.5)/puffs
		age -= geom.Floor(age)
		at := f.lair().Add(f.outward().Mul(.1 + .12*geom.Wave(age+float32(i)*.37))).Add(geom.Up.Mul(.7 + 1.2*age))
		v.AddMark(v.Spot(at, .1+.12*age, color.Fade(.7*alpha*f.omen*ease.Arc(age)*(1-v.Camera.Flat()))))
	}
}
