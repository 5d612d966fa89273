package scene

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// figure is how one of League's monsters, or its sword, stands at one moment. Its size is 0 while it is absent.
type figure struct {
	pose
	monster league.MonsterKind // NoMonster for the sword
	square  rules.Square
	aside   float32 // 1 once it has made room for a piece
	rouse   float32 // 1 with jaws and wings wide open
	intent  float32 // 1 while it heeds its prey and not the viewer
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
			all[slot] = lurking(m.Kind, m.HP, state.Board[m.Kind.Lair()].Kind != rules.NoKind)
		}
	}
	if state.Sword != rules.NoSquare {
		all[swordSlot] = figure{pose: pose{at: center(state.Sword), size: 1, alpha: 1}, square: state.Sword}
	}
	return all
}

// lurking is a monster at rest. It looks across the board, side-on to both players.
func lurking(kind league.MonsterKind, hp int, shared bool) figure {
	f := figure{pose: pose{at: center(kind.Lair()), size: 1, alpha: 1}, monster: kind, square: kind.Lair(), zone: 1, hp: float32(hp)}
	if f.turn = bearing(f.outward().Mul(-1)); shared {
		f.aside = 1
	}
	return f
}

// outward leads from a lair off the board.
func (f *figure) outward() vec { return vec{center(f.square)[0] / 3.5, 0, 0} }

func (f figure) toward(to figure, t float32) figure {
	to.pose, to.aside, to.zone, to.hp = f.pose.toward(to.pose, t), ease.Mix(f.aside, to.aside, t), ease.Mix(f.zone, to.zone, t), ease.Mix(f.hp, to.hp, t)
	return to
}

func (f figure) gone() figure {
	f.size, f.zone = 0, 0
	return f
}

// build is a figure's model, and how it is fitted to the board.
type build struct {
	models.Figure
	*shape
	scale, flatScale float32
}

var builds = func() (all [league.Baron + 1]func() *build) {
	scales := [...][2]float32{{.85, .72}, league.Dragon: {1, .68}, league.Herald: {1, .84}, league.Baron: {1.04, .56}}
	for kind := range all {
		all[kind] = sync.OnceValue(func() *build {
			model := models.Sword
			if kind := league.MonsterKind(kind); kind != league.NoMonster {
				model = func() models.Figure { return models.Monster(kind) }
			}
			return &build{model(), newShape(model().Mesh), scales[kind][0], scales[kind][1]}
		})
	}
	return all
}()

// footing is where a figure stands, and how large. A monster keeps to the outside of its lair, the more
// so from a low camera, lest it hide what is behind. It backs onto the frame for a piece.
func (s *Scene) footing(f *figure) pose {
	p, flat := f.pose, s.camera.flat()
	if f.monster != league.NoMonster {
		p.at = p.at.Add(f.outward().Mul(ease.Mix(ease.Mix(.2+.34*s.camera.low(), 0, flat), ease.Mix(.76, .66, flat), f.aside)))
		p.size *= ease.Mix(1, sharingSize, f.aside*(1-flat))
	}
	return p
}

// figureMatrix turns a monster a little towards the viewer, to show its face.
func (s *Scene) figureMatrix(f *figure) mgl32.Mat4 {
	b, p := builds[f.monster](), s.footing(f)
	scale := ease.Mix(b.scale, ease.Mix(b.flatScale, .55, f.aside), s.camera.flat())
	model := s.place(p, b.radius, scale, scale)
	if f.monster == league.NoMonster {
		return model
	}
	glance := math.Pi / 6 * f.outward()[0] * mgl32.Clamp(3*s.lens.near()[2], -1, 1) * (1 - f.intent)
	return model.Mul4(mgl32.HomogRotate3DY(glance))
}

// figureHeart is the middle of a figure's body.
func (s *Scene) figureHeart(f *figure) vec {
	return mgl32.TransformCoordinate(up.Mul(builds[f.monster]().height*.36), s.figureMatrix(f))
}

// drawFigure takes one mesh for a figure that holds still, and otherwise one for each part.
func (s *Scene) drawFigure(w *draw.World, f *figure, moving bool) {
	if f.monster != league.NoMonster && f.zone > 0 {
		s.markZone(w, f)
		s.markHitPoints(w, f)
	}
	if f.size <= .01 {
		return
	}
	b, model, alpha := builds[f.monster](), s.figureMatrix(f), f.alpha*s.solidity(f.square, .42)
	in := draw.Instance{
		Mesh: b.Mesh, Model: model, Color: white.Fade(alpha), Edge: s.look.Theme.Edges[rules.Black], Glow: white.Fade(f.glow),
		Moving: moving, Shadowless: alpha < .4,
	}
	p := s.footing(f)
	p.alpha = alpha * (1 - f.sunk)
	s.markContact(w, p, .3)
	if f.rouse == 0 && f.drawn == 0 && f.sunk == 0 {
		w.Instances = append(w.Instances, in)
		return
	}
	for i, part := range b.Parts {
		in.Mesh, in.Model = part.Mesh, model.Mul4(f.joint(i, part))
		w.Instances = append(w.Instances, in)
	}
}

// joint places a figure's nth part within it.
func (f *figure) joint(n int, part models.Part) mgl32.Mat4 {
	switch angle, p := part.Swing.Len(), part.Pivot; {
	case angle > 0:
		return mgl32.Translate3D(p[0], p[1], p[2]).Mul4(mgl32.HomogRotate3D(angle*f.rouse, part.Swing.Normalize())).Mul4(mgl32.Translate3D(-p[0], -p[1], -p[2]))
	case f.monster != league.NoMonster:
		return mgl32.Ident4()
	case n == 0:
		size := max(1-f.sunk, .001)
		return mgl32.Scale3D(size, size, size)
	}
	return mgl32.Translate3D(0, f.drawn, 0)
}
