package widget

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
)

// Number describes a whole number that the player sets.
type Number struct {
	ID, Label       string
	Shown           string // the value in words
	Low, High, Step int
	Ramp            []draw.Color // a slider's track, if not the usual
}

// Stepper shows a value between a minus and a plus button.
func (c *Context) Stepper(r draw.Rect, n Number, value *int) {
	c.Fill(r, Radius, c.Theme.Control.Fade(.5))
	c.Text(c.Steps(r, n, value, icons.ContentRemove, icons.ContentAdd), n.Shown, Strong.Centered())
}

// Steps sets a button at each end of r, whose ids end in -less and -more, and returns the space between them.
func (c *Context) Steps(r draw.Rect, n Number, value *int, less, more []byte) draw.Rect {
	step := func(at draw.Rect, id, says string, icon []byte, by int) {
		next := max(n.Low, min(*value+by, n.High))
		opacity := c.Opacity
		if next == *value {
			c.Opacity *= .4 // it stays a control, so that the focus is not lost at the end of the range
		}
		if c.Button(at, Button{ID: n.ID + id, Label: n.Label + " " + n.Shown + says, Icon: icon, Terse: true}) {
			*value = next
		}
		c.Opacity = opacity
	}
	step(r.CutLeft(Touch, 2), "-less", ", less", less, -n.Step)
	step(r.CutRight(Touch, 2), "-more", ", more", more, n.Step)
	return r
}

// Slider sets a value by dragging or by the arrow keys.
func (c *Context) Slider(r draw.Rect, n Number, value *int) {
	s := c.control(n.ID, n.Label+", "+n.Shown, r, takesSideways|takesDrag)
	s.pressed = false
	c.plate(r, Flat, s)
	r = r.Inset(Gap, 0)
	c.Text(r.CutLeft(80, Gap), n.Label, Body)
	c.Text(r.CutRight(40, Gap), n.Shown, Style{Size: 13, Color: c.Theme.Quiet, Align: 1})
	track := r.Middle(r.W-16, 6)
	span := float32(n.High - n.Low)

	key := c.key(s)
	switch {
	case key != 0:
		*value += stride(key, n.Step, 0, n.High-n.Low)
	case s.addressed && (c.event.Kind != event.Press || c.pointer[0] > r.X-Gap):
		if c.event.Kind != event.Tap {
			*value = n.Low + int(round((c.pointer[0]-track.X)/track.W*span/float32(n.Step)))*n.Step
		}
	}
	*value = max(n.Low, min(*value, n.High))

	done := track
	done.W *= float32(*value-n.Low) / span
	if n.Ramp == nil {
		c.Fill(track, 3, c.Theme.Control.Mix(c.Theme.Quiet, .25))
		c.Fill(done, 3, c.Theme.Action.Mix(c.Theme.Text, .2))
	}
	for i := 1; i < len(n.Ramp); i++ {
		c.box(track.Inset(0, -3).Column(i-1, len(n.Ramp)-1, 0), 0, 0, 0, n.Ramp[i-1], n.Ramp[i])
	}
	knob := draw.Rect{X: done.Right(), Y: track.Center()[1]}.Middle(20, 20)
	c.Fill(knob.Inset(-2, -2), 12, c.Theme.Panel)
	c.Fill(knob, 10, c.Theme.Text)
}

// Progress paints a bar that is the given share full.
func (c *Context) Progress(r draw.Rect, share float32) {
	r = r.Middle(r.W, 8)
	c.Fill(r, 4, c.Theme.Control)
	r.W *= min(share, 1)
	c.Fill(r, 4, c.Theme.Accent)
}

// Scrub is a control that the caller paints. While it is pressed or dragged, it returns how far along
// a track the pointer is, from 0 to 1. The keyboard must have another way to the same end.
func (c *Context) Scrub(r, track draw.Rect, id, label string) (share float32, ok bool) {
	reach := c.Reach
	c.Reach = max(reach, PointerOnly)
	s := c.control(id, label, r, takesDrag)
	c.Reach = reach
	if s.hovered {
		c.Stroke(r, 6, 1, c.Theme.Quiet)
	}
	return max(0, min((c.pointer[0]-track.X)/track.W, 1)), s.addressed
}
