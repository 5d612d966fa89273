package ui

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/ui/widget"
)

// DialogPadding is the space inside a dialog's edge.
const DialogPadding = 16

const (
	headerHeight = 60
	dockWidth    = 384
	dockHeight   = 620
)

// Layout implements Screen.
func (d *Dialog) Layout(window draw.Rect) {
	if d.docks() {
		d.env.Stage, window = d.Split(window)
	}
	d.LayoutCard(window)
}

// Entrance says how far the dialog has appeared, from 0 to 1.
func (d *Dialog) Entrance() float32 {
	if d.env.ReducedMotion {
		return 1
	}
	return ease.Span(float32(d.env.Now.Sub(d.opened).Seconds()), 0, .15)
}

func (d *Dialog) docks() bool {
	if d.Place != Beside {
		return d.Place == Docked
	}
	return !d.env.Portrait() || d.env.Widgets.Size[1]-d.env.BoardHeight() >= dockHeight
}

// Split divides the window between the board and a docked dialog.
func (d *Dialog) Split(window draw.Rect) (stage, dock draw.Rect) {
	env := d.env
	if !env.Portrait() {
		dock = window.CutRight(dockWidth, env.Margin())
		return window, dock
	}
	wanted := float32(dockHeight)
	if d.Buttons == nil {
		wanted -= 2 * Touch
	}
	least := min(env.BoardHeight(), window.H*.45)
	stage = window.CutTop(max(least, window.H-wanted), Gap)
	return env.FullWidth(stage), window
}

// LayoutCard draws the dialog within an area, and any notice that it hides from the panel.
func (d *Dialog) LayoutCard(area draw.Rect) {
	c := d.env.Widgets
	shown := ease.Out(d.Entrance())
	d.dimWindow(shown)

	r := d.box(area)
	toast := d.toastBox(area)
	if !toast.Intersect(r).Empty() {
		area.CutTop(toast.Bottom()-area.Y, Gap)
		r = d.box(area)
	}
	r.Y += (1 - shown) * Gap
	c.Opacity = shown
	c.Card(r)
	d.layoutContent(r.Inset(DialogPadding, 0))
	c.Opacity = 1
	d.env.Notices.LayoutToast(toast)
}

func (d *Dialog) dimWindow(shown float32) {
	if d.docks() || d.Place == OverBoard || d.Place == AtAnchor {
		return
	}
	c := d.env.Widgets
	c.Opacity = shown
	if d.env.Stack.Dialogs() > 1 {
		c.Opacity = 1 // the dialog before had dimmed it already
	}
	c.Fill(c.Window(), 0, c.Theme.Outer.Mix(draw.Hex(0), .6).Fade(.5))
}

func (d *Dialog) toastBox(area draw.Rect) draw.Rect {
	switch {
	case d.Gentle:
		return draw.Rect{} // the panel shows notices
	case d.docks():
		return d.env.Notices.ToastBox(d.env.Stage)
	}
	return d.env.Notices.ToastBox(area)
}

func (d *Dialog) layoutContent(r draw.Rect) {
	c := d.env.Widgets
	r.CutBottom(DialogPadding, 0)
	header := r.CutTop(headerHeight, 0)
	header.W += Gap
	closer := header.CutRight(Touch, 0).Middle(Touch, Touch)
	c.Text(header, d.Title, widget.Title)

	top := r.Y
	if d.Head != nil {
		d.rest = r
		d.Head(&d.rest)
		r = d.rest
	}
	if height := Round(r.Y - top); height != d.headHeight {
		d.headHeight = height
		c.Stale = true
	}
	var buttons draw.Rect
	if d.Buttons != nil {
		buttons = r.CutBottom(Touch+4, 12)
	}
	if d.List != nil {
		d.List(r)
	} else {
		c.Scroll(d.Name, r, d.Body)
	}
	if d.Buttons != nil {
		d.Buttons(buttons)
	}
	if c.Button(closer, widget.Button{ID: "close", Label: "Close", Icon: icons.NavigationClose, Terse: true, Tone: widget.Flat}) {
		d.Leave()
	}
}

// frameHeight is that of all the card but its body.
func (d *Dialog) frameHeight() float32 {
	height := headerHeight + d.headHeight + DialogPadding
	if d.Buttons != nil {
		height += Touch + 16
	}
	return height
}

// BodyRoom returns the most height that the body can have within an area, without scrolling.
func (d *Dialog) BodyRoom(area draw.Rect) float32 { return area.H - d.frameHeight() }

// box returns where the card stands within an area.
func (d *Dialog) box(area draw.Rect) draw.Rect {
	height := d.frameHeight() + d.env.Widgets.Content(d.Name)
	switch {
	case d.docks() && (d.Buttons != nil || d.List != nil || d.env.Portrait()):
		return area
	case d.docks():
		return area.CutTop(min(height, area.H), 0)
	case d.ListHeight > 0:
		height = min(height+d.ListHeight, 720)
	case d.Tall || d.List != nil:
		height = 720
	}
	width := min(d.Width, area.W)
	height = min(height, area.H)

	r := area.Middle(width, height)
	stage := d.env.Stage
	switch d.Place {
	case OverBoard:
		r = stage.Middle(min(width, stage.W), height)
	case AtAnchor:
		r.X = d.Anchor[0] - width/2
		r.Y = d.Anchor[1] + Touch
		if d.Anchor[1] > stage.Center()[1] {
			r.Y = d.Anchor[1] - Touch - height
		}
	}
	r.X = max(area.X, min(r.X, area.Right()-r.W))
	r.Y = max(area.Y, min(r.Y, area.Bottom()-r.H))
	return r
}
