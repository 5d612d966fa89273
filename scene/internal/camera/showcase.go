package camera

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/scene/internal/geom"
)

// flightTime is how many seconds the camera takes between a framing and the player's view.
const flightTime = 1.2

// Framing is a composed view. It keeps its distance on any stage, so far things keep their places in it.
type Framing struct {
	Yaw, Pitch    float32  // degrees
	Distance      float32  // from the board's centre
	Focus         geom.Vec // appears at the middle of the stage
	Width, Height float32  // the least that is seen round the focus, in squares
}

// sight is all that says how the world is seen at one moment.
type sight struct {
	view  View
	lens  Lens
	flat  float32
	stage draw.Rect
}

// showcase puts a framing in place of the player's view, and flies between the two.
type showcase struct {
	framing Framing // zero for the player's view
	drawn   sight   // zero until something has been drawn
	from    sight
	left    float32 // seconds of the flight
}

// Frame shows a framing in place of the player's view, or that view again for a zero one. The camera
// flies from one to the other, starting where it was last Drawn; a framing that replaces another does not fly.
func (c *Camera) Frame(f Framing) {
	s := &c.showcase
	if c.Framed() != (f != Framing{}) && s.drawn != (sight{}) {
		s.from = s.drawn
		s.left = flightTime
	}
	s.framing = f
}

// Framed reports whether a framing is shown, or being flown to.
func (c *Camera) Framed() bool { return c.showcase.framing != Framing{} }

// Drawn notes that the picture is now seen through this lens. A flight starts from there, even if the
// stage has changed in between.
func (c *Camera) Drawn() { c.showcase.drawn = sight{c.Shown, c.Lens, c.Flat(), c.Stage} }

// Flying reports whether the camera is on its way to or from a framing.
func (c *Camera) Flying() bool { return c.showcase.left > 0 }

// Fly moves a flight on by some seconds.
func (c *Camera) Fly(dt float32) { c.showcase.left = max(c.showcase.left-dt, 0) }

// Land ends a flight at once.
func (c *Camera) Land() { c.showcase.left = 0 }

// Flat says how far the pieces have lain down to become a diagram, from 0 to 1. In a framing they stand.
func (c *Camera) Flat() float32 {
	flat := c.View.Flat()
	if c.Framed() {
		flat = 0
	}
	return ease.Mix(flat, c.showcase.from.flat, c.showcase.remaining())
}

// ShownStage is the stage, except that a flight takes it gradually from the one it left.
func (c *Camera) ShownStage() draw.Rect {
	from := c.showcase.from.stage
	back := c.showcase.remaining()
	return draw.Rect{
		X: ease.Mix(c.Stage.X, from.X, back),
		Y: ease.Mix(c.Stage.Y, from.Y, back),
		W: ease.Mix(c.Stage.W, from.W, back),
		H: ease.Mix(c.Stage.H, from.H, back),
	}
}

// remaining is the share of the way that the flight has still to go.
func (s *showcase) remaining() float32 { return ease.Smooth(s.left / flightTime) }

// overlayShowcase replaces the derived view and lens by those of the framing or the flight, if there is one.
func (c *Camera) overlayShowcase() {
	s := &c.showcase
	if c.Framed() {
		c.Shown = View{s.framing.Yaw, s.framing.Pitch, 1}
		c.Lens = s.framing.lens(c.Window, c.Stage)
	}
	if !c.Flying() {
		return
	}
	back := s.remaining()
	c.Shown.Yaw += geom.Wrap(s.from.view.Yaw-c.Shown.Yaw, 360) * back
	c.Shown.Pitch = ease.Mix(c.Shown.Pitch, s.from.view.Pitch, back)
	l := &c.Lens
	scale := ease.Mix(l.Focal/l.Distance, s.from.lens.Focal/s.from.lens.Distance, back)
	l.Distance = ease.Mix(l.Distance, s.from.lens.Distance, back)
	l.Focal = scale * l.Distance
	l.rotation = c.Shown.rotation()
	l.target = geom.Between(l.target, s.from.lens.target, back)
	l.axis = l.axis.Add(s.from.lens.axis.Sub(l.axis).Mul(back))
}

func (f Framing) lens(window draw.Point, stage draw.Rect) Lens {
	l := Lens{
		Distance: f.Distance,
		Focal:    f.Distance * min(stage.W/f.Width, stage.H/f.Height),
		rotation: View{Yaw: f.Yaw, Pitch: f.Pitch}.rotation(),
		window:   window,
	}
	l.axis = stage.Center().Sub(l.Project(f.Focus))
	return l
}

// rotation takes the world to the camera.
func (v View) rotation() mgl32.Mat3 {
	return mgl32.Rotate3DX(mgl32.DegToRad(v.Pitch)).Mul3(mgl32.Rotate3DY(mgl32.DegToRad(-v.Yaw)))
}
