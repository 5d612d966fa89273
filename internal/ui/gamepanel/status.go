package gamepanel

import (
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui/widget"
)

const (
	statusMarkWidth = 24
	busyDotsWidth   = 32
	busyBeat        = 300 * time.Millisecond
)

func (p *Panel) statusWidth() float32 {
	width := statusMarkWidth + p.env.Widgets.Width(p.model.Status, widget.Strong) + 1
	if p.model.Busy {
		width += busyDotsWidth
	}
	return width
}

// status says whose turn it is, or how the game ended.
func (p *Panel) status(r draw.Rect) {
	c := p.env.Widgets
	g := p.model.Game
	position := g.Shown().After
	text := p.model.Status
	style := widget.Strong
	color := c.Theme.Pieces[position.Actor()]
	if g.Live() && g.Outcome.Over() {
		color = c.Theme.Accent
	} else if position.InCheck() && text == g.Rules.Turn(position) {
		style.Color = c.Theme.Alarm()
	}
	mark := r.CutLeft(14, statusMarkWidth-14).Middle(14, 14)
	c.Fill(mark, 7, color)
	c.Stroke(mark, 7, 1, c.Theme.Quiet)
	c.Text(r, text, style)
	if p.model.Busy {
		r.CutLeft(c.Width(text, style), gap)
		p.busyDots(r)
	}
}

func (p *Panel) busyDots(r draw.Rect) {
	c := p.env.Widgets
	beat := p.env.Now.Truncate(busyBeat)
	p.env.WakeAt(beat.Add(busyBeat))
	lit := int(beat.UnixMilli() / busyBeat.Milliseconds() % 3)
	for i := range 3 {
		color := c.Theme.Quiet.Fade(.5)
		if i == lit {
			color = c.Theme.Accent
		}
		c.Fill(r.CutLeft(6, 3).Middle(6, 6), 3, color)
	}
}
