package gamepanel

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
)

const panelWidth = 320

// Layout draws the panel, and fits the board into the rest of the window.
func (p *Panel) Layout(window draw.Rect, model Model) {
	p.model = model
	c := p.env.Widgets
	reach := c.Reach
	if p.board.Promoting() {
		c.Reach = widget.Inert
	}
	if p.env.Portrait() {
		p.board.Layout(p.layoutPortrait(window))
	} else {
		p.board.Layout(p.layoutLandscape(window))
	}
	c.Reach = reach
	p.Variant.FindTip()
}

func (p *Panel) cardHeight() float32 {
	if p.env.Roomy() {
		return 64
	}
	return 48
}

func (p *Panel) layoutLandscape(window draw.Rect) (stage draw.Rect) {
	c := p.env.Widgets
	near := p.board.Camera.Side()
	panel := window.CutRight(panelWidth, p.env.Margin())
	bottom := panel.CutBottom(touch, gap)
	tools := panel.CutBottom(touch, gap)
	p.playerCard(panel.CutTop(p.cardHeight(), gap), near.Other())
	p.playerCard(panel.CutBottom(p.cardHeight(), gap), near)

	statusHeight := float32(32)
	if p.env.Roomy() {
		statusHeight = 52
	}
	c.Panel(panel, ui.PanelOpacity)
	p.status(panel.CutTop(statusHeight, 0).Inset(16, 0))
	c.Rule(panel.Inset(16, 0))
	p.history(panel)

	p.undoButtons(tools.CutLeft(136, gap))
	p.hintButton(tools.Column(0, 2, gap))
	p.flipButton(tools.Column(1, 2, gap))
	newGame := bottom.CutRight(128, gap)
	p.pauseButton(bottom.Column(0, 2, gap), false)
	p.viewButton(bottom.Column(1, 2, gap))
	p.newButton(newGame)
	return window
}

func (p *Panel) layoutPortrait(window draw.Rect) (stage draw.Rect) {
	c := p.env.Widgets
	near := p.board.Camera.Side()
	header := window.CutTop(touch, gap)
	p.pauseButton(header.CutLeft(touch, gap), true)
	c.Panel(header, ui.PanelOpacity)
	header = header.Inset(12, 0)
	c.Text(header.CutLeft(c.Width(ui.Title, widget.Strong)+1, 16), ui.Title, widget.Strong.In(c.Theme.Accent))
	p.status(header.CutRight(min(p.statusWidth(), header.W), 0))

	newGame := window.CutBottom(60, gap)
	tools := window.CutBottom(touch, gap)
	p.playerCard(window.CutTop(p.cardHeight(), gap), near.Other())
	leastHistory := 96 + p.Variant.StripHeight()
	stage = window.CutTop(min(p.env.BoardHeight(), window.H-p.cardHeight()-leastHistory-2*gap), gap)
	p.playerCard(window.CutTop(p.cardHeight(), gap), near)
	c.Panel(window, ui.PanelOpacity)
	p.history(window)

	p.undoButtons(tools.CutLeft(tools.W*.34, gap))
	p.hintButton(tools.Column(0, 3, gap))
	p.flipButton(tools.Column(1, 3, gap))
	p.viewButton(tools.Column(2, 3, gap))
	p.newButton(newGame)
	return p.env.FullWidth(stage)
}
