// Package places makes the floating islands that the board is set into: their scenery, their light,
// the court where captured pieces stand, and what stirs in them. Units are squares: x towards the
// h-file, y up from the board's top, z towards White.
package places

import (
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/theme"
	"grandmastergrid/models"
	"grandmastergrid/scene/internal/places/lowpoly"
)

type (
	vec   = mgl32.Vec3
	shape = lowpoly.Shape
)

// groundLevel is the height of the ground round the frame.
const groundLevel = -0.16

// design is what makes one place differ from another, before its light is baked.
//
// The frame reaches to frameEdge and is level with the squares, since the coordinates lie on it. Only
// props can fade, so whatever stands more than about 0.15 above the ground must be one. Props go round
// (±5.6, ±4.1), where each player sees the two far ones, and stay under 1.2 high at the h1 corner, which
// the home view looks over. Far scenery lies below the board, where it hides nothing, and within 45,
// where the lens reaches it. Faces that sway in the wind are never culled, so they cost more than others.
type design struct {
	frame  shape   // round the squares; it takes the pieces' shadows
	ground shape   // all that is too low, or too far, to hide a square
	props  []shape // what is tall enough to hide one
	lair   shape   // of League's monsters
	baked  lowpoly.Lighting
	Atmosphere
}

// Atmosphere is the part of a place that is not scenery.
type Atmosphere struct {
	Light draw.Light // on the pieces; the caller aims its key and fill
	Label draw.Color // of the coordinates on the frame

	flames  int        // how many of the light's first points flicker and flare
	flame   draw.Color // what the baked lamps add as they do
	flicker float32    // how unsteady they are, from 0 to 1
	stir    func(e emitter)
}

// Place is an island, ready to draw. It is shared, and never changes.
type Place struct {
	Atmosphere
	frame *models.Mesh
	whole *models.Mesh // each prop in the group of its index, and the ground in the last
	props []prop

	withLairs *models.Mesh // whole, for League
}

var designs = map[theme.Place]func() design{theme.Garden: garden, theme.Study: study, theme.Tower: tower}

// built has a function for each design, which bakes it on its first call.
var built = func() map[theme.Place]func() *Place {
	all := map[theme.Place]func() *Place{}
	for name, plan := range designs {
		all[name] = sync.OnceValue(func() *Place { return bake(plan()) })
	}
	return all
}()

// Of returns a place, which is built on first use. Plain has no island, and gives nil.
func Of(name theme.Place) *Place {
	if place, ok := built[name]; ok {
		return place()
	}
	return nil
}

func bake(d design) *Place {
	squares := lowpoly.Polygon(lowpoly.Rectangle(4, 4, 0)...)
	baker := lowpoly.NewBaker(d.baked, lowpoly.Join(squares, d.frame, d.ground, lowpoly.Join(d.props...)))
	p := &Place{
		Atmosphere: d.Atmosphere,
		frame:      baker.Unshadowed().Mesh(d.frame),
		whole:      &models.Mesh{},
		withLairs:  &models.Mesh{},
	}
	// The props come first: they are in front, and what they cover is then never shaded.
	for i, s := range d.props {
		mesh := baker.Mesh(s)
		p.props = append(p.props, newProp(mesh))
		appendMesh(p.whole, mesh, uint8(i))
		appendMesh(p.withLairs, mesh, uint8(i))
	}
	ground := baker.Mesh(d.ground)
	appendMesh(p.whole, ground, uint8(mostProps))
	appendMesh(p.withLairs, baker.Mesh(lairs(d.lair)), uint8(mostProps))
	appendMesh(p.withLairs, ground, uint8(mostProps))
	return p
}

func appendMesh(to, from *models.Mesh, group uint8) {
	for _, index := range from.Indices {
		to.Indices = append(to.Indices, uint16(len(to.Vertices))+index)
	}
	to.Vertices = append(to.Vertices, from.Vertices...)
	to.Paint = append(to.Paint, from.Paint...)
	to.Accent = append(to.Accent, from.Accent...)
	to.Sway = append(to.Sway, from.Sway...)
	to.Haze = append(to.Haze, from.Haze...)
	to.Group = append(to.Group, slices.Repeat([]uint8{group}, len(from.Vertices))...)
}

// Moment is when a place is seen, and from where. The same moment always gives the same picture.
type Moment struct {
	Eye, Right, Up vec     // the camera's place, and its axes
	Faded          Faded   // from a Fader that looks through this camera
	Lairs          bool    // League is being played
	Time           float32 // seconds of ambient motion so far
	Answer         float32 // how far the answer to checkmate has played, from 0 to 1; it shows nothing at either end
}

// Draw adds the place to a world whose setting is already filled.
func (p *Place) Draw(w *draw.World, m Moment) {
	e := emitter{world: w, Moment: m}
	flame := p.flame.Fade(e.flicker(0)*0.2*p.flicker + 0.45*e.flare())
	whole := p.whole
	if m.Lairs {
		whole = p.withLairs
	}
	w.Instances = append(w.Instances,
		draw.Instance{Mesh: p.frame, Model: mgl32.Ident4(), Material: draw.Floor, Color: white, Accent: flame},
		draw.Instance{Mesh: whole, Model: mgl32.Ident4(), Material: draw.Baked, Color: white, Accent: flame, Faded: m.Faded},
	)
	w.Haze = draw.Haze{Near: 7, Far: 22, Most: 0.62}
	w.Wind = draw.Wind{Time: m.Time, Strength: 1 + 3*e.flare()}
	for i := range p.flames {
		w.Light.Points[i].Color.A *= 1 + 0.4*p.flicker*(e.flicker(i)-0.5) + 0.8*e.flare()
		w.Light.Points[i].Reach *= 1 + 0.7*e.flare()
	}
	p.stir(e)
}

var white = hex(0xffffff)

func hex(rgb uint32) draw.Color { return draw.Hex(rgb) }
