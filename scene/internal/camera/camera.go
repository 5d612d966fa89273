// Package camera says from where the board is seen, and which square a pointer means.
package camera

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/scene/internal/geom"
)

// Camera is the player's view of the board in a window, with the shot of any scene laid over it.
type Camera struct {
	Orbit
	Window draw.Point
	Stage  draw.Rect // the part of the window that the board is fitted into
	Island bool      // the board is set into an island, and leaves a margin in which that is seen

	// Update derives these.
	Shown View // the player's view with the shot laid over it
	Lens  Lens

	fitted   fitting
	showcase showcase
}

// Shot is a scene's own camera. It is laid over the player's, which it never changes.
type Shot struct {
	Weight     func(t float32) float32 // 0 is the player's view; nil for no shot
	Yaw, Pitch float32                 // degrees added
	Magnify    float32
	Focus      geom.Vec
}

// WeightAt says how far the camera has moved into the shot at a time.
func (s *Shot) WeightAt(t float32) float32 {
	if s.Weight == nil {
		return 0
	}
	return s.Weight(t)
}

// Update derives the lens, with a shot at a weight from 0 to 1.
func (c *Camera) Update(shot *Shot, weight float32) {
	defer c.overlayShowcase()
	c.Shown = c.View
	c.Shown.Yaw += shot.Yaw * weight
	c.Shown.Pitch += shot.Pitch * weight
	c.Lens = c.fitted.to(c.Shown, c.Window, c.Stage, c.Island)
	if weight == 0 {
		return
	}
	l := &c.Lens
	goal := l.Project(shot.Focus)
	goal = goal.Add(c.Stage.Center().Sub(goal).Mul(weight))
	l.Focal *= ease.Mix(1, shot.Magnify, weight)
	l.axis = l.axis.Add(goal.Sub(l.Project(shot.Focus)))
}

// RestLike makes c the camera that another will be once its shot and its swing are over.
func (c *Camera) RestLike(other *Camera) {
	c.Orbit = other.Orbit
	if c.Swinging() {
		c.Finish()
	}
	c.Window = other.Window
	c.Stage = other.Stage
	c.Island = other.Island
	if c.View == other.Shown {
		c.fitted = other.fitted // This spares a second search for the same lens.
	}
	c.Update(&Shot{}, 0)
}
