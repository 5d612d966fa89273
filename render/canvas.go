package render

import (
	"image"

	"grandmastergrid/internal/draw"
)

// canvas is where a world is drawn at one tier, away from the window.
type canvas struct {
	samples, resolved target
	tier              Tier
}

func newCanvas(size image.Point, tier Tier) canvas {
	var samples int32
	if tier == Full {
		samples = 4
	}
	return canvas{newWorldTarget(size, samples), newColorTarget(size, 0), tier}
}

func (c *canvas) release() {
	c.samples.release()
	c.resolved.release()
}

// paint leaves a world in the canvas's resolved target.
func (r *Renderer) paint(c *canvas, w *draw.World) {
	r.drawWorld(w, c.samples, c.tier)
	c.samples.copyTo(c.resolved, image.Point{})
}
