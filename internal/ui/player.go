package ui

import (
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
	"grandmastergrid/models"
	"grandmastergrid/rules"
)

// figure is a piece as an icon that shows on a dark panel.
func (u *UI) figure(piece rules.Piece) widget.Figure {
	t := &u.c.Theme
	f := widget.Figure{Mesh: models.Piece(u.style(), piece.Kind), Color: t.Pieces[piece.Color], Edge: t.Panel}
	if piece.Color == rules.Black {
		f.Color, f.Edge = f.Color.Mix(t.Quiet, .15), t.Quiet
	}
	return f
}

// cardCaptions are the words on a player's card.
type cardCaptions struct {
	points memo[float32, string]
	role   memo[play.Strength, string]
	clock  memo[reading, string]
}

type reading struct {
	left   time.Duration
	tenths bool
}

func (u *UI) playerCard(r draw.Rect, side rules.Color) {
	c, t, g := u.c, u.table, u.table.Game()
	c.Panel(r, panelTint)
	if g.Mode != play.Replay && !g.Outcome().Over() && g.Position().Actor() == side {
		c.Stroke(r, 14, 2, c.Theme.Accent)
	}
	r = r.Inset(10, 0)
	badge := r.CutLeft(36, 10).Middle(36, 36)
	c.Fill(badge, widget.Radius, [...]draw.Color{c.Theme.Dark, c.Theme.Light}[side])
	c.Figure(badge, widget.Figure{Mesh: models.Piece(u.style(), rules.Knight), Color: c.Theme.Pieces[side]}, 28)
	if g.Timed() {
		u.clock(r.CutRight(92, gap).Middle(92, min(r.H-12, touch)), side)
	}
	if g.Mode != play.Replay && t.Score(side)+t.Score(side.Other()) > 0 {
		points := u.captions[side].points.of(t.Score(side), words.Points)
		width := max(26, c.Width(points, widget.Strong)+12)
		pill := r.CutRight(width, gap).Middle(width, 26)
		c.Stroke(pill, 13, 1, c.Theme.Quiet)
		c.Text(pill, points, widget.Strong.Centered())
	}

	r = r.Middle(r.W, min(42, r.H-10))
	first, name, role := r.CutTop(r.H/2, 0), g.Name(side), side.String()
	if g.Mode == play.Computer && side != g.Side {
		role = u.captions[side].role.of(g.Strength, play.Strength.String)
	}
	if g.Mode == play.Online && side != g.Side {
		var light draw.Color
		role, light = u.presence()
		dot := draw.Rect{X: badge.Right() - 9, Y: badge.Bottom() - 9, W: 14, H: 14}
		c.Fill(dot, 7, c.Theme.Panel)
		c.Fill(dot.Inset(2, 2), 5, light)
	}
	if u.arena.on() {
		u.arena.holdings(&first, r, side)
	}
	c.Text(first, name, widget.Strong)
	if !u.arena.on() && !u.captures(r, side) {
		c.Text(r, role, c.Quiet())
	} else if first.CutLeft(c.Width(name, widget.Strong), gap); role != name && c.Width(role, c.Quiet()) <= first.W {
		c.Text(first, role, c.Quiet())
	}
}

// captures shows what a side has taken and its lead in material, and reports whether there is any.
func (u *UI) captures(r draw.Rect, side rules.Color) bool {
	const size, stacked, apart = 18, 6, 15
	taken, lead := u.layoutAfter(u.table.View()).Taken[side.Other()], u.digested().lead[side]
	var width float32
	for _, n := range taken {
		if n > 0 {
			width += apart + stacked*float32(n-1)
		}
	}
	squeeze, x := min(1, (r.W-30)/max(width, 1)), r.X-3
	for kind := rules.Queen; kind >= rules.Pawn; kind-- {
		for range taken[kind] {
			u.c.Figure(draw.Rect{X: x, Y: r.Y, W: size, H: r.H}, u.figure(rules.Piece{Color: side.Other(), Kind: kind}), size)
			x += stacked * squeeze
		}
		if taken[kind] > 0 {
			x += (apart - stacked) * squeeze
		}
	}
	if lead > 0 {
		u.c.Text(draw.Rect{X: x + 6, Y: r.Y, W: 32, H: r.H}, u.digested().leads[side], widget.Style{Size: 13, Bold: true, Color: u.c.Theme.Accent})
	}
	return width > 0 || lead > 0
}

func (u *UI) remaining(side rules.Color) time.Duration {
	if u.table.Game().Mode == play.Replay {
		return u.digested().clocks[side]
	}
	return u.table.Remaining(side, u.now)
}

func (u *UI) clock(r draw.Rect, side rules.Color) {
	c, left := u.c, u.remaining(side)
	low, running := left < u.table.Low(), u.table.ClockRuns() && u.table.Charged() == side
	face, ink := c.Theme.Control, c.Theme.Quiet
	switch {
	case low && (running || left == 0):
		face, ink = c.Theme.Danger, c.Theme.Text
	case running:
		face, ink = c.Theme.Text, c.Theme.Panel
	case low:
		ink = c.Theme.Danger.Mix(c.Theme.Text, .45)
	}
	c.Fill(r, gap, face)
	digit := time.Second
	if low {
		digit /= 10
	}
	text := u.captions[side].clock.of(reading{left.Truncate(digit), low}, func(r reading) string { return words.Clock(r.left, r.tenths) })
	c.Text(r.Inset(4, 0), text, widget.Style{Size: 23, Bold: true, Color: ink, Align: .5})
}
