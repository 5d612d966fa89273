package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
)

// view is where the camera stands. Angles are degrees; zoom multiplies the distance that fits.
type view struct{ yaw, pitch, zoom float32 }

// flat says how far the pieces have lain down to become a diagram, from 0 to 1.
func (v view) flat() float32 { return ease.Smooth(ease.Span(v.pitch, 70, 88)) }

// low says how far rows have come to hide each other, from 0 in the playing view to 1.
func (v view) low() float32 { return 1 - ease.Span(v.pitch, 30, 48) }

// lens projects the world onto the window for one view.
type lens struct {
	rotation mgl32.Mat3 // world to camera
	distance float32
	focal    float32    // in window units
	axis     draw.Point // where the board's centre appears
	window   draw.Point
}

// fitting remembers the last lens fitted, since the search is long and the camera mostly rests.
type fitting struct {
	view  view
	stage draw.Rect
	lens  lens
}

func (f *fitting) to(v view, window draw.Point, stage draw.Rect) lens {
	if v != f.view || window != f.lens.window || stage != f.stage {
		*f = fitting{v, stage, fitLens(v, window, stage)}
	}
	return f.lens
}

// fitLens finds the distance and the shift at which the board and its tallest pieces just fill the stage.
func fitLens(v view, window draw.Point, stage draw.Rect) lens {
	halfAngle := mgl32.DegToRad(ease.Mix(25, 10, v.flat())) / 2
	l := lens{
		rotation: mgl32.Rotate3DX(mgl32.DegToRad(v.pitch)).Mul3(mgl32.Rotate3DY(mgl32.DegToRad(-v.yaw))),
		focal:    min(stage.W, stage.H) / 2 / float32(math.Tan(float64(halfAngle))),
		window:   window,
	}
	near, far := float32(7), float32(200)
	for range 24 {
		l.distance = (near + far) / 2
		if box := l.extent(v); box.W > stage.W || box.H > stage.H {
			near = l.distance
		} else {
			far = l.distance
		}
	}
	l.distance = far * v.zoom
	l.axis = stage.Center().Sub(l.extent(v).Center())
	return l
}

// extent is the box on screen around the slab, the shelves and a king on any corner square.
func (l *lens) extent(v view) draw.Rect {
	low, high := l.axis, l.axis
	for _, p := range [...]vec{{4.5, -.05, 4.5}, {4.47, -.38, 4.47}, {ease.Mix(shelfEdge, 4, v.flat()), shelfTop, shelfEnd - .1}, {3.6, ease.Mix(1.5, 0, v.flat()), 3.6}} {
		for _, sign := range [...]draw.Point{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
			at := l.project(vec{p[0] * sign[0], p[1], p[2] * sign[1]})
			low, high = draw.Point{min(low[0], at[0]), min(low[1], at[1])}, draw.Point{max(high[0], at[0]), max(high[1], at[1])}
		}
	}
	return draw.Rect{X: low[0], Y: low[1], W: high[0] - low[0], H: high[1] - low[1]}
}

func (l *lens) right() vec  { return l.rotation.Row(0) }
func (l *lens) upward() vec { return l.rotation.Row(1) }
func (l *lens) eye() vec    { return l.rotation.Row(2).Mul(l.distance) }

// near is the level direction from the board towards the camera.
func (l *lens) near() vec { return l.right().Cross(up) }

func (l *lens) project(p vec) draw.Point {
	c := l.rotation.Mul3x1(p)
	return l.axis.Add(draw.Point{c[0], -c[1]}.Mul(l.focal / (l.distance - c[2])))
}

func (l *lens) ray(at draw.Point) ray {
	d := at.Sub(l.axis)
	return ray{l.eye(), l.rotation.Transpose().Mul3x1(vec{d[0], -d[1], -l.focal}).Normalize()}
}

func (l *lens) matrix() mgl32.Mat4 {
	near, far := max(l.distance-12, .5), l.distance+12
	unit := near / l.focal
	projection := mgl32.Frustum(-l.axis[0]*unit, (l.window[0]-l.axis[0])*unit,
		(l.axis[1]-l.window[1])*unit, l.axis[1]*unit, near, far)
	return projection.Mul4(mgl32.Translate3D(0, 0, -l.distance)).Mul4(l.rotation.Mat4())
}
