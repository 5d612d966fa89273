package leagueview

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/camera"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/mark"
)

// figure is how one of League's monsters, or its sword, stands at one moment. Its size is 0 while it is absent.
type figure struct {
	anim.Pose
	monster league.MonsterKind // NoMonster for the sword
	square  rules.Square
	aside   float32 // 1 once it has made room for a piece
	gape    float32 // 1 with jaws and wings wide open
	hunting float32 // 1 while it faces its prey and not the viewer
	zone    float32 // how far its zone and hit points show
	hp      float32
	lost    float32 // hit points that are just going
	drawn   float32 // how far the sword is above its place
	sunk    float32 // 1 once the stone has gone
}

// figures holds the two lairs, in the order of a State's Monsters, and then the sword.
type figures [3]figure

const (
	swordSlot   = 2
	sharingSize = .8 // of a monster that has made room for a piece
)

func slotOf(kind league.MonsterKind) int {
	if kind == league.Dragon {
		return 0
	}
	return 1
}

func figuresOf(state *league.State) (all figures) {
	for slot, m := range state.Monsters {
		if m.Kind != league.NoMonster {
			all[slot] = restingMonster(m.Kind, m.HP, state.Board[m.Kind.Lair()].Kind != rules.NoKind)
		}
	}
	if state.Sword != rules.NoSquare {
		all[swordSlot] = figure{Pose: anim.Pose{At: geom.Center(state.Sword), Size: 1, Alpha: 1}, square: state.Sword}
	}
	return all
}

// restingMonster is a monster at rest. It looks across the board, side-on to both players.
func restingMonster(kind league.MonsterKind, hp int, shared bool) figure {
	f := figure{Pose: anim.Pose{At: geom.Center(kind.Lair()), Size: 1, Alpha: 1}, monster: kind, square: kind.Lair(), zone: 1, hp: float32(hp)}
	f.Turn = geom.Bearing(f.outward().Mul(-1))
	if shared {
		f.aside = 1
	}
	return f
}

// outward leads from a lair off the board.
func (f *figure) outward() geom.Vec { return geom.Vec{geom.Center(f.square)[0] / 3.5, 0, 0} }

func (f figure) toward(to figure, t float32) figure {
	to.Pose = f.Toward(to.Pose, t)
	to.aside = ease.Mix(f.aside, to.aside, t)
	to.zone = ease.Mix(f.zone, to.zone, t)
	to.hp = ease.Mix(f.hp, to.hp, t)
	return to
}

func (f figure) gone() figure {
	f.Size = 0
	f.zone = 0
	return f
}

// figureModel is a figure's model, and how it is fitted to the board.
type figureModel struct {
	models.Figure
	shape            *geom.Shape
	scale, flatScale float32
}

var figureModels = func() (all [league.Baron + 1]func() *figureModel) {
	scales := [...][2]float32{{.85, .72}, league.Dragon: {1, .68}, league.Herald: {1, .84}, league.Baron: {1.04, .56}}
	for kind := range all {
		all[kind] = sync.OnceValue(func() *figureModel {
			model := models.Sword
			kind := league.MonsterKind(kind)
			if kind != league.NoMonster {
				model = func() models.Figure { return models.Monster(kind) }
			}
			return &figureModel{model(), geom.NewShape(model().Mesh), scales[kind][0], scales[kind][1]}
		})
	}
	return all
}()

// standingPose is where a figure stands, and how large. A monster keeps to the outside of its lair, the more
// so from a low camera, so as not to hide what is behind. It backs onto the frame for a piece.
func standingPose(cam *camera.Camera, f *figure) anim.Pose {
	p := f.Pose
	flat := cam.Flat()
	if f.monster != league.NoMonster {
		alone := ease.Mix(.06+.48*cam.Low(), 0, flat)
		sharing := ease.Mix(.76, .66, flat)
		p.At = p.At.Add(f.outward().Mul(ease.Mix(alone, sharing, f.aside)))
		p.Size *= ease.Mix(1, sharingSize, f.aside*(1-flat))
	}
	return p
}

// figureMatrix turns a monster a little towards the viewer, to show its face.
func figureMatrix(painter *anim.Painter, f *figure) mgl32.Mat4 {
	b := figureModels[f.monster]()
	p := standingPose(painter.Camera, f)
	scale := ease.Mix(b.scale, ease.Mix(b.flatScale, .55, f.aside), painter.Camera.Flat())
	model := painter.Place(p, b.shape.Radius, scale, scale)
	if f.monster == league.NoMonster {
		return model
	}
	glance := math.Pi / 6 * f.outward()[0] * mgl32.Clamp(3*painter.Camera.Lens.Near()[2], -1, 1) * (1 - f.hunting)
	return model.Mul4(mgl32.HomogRotate3DY(glance))
}

// figureMiddle is the middle of a figure's body.
func figureMiddle(painter *anim.Painter, f *figure) geom.Vec {
	return mgl32.TransformCoordinate(geom.Up.Mul(figureModels[f.monster]().shape.Height*.36), figureMatrix(painter, f))
}

// drawFigure takes one mesh for a figure that holds still, and otherwise one for each part.
func (v *View) drawFigure(f *figure, moving bool) {
	if f.monster != league.NoMonster && f.zone > 0 {
		v.markZone(f)
		v.markHitPoints(f)
	}
	if f.Size <= .01 {
		return
	}
	b := figureModels[f.monster]()
	model := figureMatrix(&v.Painter, f)
	alpha := f.Alpha * v.Solidity(f.square, .42)
	in := draw.Instance{
		Mesh: b.Mesh, Model: model, Color: mark.White.Fade(alpha), Edge: v.Theme.Edges[rules.Black], Glow: mark.White.Fade(f.Glow),
		Moving: moving, Shadowless: alpha < .4,
	}
	p := standingPose(v.Camera, f)
	p.Alpha = alpha * (1 - f.sunk)
	v.DrawContact(p, .3)
	if f.gape == 0 && f.drawn == 0 && f.sunk == 0 {
		v.AddInstance(in)
		return
	}
	for i, part := range b.Parts {
		in.Mesh = part.Mesh
		in.Model = model.Mul4(f.joint(i, part))
		v.AddInstance(in)
	}
}

// joint places a figure's nth part within it.
func (f *figure) joint(n int, part models.Part) mgl32.Mat4 {
	angle := part.Swing.Len()
	p := part.Pivot
	switch {
	case angle > 0:
		return mgl32.Translate3D(p[0], p[1], p[2]).Mul4(mgl32.HomogRotate3D(angle*f.gape, part.Swing.Normalize())).Mul4(mgl32.Translate3D(-p[0], -p[1], -p[2]))
	case f.monster != league.NoMonster:
		return mgl32.Ident4()
	case n == 0:
		size := max(1-f.sunk, .001)
		return mgl32.Scale3D(size, size, size)
	}
	return mgl32.Translate3D(0, f.drawn, 0)
}
