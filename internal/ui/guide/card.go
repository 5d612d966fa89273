package guide

import (
	"fmt"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/memo"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/ui/widget"
)

const (
	touch    = ui.Touch
	gap      = ui.Gap
	padding  = 12
	scrollID = "tip-text"
)

// card is what the layout keeps from frame to frame.
type card struct {
	shown string // the ID of the tip that the text was last scrolled for
	more  memo.Last[int, string]
}

// Height is what the card would like at a width, or 0 if there is no tip.
func (g *Guide) Height(width float32) float32 {
	if len(g.waiting) == 0 {
		return 0
	}
	return touch + g.env.Widgets.Height(g.waiting[0].Text, ui.NoteStyle, width-2*padding) + 2*gap
}

// Hide says that this layout leaves the card out, so that the time does not count as spent reading.
func (g *Guide) Hide() { g.visible = false }

// Layout fills r with the tip on show. There must be one.
func (g *Guide) Layout(r draw.Rect) {
	c := g.env.Widgets
	t := g.waiting[0].Tip
	g.visible = g.env.Stack.Dialogs() == 0
	if t.ID != g.card.shown {
		g.card.shown = t.ID
		c.Rewind(scrollID)
	}
	c.Fill(r, widget.Radius, c.Theme.Control.Fade(.6))
	c.Stroke(r, widget.Radius, 1, c.Theme.Accent.Fade(.8))
	if r.H >= g.Height(r.W) {
		r.CutTop(gap/2, 0)
	}
	g.heading(r.CutTop(touch, 0), t)
	r = r.Inset(padding, 0)
	c.Scroll(scrollID, r, func(r *draw.Rect) { c.Paragraph(r, t.Text, ui.NoteStyle) })
}

func (g *Guide) heading(r draw.Rect, t ruleset.Tip) {
	const emblemSide = 34
	c := g.env.Widgets
	more := g.card.more.Of(len(g.waiting)-1, moreText)
	next := widget.Button{ID: "next-tip", Label: "Close the tip", Icon: icons.NavigationClose, Terse: true, Tone: widget.Flat}
	if len(g.waiting) > 1 {
		next.Label = "Next tip"
		next.Icon = icons.NavigationArrowForward
	}
	closed := c.Button(r.CutRight(touch, 0), next)

	off := r.CutRight(touch, 0)
	if c.Cell(off, "tips-off", "Turn tips off", widget.Flat) {
		g.turnOff()
	}
	c.Icon(off, icons.SocialNotificationsOff, 18, c.Theme.Quiet)

	r.CutLeft(padding-2, 0)
	t.Emblem(g.env, r.CutLeft(emblemSide, gap).Middle(emblemSide, emblemSide))
	r = r.Middle(r.W, 36)
	c.Text(r.CutTop(20, 0), t.Title, widget.Strong.In(c.Gold()))
	c.Text(r, more, widget.Style{Size: 12, Color: c.Theme.Quiet})
	if closed {
		g.putAway()
	}
}

func moreText(waiting int) string {
	if waiting == 0 {
		return "Tip"
	}
	return fmt.Sprintf("Tip  ·  %d more", waiting)
}

func (g *Guide) turnOff() {
	g.progress.Change(func(p *progress.Profile) { p.Tips.Off = true })
	g.waiting = nil
	g.env.Notices.Reply("Tips are off. Settings, under Play, turns them on again")
}
