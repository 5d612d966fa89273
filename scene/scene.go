// Package scene turns a position into a 3D picture: camera, animation and picking.
// It reads no clock and needs no window. Screen points are in whatever unit Resize is given.
package scene

import (
	"slices"
	"time"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/theme"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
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
	look   Look
	cues   []cue.Cue
	layout draw.Layout // as it will be once the script has played
	falls  [2]fall     // how each side's king lies, if it has fallen
	script script
	marks  draw.Highlights
	camera camera
	lens   lens
	fitted fitting
	window draw.Point
	stage  draw.Rect
	now    time.Time

	state   league.State // of the layout; empty in standard chess
	figures figures

	eased, wanted easing
	hand          vec // where the dragged piece is, or was let go
	handSquare    rules.Square
}

// New returns an empty board, seen from behind White at a pitch in degrees.
func New(look Look, pitch float32) *Scene {
	s := &Scene{look: look, marks: draw.NoHighlights(), camera: camera{view: view{0, pitch, 1}}}
	s.Resize(draw.Point{1, 1}, draw.Rect{W: 1, H: 1})
	return s
}

// SetLook changes the look at once.
func (s *Scene) SetLook(look Look) {
	s.look = look
	s.refresh()
}

// Resize fits the board into the stage, which is a part of the window.
func (s *Scene) Resize(window draw.Point, stage draw.Rect) {
	stage.W, stage.H = max(stage.W, 1), max(stage.H, 1)
	if window != s.window || stage != s.stage {
		s.window, s.stage = window, stage
		s.refresh()
	}
}

// Highlight sets what is marked on the board.
func (s *Scene) Highlight(marks draw.Highlights) {
	if marks.Selected != s.marks.Selected {
		s.eased.dots = 0
	}
	s.marks = marks
	s.refresh()
}

// Advance moves everything on to now, and returns the sounds that have fallen due since the last
// call. The slice is good until the scene is next used.
func (s *Scene) Advance(now time.Time) []cue.Cue {
	dt := float32(min(now.Sub(s.now), time.Minute).Seconds())
	s.now = now
	s.camera.advance(dt)
	s.playScript(dt, false)
	s.eased.follow(&s.wanted, dt)
	s.refresh()
	due := s.cues
	s.cues = s.cues[:0]
	return due
}

// Finish ends the move being shown, and the swing after it, at once.
func (s *Scene) Finish() {
	s.dropScript()
	if s.camera.swinging {
		s.camera.finish()
	}
	s.refresh()
}

// Busy reports whether a move, or the swing after it, is being shown.
func (s *Scene) Busy() bool { return s.script.length > 0 || s.camera.swinging }

// Moving reports whether anything at all is in motion.
func (s *Scene) Moving() bool { return s.Busy() || s.camera.moving() || s.eased != s.wanted }

// refresh derives all that follows from the state. Every change ends here, and so does all motion
// when motion is reduced.
func (s *Scene) refresh() {
	if s.look.ReducedMotion {
		s.dropScript()
		s.camera.finish()
	}
	s.lens = s.newLens(s.script.shotWeight())
	s.wanted = easing{dots: 1, mood: s.marks.Mood, lamp: s.marks.Lamp}
	if sq := s.marks.Selected; sq != rules.NoSquare {
		s.wanted.lift[sq] = 1
		if s.marks.Dragging {
			s.wanted.hand, s.handSquare, s.hand = 1, sq, s.handAt(s.marks.Pointer)
		}
	}
	for color, counts := range s.layout.Taken {
		s.wanted.shelves[color] = float32(min(slices.Max(counts[:]), 1))
	}
	for side := range s.wanted.shops {
		s.wanted.shops[side] = oneIf(shopOpen(&s.state, rules.Color(side)))
	}
	s.findObstacles(&s.wanted.fade)
	if s.look.ReducedMotion {
		s.eased = s.wanted
	}
}

// handAt is where a piece is held so that its body is under the pointer.
func (s *Scene) handAt(pointer draw.Point) vec {
	const reach = 4.6
	p, ok := s.lens.ray(pointer).level(.4)
	if !ok {
		return s.hand
	}
	return vec{max(-reach, min(p[0], reach)), 0, max(-reach, min(p[2], reach))}
}
