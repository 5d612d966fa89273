package ui

import (
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/league/sentences"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// dashboard is what the panel shows of a League position.
type dashboard struct {
	arena    []gauge
	holdings [2][]gauge // gold first
	summary  [2]string
	canBuy   bool
}

// gauge is a figure with its icon and its explanation. One that is not lit has nothing to show yet.
type gauge struct {
	id, caption, tip string
	lit              bool
	emblem
}

func newDashboard(p *league.Position) *dashboard {
	s, d := p.State(), &dashboard{}
	due := func(turn int) string {
		if turn == 0 {
			return "–"
		}
		return fmt.Sprint("in ", sentences.Left(&s, turn))
	}
	for _, kind := range [...]league.MonsterKind{league.Dragon, league.Herald, league.Baron} {
		g := gauge{strings.ToLower(kind.String()), due(s.NextSpawn(kind)), sentences.MonsterTip(&s, kind), false, monsterEmblem(kind)}
		g.lit = s.NextSpawn(kind) > 0 && sentences.Left(&s, s.NextSpawn(kind)) <= 2
		for _, m := range s.Monsters {
			if m.Kind == kind {
				g.caption, g.lit = fmt.Sprint(m.HP, " hp"), true
			}
		}
		d.arena = append(d.arena, g)
	}
	sword := gauge{"sword", due(s.NextSword()), sentences.SwordTip(&s), s.Sword != rules.NoSquare, swordEmblem()}
	if sword.lit {
		sword.caption = s.Sword.String()
	}
	d.arena = append(d.arena, sword, gauge{"rook-range", fmt.Sprint(s.RookRange(), " sq"), sentences.RangeTip(&s), true, emblem{piece: rules.Rook}})
	for side := range rules.Color(2) {
		d.holdings[side] = holdings(&s, side)
		for i, g := range d.holdings[side] {
			if g.lit || i == 0 {
				d.summary[side] = strings.TrimSpace(d.summary[side] + " " + g.tip)
			}
		}
	}
	for _, kind := range wares {
		d.canBuy = d.canBuy || purchases(p, kind) != 0
	}
	return d
}

func holdings(s *league.State, side rules.Color) []gauge {
	own := &s.Sides[side]
	turns := func(until int) string { return strconv.Itoa(sentences.Left(s, until)) + "t" }
	stacks := gauge{"", strconv.Itoa(own.Stacks), sentences.StacksTip(s, side), own.Stacks > 0, monsterEmblem(league.Dragon)}
	if own.ElderUntil > 0 {
		stacks.caption = "Elder " + turns(own.ElderUntil)
	}
	all := []gauge{{"", strconv.Itoa(own.Gold), sentences.GoldTip(s, side), true, goldEmblem}, stacks}
	if own.Charges > 0 {
		all = append(all, gauge{"", strconv.Itoa(own.Charges), sentences.ChargesTip(s, side), true, swordEmblem()})
	}
	until := [...]int{league.Baron: own.BaronUntil}
	for sq, status := range s.Status {
		if s.Board[sq].Color == side {
			until[league.Herald] = max(until[league.Herald], int(status.HeraldUntil))
		}
	}
	for kind, turn := range until {
		if kind := league.MonsterKind(kind); turn > 0 {
			all = append(all, gauge{"", turns(turn), sentences.BuffTip(s, side, kind, turn), true, monsterEmblem(kind)})
		}
	}
	// The lead is last, as a crowded card can best spare it: a pawn's own tip tells it too.
	return append(all, gauge{"", fmt.Sprint("+", s.Lead(side)), sentences.LeadTip(s, side), s.Lead(side) >= 2, emblem{piece: rules.Pawn}})
}

func (a *arena) dashboard() *dashboard { return a.gauges.of(a.position(), newDashboard) }

var captionStyle = widget.Style{Size: 12, Bold: true, Align: .5}

// panel cuts the strip of monsters, sword, rook range and shop off the top of r.
func (a *arena) panel(r *draw.Rect) {
	c, d := a.c, a.dashboard()
	padding := max(0, min(gap, r.H-3*touch-gap/2)) // the history needs two rows
	strip := r.CutTop(touch+padding, 0).Inset(gap, padding/2)
	cells := len(d.arena) + 1
	for i, g := range d.arena {
		cell := strip.Column(i, cells, 2)
		c.Cell(cell, g.id, g.tip, widget.Flat)
		a.stacked(cell, g)
	}
	cell, tone := strip.Column(cells-1, cells, 2), widget.Plain
	if d.canBuy && a.acting() {
		tone = widget.Primary
	}
	if c.Cell(cell, "shop", "Shop", tone) {
		a.toggleShop()
	}
	shop := gauge{"shop", "Shop", sentences.ShopTip, tone == widget.Primary, emblem{icon: icons.ActionStore}}
	if a.shopping() {
		shop.tip = ""
	}
	a.stacked(cell, shop)
	c.Rule(r.Inset(2*gap, 0))
}

// stacked draws a gauge with its caption under its icon.
func (a *arena) stacked(r draw.Rect, g gauge) {
	a.explain(r, g.id, g.tip)
	style, opacity := captionStyle, a.c.Opacity
	if !g.lit {
		style.Color = a.c.Theme.Quiet
	}
	a.c.Text(r.CutBottom(17, 0), g.caption, style)
	if !g.lit {
		a.c.Opacity *= .55
	}
	a.emblem(r.Inset(0, 1), g.emblem, 24)
	a.c.Opacity = opacity
}

var holdingsStops = [...]string{"holdings-white", "holdings-black"}

// holdings shows a side's gold at the end of a card's first line, and the rest on its second.
func (a *arena) holdings(first *draw.Rect, second draw.Rect, side rules.Color) {
	const icon, space = 18, 8
	c, d, style := a.c, a.dashboard(), widget.Style{Size: 13, Bold: true}
	id, both := holdingsStops[side], draw.Rect{X: first.X, Y: first.Y, W: first.W, H: first.H + second.H}
	c.Stop(id, d.summary[side], both.Middle(both.W, touch))
	if focused, ok := c.Focused(); ok && focused.ID == id {
		c.Stroke(both.Inset(-4, -2), 6, 2, c.Theme.Accent.Mix(c.Theme.Text, .25))
		a.pointed = d.summary[side]
	}
	width := func(g gauge) float32 { return icon + 2 + c.Width(g.caption, style) + 1 }
	chip := func(r draw.Rect, g gauge) {
		a.explain(r.Inset(-space/2, 0), "", g.tip)
		opacity := c.Opacity
		if !g.lit {
			c.Opacity *= .5
		}
		a.emblem(r.CutLeft(icon, 2), g.emblem, icon)
		c.Text(r, g.caption, style)
		c.Opacity = opacity
	}
	// Chips that the second line has no room for join the gold on the first.
	for i, g := range d.holdings[side] {
		if i > 0 && width(g) <= second.W {
			chip(second.CutLeft(width(g), space), g)
		} else if width(g)+4*gap <= first.W {
			chip(first.CutRight(width(g), space), g)
		}
	}
}
