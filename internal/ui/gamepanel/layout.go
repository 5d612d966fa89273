package gamepanel

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
)

const (
	panelWidth    = 320
	bubbleHeight  = 38 // two lines
	newGameHeight = 60 // in portrait
)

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

// Stage returns the part of a window that Layout gives to the board.
func (p *Panel) Stage(window draw.Rect) draw.Rect {
	if !p.env.Portrait() {
		window.CutRight(panelWidth, p.env.Margin())
		return window
	}
	window.CutTop(p.heightAbove(), gap)
	return p.env.FullWidth(window.CutTop(p.stageHeight(window.H), 0))
}

// heightAbove is that of the sheet above the board, in portrait.
func (p *Panel) heightAbove() float32 { return touch + p.cardHeight() + gap }

// stageHeight is the board's share of the room under that sheet.
func (p *Panel) stageHeight(room float32) float32 {
	leastBelow := p.cardHeight() + 96 + p.Variant.StripHeight() + touch + newGameHeight + 2*gap
	return min(p.env.BoardHeight(), room-leastBelow-gap)
}

func (p *Panel) cardHeight() float32 {
	if p.env.Roomy() {
		return 64
	}
	return 48
}

// layoutLandscape sets everything on one sheet, so that no scenery shows between the controls.
func (p *Panel) layoutLandscape(window draw.Rect) (stage draw.Rect) {
	c := p.env.Widgets
	near := p.board.Camera.Side()
	panel := window.CutRight(panelWidth, p.env.Margin())
	c.Panel(panel, ui.PanelOpacity)
	panel.CutBottom(gap/2, 0)
	bottom := panel.CutBottom(touch, 0).Inset(gap/2, 0)
	tools := panel.CutBottom(touch, gap/2).Inset(gap/2, 0)
	p.playerCard(panel.CutTop(p.cardHeight()+gap/2, 0).Inset(gap/2, gap/2), near.Other())
	p.playerCard(panel.CutBottom(p.cardHeight()-gap/2, 0).Inset(gap/2, 0), near)

	statusHeight := float32(32)
	if p.env.Roomy() {
		statusHeight = touch
	}
	status := panel.CutTop(statusHeight, 0)
	p.underBubble((*Panel).status, status.Inset(16, 0))
	c.Rule(panel.Inset(16, 0))
	p.history(panel)
	p.bubble(status.Middle(status.W-2*gap, bubbleHeight), true)

	p.undoButtons(tools.CutLeft(132, 0))
	p.hintButton(tools.Column(0, 2, 0))
	p.flipButton(tools.Column(1, 2, 0))
	newGame := bottom.CutRight(128, 0)
	p.pauseButton(bottom.Column(0, 2, 0), false)
	p.viewButton(bottom.Column(1, 2, 0))
	p.newButton(newGame)
	return window
}

func (p *Panel) titleAndStatus(r draw.Rect) {
	c := p.env.Widgets
	c.Text(r.CutLeft(c.Width(ui.Title, widget.Strong)+1, 16), ui.Title, widget.Strong.In(c.Gold()))
	p.status(r.CutRight(min(p.statusWidth(), r.W), 0))
}

// layoutPortrait has one sheet above the board, and one below.
func (p *Panel) layoutPortrait(window draw.Rect) (stage draw.Rect) {
	c := p.env.Widgets
	near := p.board.Camera.Side()
	above := window.CutTop(p.heightAbove(), gap)
	c.Panel(above, ui.PanelOpacity)
	above = above.Inset(gap/2, gap/2)
	header := above.CutTop(touch, 0)
	p.pauseButton(header.CutLeft(touch, 0), true)
	p.underBubble((*Panel).titleAndStatus, header.Inset(12, 0))
	p.playerCard(above, near.Other())
	p.bubble(header.Middle(header.W-gap/2, bubbleHeight), false)

	stage = window.CutTop(p.stageHeight(window.H), gap)
	c.Panel(window, ui.PanelOpacity)
	window = window.Inset(0, gap/2)
	newGame := window.CutBottom(newGameHeight, 0).Inset(gap/2, 0)
	tools := window.CutBottom(touch, gap/2).Inset(gap/2, 0)
	p.playerCard(window.CutTop(p.cardHeight(), gap/2).Inset(gap/2, 0), near)
	p.history(window)
	c.Rule(draw.Rect{X: tools.X + 12, Y: tools.Y - 2, W: tools.W - 24})

	p.undoButtons(tools.CutLeft(tools.W*.36, 0))
	p.hintButton(tools.Column(0, 3, 0))
	p.flipButton(tools.Column(1, 3, 0))
	p.viewButton(tools.Column(2, 3, 0))
	p.newButton(newGame)
	return p.env.FullWidth(stage)
}
