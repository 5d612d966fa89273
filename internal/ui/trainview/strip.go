package trainview

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui/widget"
)

// Step is how one segment of the progress strip stands.
type Step uint8

// The kinds of Step. They differ in shape as well as in colour.
const (
	Ahead Step = iota
	Current
	Passed
	Failed
)

func strip(c *widget.Context, r draw.Rect, steps []Step, share float32) {
	t := &c.Theme
	bar := r.Middle(r.W, 6)
	switch {
	case len(steps) > 0:
		for i, step := range steps {
			segment(c, bar.Column(i, len(steps), min(4, bar.W/float32(4*len(steps)))), step)
		}
	case share > 0:
		c.Fill(bar, 3, t.Control)
		c.Fill(bar.CutLeft(max(6, bar.W*min(share, 1)), 0), 3, c.Gold())
	default:
		c.Rule(r.Middle(r.W, 1))
	}
}

func segment(c *widget.Context, r draw.Rect, step Step) {
	t := &c.Theme
	switch step {
	case Ahead:
		c.Fill(r.Inset(0, 1), 2, t.Control.Mix(t.Quiet, .2))
	case Current:
		c.Fill(r.Inset(0, -1), 4, t.Text)
	case Passed:
		c.Fill(r, 3, c.Gold())
	case Failed:
		c.Stroke(r.Inset(0, -1), 4, 2, t.Alarm())
	}
}
