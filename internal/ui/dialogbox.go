package ui

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/ui/widget"
)

// place is where a dialog stands.
type place uint8

const (
	centered  place = iota // over the dimmed window
	docked                 // instead of the panel, with the board in view
	beside                 // docked where there is room, and otherwise centred
	overBoard              // over the board, dimming nothing
	atSquare               // next to the square where a pawn promotes
)

const dialogPadding, dialogHeader = 16, 60

// entrance says how far a dialog has appeared, from 0 to 1.
func (u *UI) entrance(d *dialog) float32 {
	if u.reducedMotion() {
		return 1
	}
	return ease.Span(float32(u.now.Sub(d.opened).Seconds()), 0, .15)
}

func (u *UI) docks(d *dialog) bool {
	return d.place == docked || d.place == beside && (!u.portrait() || u.c.Size[1]-u.boardHeight() >= dockHeight)
}

func (u *UI) layoutDialog(d *dialog, window, stage draw.Rect) {
	c, shown := u.c, ease.Out(u.entrance(d))
	if !u.docks(d) && d.place != overBoard && d.place != atSquare {
		c.Opacity = shown
		if len(u.dialogs) > 1 {
			c.Opacity = 1
		}
		c.Fill(c.Window(), 0, c.Theme.Outer.Mix(draw.Hex(0), .6).Fade(.5))
	}
	c.Opacity = shown
	r, toast := u.dialogBox(d, window, stage), u.toastBox(stage)
	if d.gentle {
		toast = draw.Rect{} // the panel shows notices
	} else if !u.docks(d) {
		toast = u.toastBox(window)
	}
	if !toast.Intersect(r).Empty() {
		window.CutTop(toast.Bottom()-window.Y, gap)
		r = u.dialogBox(d, window, stage)
	}
	r.Y += (1 - shown) * gap
	c.Card(r)

	r = r.Inset(dialogPadding, 0)
	r.CutBottom(dialogPadding, 0)
	header := r.CutTop(dialogHeader, 0)
	header.W += gap
	closer := header.CutRight(touch, 0).Middle(touch, touch)
	c.Text(header, d.title, widget.Title)
	top := r.Y
	if d.head != nil {
		d.head(&r)
	}
	if d.headHeight != round(r.Y-top) {
		d.headHeight, c.Stale = round(r.Y-top), true
	}
	var buttons draw.Rect
	if d.buttons != nil {
		buttons = r.CutBottom(touch+4, 12)
	}
	if d.list != nil {
		d.list(r)
	} else {
		c.Scroll(d.name, r, d.body)
	}
	if d.buttons != nil {
		d.buttons(buttons)
	}
	u.button(closer, widget.Button{ID: "close", Label: "Close", Icon: icons.NavigationClose, Terse: true, Tone: widget.Flat}, func() { u.closeNamed(d.name) })
	c.Opacity = 1
	u.toast(toast)
}

func (u *UI) dialogBox(d *dialog, window, stage draw.Rect) draw.Rect {
	height := dialogHeader + d.headHeight + u.c.Content(d.name) + dialogPadding
	if d.buttons != nil {
		height += touch + 16
	}
	switch {
	case u.docks(d) && (d.buttons != nil || d.list != nil || u.portrait()):
		return window
	case u.docks(d):
		return window.CutTop(min(height, window.H), 0)
	case d.tall || d.list != nil:
		height = 720
	}
	width, height := min(d.width, window.W), min(height, window.H)
	r := window.Middle(width, height)
	switch d.place {
	case overBoard:
		r = stage.Middle(min(width, stage.W), height)
		r.Y += d.shift * max(0, (stage.H-height)/2-gap)
	case atSquare:
		at := u.scene.Locate(u.table.Promoting().To)
		if r.X, r.Y = at[0]-width/2, at[1]+touch; at[1] > stage.Center()[1] {
			r.Y = at[1] - touch - height
		}
	}
	r.X, r.Y = max(window.X, min(r.X, window.Right()-r.W)), max(window.Y, min(r.Y, window.Bottom()-r.H))
	return r
}

func round(v float32) float32 { return float32(int(v + .5)) }

// row cuts a row of controls off a dialog's body.
func row(r *draw.Rect) draw.Rect { return r.CutTop(touch, gap) }

// wideRow has room for a line of detail.
func wideRow(r *draw.Rect) draw.Rect { return r.CutTop(touch+gap, gap) }

// heading names the rows below it.
func (u *UI) heading(r *draw.Rect, text string) { u.c.Text(r.CutTop(20, 4), text, u.c.Quiet()) }
