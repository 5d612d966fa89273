package tiles

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/models"
	"grandmastergrid/rules"
)

// Figure is a painted model as its portrait shows it.
type Figure struct {
	Mesh         *models.Mesh
	Inner, Outer draw.Color // of the sky behind it
	Turn         float32    // about the upright, in radians
	// Zoom is 1 for the whole model. Focus is what a larger one closes in on, from -1 to 1 across and up it.
	Zoom  float32
	Focus mgl32.Vec2
}

// FigureDisc fills a square with a round portrait of a figure.
func (p *Painter) FigureDisc(r draw.Rect, f Figure) { p.disc(r, subject{figure: f}) }

// PieceDisc fills a square with a round portrait of a white piece, on a sky dark enough to show it when it is small.
func (p *Painter) PieceDisc(r draw.Rect, kind rules.Kind) {
	s := p.pieceSubject(rules.Piece{Kind: kind})
	t := &s.look.Theme
	t.Inner = t.Action
	t.Outer = t.Action.Mix(t.Panel, .5)
	p.disc(r, s)
}

func (p *Painter) disc(r draw.Rect, s subject) {
	if p.env.FirstFrame { // a picture needs shaders that nothing else in that frame does
		p.env.LeftOut = true
		return
	}
	c := p.env.Widgets
	s.size = c.PixelSize(r).Mul(2) // thin parts need more samples than multisampling gives
	c.Picture(r, r, r.W/2, p.keptPicture(s))
}

// figurePicture shows a figure as portraitPicture does a rival, once it is scaled to a rival's frame.
func figurePicture(f Figure, size image.Point) *draw.Picture {
	const tilt = .2
	turn := mgl32.HomogRotate3DX(tilt).Mul4(mgl32.HomogRotate3DY(f.Turn))
	middle, half := outlineOf(f.Mesh, turn)
	scale := f.Zoom / max(half[0], half[1])
	focus := middle.Add(mgl32.Vec2{f.Focus[0] * half[0], f.Focus[1] * half[1]})
	model := mgl32.Scale3D(scale, scale, scale).Mul4(mgl32.Translate3D(-focus[0], -focus[1], 0)).Mul4(turn)

	white := draw.Hex(0xffffff)
	sky := draw.Sky{Inner: f.Inner, Outer: f.Outer, Center: mgl32.Vec2{.5, .45}}
	picture := &draw.Picture{Size: size}
	picture.World.Setting = portraitSetting(sky, size, 1, 0)
	picture.World.Instances = []draw.Instance{{Mesh: f.Mesh, Model: model, Material: draw.Lit, Color: white, Shadowless: true}}
	return picture
}

// outlineOf returns the middle and half the size of the box that a turned mesh fills, seen from the front.
func outlineOf(mesh *models.Mesh, turn mgl32.Mat4) (middle, half mgl32.Vec2) {
	low := mgl32.Vec2{math.MaxFloat32, math.MaxFloat32}
	high := low.Mul(-1)
	for _, vertex := range mesh.Vertices {
		at := mgl32.TransformCoordinate(vertex.Position, turn)
		low = mgl32.Vec2{min(low[0], at[0]), min(low[1], at[1])}
		high = mgl32.Vec2{max(high[0], at[0]), max(high[1], at[1])}
	}
	return low.Add(high).Mul(.5), high.Sub(low).Mul(.5)
}
