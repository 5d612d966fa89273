package boardview

import (
	"math"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/game"
	"grandmastergrid/rules"
	"grandmastergrid/scene"
)

// gesture is what the press under way is doing.
type gesture uint8

const (
	idle      gesture = iota
	pressing          // it has not moved yet
	holding           // it is dragging, with no piece that can be picked up yet
	carrying          // the selected piece follows it
	orbiting          // the camera follows it
	sketching         // it draws an arrow
)

// pointer turns presses and drags into squares for the selection, and into turns of the camera.
// A press on one of the player's own pieces is never lost, and never turns the camera.
type pointer struct {
	scene     *scene.Scene
	selection *selection

	gesture gesture
	at      draw.Point
	hover   rules.Square
	pressed rules.Square
	color   game.Color // of the shape being drawn

	// These describe the press under way.
	lifted     bool // it picked its piece up
	endedScene bool
	seenFrom   viewpoint // the camera's, before that scene ended
	mayOrbit   bool
}

type viewpoint struct{ yaw, pitch, distance float32 }

func (p *pointer) viewpoint() viewpoint {
	yaw, pitch, distance := p.scene.Camera()
	return viewpoint{yaw: yaw, pitch: pitch, distance: distance}
}

// interrupts reports whether an event should end the scene being shown. It must be asked before the
// scene ends, since it notes what the player was seeing.
func (p *pointer) interrupts(e event.Event) bool {
	switch e.Kind {
	case event.Press:
		p.endedScene = p.scene.Busy()
		p.seenFrom = p.viewpoint()
		return true
	case event.DragEnd:
		return p.hasPiece()
	}
	return false
}

func (p *pointer) hasPiece() bool { return p.gesture == holding || p.gesture == carrying }

func (p *pointer) isSketching() bool {
	return p.gesture == sketching && p.pressed != rules.NoSquare && p.hover != rules.NoSquare
}

func (p *pointer) handle(e event.Event) {
	switch e.Kind {
	case event.Leave:
		p.hover = rules.NoSquare
	case event.Hover:
		p.hover = p.scene.Pick(e.At)
	case event.Press:
		p.press(e)
	case event.Drag:
		p.drag(e)
	case event.Tap, event.DragEnd:
		p.release(e)
	case event.Cancel:
		p.gesture = idle
		p.selection.deselect()
	case event.Wheel:
		p.scene.Zoom(float32(math.Pow(1.1, float64(e.Delta[1]))))
	case event.Pinch:
		p.scene.Zoom(e.Factor)
	}
}

func (p *pointer) press(e event.Event) {
	s := p.selection
	p.scene.Fling(draw.Point{})
	p.gesture = pressing
	p.lifted = false
	p.at = e.At
	p.pressed = p.scene.Pick(e.At)
	p.mayOrbit = !p.mayMeanOwnPiece()
	p.endedScene = false
	switch {
	case e.Secondary || s.state.Pen != 0 && !s.state.Covered:
		p.gesture = sketching
		p.color = pressColor(e, s.state.Pen)
		p.hover = p.pressed
	case s.selectable.Has(p.pressed) && p.pressed != s.selected && !s.state.Free && !s.isTarget(p.pressed):
		p.lifted = true
		s.pickUp(p.pressed)
	}
}

// mayMeanOwnPiece reports whether a new press could be aimed at one of the player's pieces. During a
// scene a piece may be shown on any square and, if the camera is away from rest, anywhere in the window.
func (p *pointer) mayMeanOwnPiece() bool {
	if p.endedScene {
		return p.pressed != rules.NoSquare || p.seenFrom != p.viewpoint()
	}
	return p.selection.isOwn(p.pressed) || p.selection.selectable.Has(p.pressed)
}

func (p *pointer) drag(e event.Event) {
	if p.gesture == pressing {
		p.gesture = holding
		if p.mayOrbit {
			p.gesture = orbiting
		}
	}
	p.at = e.At
	p.hover = rules.NoSquare
	p.follow()
	if p.gesture == orbiting {
		p.scene.Orbit(e.Delta)
	}
}

// follow picks a held piece up as soon as that is allowed, and puts it back when it no longer is.
func (p *pointer) follow() {
	s := p.selection
	switch {
	case !p.hasPiece():
	case !s.selectable.Has(p.pressed):
		p.gesture = holding
	default:
		p.gesture = carrying
		s.selected = p.pressed
		s.refresh()
	}
}

// aim finds the square that a drag is over. The scene must have its highlights by then, since it
// lets a target be reached through a piece in front.
func (p *pointer) aim() {
	if p.gesture == carrying || p.gesture == sketching {
		p.hover = p.scene.Pick(p.at)
	}
}

func (p *pointer) release(e event.Event) {
	s := p.selection
	gesture := p.gesture
	sq := p.scene.Pick(e.At)
	p.gesture = idle
	p.hover = rules.NoSquare
	switch {
	case gesture == orbiting:
		p.scene.Fling(e.Velocity)
	case gesture == sketching:
		s.drawShape(game.Shape{Color: p.color, From: p.pressed, To: sq})
	case gesture == carrying && (sq != s.selected || s.state.Free):
		s.drop(sq)
	case gesture == holding && s.isStuck(p.pressed), gesture == pressing && !p.lifted:
		s.tap(p.pressed)
	}
}
