package scene

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/geom"
)

// Orbit turns the camera by a drag of the pointer.
func (s *Scene) Orbit(delta draw.Point) {
	s.camera.Drag(delta)
	s.refresh()
}

// Fling lets the camera coast on from a drag that ended at this velocity. A zero one stops it.
func (s *Scene) Fling(velocity draw.Point) {
	s.camera.Fling(velocity)
	s.refresh()
}

// Zoom comes nearer by a factor above 1.
func (s *Scene) Zoom(factor float32) {
	s.camera.ZoomBy(factor)
	s.refresh()
}

// Face glides behind a side's pieces, at a pitch in degrees, and undoes any zoom.
func (s *Scene) Face(side rules.Color, pitch float32) {
	s.camera.Face(side, pitch)
	s.refresh()
}

// Swing goes round behind a side's pieces once the move being shown is over. It keeps pitch and zoom.
// From a battle the camera goes straight on, and does not come back first.
func (s *Scene) Swing(side rules.Color) {
	const wayOn = .95 // seconds from a battle's view to the other player's
	script := &s.board.Script
	shot := &script.Shot
	if script.Fighters[0].Kind != rules.NoKind && script.Elapsed < shot.Enter {
		s.camera.Cut(side, (shot.Enter+shot.Leave)/2-script.Elapsed)
		shot.TurnEnd = shot.Leave + wayOn
		script.Last(shot.TurnEnd)
	} else {
		s.camera.Swing(side, script.Left())
	}
	s.refresh()
}

// Camera returns the yaw, which is 0 behind White and 180 behind Black, the pitch and the distance.
func (s *Scene) Camera() (yaw, pitch, distance float32) {
	yaw = geom.Wrap(s.camera.Shown.Yaw, 360)
	if yaw < 0 {
		yaw += 360
	}
	return yaw, s.camera.Shown.Pitch, s.camera.Lens.Distance
}

// HoldCloseUp keeps the camera still at the close-up of the scene that has just begun, from its first
// moment to its last. A slaying cuts to the whole board when the monster has fallen, to show who gets the
// prize. It does nothing in a scene without a close-up.
func (s *Scene) HoldCloseUp() {
	s.board.Script.Shot.Hold()
	s.refresh()
}
