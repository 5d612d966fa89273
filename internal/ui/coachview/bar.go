package coachview

import (
	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
)

// SideColors stand for White and Black in a bar or a graph.
var SideColors = [...]draw.Color{draw.Hex(0xf1efe8), draw.Hex(0x2b3038)}

// Share is how much of the evaluation bar a score gives to White.
func Share(score coach.Score) float32 {
	share := float32(score.Win(rules.White)) / 100
	if _, mate := score.Mate(); mate {
		return ui.Round(share)
	}
	return share
}

// Bar draws the evaluation bar. The side that is near fills an upright one from below, and a level one from the left.
func Bar(c *widget.Canvas, r draw.Rect, whiteShare float32, near rules.Color) {
	share := whiteShare
	if near == rules.Black {
		share = 1 - share
	}
	c.Fill(r.Inset(-2, -2), 8, c.Theme.Panel)
	c.Fill(r, 6, SideColors[near.Other()])
	var middle draw.Rect
	if r.W > r.H {
		middle = r.Middle(2, r.H+4)
		c.Fill(r.CutLeft(r.W*share, 0), 6, SideColors[near])
	} else {
		middle = r.Middle(r.W+4, 2)
		c.Fill(r.CutBottom(r.H*share, 0), 6, SideColors[near])
	}
	c.Fill(middle, 0, c.Theme.Accent)
}
