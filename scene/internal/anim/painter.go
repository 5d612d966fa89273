package anim

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/theme"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/camera"
	"grandmastergrid/scene/internal/geom"
)

// Painter places poses in the world as a camera sees them, and adds them to a display list.
type Painter struct {
	Theme  *theme.Theme
	Style  models.Style
	Camera *camera.Camera
	World  *draw.World // the list being filled

	// DrawSigns draws what a placed piece carries, and returns the piece as that leaves it. It is called only
	// for a piece with signs.
	DrawSigns func(pose Pose, piece draw.Instance) draw.Instance
}

// Shape returns the shape of a kind of piece, in the painter's style.
func (p *Painter) Shape(kind rules.Kind) *geom.Shape { return geom.PieceShape(p.Style, kind) }

// Matrix places a piece as it is drawn.
func (p *Painter) Matrix(pose Pose) mgl32.Mat4 { return p.Upright(pose.At).Mul4(p.trueMatrix(pose)) }

// Upright is the shear for what is drawn at a place. Perspective would tilt the outer pieces, squash the near
// ones and stretch the far ones over each other. So in the playing view they lean towards the middle of the
// board, until each is seen much as one in the middle is. It does not depend on the yaw, so shadows keep still.
func (p *Painter) Upright(at geom.Vec) mgl32.Mat4 {
	const slope = .048 // for each square from the middle: a little under 1 over the eye's height
	amount := slope * (1 - p.Camera.Shown.Low()) * (1 - p.Camera.Flat())
	shear := mgl32.Ident4()
	shear.SetCol(1, mgl32.Vec4{-amount * at.X(), 1, -amount * at.Z(), 0})
	return shear
}

// trueMatrix places a piece in the world. As the camera goes overhead the piece lies down on its square,
// top away from the viewer, and takes the proportions of a diagram's figure.
func (p *Painter) trueMatrix(pose Pose) mgl32.Mat4 {
	shape := p.Shape(pose.Piece.Kind)
	flat := p.Camera.Flat()
	tall := min((.5+.3*shape.Height)/shape.Height, 1.3)
	return p.Place(pose, shape.Radius, ease.Mix(1, max(.92*tall, 1.04), flat), ease.Mix(1, tall, flat))
}

// Place poses a model whose base has that radius, and which is scaled by wide and tall.
func (p *Painter) Place(pose Pose, radius, wide, tall float32) mgl32.Mat4 {
	flat := p.Camera.Flat()
	size := pose.Size * max(1-flat*pose.Court, .001)
	wide *= size * (1 + pose.Squash/3 + max(pose.Squash-.5, 0)/2)
	tall *= size * (1 - pose.Squash)
	// In a diagram, leaning is a turn within the square.
	roll := -flat * pose.Lean.Len() * float32(math.Copysign(1, float64(pose.Lean.Dot(p.Camera.Lens.Right())+1e-3)))
	yaw := mgl32.DegToRad(p.Camera.Yaw)
	sin, cos := geom.SinCos(yaw + roll)
	at := pose.At.Add(geom.Vec{sin, 0, cos}.Mul(.42 * flat * size)).Add(geom.Up.Mul(.4 * flat)).Add(pose.Lean.Mul(flat * .26))

	tip := mgl32.Ident4()
	angle := pose.Lean.Len() * (1 - flat)
	if angle > 1e-4 {
		sin, _ := geom.SinCos(angle)
		at[1] += radius * wide * geom.Abs(sin) // it rolls on the rim of its base
		tip = mgl32.HomogRotate3D(angle, geom.Up.Cross(pose.Lean).Normalize())
	}
	turn := pose.Turn
	if flat > 0 {
		tip = tip.Mul4(mgl32.HomogRotate3DY(yaw + roll)).Mul4(mgl32.HomogRotate3DX(-flat * math.Pi / 2))
		turn -= yaw + flat*geom.Wrap(turn-yaw, math.Pi)
	}
	return mgl32.Translate3D(at[0], at[1], at[2]).Mul4(tip).Mul4(mgl32.HomogRotate3DY(turn)).Mul4(mgl32.Scale3D(wide, tall, wide))
}

// Middle is the middle of a posed piece's body.
func (p *Painter) Middle(pose Pose) geom.Vec {
	height := p.Shape(pose.Piece.Kind).Height * ease.Mix(.36, .45, p.Camera.Flat())
	return mgl32.TransformCoordinate(geom.Up.Mul(height), p.Matrix(pose))
}

// Instance is a posed piece in its true shape, from which scenes are planned.
func (p *Painter) Instance(pose Pose) draw.Instance {
	const shortest = .85 // A low, wide piece would fold into itself if it bent through the whole angle.
	shape := p.Shape(pose.Piece.Kind)
	sin, cos := geom.SinCos(pose.Turn)
	bend := pose.Bend.Mul((1 - p.Camera.Flat()) / max(shape.Height, shortest))
	mist := p.Theme.Inner.Mix(p.Theme.Outer, .3).Mix(p.Theme.Light, .55) // A night sky alone would leave Black as dark as it was.
	hazed := func(c draw.Color) draw.Color { return c.Mix(mist, pose.Haze) }
	return draw.Instance{
		Mesh:       shape.Mesh,
		Model:      p.trueMatrix(pose),
		Bend:       mgl32.Vec2{bend[0]*cos - bend[2]*sin, bend[0]*sin + bend[2]*cos},
		Color:      hazed(p.Theme.Pieces[pose.Piece.Color]).Fade(pose.Alpha),
		Accent:     hazed(p.Theme.PieceAccent(pose.Piece)),
		Edge:       hazed(p.Theme.Edges[pose.Piece.Color]),
		Glow:       p.Theme.Highlight.Fade(pose.Glow),
		Shadowless: pose.Court == 1 || pose.Alpha < .4,
	}
}

// DrawPiece adds a piece with its contact shadow and its signs.
func (p *Painter) DrawPiece(pose Pose, moving bool) {
	if pose.Size*(1-p.Camera.Flat()*pose.Court) <= .01 || pose.Alpha <= 0 { // Even a piece of no size would have an outline.
		return
	}
	in := p.Instance(pose)
	in.Model = p.Matrix(pose)
	in.Moving = moving
	if pose.Signs != (Signs{}) {
		in = p.DrawSigns(pose, in)
	}
	p.AddInstance(in)
	p.DrawContact(pose, p.Shape(pose.Piece.Kind).Radius)
}

// DrawContact adds the shadow under a base of that radius. It spreads and pales as the base rises.
func (p *Painter) DrawContact(pose Pose, base float32) {
	height := max(pose.At[1], 0) + pose.Lean.Len()/2
	strength := pose.Alpha * pose.Alpha * (1 - p.Camera.Flat()) / (1 + 3*height)
	onBoard := max(geom.Abs(pose.At[0]), geom.Abs(pose.At[2])) < 4.3
	if strength > 0 && onBoard {
		at := mgl32.Vec2{pose.At[0] + .02, pose.At[2]}
		contact := draw.Contact{At: at, Radius: (base + .04) * pose.Size, Soft: .16 + .4*height, Strength: strength}
		p.World.Contacts = append(p.World.Contacts, contact)
	}
}

// AddInstance adds a placed mesh.
func (p *Painter) AddInstance(in draw.Instance) { p.World.Instances = append(p.World.Instances, in) }

// AddMark adds flat figures.
func (p *Painter) AddMark(marks ...draw.Mark) { p.World.Marks = append(p.World.Marks, marks...) }

// AddBadge adds stars, which are drawn last, with an outline.
func (p *Painter) AddBadge(badges ...draw.Mark) { p.World.Badges = append(p.World.Badges, badges...) }

// Spot is a soft light that faces the camera.
func (p *Painter) Spot(at geom.Vec, radius float32, color draw.Color) draw.Mark {
	lens := &p.Camera.Lens
	return draw.Mark{Center: at, U: lens.Right().Mul(radius), V: lens.Upward().Mul(radius), Radius: radius, Soft: radius * 1.4, Color: color}
}

// Stroke is a line with round ends that faces the camera. The radius is half its width.
func (p *Painter) Stroke(from, to geom.Vec, radius float32, color draw.Color) draw.Mark {
	radius = max(radius, .001)
	center := geom.Between(from, to, .5)
	line := to.Sub(from).Add(p.Camera.Lens.Right().Mul(1e-4)) // This gives even a point a direction.
	along := line.Normalize()
	return draw.Mark{
		Center: center,
		U:      along.Mul(line.Len()/2 + radius),
		V:      p.Camera.Lens.Eye().Sub(center).Cross(along).Normalize().Mul(radius),
		Radius: radius,
		Color:  color,
	}
}

// DrawTrail adds the part of a path between two times, as a stroke that tapers towards its past.
// A fainter colour makes it thinner, since translucent segments would show their joins.
func (p *Painter) DrawTrail(path func(t float32) geom.Vec, start, end, radius float32, color draw.Color) {
	const segments = 16
	radius *= color.A
	color.A = 1
	from := path(start)
	for i := range segments {
		share := float32(i+1) / segments
		to := path(ease.Mix(start, end, share))
		if to.Sub(from).Len() > .004 { // What has come to a stop leaves no blot.
			p.AddMark(p.Stroke(from, to, radius*share, color))
		}
		from = to
	}
}
