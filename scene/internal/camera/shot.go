package camera

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/ease"
	"grandmastergrid/scene/internal/geom"
)

// CloseUp is a close view of a part of the board.
type CloseUp struct {
	Yaw, Pitch float32 // degrees
	Focus      geom.Vec
	Span       float32 // how many squares of height the stage shows at the focus
}

// Shot is a scene's own camera. It is laid over the player's, which it never changes. The zero Shot is none.
type Shot struct {
	// The camera moves in until Enter, and back out from Leave to End, in seconds.
	Enter, Leave, End float32
	TurnEnd           float32 // if later than End, the camera goes on turning until then
	Strength          float32 // how far it goes: 1 is all the way

	// The close-up drifts from First to Last, between DriftStart and DriftEnd. If they have no span, the
	// player's view is only changed by Offset, whose Zoom is a factor.
	First, Last          CloseUp
	DriftStart, DriftEnd float32
	Offset               View

	Shake float32 // when a blow jolts the camera, or 0
	Empty float32 // when the close-up's subject has left it, or 0 if it stays
}

// WeightAt says how far the camera has moved into the shot at a time, from 0 to 1.
func (s *Shot) WeightAt(t float32) float32 { return s.weightAt(t, s.End) }

func (s *Shot) weightAt(t, end float32) float32 {
	return s.Strength * ease.Smooth(ease.Span(t, 0, s.Enter)) * (1 - ease.Smooth(ease.Span(t, s.Leave, end)))
}

func (s *Shot) closeUpAt(t float32) CloseUp {
	done := ease.Smooth(ease.Span(t, s.DriftStart, s.DriftEnd))
	return CloseUp{
		Yaw:   ease.Mix(s.First.Yaw, s.Last.Yaw, done),
		Pitch: ease.Mix(s.First.Pitch, s.Last.Pitch, done),
		Focus: geom.Between(s.First.Focus, s.Last.Focus, done),
		Span:  ease.Mix(s.First.Span, s.Last.Span, done),
	}
}

// Hold makes a shot with a close-up stand still at the middle of its drift. It lasts for all time, or
// cuts to the player's view once it is empty.
func (s *Shot) Hold() {
	if s.First.Span == 0 {
		return
	}
	middle := s.closeUpAt(s.End / 2)
	end := cmp.Or(s.Empty, math.MaxFloat32)
	*s = Shot{Leave: end, End: end, Strength: s.Strength, First: middle, Last: middle}
}

// shakeAt is how far the picture is jolted downwards, in squares.
func (s *Shot) shakeAt(t float32) float32 {
	const length = .22
	if s.Shake == 0 {
		return 0
	}
	done := ease.Span(t, s.Shake, s.Shake+length)
	return .035 * geom.Wave(2*done) * (1 - done)
}

// overlay changes the player's lens to what a shot shows at a time.
func (c *Camera) overlay(shot *Shot, t float32) {
	weight := shot.WeightAt(t)
	turning := shot.weightAt(t, max(shot.End, shot.TurnEnd))
	if turning == 0 {
		return
	}
	l := &c.Lens
	if shot.First.Span == 0 {
		c.Shown.Yaw += shot.Offset.Yaw * weight
		c.Shown.Pitch += shot.Offset.Pitch * weight
		l.rotation = c.Shown.rotation()
		l.Distance *= ease.Mix(1, shot.Offset.Zoom, weight)
		return
	}
	// The lens is wide and near, and not a long one from afar, so that the place shows behind the pieces.
	const distancePerSpan = 2.1
	const aspect = 1.3 // A narrow stage still shows this much more width than the span.
	f := shot.closeUpAt(t)
	c.Shown.Yaw += geom.Wrap(f.Yaw-c.Yaw, 360) * turning
	if shot.TurnEnd > 0 && t > shot.Leave { // It will be far out while it is still turning, and the board must fit then.
		c.Lens = c.fit(c.Shown)
	}
	c.Shown.Pitch = ease.Mix(c.Pitch, f.Pitch, weight)
	scale := mixRatio(l.Focal/l.Distance, min(c.Stage.H, c.Stage.W/aspect)/f.Span, weight)
	l.rotation = c.Shown.rotation()
	l.Distance = mixRatio(l.Distance, distancePerSpan*f.Span, weight)
	l.Focal = scale * l.Distance
	l.target = f.Focus.Mul(weight * (2 - weight)) // The aim leads the zoom, so that the subject never leaves the stage.
	l.axis = l.axis.Add(c.Stage.Center().Sub(l.axis).Mul(weight))
	l.axis[1] += shot.shakeAt(t) * scale
}

// mixRatio goes from a to b by equal ratios, which is how a zoom looks even.
func mixRatio(a, b, t float32) float32 { return a * float32(math.Pow(float64(b/a), float64(t))) }

// Toward is the level direction from the board to a camera at a yaw.
func Toward(yaw float32) geom.Vec {
	sin, cos := geom.SinCos(mgl32.DegToRad(yaw))
	return geom.Vec{sin, 0, cos}
}
