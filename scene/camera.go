package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
)

const (
	lowestPitch, highestPitch = 15, 90
	nearestZoom, farthestZoom = .6, 1.6
	degreesPerUnit            = .3  // of dragging
	fastestSpin               = 360 // degrees a second
	swingTime                 = .7
	glideTime                 = .4
)

// camera moves a view: by hand with inertia, or along a glide.
type camera struct {
	view
	spin     draw.Point // degrees of yaw and pitch a second
	from, to view
	elapsed  float32 // negative while the glide waits to start
	length   float32 // 0 when there is no glide
	swinging bool    // the glide hands the board to the other player
}

// goal is where the camera will come to rest, inertia apart.
func (c *camera) goal() view {
	if c.length > 0 {
		return c.to
	}
	return c.view
}

func (c *camera) glide(to view, length, delay float32) {
	turn := wrap(to.yaw-c.yaw, 360)
	if abs(turn) > 179.9 {
		turn = 180 // half turns all go the same way round
	}
	to.yaw = c.yaw + turn
	*c = camera{view: c.view}
	if to != c.view {
		c.from, c.to, c.elapsed, c.length = c.view, to, -delay, length
	}
}

func (c *camera) finish() {
	*c = camera{view: c.goal()}
	c.yaw = wrap(c.yaw-180, 360) + 180
	if c.yaw > 359.999 {
		c.yaw = 0
	}
}

func (c *camera) moving() bool { return c.length > 0 || c.spin != draw.Point{} }

func (c *camera) turn(degrees draw.Point) {
	c.yaw += degrees[0]
	c.pitch = mgl32.Clamp(c.pitch+degrees[1], lowestPitch, highestPitch)
}

func (c *camera) advance(dt float32) {
	const halfLife = .11
	if c.length > 0 {
		c.elapsed += dt
		t := ease.Smooth(ease.Span(c.elapsed, 0, c.length))
		c.view = view{ease.Mix(c.from.yaw, c.to.yaw, t), ease.Mix(c.from.pitch, c.to.pitch, t), ease.Mix(c.from.zoom, c.to.zoom, t)}
		if c.elapsed >= c.length {
			c.finish()
		}
	} else if c.moving() {
		left := ease.Decay(dt, halfLife)
		c.turn(c.spin.Mul((1 - left) * halfLife / .693))
		if c.spin = c.spin.Mul(left); c.spin.Len() < 3 {
			c.finish()
		}
	}
}

func dragAngles(delta draw.Point) draw.Point {
	return draw.Point{-delta[0], delta[1]}.Mul(degreesPerUnit)
}

// Orbit turns the camera by a drag of the pointer.
func (s *Scene) Orbit(delta draw.Point) {
	s.camera.finish()
	s.camera.turn(dragAngles(delta))
	s.refresh()
}

// Fling lets the camera coast on from a drag that ended at this velocity. A zero one stops it.
func (s *Scene) Fling(velocity draw.Point) {
	spin := dragAngles(velocity)
	if speed := spin.Len(); speed > fastestSpin {
		spin = spin.Mul(fastestSpin / speed)
	}
	s.camera.spin = spin
	s.refresh()
}

// Zoom comes nearer by a factor above 1.
func (s *Scene) Zoom(factor float32) {
	to := s.camera.goal()
	to.zoom = mgl32.Clamp(to.zoom/factor, nearestZoom, farthestZoom)
	if s.camera.length > .12 {
		s.camera.to.zoom = to.zoom
	} else {
		s.camera.glide(to, .12, -.04) // starting under way keeps a run of notches fluent
	}
	s.refresh()
}

// Face glides behind a side's pieces, at a pitch in degrees, and undoes any zoom.
func (s *Scene) Face(side rules.Color, pitch float32) {
	s.camera.glide(view{180 * float32(side), pitch, 1}, glideTime, 0)
	s.refresh()
}

// Swing goes round behind a side's pieces once the move being shown is over. It keeps pitch and zoom.
func (s *Scene) Swing(side rules.Color) {
	to := s.camera.goal()
	to.yaw = 180 * float32(side)
	s.camera.glide(to, swingTime, s.script.left())
	s.camera.swinging = s.camera.moving()
	s.refresh()
}

// Camera returns the yaw, which is 0 behind White and 180 behind Black, the pitch and the distance.
func (s *Scene) Camera() (yaw, pitch, distance float32) {
	v := s.viewAt(s.script.shotWeight())
	if yaw = wrap(v.yaw, 360); yaw < 0 {
		yaw += 360
	}
	return yaw, v.pitch, s.lens.distance
}
