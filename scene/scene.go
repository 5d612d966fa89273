// Package scene turns a position into a 3D picture: camera, animation and picking.
// It reads no clock and needs no window. Screen points are in whatever unit Resize is given.
//
// It is a thin face over its internal packages: camera, anim, fight, ending, places and leagueview.
package scene

import (
	"time"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/theme"
	"grandmastergrid/models"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/camera"
	"grandmastergrid/scene/internal/ending"
	"grandmastergrid/scene/internal/leagueview"
	"grandmastergrid/scene/internal/places"
)

// Look is how the player wants things shown.
type Look struct {
	Theme         theme.Theme
	Style         models.Style
	Coordinates   bool
	Dots          bool
	ReducedMotion bool
}

// Scene is a board with pieces, seen through a camera.
type Scene struct {
	look     Look
	camera   camera.Camera
	board    anim.Board
	league   *leagueview.View
	ending   *ending.View
	resting  restingSolids
	ambience ambience
	fader    places.Fader
	showcase bool
	now      time.Time
	cues     []cue.Cue // that have fallen due since the last Advance

	arrivingStars draw.Squares // those that the script shows
}

// New returns an empty board, seen from behind White at a pitch in degrees.
func New(look Look, pitch float32) *Scene {
	s := &Scene{}
	s.camera.View = camera.View{Pitch: pitch, Zoom: 1}
	s.camera.Window = draw.Point{1, 1}
	s.camera.Stage = draw.Rect{W: 1, H: 1}
	s.board.Theme = &s.look.Theme
	s.board.Camera = &s.camera
	s.board.Marks.Highlights = draw.NoHighlights()
	s.league = leagueview.New(&s.board)
	s.ending = ending.New(&s.board)
	s.resting = restingSolids{board: &s.board, league: s.league}
	s.SetLook(look)
	return s
}

// SetLook changes the look at once.
func (s *Scene) SetLook(look Look) {
	s.look = look
	s.board.Style = look.Style
	s.camera.Island = look.Theme.Place.Island()
	s.refresh()
}

// Resize fits the board into the stage, which is a part of the window.
func (s *Scene) Resize(window draw.Point, stage draw.Rect) {
	stage.W = max(stage.W, 1)
	stage.H = max(stage.H, 1)
	if window == s.camera.Window && stage == s.camera.Stage {
		return
	}
	s.camera.Window = window
	s.camera.Stage = stage
	s.refresh()
}

// Highlight sets what is marked on the board.
func (s *Scene) Highlight(marks draw.Highlights) {
	s.board.Marks.Set(marks)
	s.refresh()
}

// Advance moves everything on to now, and returns the sounds that have fallen due since the last
// call. The slice is good until the scene is next used.
func (s *Scene) Advance(now time.Time) []cue.Cue {
	dt := float32(min(now.Sub(s.now), time.Minute).Seconds())
	s.now = now
	s.camera.Advance(dt)
	s.camera.Fly(dt)
	if s.Stirring() {
		s.ambience.advance(dt, s.Moving())
	}
	s.cues = s.board.Script.Advance(dt, s.camera.Lens.Right(), s.cues)
	s.board.Marks.Advance(dt)
	s.refresh()
	s.fader.Advance(dt)
	due := s.cues
	s.cues = s.cues[:0]
	return due
}

// Finish ends the move being shown, and the swing after it, at once.
func (s *Scene) Finish() {
	s.dropScript()
	s.camera.Land()
	if s.camera.Swinging() {
		s.camera.Finish()
	}
	s.refresh()
	s.fader.Finish()
}

// Busy reports whether a move, or the swing after it, is being shown.
func (s *Scene) Busy() bool { return s.board.Script.Playing() || s.camera.Swinging() }

// Moving reports whether anything at all is in motion.
func (s *Scene) Moving() bool {
	return s.Busy() || s.camera.Moving() || s.camera.Flying() || s.fader.Moving() || s.board.Marks.Moving()
}

func (s *Scene) dropScript() {
	if s.board.Script.Shot.TurnEnd > 0 { // The shot was carrying the camera to the other player.
		s.camera.Finish()
	}
	s.cues = s.board.Script.Drop(s.camera.Lens.Right(), s.cues)
}

// refresh derives all that follows from the state. Every change ends here, and so does all motion
// when motion is reduced.
func (s *Scene) refresh() {
	s.camera.Frame(s.framing())
	if s.look.ReducedMotion {
		s.dropScript()
		s.camera.Land()
		s.camera.Finish()
	}
	script := &s.board.Script
	s.camera.Update(&script.Shot, script.Elapsed)
	s.resting.camera.RestLike(&s.camera)
	s.fader.Look(s.place(), s.camera.Lens.Eye())

	marks := &s.board.Marks
	marks.Want(&s.resting.camera.Lens, &s.board.Layout.Taken)
	marks.Wanted.Shops = s.league.OpenShops()
	marks.WantFaded(s.picker().Obstacles())
	if s.look.ReducedMotion {
		marks.Eased = marks.Wanted
		s.fader.Finish()
	}
}
