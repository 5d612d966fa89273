package ui

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui/widget"
)

// The grid, in interface units.
const (
	Touch = widget.Touch
	Gap   = widget.Gap
)

// PanelOpacity is that of a panel that stands on the backdrop.
const PanelOpacity = .96

// The smallest windows, in units, that each layout fits.
var (
	leastLandscape = draw.Point{720, 400}
	leastPortrait  = draw.Point{400, 680}
)

// Resize sets the framebuffer's size, the display's own scale and the player's, and returns the pixels
// to a unit. Large windows enlarge the interface, and it shrinks rather than clip.
func (e *Env) Resize(pixels draw.Point, displayScale, playerScale float32) float32 {
	w := max(pixels[0], 1)
	h := max(pixels[1], 1)
	forSize := min(max(w, h)/1600, min(w, h)/900)
	fitsLandscape := min(w/leastLandscape[0], h/leastLandscape[1])
	fitsPortrait := min(w/leastPortrait[0], h/leastPortrait[1])

	c := e.Widgets
	c.Scale = min(max(displayScale, forSize)*playerScale, max(fitsLandscape, fitsPortrait))
	c.Size = draw.Point{w, h}.Mul(1 / c.Scale)
	return c.Scale
}

// Portrait reports whether panels stand above and below the board, rather than beside it.
func (e *Env) Portrait() bool {
	size := e.Widgets.Size
	return size[0] < leastLandscape[0]-.5 || size[1] > size[0]
}

// Roomy reports whether the window is large enough for wide margins and tall cards.
func (e *Env) Roomy() bool { return min(e.Widgets.Size[0], e.Widgets.Size[1]) >= 600 }

// Margin is the space round the window's edge, and between the board and a panel.
func (e *Env) Margin() float32 {
	if e.Roomy() {
		return 2 * Gap
	}
	return Gap
}

// BoardHeight is how much of a portrait window the board needs to span its width.
func (e *Env) BoardHeight() float32 { return (e.Widgets.Size[0] - Gap) * e.BoardAspect }

// FullWidth widens a box into the window's margins.
func (e *Env) FullWidth(r draw.Rect) draw.Rect {
	r.X = Gap / 2
	r.W = e.Widgets.Size[0] - Gap
	return r
}

// Round returns the nearest whole number to a positive one.
func Round(v float32) float32 { return float32(int(v + .5)) }
