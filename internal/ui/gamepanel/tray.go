package gamepanel

import (
	"grandmastergrid/internal/draw"
)

// tray cuts the model's tray off the bottom of r: as many options to a row as their labels allow, or one row of icons where height is short.
func (p *Panel) tray(r *draw.Rect) {
	const rowHeight, leastWidth = touch + gap/2, 140
	options := p.model.Tray
	if len(options) == 0 {
		return
	}
	columns := max(1, min(int(r.W/leastWidth), len(options)/2))
	rows := (len(options) + columns - 1) / columns
	terse := r.H < float32(rows)*rowHeight
	if terse {
		columns = len(options)
		rows = 1
	}
	area := r.CutBottom(float32(rows)*rowHeight, 0).Inset(gap, 0)
	var row draw.Rect
	for i, o := range options {
		if i%columns == 0 {
			row = area.CutTop(touch, gap/2)
		}
		o.Terse = terse
		p.env.Button(row.Column(i%columns, columns, gap/2), o.Button, o.Press)
	}
}
