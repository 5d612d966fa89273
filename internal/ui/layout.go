package ui

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui/widget"
)

const (
	touch      = widget.Touch
	gap        = widget.Gap
	panelWidth = 320
	dockWidth  = 384
	dockHeight = 620
	panelTint  = .92
)

// The smallest windows, in units, that each layout fits.
var leastLandscape, leastPortrait = draw.Point{720, 400}, draw.Point{400, 680}

func (u *UI) portrait() bool {
	size := u.c.Size
	return size[0] < leastLandscape[0]-.5 || size[1] > size[0]
}

// roomy windows get wider margins and taller cards.
func (u *UI) roomy() bool { return min(u.c.Size[0], u.c.Size[1]) >= 600 }

func (u *UI) margin() float32 {
	if u.roomy() {
		return 2 * gap
	}
	return gap
}

// layout runs the whole screen.
func (u *UI) layout() {
	c, d := u.c, u.top()
	window := c.Window().Inset(u.margin(), u.margin())
	if d != nil {
		if c.Reach = widget.Inert; d.gentle {
			c.Reach = widget.PointerOnly
		}
	}
	u.letterbox()
	var stage draw.Rect
	switch {
	case d != nil && u.docks(d):
		stage, window = u.splitForDock(window, d)
	case u.portrait():
		stage = u.layoutPortrait(window)
	default:
		stage = u.layoutLandscape(window)
	}
	if s := u.study(); s != nil {
		s.bar(&stage)
	}
	u.stage = stage
	u.scene.Resize(c.Size, stage)
	if s := u.study(); s != nil {
		s.boardBadge()
	}
	u.banner(stage)
	c.Reach = widget.Anyhow
	if d == nil || d.study != nil || d.editor != nil {
		c.Stop(boardStop, u.cursorLabel(), stage)
	}
	if d != nil {
		u.layoutDialog(d, window, stage)
	}
	u.arena.findTip()
}

// boardHeight is how much of a portrait window the board needs to span its width.
func (u *UI) boardHeight() float32 {
	return (u.c.Size[0] - gap) * views[u.settings.View].aspect
}

func (u *UI) fullWidth(r draw.Rect) draw.Rect {
	r.X, r.W = gap/2, u.c.Size[0]-gap
	return r
}

func (u *UI) splitForDock(window draw.Rect, d *dialog) (stage, dock draw.Rect) {
	if u.portrait() {
		height := float32(dockHeight)
		if d.buttons == nil {
			height -= 2 * touch
		}
		return u.fullWidth(window.CutTop(max(min(u.boardHeight(), window.H*.45), window.H-height), gap)), window
	}
	dock = window.CutRight(dockWidth, u.margin())
	return window, dock
}

func (u *UI) cardHeight() float32 {
	if u.roomy() {
		return 64
	}
	return 48
}

func (u *UI) layoutLandscape(window draw.Rect) (stage draw.Rect) {
	panel := window.CutRight(panelWidth, u.margin())
	bottom, tools := panel.CutBottom(touch, gap), panel.CutBottom(touch, gap)
	u.playerCard(panel.CutTop(u.cardHeight(), gap), u.side.Other())
	u.playerCard(panel.CutBottom(u.cardHeight(), gap), u.side)

	statusHeight := float32(32)
	if u.roomy() {
		statusHeight = 52
	}
	u.c.Panel(panel, panelTint)
	u.status(panel.CutTop(statusHeight, 0).Inset(16, 0))
	u.c.Rule(panel.Inset(16, 0))
	u.history(panel)

	u.undoButtons(tools.CutLeft(136, gap))
	u.hintButton(tools.Column(0, 2, gap))
	u.flipButton(tools.Column(1, 2, gap))
	newGame := bottom.CutRight(128, gap)
	u.pauseButton(bottom.Column(0, 2, gap), false)
	u.viewButton(bottom.Column(1, 2, gap))
	u.newButton(newGame)
	return window
}

func (u *UI) layoutPortrait(window draw.Rect) (stage draw.Rect) {
	c, leastHistory := u.c, float32(96)
	if u.arena.on() {
		leastHistory += touch + gap
	}
	header := window.CutTop(touch, gap)
	u.pauseButton(header.CutLeft(touch, gap), true)
	c.Panel(header, panelTint)
	header = header.Inset(12, 0)
	c.Text(header.CutLeft(c.Width(title, widget.Strong)+1, 16), title, widget.Strong.In(c.Theme.Accent))
	u.status(header.CutRight(min(u.statusWidth(), header.W), 0))

	newGame, tools := window.CutBottom(60, gap), window.CutBottom(touch, gap)
	u.playerCard(window.CutTop(u.cardHeight(), gap), u.side.Other())
	stage = window.CutTop(min(u.boardHeight(), window.H-u.cardHeight()-leastHistory-2*gap), gap)
	u.playerCard(window.CutTop(u.cardHeight(), gap), u.side)
	c.Panel(window, panelTint)
	u.history(window)

	u.undoButtons(tools.CutLeft(tools.W*.34, gap))
	u.hintButton(tools.Column(0, 3, gap))
	u.flipButton(tools.Column(1, 3, gap))
	u.viewButton(tools.Column(2, 3, gap))
	u.newButton(newGame)
	return u.fullWidth(stage)
}

const title = "Grandmaster Grid"
