package leagueview

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/theme"
	"grandmastergrid/models"
	"grandmastergrid/rules/league"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/leaguemodels"
	"grandmastergrid/scene/internal/mark"
)

// body is a figure's model, and how it is fitted to its place.
type body struct {
	models.Figure
	shape            *geom.Shape
	scale, flatScale float32
	heart            geom.Vec // in the model
	girth            float32  // how far its hide is from there
}

var bodies = func() (all [league.Baron + 1]func() *body) {
	fits := [...]body{
		{scale: .85, flatScale: .72},
		league.Dragon: {scale: 1.14, flatScale: .67, heart: geom.Vec{-.02, .4, 0}, girth: .18},
		league.Herald: {scale: 1.08, flatScale: .68, heart: geom.Vec{-.13, .42, 0}, girth: .36},
		league.Baron:  {scale: 1.14, flatScale: .72, heart: geom.Vec{.02, .55, 0}, girth: .15},
	}
	for kind := range all {
		all[kind] = sync.OnceValue(func() *body {
			b := &fits[kind]
			b.Figure = models.Sword()
			if kind != int(league.NoMonster) {
				b.Figure = models.Monster(league.MonsterKind(kind))
			}
			b.shape = geom.NewShape(b.Mesh)
			return b
		})
	}
	return all
}()

// diagramShift is how far what is in a lair moves towards the board in the top-down view, which has no margin.
const diagramShift = .36

// figureMatrix places a figure. A monster turns a little towards the viewer, to show its face.
func figureMatrix(painter *anim.Painter, f *figure) mgl32.Mat4 {
	b := bodies[f.monster]()
	flat := painter.Camera.Flat()
	scale := ease.Mix(b.scale, b.flatScale, flat)
	if f.monster == league.NoMonster {
		return painter.Place(f.Pose, b.shape.Radius, scale, scale)
	}
	p := f.Pose
	p.At = p.At.Sub(f.outward().Mul(diagramShift * flat))
	glance := math.Pi / 5 * f.outward()[0] * mgl32.Clamp(3*painter.Camera.Lens.Near()[2], -1, 1) * (1 - f.hunting)
	leaning := painter.Upright(geom.Vec{.95 * p.At[0], 0, 0})
	return leaning.Mul4(painter.Place(p, b.shape.Radius, scale, scale)).Mul4(mgl32.HomogRotate3DY(glance))
}

// heartOf is the middle of a monster's body.
func heartOf(painter *anim.Painter, f *figure) geom.Vec {
	return mgl32.TransformCoordinate(bodies[f.monster]().heart, figureMatrix(painter, f))
}

// headOf is about where a monster's jaws are.
func headOf(painter *anim.Painter, f *figure) geom.Vec {
	return mgl32.TransformCoordinate(geom.Vec{.35, bodies[f.monster]().shape.Height * .7, 0}, figureMatrix(painter, f))
}

// solidity is the alpha of what is in a lair. It falls once the camera has gone so far round that
// the lair comes between it and the squares.
func solidity(painter *anim.Painter, f *figure) float32 {
	const height, faintest = 1.6, .25
	lens := &painter.Camera.Lens
	top := f.lair().Add(geom.Up.Mul(height * (1 - painter.Camera.Flat())))
	sight := geom.Ray{From: lens.Eye(), Along: top.Sub(lens.Eye()).Normalize()}
	behind, ok := sight.AtHeight(0)
	if !ok {
		behind = top.Add(sight.Along.Mul(100))
	}
	return ease.Mix(faintest, 1, ease.Span(behind.Dot(f.outward()), 4.2, 4.7))
}

// drawMonster adds a monster as it breathes, sagging and greying with its wounds.
func (v *View) drawMonster(f figure) {
	hurt := f.wounds / float32(f.monster.FullHP())
	phase := float32(f.monster) / 3
	breath := v.stir.wave(3.4, phase)
	f.Squash += .1*hurt + .022*breath
	f.Turn += .1 * v.stir.wave(8, phase)
	f.gape += .14 * (v.stir.Strength - breath)
	f.Alpha *= solidity(&v.Painter, &f)
	color := mark.White.Mix(draw.Hex(0xb4b4c4), hurt).Mix(draw.Hex(0x70789c), f.shade)
	model := figureMatrix(&v.Painter, &f)
	in := prop(bodies[f.monster]().Mesh, model, color.Fade(f.Alpha))
	in.Edge = theme.Monsters[f.monster].Mix(mark.Ink, .7).Fade(.6)
	in.Glow = theme.Monsters[f.monster].Mix(mark.White, .3).Fade(.13*(1-f.shade)).Mix(mark.White, f.Glow)
	v.drawParts(in, &f)
	for i := range f.monster.FullHP() {
		v.show(prop(leaguemodels.Javelin(), model.Mul4(woundOf(f.monster, i)), mark.White.Fade(f.Alpha*filled(f.wounds, i))))
	}
}

// woundOf places the javelin of a monster's nth wound in its model. They take turns at its two flanks.
func woundOf(kind league.MonsterKind, nth int) mgl32.Mat4 {
	const length, sunk = .76, .26
	b := bodies[kind]()
	spread := [...]geom.Vec{{-.55, .8, .45}, {.1, .9, .6}, {-.8, .35, .5}, {.2, .45, .9}, {-.3, 1, .25}}
	out := spread[nth/2].Normalize()
	out[2] *= float32(1 - 2*(nth%2))
	return aimed(b.heart.Add(out.Mul(b.girth+length-sunk)), out.Mul(-1), length)
}

// drawSwordInStone adds the sword, which stands on its square as a piece does.
func (v *View) drawSwordInStone(f *figure) {
	alpha := f.Alpha * v.Solidity(f.square, .42)
	in := prop(bodies[league.NoMonster]().Mesh, figureMatrix(&v.Painter, f), mark.White.Fade(alpha))
	in.Glow = mark.White.Fade(f.Glow)
	in.Moving = *f != v.figures[swordSlot]
	in.Shadowless = alpha < .4
	foot := f.Pose
	foot.Alpha = alpha * (1 - f.sunk)
	v.DrawContact(foot, .3)
	v.drawParts(in, f)
}

// drawParts takes one mesh for a figure that holds still, and otherwise one for each part.
func (v *View) drawParts(in draw.Instance, f *figure) {
	if f.gape == 0 && f.drawn == 0 && f.sunk == 0 {
		v.show(in)
		return
	}
	model := in.Model
	for i, part := range bodies[f.monster]().Parts {
		in.Mesh = part.Mesh
		in.Model = model.Mul4(f.joint(i, part))
		v.show(in)
	}
}

// joint places a figure's nth part within it.
func (f *figure) joint(n int, part models.Part) mgl32.Mat4 {
	const stoneHeight = .45
	angle := part.Swing.Len()
	p := part.Pivot
	switch {
	case angle > 0:
		return mgl32.Translate3D(p[0], p[1], p[2]).Mul4(mgl32.HomogRotate3D(angle*f.gape, part.Swing.Normalize())).Mul4(mgl32.Translate3D(-p[0], -p[1], -p[2]))
	case f.monster != league.NoMonster:
		return mgl32.Ident4()
	case n == 0:
		return mgl32.Translate3D(0, -stoneHeight*f.sunk, 0)
	}
	return mgl32.Translate3D(0, f.drawn, 0)
}
