package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/scene/internal/geom"
)

// View is where the camera stands. Angles are degrees; Zoom multiplies the distance that fits.
type View struct{ Yaw, Pitch, Zoom float32 }

// Flat says how far the pieces have lain down to become a diagram, from 0 to 1.
func (v View) Flat() float32 { return ease.Smooth(ease.Span(v.Pitch, 70, 88)) }

// Low says how far rows have come to hide each other, from 0 in the playing view to 1.
func (v View) Low() float32 { return 1 - ease.Span(v.Pitch, 30, 48) }

// Lens projects the world onto the window for one view.
type Lens struct {
	Distance float32
	Focal    float32    // in window units
	rotation mgl32.Mat3 // world to camera
	target   geom.Vec   // what the camera looks at: the board's centre, but for a close-up
	axis     draw.Point // where the target appears
	window   draw.Point
}

// The shelves for captured pieces reach this far from the middle of the board, and the lens leaves room for them.
const (
	ShelfEdge = 5.06
	ShelfTop  = -.12
	shelfEnd  = 2.5
)

// fitting remembers the last lens fitted, since the search is long and the camera mostly rests.
type fitting struct {
	view          View
	stage         draw.Rect
	island, lairs bool
	lens          Lens
}

func (c *Camera) fit(v View) Lens {
	f := &c.fitted
	if v != f.view || c.Window != f.lens.window || c.Stage != f.stage || c.Island != f.island || c.Lairs != f.lairs {
		*f = fitting{v, c.Stage, c.Island, c.Lairs, c.fitLens(v)}
	}
	return f.lens
}

// On an island the board takes at most these shares of the stage's width and height, unless it is a diagram.
const islandWidth, islandHeight = .875, .895

// fitLens finds the distance and the shift at which the board and its tallest pieces just fill the stage,
// less a margin if there is an island to show in it.
func (c *Camera) fitLens(v View) Lens {
	stage := c.Stage
	halfAngle := mgl32.DegToRad(ease.Mix(25, 10, v.Flat())) / 2
	l := Lens{
		rotation: v.rotation(),
		Focal:    min(stage.W, stage.H) / 2 / float32(math.Tan(float64(halfAngle))),
		window:   c.Window,
	}
	margin := geom.OneIf(c.Island) * (1 - v.Flat())
	room := draw.Point{stage.W * ease.Mix(1, islandWidth, margin), stage.H * ease.Mix(1, islandHeight, margin)}
	near := float32(7)
	far := float32(200)
	for range 24 {
		l.Distance = (near + far) / 2
		box := l.extent(v)
		if box.W > room[0] || box.H > room[1] || c.Lairs && l.lairsWidth(v) > stage.W {
			near = l.Distance
		} else {
			far = l.Distance
		}
	}
	l.Distance = far * v.Zoom
	box := l.extent(v)
	l.axis = stage.Center().Sub(box.Center())
	// What is best in a place stands beyond the far edge, so that edge gets most of the spare height.
	square := l.Focal / l.Distance
	l.axis[1] += margin * mgl32.Clamp((stage.H-box.H)/2-.2*square, 0, .5*square)
	return l
}

// extent is the box on screen around the slab, the shelves and a king on any corner square.
func (l *Lens) extent(v View) draw.Rect {
	low := l.axis
	high := l.axis
	for _, p := range [...]geom.Vec{{4.5, -.05, 4.5}, {4.47, -.38, 4.47}, {ease.Mix(ShelfEdge, 4, v.Flat()), ShelfTop, shelfEnd - .1}, {3.6, ease.Mix(1.25, 0, v.Flat()), 3.6}} {
		for _, sign := range [...]draw.Point{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
			at := l.Project(geom.Vec{p[0] * sign[0], p[1], p[2] * sign[1]})
			low = draw.Point{min(low[0], at[0]), min(low[1], at[1])}
			high = draw.Point{max(high[0], at[0]), max(high[1], at[1])}
		}
	}
	return draw.Rect{X: low[0], Y: low[1], W: high[0] - low[0], H: high[1] - low[1]}
}

// lairsWidth is the width on screen that the lairs need. A diagram needs less, since its monsters are
// smaller and stand against the frame.
func (l *Lens) lairsWidth(v View) float32 {
	edge := geom.Vec{ease.Mix(5.88, 5.38, v.Flat()), 0, .6}
	return 2 * max(geom.Abs(l.Project(edge)[0]), geom.Abs(l.Project(edge.Mul(-1))[0]))
}

// Right is the direction in the world that points right on screen.
func (l *Lens) Right() geom.Vec { return l.rotation.Row(0) }

// Upward is the direction in the world that points up on screen.
func (l *Lens) Upward() geom.Vec { return l.rotation.Row(1) }

// Backward is the direction in the world that points out of the screen.
func (l *Lens) Backward() geom.Vec { return l.rotation.Row(2) }

// Near is the level direction from the board towards the camera.
func (l *Lens) Near() geom.Vec { return l.Right().Cross(geom.Up) }

// Eye is where the camera is.
func (l *Lens) Eye() geom.Vec { return l.target.Add(l.Backward().Mul(l.Distance)) }

// Beside moves a point to the right and upwards, as the viewer sees it.
func (l *Lens) Beside(at geom.Vec, x, y float32) geom.Vec {
	return at.Add(l.Right().Mul(x)).Add(l.Upward().Mul(y))
}

// Project returns where a point appears in the window.
func (l *Lens) Project(p geom.Vec) draw.Point {
	c := l.rotation.Mul3x1(p.Sub(l.target))
	return l.axis.Add(draw.Point{c[0], -c[1]}.Mul(l.Focal / (l.Distance - c[2])))
}

// Ray returns the line of sight through a point of the window.
func (l *Lens) Ray(at draw.Point) geom.Ray {
	d := at.Sub(l.axis)
	return geom.Ray{From: l.Eye(), Along: l.rotation.Transpose().Mul3x1(geom.Vec{d[0], -d[1], -l.Focal}).Normalize()}
}

// Matrix takes the world to OpenGL's clip space.
func (l *Lens) Matrix() mgl32.Mat4 {
	const reach = 60 // of the farthest scenery
	near := max(l.Distance-reach, 1)
	far := l.Distance + reach
	unit := near / l.Focal
	projection := mgl32.Frustum(-l.axis[0]*unit, (l.window[0]-l.axis[0])*unit,
		(l.axis[1]-l.window[1])*unit, l.axis[1]*unit, near, far)
	return projection.Mul4(mgl32.Translate3D(0, 0, -l.Distance)).Mul4(l.rotation.Mat4()).Mul4(mgl32.Translate3D(l.target.Mul(-1).Elem()))
}
