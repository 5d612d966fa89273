package puzzle

import (
	"slices"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/trainview"
	"grandmastergrid/internal/ui/widget"
)

const (
	leastCard = 64
	mostCard  = 136
)

// card is the score of a mode.
type card struct {
	caption, value, change, aside string
	note                          string // stands in for the graph
	rising                        bool
	graph                         []int
}

func (k *card) layout(c *widget.Context, r draw.Rect) {
	big := widget.Style{Size: 26, Bold: true}
	c.Fill(r, widget.Radius, c.Theme.Control.Fade(.6))
	r = r.Inset(12, ui.Gap)
	head := r.CutTop(leastCard-2*ui.Gap, ui.Gap/2)
	captions := head.CutTop(18, 0)
	c.Text(captions, k.caption, c.Quiet())
	aside := c.Quiet()
	aside.Align = 1
	c.Text(captions, k.aside, aside)
	c.Text(head.CutLeft(c.Width(k.value, big)+1, ui.Gap), k.value, big)
	tone := trainview.Wrong
	if k.rising {
		tone = trainview.Right
	}
	c.Text(head, k.change, widget.Style{Size: 17, Bold: true, Color: tone.Color(c)})
	switch {
	case len(k.graph) > 1 && r.H >= 24:
		layoutGraph(c, r, k.graph)
	case r.H >= c.Height(k.note, c.Quiet(), r.W):
		c.Paragraph(&r, k.note, c.Quiet())
	}
}

// layoutGraph draws a bar for each value, the latest in gold, and stubs for those to come.
func layoutGraph(c *widget.Context, r draw.Rect, values []int) {
	const leastRange, leastBars = 100, 20
	top := slices.Max(values)
	bottom := min(slices.Min(values), top-leastRange)
	bars := max(len(values), leastBars)
	for i := range bars {
		bar := r.Column(i, bars, 2)
		if i >= len(values) {
			c.Fill(bar.CutBottom(3, 0), 1, c.Theme.Quiet.Fade(.2))
			continue
		}
		height := ui.Round(r.H * (.25 + .75*float32(values[i]-bottom)/float32(top-bottom)))
		color := c.Theme.Action
		if i == len(values)-1 {
			color = c.Gold()
		}
		c.Fill(bar.CutBottom(height, 0), 2, color)
	}
}
