package boardview

import (
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/ui"
)

const slideTime = 350 * time.Millisecond

// showcase is the view of the whole place. While it is on, the place slides aside for a dialog.
type showcase struct {
	env *ui.Env
	on  bool

	window   draw.Point
	from, to draw.Rect
	began    time.Time
}

// Showcase flies the camera out to a view of the whole place, or back down to the player's.
func (v *View) Showcase(on bool) {
	v.showcase.on = on
	v.scene.Showcase(on)
}

// Showcased reports whether the whole place is in view.
func (v *View) Showcased() bool { return v.showcase.on }

// follow returns where the place stands now, on its way to a stage.
func (s *showcase) follow(stage draw.Rect) draw.Rect {
	window := s.env.Widgets.Size
	switch {
	case !s.on || s.env.ReducedMotion || window != s.window:
		s.began = time.Time{}
	case stage != s.to:
		s.from = s.stage()
		s.began = s.env.Now
	}
	s.window = draw.Point{}
	if s.on {
		s.window = window
	}
	s.to = stage
	return s.stage()
}

func (s *showcase) sliding() bool { return s.env.Now.Before(s.began.Add(slideTime)) }

func (s *showcase) stage() draw.Rect {
	if !s.sliding() {
		return s.to
	}
	t := ease.Out(float32(s.env.Now.Sub(s.began).Seconds() / slideTime.Seconds()))
	return draw.Rect{
		X: ease.Mix(s.from.X, s.to.X, t), Y: ease.Mix(s.from.Y, s.to.Y, t),
		W: ease.Mix(s.from.W, s.to.W, t), H: ease.Mix(s.from.H, s.to.H, t),
	}
}
