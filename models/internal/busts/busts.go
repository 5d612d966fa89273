// Package busts models the rivals' portraits. Each faces +Z, and fills the square from -1 to 1 along
// X and Y. A head is modelled about the origin, with a radius near 0.5, and then posed.
package busts

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/models/internal/figures"
	"grandmastergrid/models/internal/solid"
)

// The colours that several busts share.
const (
	ink   = 0x2a1d33
	white = 0xffffff
	gold  = 0xf2bb3c
	rose  = 0xff9d94
	red   = 0xe2483d
)

// Bust is a character's head and shoulders, before its own scenery.
type Bust struct {
	Inner, Outer uint32 // the sky, from its centre to its corners
	Part
	layers int // of scenery so far
}

// Part is solids that are placed together. Those that are Flat show their colours with no shading.
type Part struct {
	Lit, Flat []figures.PaintedSolid
}

// ByName holds the model of each rival, by its ID.
var ByName = map[string]func() Bust{
	"pip": pip, "tansy": tansy, "zaza": zaza, "bram": bram, "otto": otto, "nettle": nettle,
	"fenn": fenn, "jinx": jinx, "hilda": hilda, "magpie": magpie, "vesper": vesper, "aldric": aldric,
}

// add gives the part some lit solids of one colour.
func (p *Part) add(color uint32, solids ...solid.Solid) {
	for _, s := range solids {
		p.Lit = append(p.Lit, figures.PaintedSolid{Solid: s, Color: color})
	}
}

// addFlat is add for solids that take no light.
func (p *Part) addFlat(color uint32, solids ...solid.Solid) {
	for _, s := range solids {
		p.Flat = append(p.Flat, figures.PaintedSolid{Solid: s, Color: color})
	}
}

// put places another part in this one.
func (p *Part) put(other Part, at pose) {
	m := at.matrix()
	for _, s := range other.Lit {
		p.add(s.Color, s.Solid.Place(m))
	}
	for _, s := range other.Flat {
		p.addFlat(s.Color, s.Solid.Place(m))
	}
}

// scenery paints flat shapes behind the figure, and over the scenery so far.
func (b *Bust) scenery(color uint32, shapes ...solid.Solid) {
	b.addFlat(color, solid.Join(shapes...).Move(0, 0, -2+.02*float32(b.layers)))
	b.layers++
}

// pose places a part. The angles are degrees: it turns to the viewer's right, nods forwards and tilts
// counter-clockwise, in that order.
type pose struct {
	x, y, z         float32
	turn, nod, tilt float32
}

func (p pose) matrix() mgl32.Mat4 {
	return mgl32.Translate3D(p.x, p.y, p.z).
		Mul4(mgl32.HomogRotate3DZ(mgl32.DegToRad(p.tilt))).
		Mul4(mgl32.HomogRotate3DX(mgl32.DegToRad(p.nod))).
		Mul4(mgl32.HomogRotate3DY(mgl32.DegToRad(p.turn)))
}
