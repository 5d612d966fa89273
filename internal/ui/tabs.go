package ui

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui/widget"
)

// Tab is one page of a dialog.
type Tab struct {
	ID, Label string
	Body      func(*draw.Rect)
}

// SetTabs gives the dialog several pages. It opens at the one that has its focus, or else the first.
func (d *Dialog) SetTabs(tabs ...Tab) {
	c := d.env.Widgets
	page := 0
	choices := make([]widget.Choice[int], len(tabs))
	for i, tab := range tabs {
		choices[i] = Choice(i, "tab-"+tab.ID, tab.Label)
		if choices[i].ID == d.Focus {
			page = i
		}
	}
	d.Focus = choices[page].ID
	d.Head = func(r *draw.Rect) {
		if widget.Choose(c, Row(r), &page, choices...) {
			c.Rewind(d.Name)
		}
		c.Rule(r.CutTop(1, Gap))
	}
	d.Body = func(r *draw.Rect) { tabs[page].Body(r) }
}
