package panel

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
)

const chipMedal, chipPadding, chipSpace = 22, 3, 6

var (
	chipStyle     = widget.Style{Size: 13, Bold: true}
	badgeStyle    = widget.Style{Size: 12, Bold: true, Align: .5}
	holdingsStops = [...]string{"holdings-white", "holdings-black"}
)

// Holdings shows a side's gold at the end of a card's first line, and its powers at the end of the second.
func (p *panel) Holdings(first, second draw.Rect, wanted float32, side rules.Color) (draw.Rect, draw.Rect) {
	c := p.env.Widgets
	d := p.gauges()
	id := holdingsStops[side]
	both := draw.Rect{X: first.X, Y: first.Y, W: first.W, H: second.Bottom() - first.Y}
	c.Stop(id, d.summary[side], both.Middle(both.W, touch))
	if focused, ok := c.Focused(); ok && focused.ID == id {
		c.Stroke(both.Inset(-4, -2), 6, 2, c.Theme.Accent.Mix(c.Theme.Text, .25))
		p.tips.pointed = d.summary[side]
	}

	const roomForWords = 200
	gold := &d.gold[side]
	caption := gold.short
	if first.W >= roomForWords {
		caption = gold.long
	}
	p.chip(first.CutRight(p.chipWidth(caption), gap/2), gold, caption)
	p.powers(&second, second.W-wanted, d.powers[side])
	return first, second
}

// powers cuts them all off the end of a line, however little of it is spare: with words if those fit, or
// else with numbers, which at the tightest lie over the emblems.
func (p *panel) powers(line *draw.Rect, spare float32, all []gauge) {
	const leastBadged, mostBadged = 18, chipMedal + chipSpace
	var inWords, inNumbers float32
	for i := range all {
		inWords += p.chipWidth(all[i].long) + chipSpace
		inNumbers += p.chipWidth(all[i].short) + chipSpace
	}
	for i := len(all) - 1; i >= 0; i-- {
		g := &all[i]
		switch {
		case inWords <= spare:
			p.chip(line.CutRight(p.chipWidth(g.long), chipSpace), g, g.long)
		case inNumbers <= spare:
			p.chip(line.CutRight(p.chipWidth(g.short), chipSpace), g, g.short)
		default:
			width := min(max(spare/float32(len(all)), leastBadged), mostBadged)
			p.badged(line.CutRight(width, 0), g)
		}
	}
}

func (p *panel) chipWidth(caption string) float32 {
	return chipMedal + chipPadding + p.env.Widgets.Width(caption, chipStyle) + 1
}

// chip draws a gauge with a caption beside its emblem.
func (p *panel) chip(r draw.Rect, g *gauge, caption string) {
	p.offerTip(r.Inset(-chipSpace/2, 0), "", g.tip)
	p.medal(r.CutLeft(chipMedal, chipPadding).Middle(chipMedal, chipMedal), g)
	p.env.Widgets.Text(r, caption, chipStyle)
}

// badged draws a gauge with its number over its emblem's corner, as far clear of that as r allows.
func (p *panel) badged(r draw.Rect, g *gauge) {
	const badgeHeight = 12
	c := p.env.Widgets
	p.offerTip(r, "", g.tip)
	side := min(chipMedal, r.W)
	medal := draw.Rect{X: r.X, Y: r.Center()[1] - side/2, W: side, H: side}
	p.medal(medal, g)
	width := c.Width(g.short, badgeStyle) + 4
	badge := draw.Rect{X: min(medal.Right()-3, r.Right()-width), Y: medal.Bottom() - badgeHeight, W: width, H: badgeHeight}
	c.Fill(badge, 4, c.Theme.Panel)
	c.Text(badge, g.short, badgeStyle)
}
