package ui

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
)

func (u *UI) statusText() string {
	t, g := u.table, u.table.Game()
	switch {
	case t.Live() && g.Outcome().Over() && t.Phase() != play.Animating:
		return words.Headline(&g.Setup, g.Outcome())
	case t.Live() && g.Outcome().Over():
		return "Game over"
	case t.Phase() == play.Paused:
		return "Paused"
	case u.linkStatus() != "":
		return u.linkStatus()
	case u.busy() && t.Live():
		return "Thinking"
	case !t.Live() && g.Mode != play.Replay && !g.Outcome().Over():
		return "Looking back"
	}
	return sayTurn(t.Shown())
}

// busy reports whether the computer is thinking, or a connection is being made.
func (u *UI) busy() bool {
	if t := u.table; t.Game().Remote() {
		return t.Link().Status == online.Connecting || t.Link().Status == online.Reconnecting
	}
	return u.table.Phase() == play.Thinking
}

const statusMark, thinkingWidth = 24, 32

func (u *UI) statusWidth() float32 {
	width := statusMark + u.c.Width(u.statusText(), widget.Strong) + 1
	if u.busy() {
		width += thinkingWidth
	}
	return width
}

// status says whose turn it is, or how the game ended.
func (u *UI) status(r draw.Rect) {
	c, p, text, style := u.c, u.table.Shown(), u.statusText(), widget.Strong
	mark := r.CutLeft(14, statusMark-14).Middle(14, 14)
	color := c.Theme.Pieces[p.Actor()]
	if u.table.Live() && u.table.Game().Outcome().Over() {
		color = c.Theme.Accent
	} else if text == sayTurn(p) && p.InCheck() {
		style.Color = c.Theme.Alarm()
	}
	c.Fill(mark, 7, color)
	c.Stroke(mark, 7, 1, c.Theme.Quiet)
	c.Text(r, text, style)
	if u.busy() {
		r.CutLeft(c.Width(text, style), gap)
		lit := int(u.now.Truncate(thinkingBeat).UnixMilli() / thinkingBeat.Milliseconds() % 3)
		for i := range 3 {
			dot := c.Theme.Quiet.Fade(.5)
			if i == lit {
				dot = c.Theme.Accent
			}
			c.Fill(r.CutLeft(6, 3).Middle(6, 6), 3, dot)
		}
	}
}
