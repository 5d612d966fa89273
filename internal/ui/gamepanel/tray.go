package gamepanel

import (
	"grandmastergrid/internal/draw"
)

// tray cuts the model's tray off the bottom of r: two options to a row, or one row of icons where height is short.
func (p *Panel) tray(r *draw.Rect) {
	const rowHeight = touch + gap/2
	options := p.model.Tray
	if len(options) == 0 {
		return
	}
	columns := 2
	rows := (len(options) + 1) / 2
	if r.H < float32(rows)*rowHeight {
		columns = len(options)
		rows = 1
	}
	area := r.CutBottom(float32(rows)*rowHeight, 0).Inset(gap, 0)
	var row draw.Rect
	for i, o := range options {
		if i%columns == 0 {
			row = area.CutTop(touch, gap/2)
		}
		o.Terse = rows == 1
		p.env.Button(row.Column(i%columns, columns, gap/2), o.Button, o.Press)
	}
}
