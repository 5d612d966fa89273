// Package camera says from where the board is seen, and which square a pointer means.
package camera

import "grandmastergrid/internal/draw"

// Camera is the player's view of the board in a window, with the shot of any scene laid over it.
type Camera struct {
	Orbit
	Window draw.Point
	Stage  draw.Rect // the part of the window that the board is fitted into
	Island bool      // the board is set into an island, and leaves a margin in which that is seen
	Lairs  bool      // League's lairs are beside the board, and have to be seen too

	// Update derives these.
	Shown View // the player's view with the shot laid over it
	Lens  Lens

	fitted   fitting
	showcase showcase
}

// Update derives the lens, with a shot laid over it at a time.
func (c *Camera) Update(shot *Shot, t float32) {
	c.Shown = c.View
	c.Lens = c.fit(c.View)
	c.overlay(shot, t)
	c.overlayShowcase()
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
	c.Lairs = other.Lairs
	if c.View == other.fitted.view {
		c.fitted = other.fitted // This spares a second search for the same lens.
	}
	c.Update(&Shot{}, 0)
}
