package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/geom"
)

// The limits of a View.
const (
	LowestPitch  = 15
	HighestPitch = 90
	NearestZoom  = .6
	FarthestZoom = 1.6
)

const (
	degreesPerUnit = .3  // of dragging
	fastestSpin    = 360 // degrees a second
	swingTime      = .7
	glideTime      = .4
	zoomTime       = .12
)

// Orbit is the player's view and how it moves: by hand with inertia, or along a glide.
type Orbit struct {
	View
	spin     draw.Point // degrees of yaw and pitch a second
	from, to View
	elapsed  float32 // negative while the glide waits to start
	length   float32 // 0 when there is no glide
	swinging bool
}

// Drag turns the view by a drag of the pointer.
func (o *Orbit) Drag(delta draw.Point) {
	o.Finish()
	o.turn(dragAngles(delta))
}

// Fling lets the view coast on from a drag that ended at this velocity.
func (o *Orbit) Fling(velocity draw.Point) {
	o.spin = dragAngles(velocity)
	if o.spin.Len() > fastestSpin {
		o.spin = o.spin.Mul(fastestSpin / o.spin.Len())
	}
}

// ZoomBy comes nearer by a factor above 1.
func (o *Orbit) ZoomBy(factor float32) {
	to := o.Goal()
	to.Zoom = mgl32.Clamp(to.Zoom/factor, NearestZoom, FarthestZoom)
	if o.length > zoomTime || o.swinging {
		o.to.Zoom = to.Zoom
		return
	}
	o.glide(to, zoomTime, -.04) // Starting under way keeps a run of wheel notches fluent.
}

// Face glides behind a side's pieces, at a pitch, and undoes any zoom.
func (o *Orbit) Face(side rules.Color, pitch float32) {
	o.glide(View{Yaw: Behind(side), Pitch: pitch, Zoom: 1}, glideTime, 0)
}

// Swing goes round behind a side's pieces after a delay in seconds. It keeps pitch and zoom.
func (o *Orbit) Swing(side rules.Color, delay float32) { o.swing(side, swingTime, delay) }

// Cut is Swing in no time, for a moment at which a shot hides the player's view.
func (o *Orbit) Cut(side rules.Color, delay float32) { o.swing(side, .001, delay) }

func (o *Orbit) swing(side rules.Color, length, delay float32) {
	to := o.Goal()
	to.Yaw = Behind(side)
	o.glide(to, length, delay)
	o.swinging = o.Moving()
}

// Behind is the yaw from which a side sees the board.
func Behind(side rules.Color) float32 { return 180 * float32(side) }

// Swinging reports whether the view is on its way round to the other player, or waiting to go.
func (o *Orbit) Swinging() bool { return o.swinging }

// Moving reports whether the view glides or coasts.
func (o *Orbit) Moving() bool { return o.length > 0 || o.spin != draw.Point{} }

// Goal is where the view will come to rest, inertia apart.
func (o *Orbit) Goal() View {
	if o.length > 0 {
		return o.to
	}
	return o.View
}

// Finish jumps to the goal, and brings the yaw between 0 and 360.
func (o *Orbit) Finish() {
	*o = Orbit{View: o.Goal()}
	o.Yaw = geom.Wrap(o.Yaw-180, 360) + 180
	if o.Yaw > 359.999 {
		o.Yaw = 0
	}
}

// Advance moves the view on by some seconds.
func (o *Orbit) Advance(dt float32) {
	switch {
	case o.length > 0:
		o.elapsed += dt
		t := ease.Smooth(ease.Span(o.elapsed, 0, o.length))
		o.View = View{ease.Mix(o.from.Yaw, o.to.Yaw, t), ease.Mix(o.from.Pitch, o.to.Pitch, t), ease.Mix(o.from.Zoom, o.to.Zoom, t)}
		if o.elapsed >= o.length {
			o.Finish()
		}
	case o.Moving():
		o.coast(dt)
	}
}

func (o *Orbit) coast(dt float32) {
	const halfLife = .11
	const slowest = 3
	left := ease.Decay(dt, halfLife)
	o.turn(o.spin.Mul((1 - left) * halfLife / math.Ln2))
	o.spin = o.spin.Mul(left)
	if o.spin.Len() < slowest {
		o.Finish()
	}
}

func (o *Orbit) glide(to View, length, delay float32) {
	turn := geom.Wrap(to.Yaw-o.Yaw, 360)
	if geom.Abs(turn) > 179.9 {
		turn = 180 // Half turns all go the same way round.
	}
	to.Yaw = o.Yaw + turn
	if to == o.View {
		*o = Orbit{View: o.View}
		return
	}
	*o = Orbit{View: o.View, from: o.View, to: to, elapsed: -delay, length: length}
}

func (o *Orbit) turn(degrees draw.Point) {
	o.Yaw += degrees[0]
	o.Pitch = mgl32.Clamp(o.Pitch+degrees[1], LowestPitch, HighestPitch)
}

func dragAngles(delta draw.Point) draw.Point {
	return draw.Point{-delta[0], delta[1]}.Mul(degreesPerUnit)
}
