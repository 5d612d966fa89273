package panel

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/league/sentences"
	"grandmastergrid/internal/theme"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
)

const (
	shopButtonWidth = 52
	captionHeight   = 16
)

var captionStyle = widget.Style{Size: 12, Bold: true, Align: .5}

func (p *panel) gauges() *dashboard { return p.dashboard.Of(p.position, newDashboard) }

func (p *panel) StripHeight() float32 {
	if p.env.Roomy() {
		return touch + 3*gap
	}
	return touch + gap
}

// Strip shows the objectives, or else the shop's wares, and the button that changes between them.
func (p *panel) Strip(r draw.Rect) {
	strip := r.Inset(gap/2, min(gap, r.H-touch)/2)
	button := strip.CutRight(shopButtonWidth, 0)
	if p.shopping() {
		p.wares(strip)
	} else {
		p.objectives(strip)
	}
	p.shopButton(button)
	p.env.Widgets.Rule(r.CutBottom(0, 0).Inset(2*gap, 0))
}

// StripHeightIn shares a height with the moves, which need two rows. The shop needs only its question beside it.
func (p *panel) StripHeightIn(room float32) float32 {
	const questionHeight = 64
	height := min(p.StripHeight(), room)
	switch {
	case p.shopping():
		return max(height, min(waresHeight, room-questionHeight))
	case room > height && room < height+2*touch+gap/2:
		return touch
	}
	return height
}

func (p *panel) objectives(r draw.Rect) {
	all := p.gauges().objectives
	for i := range all {
		g := &all[i]
		cell := r.Column(i, len(all), 0)
		p.env.Widgets.Cell(cell, g.id, g.tip, widget.Flat)
		p.stacked(cell, g)
	}
}

func (p *panel) shopButton(r draw.Rect) {
	c := p.env.Widgets
	r = r.Inset(2, 0)
	if p.shopping() {
		leave := widget.Button{ID: "shop", Label: "Leave the shop", Icon: icons.NavigationClose, Terse: true, Tone: widget.Flat}
		p.env.Button(r, leave, p.toggleShop)
		return
	}
	tone := widget.Plain
	if p.gauges().canBuy && p.turn.Acting {
		tone = widget.Primary
	}
	shop := gauge{id: "shop", long: "Shop", tip: sentences.ShopTip}
	if c.Cell(r, shop.id, shop.long, tone) {
		p.toggleShop()
	}
	p.stacked(r, &shop)
}

// stacked draws a gauge with its caption under its emblem.
func (p *panel) stacked(r draw.Rect, g *gauge) {
	c := p.env.Widgets
	p.offerTip(r, g.id, g.tip)
	style := captionStyle
	switch {
	case g.foretold:
		style.Color = c.Gold()
	case g.waiting:
		style.Color = c.Theme.Quiet
	}
	caption := g.long
	if c.Width(caption, style) > r.W-gap {
		caption = g.short
	}
	r.CutBottom(2, 0)
	c.Text(r.CutBottom(captionHeight, 0), caption, style)
	side := ui.Round(r.H - 3)
	p.medal(r.Middle(side, side), g)
}

// medal fills a square with a gauge's emblem, inside its ring.
func (p *panel) medal(r draw.Rect, g *gauge) {
	c := p.env.Widgets
	ring := ui.Round(r.W / 12)
	switch {
	case g.share > 0:
		c.Fill(r, r.W/2, c.Theme.Text.Fade(.14))
		c.Pie(r, g.share, theme.Monsters[g.thing.Monster].Mix(c.Theme.Text, .2))
		r = r.Inset(ring, ring)
		c.Fill(r, r.W/2, c.Theme.Panel)
		r = r.Inset(1, 1)
	case g.foretold:
		c.Stroke(r, r.W/2, 1, c.Gold())
		r = r.Inset(ring, ring)
	default:
		r = r.Inset(ring-1, ring-1)
	}
	opacity := c.Opacity
	if g.waiting && !g.foretold {
		c.Opacity *= .45
	}
	p.emblems.paint(p.env, r, g.thing)
	c.Opacity = opacity
}
