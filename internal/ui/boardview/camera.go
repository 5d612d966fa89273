package boardview

import (
	"slices"

	"grandmastergrid/internal/ui"
	"grandmastergrid/rules"
	"grandmastergrid/scene"
)

// Preset is one of the camera's usual heights.
type Preset struct {
	ID, Name, Says string
	pitch          float32
	aspect         float32 // the board's height on screen, for a width of 1
}

// Presets lists them in the order that the View button goes through.
var Presets = []Preset{
	{ID: "player", Name: "Player", Says: "Player view", pitch: 54, aspect: .84},
	{ID: "low", Name: "Low", Says: "Low view", pitch: 30, aspect: .6},
	{ID: "top", Name: "Top-down", Says: "Top-down view", pitch: 90, aspect: 1},
}

// Camera is the player's point of view: a side of the board and a preset, and any turn or zoom from there.
type Camera struct {
	env    *ui.Env
	scene  *scene.Scene
	side   rules.Color
	preset *string // the ID of a Preset, as the settings hold it
}

func presetIndex(id string) int {
	return max(0, slices.IndexFunc(Presets, func(p Preset) bool { return p.ID == id }))
}

// Preset returns the preset in use.
func (c *Camera) Preset() Preset { return Presets[presetIndex(*c.preset)] }

// Aspect returns the board's height on screen, for a width of 1.
func (c *Camera) Aspect() float32 { return c.Preset().aspect }

// NextPreset goes on to the next preset.
func (c *Camera) NextPreset() {
	*c.preset = Presets[(presetIndex(*c.preset)+1)%len(Presets)].ID
	c.env.Notices.Announce(c.Preset().Says)
}

// Side returns the side that is nearest the player.
func (c *Camera) Side() rules.Color { return c.side }

// Face glides behind a side's pieces, and undoes any turn or zoom.
func (c *Camera) Face(side rules.Color) {
	c.side = side
	c.scene.Face(side, c.Preset().pitch)
}

// Reset undoes any turn or zoom.
func (c *Camera) Reset() { c.Face(c.side) }

// Flip goes to the other side.
func (c *Camera) Flip() { c.Face(c.side.Other()) }

// Swing goes round behind a side's pieces once the move being shown is over. It keeps pitch and zoom.
func (c *Camera) Swing(side rules.Color) {
	c.side = side
	c.scene.Swing(side)
}

// Angles returns the yaw and the pitch in degrees, and the distance in squares.
func (c *Camera) Angles() (yaw, pitch, distance float32) { return c.scene.Camera() }

// shortcut returns what a letter does to the camera, or nil.
func (c *Camera) shortcut(letter rune) func() {
	const zoomStep = 1.15
	switch letter {
	case 'f':
		return c.Flip
	case 'v':
		return c.NextPreset
	case 'r':
		return c.Reset
	case '+', '=':
		return func() { c.scene.Zoom(zoomStep) }
	case '-':
		return func() { c.scene.Zoom(1 / zoomStep) }
	}
	return nil
}
