package panel

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/league/sentences"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
)

var (
	captionStyle  = widget.Style{Size: 12, Bold: true, Align: .5}
	chipStyle     = widget.Style{Size: 13, Bold: true}
	holdingsStops = [...]string{"holdings-white", "holdings-black"}
)

const chipIcon, chipSpace = 18, 8

func (p *panel) gauges() *dashboard { return p.dashboard.Of(p.position, newDashboard) }

func (p *panel) StripHeight() float32 { return touch + gap }

// Strip shows the monsters, the sword, the rooks' range and the shop.
func (p *panel) Strip(r draw.Rect) draw.Rect {
	c := p.env.Widgets
	d := p.gauges()
	padding := max(0, min(gap, r.H-3*touch-gap/2)) // the moves need two rows
	strip := r.CutTop(touch+padding, 0).Inset(gap, padding/2)
	cells := len(d.objectives) + 1
	for i, g := range d.objectives {
		cell := strip.Column(i, cells, 2)
		c.Cell(cell, g.id, g.tip, widget.Flat)
		p.stacked(cell, g)
	}

	shop := gauge{id: "shop", caption: "Shop", lit: d.canBuy && p.turn.Acting, emblem: emblem{icon: icons.ActionStore}}
	tone := widget.Plain
	if shop.lit {
		tone = widget.Primary
	}
	cell := strip.Column(cells-1, cells, 2)
	if c.Cell(cell, shop.id, shop.caption, tone) {
		p.toggleShop()
	}
	if !p.shopping() {
		shop.tip = sentences.ShopTip
	}
	p.stacked(cell, shop)
	c.Rule(r.Inset(2*gap, 0))
	return r
}

// stacked draws a gauge with its caption under its icon.
func (p *panel) stacked(r draw.Rect, g gauge) {
	c := p.env.Widgets
	p.offerTip(r, g.id, g.tip)
	style := captionStyle
	if !g.lit {
		style.Color = c.Theme.Quiet
	}
	c.Text(r.CutBottom(17, 0), g.caption, style)

	opacity := c.Opacity
	if !g.lit {
		c.Opacity *= .55
	}
	g.emblem.draw(p.env, r.Inset(0, 1), 24)
	c.Opacity = opacity
}

// Holdings shows a side's gold at the end of a card's first line, and the rest on its second.
func (p *panel) Holdings(first, second draw.Rect, side rules.Color) (draw.Rect, bool) {
	c := p.env.Widgets
	d := p.gauges()
	id := holdingsStops[side]
	both := draw.Rect{X: first.X, Y: first.Y, W: first.W, H: first.H + second.H}
	c.Stop(id, d.summary[side], both.Middle(both.W, touch))
	if focused, ok := c.Focused(); ok && focused.ID == id {
		c.Stroke(both.Inset(-4, -2), 6, 2, c.Theme.Accent.Mix(c.Theme.Text, .25))
		p.tips.pointed = d.summary[side]
	}
	// Chips that the second line has no room for join the gold on the first.
	for i, g := range d.holdings[side] {
		width := chipIcon + 2 + c.Width(g.caption, chipStyle) + 1
		if i > 0 && width <= second.W {
			p.chip(second.CutLeft(width, chipSpace), g)
		} else if width+4*gap <= first.W {
			p.chip(first.CutRight(width, chipSpace), g)
		}
	}
	return first, true
}

// chip draws a gauge with its caption beside its icon.
func (p *panel) chip(r draw.Rect, g gauge) {
	c := p.env.Widgets
	p.offerTip(r.Inset(-chipSpace/2, 0), "", g.tip)
	opacity := c.Opacity
	if !g.lit {
		c.Opacity *= .5
	}
	g.emblem.draw(p.env, r.CutLeft(chipIcon, 2), chipIcon)
	c.Text(r, g.caption, chipStyle)
	c.Opacity = opacity
}
