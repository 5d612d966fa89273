package anim

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/mark"
)

// Grip is how a piece holds something at one moment.
type Grip struct {
	Shoulder, Hand geom.Vec
	Along, Edge    geom.Vec // where the thing's y and x axes point
	Size           float32
	Grown          float32 // from 0, inside its owner, to 1
}

// Shoulder returns where an arm grows from a posed piece.
func (p *Painter) Shoulder(pose Pose) geom.Vec {
	in := p.Instance(pose)
	return in.Point(geom.Up.Mul(ShoulderShare * p.Shape(pose.Piece.Kind).Height))
}

// ShoulderShare is how far up a piece its shoulder is.
const ShoulderShare = .52

// hand is where the hand has got to. The arm reaches out first, and the thing then grows from the fist.
func (g *Grip) hand() geom.Vec {
	return geom.Between(g.Shoulder, g.Hand, ease.Out(ease.Span(g.Grown, 0, .6)))
}

// Model places the thing that is held.
func (g *Grip) Model() mgl32.Mat4 {
	size := g.Size * max(ease.Back(ease.Span(g.Grown, .2, 1)), .001)
	return frame(g.Edge.Mul(size), g.Along.Mul(size), g.Edge.Cross(g.Along).Mul(size), g.hand())
}

// Point returns where a point of the thing is in the world.
func (g *Grip) Point(p geom.Vec) geom.Vec { return mgl32.TransformCoordinate(p, g.Model()) }

func frame(x, y, z, origin geom.Vec) mgl32.Mat4 {
	return mgl32.Mat4FromCols(x.Vec4(0), y.Vec4(0), z.Vec4(0), origin.Vec4(1))
}

// DrawHeld adds a piece's arm and fist, and the thing in it.
func (p *Painter) DrawHeld(owner rules.Piece, thing *models.Mesh, g Grip) {
	const armRadius = .036
	const fistRadius = .072
	arm := g.hand().Sub(g.Shoulder)
	if g.Grown <= 0 || arm.Len() < 1e-3 {
		return
	}
	flesh := draw.Instance{Color: p.Theme.Pieces[owner.Color], Edge: p.Theme.Edges[owner.Color], Moving: true}
	x := arm.Cross(geom.Vec{.01, 1, .02}).Normalize().Mul(armRadius)
	flesh.Mesh = models.Arm()
	flesh.Model = frame(x, arm, x.Cross(arm.Normalize()), g.Shoulder)
	p.AddInstance(flesh)
	flesh.Mesh = models.Fist()
	flesh.Model = mgl32.Translate3D(g.hand().Elem()).Mul4(mgl32.Scale3D(fistRadius, fistRadius, fistRadius))
	p.AddInstance(flesh)
	if g.Grown > .2 {
		p.AddInstance(draw.Instance{
			Mesh:   thing,
			Model:  g.Model(),
			Color:  mark.White,
			Accent: p.Theme.Trims[owner.Color],
			Edge:   p.Theme.Edges[rules.Black].Fade(.8),
			Moving: true,
		})
	}
}

// WaveFlag has a piece raise a white flag, wave it and put it away, between two times.
func (b *Board) WaveFlag(bearer Actor, start, end float32) {
	const wavesASecond = 2.3
	b.Script.Visual(start, end-start, func(done float32) {
		t := ease.Mix(start, end, done)
		pose := bearer(t)
		right := b.Camera.Lens.Right()
		sin, cos := geom.SinCos(.15 + .3*geom.Wave(wavesASecond*t))
		shoulder := b.Shoulder(pose)
		b.DrawHeld(pose.Piece, models.Flag(), Grip{
			Shoulder: shoulder,
			Hand:     shoulder.Add(right.Mul(.34)).Add(geom.Up.Mul(.22)),
			Along:    geom.Up.Mul(cos).Add(right.Mul(sin)),
			Edge:     right.Mul(cos).Sub(geom.Up.Mul(sin)),
			Size:     .9,
			Grown:    ease.Span(done, 0, .22) * (1 - ease.Span(done, .84, 1)) * (1 - b.Camera.Flat()),
		})
	})
}
