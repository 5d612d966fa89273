package scene

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/scene/internal/camera"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/places"
)

// ambience is the clock of ambient motion. It runs up and dies away, so that nothing starts or stops with a jerk.
type ambience struct {
	allowed bool
	speed   float32 // from 0 to 1
	time    float32 // seconds
	pending float32 // seconds that have passed since time last moved on
}

// advance takes at most thirty steps a second unless it is told to be smooth, so that ambient motion
// alone never asks for more frames than that, however often the pointer wakes the scene.
func (a *ambience) advance(dt float32, smooth bool) {
	const shortestStep, longestStep, rampTime = 1. / 30, .1, 1.5
	a.pending += dt
	if a.pending < shortestStep && !smooth {
		return
	}
	dt = min(a.pending, longestStep) // time spent asleep is not caught up with
	a.pending = 0
	a.speed = ease.Toward(a.speed, geom.OneIf(a.allowed), dt/rampTime)
	a.time += a.speed * dt
}

// SetAmbient says whether the place's ambient motion may run. It eases in, and dies away.
func (s *Scene) SetAmbient(allowed bool) { s.ambience.allowed = allowed }

// Stirring reports whether ambient motion wants more frames. Moving does not count it.
func (s *Scene) Stirring() bool {
	stirs := s.camera.Island || s.league.Inhabited()
	return stirs && !s.look.ReducedMotion && (s.ambience.allowed || s.ambience.speed > 0)
}

// Showcase flies the camera to a low view of the whole place, or back down to the player's view, which
// it never changes. Before the first Draw it goes at once.
func (s *Scene) Showcase(on bool) {
	if on == s.showcase {
		return
	}
	s.showcase = on
	s.refresh()
}

// framing is what the camera shows in place of the player's view, if anything.
func (s *Scene) framing() camera.Framing {
	const driftDegrees, driftSeconds = 3, 60
	switch {
	case !s.showcase:
		return camera.Framing{}
	case !s.camera.Island:
		return camera.Framing{Yaw: 28, Pitch: 26, Distance: 36, Focus: geom.Vec{.1, -.3, 0}, Width: 13.6, Height: 8}
	}
	f := camera.Framing{Yaw: 28, Pitch: 21, Distance: 40, Focus: geom.Vec{.25, -1.85, 0}, Width: 17.2, Height: 13}
	f.Yaw += driftDegrees * geom.Wave(s.ambience.time/driftSeconds)
	return f
}

// place returns the island that the board is set into, or nil if it is bare.
func (s *Scene) place() *places.Place { return places.Of(s.look.Theme.Place) }

func (s *Scene) drawPlace(w *draw.World) {
	l := &s.camera.Lens
	w.Veil = s.veil()
	s.place().Draw(w, places.Moment{
		Eye: l.Eye(), Right: l.Right(), Up: l.Upward(), Faded: s.fader.Faded(), Lairs: s.camera.Lairs,
		Time: s.ambience.time, Answer: s.board.Script.Celebration(),
	})
}

// veil quietens the scenery behind a panel on the right of the stage. It lifts as the camera closes in,
// since a face is then so large that the veil would reach far into the stage.
func (s *Scene) veil() draw.Veil {
	const widestMargin, narrowestPanel, most = 50, 150, .88
	c := &s.camera
	stage := c.ShownStage()
	square := c.Lens.Focal / c.Lens.Distance
	panel := ease.Span(c.Window[0]-stage.Right(), widestMargin, narrowestPanel)
	afar := ease.Span(stage.W/square, 7, 10)
	across := func(squares float32) float32 { return 2*(stage.Right()+squares*square)/c.Window[0] - 1 }
	return draw.Veil{From: across(-.6), To: across(.15), Most: most * panel * afar}
}

// labelColor is that of the coordinates, which lie on the place's frame.
func (s *Scene) labelColor() draw.Color {
	if s.camera.Island {
		return s.place().Label
	}
	return s.look.Theme.Label
}
