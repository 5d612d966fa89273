package result

import (
	"slices"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui/coachview"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
)

const (
	playersHeight = 60
	stripHeight   = 52 // of moments side by side, in words only
	leastDiagram  = 64 // above those words
	mostDiagram   = 104
	headingHeight = 28
	rowHeight     = 72 // of a moment with its diagram
	badgeSize     = 20
)

// rowsHeight is that of the moments one under another, which is how a panel beside the board has them.
func (c *Card) rowsHeight() float32 { return headingHeight + rowHeight*float32(len(c.moments)) }

func (c *Card) fitsRows(room float32) bool { return !c.env.Portrait() && room >= c.rowsHeight()-1 }

// detailsHeight says how much of some room the players and the moments take, in the fullest form that fits.
func (c *Card) detailsHeight(room float32) float32 {
	const above = playersHeight + gap
	left := room - above
	switch {
	case room < playersHeight:
		return 0
	case len(c.moments) == 0 || left < stripHeight:
		return playersHeight
	case c.fitsRows(left):
		return above + c.rowsHeight()
	case left < stripHeight+leastDiagram:
		return above + stripHeight
	}
	return above + min(left, stripHeight+mostDiagram)
}

// details fills a box whose height detailsHeight gave.
func (c *Card) details(r draw.Rect) {
	if r.H < playersHeight/2 {
		return
	}
	players := r.CutTop(playersHeight, gap)
	for side := range rules.Color(2) {
		c.player(players.Column(int(side), 2, gap/2), side)
	}
	switch {
	case c.fitsRows(r.H):
		c.env.Widgets.Text(r.CutTop(headingHeight, 0), "Key moments", c.env.Widgets.Quiet())
		for i := range c.moments {
			c.momentRow(r.CutTop(rowHeight, 0), i)
		}
	case r.H > gap:
		for i := range c.moments {
			c.momentCell(r.Column(i, len(c.moments), gap/2), i)
		}
	}
}

// player shows a side's name, points and accuracy. Until that is final it is quiet, over a line that shows the progress.
func (c *Card) player(r draw.Rect, side rules.Color) {
	w := c.env.Widgets
	p := &c.players[side]
	g := c.config.Game
	w.Stroke(r, widget.Radius, 1, w.Theme.Text.Fade(.12))
	figure := widget.Style{Size: 22, Bold: true}
	r = r.Inset(10, 0)
	if review := c.config.Review; review.Running() {
		figure.Color = w.Theme.Quiet
		share := float32(len(review.Verdicts)) / float32(g.Latest.Ply())
		w.Fill(draw.Rect{X: r.X, Y: r.Bottom() - 2, W: r.W * share, H: 2}, 1, w.Gold())
	}

	r = r.Inset(0, 6)
	first := r.CutTop(20, 0)
	dot := first.CutLeft(12, 6).Middle(12, 12)
	w.Fill(dot, 6, w.Theme.Pieces[side])
	w.Stroke(dot, 6, 1, w.Theme.Quiet)
	points := widget.Style{Size: 13, Bold: true, Color: w.Gold()}
	w.Text(first.CutRight(w.Width(p.points, points)+1, 4), p.points, points)
	w.Text(first, p.name, widget.Small)

	w.Text(r.CutLeft(w.Width(p.figure, figure)+1, 6), p.figure, figure)
	r.Y += 3 // onto the figure's baseline
	w.Text(r, p.saying, w.Quiet())
}

// diagram shows a moment from the side that the board is seen from.
func (c *Card) diagram(r draw.Rect, m *moment) {
	const lastSquare = 63
	board := m.Node.After.Board()
	move := m.Node.Action.Move()
	if c.config.Board.Camera.Side() == rules.Black {
		slices.Reverse(board[:])
		move = rules.Move{From: lastSquare - move.From, To: lastSquare - move.To}
	}
	c.env.Diagram(r, &board, move)
}

func (c *Card) momentRow(r draw.Rect, i int) {
	w := c.env.Widgets
	m := &c.moments[i]
	if w.Cell(r.Inset(-gap/2, 0), momentIDs[i], m.says, widget.Flat) {
		c.config.Show(m.Moment)
	}
	c.diagram(r.CutLeft(68, 12), m)
	w.Icon(r.CutRight(20, gap/2), icons.NavigationChevronRight, 20, w.Theme.Quiet)
	if m.Label != coach.Unrated {
		coachview.Badge(w, r.CutRight(28, gap).Middle(28, 28), m.Label)
	}
	r = r.Middle(r.W, 44)
	w.Text(r.CutTop(24, 0), m.Move, widget.Style{Size: 17, Bold: true})
	w.Text(r, m.Why, w.Quiet())
}

func (c *Card) momentCell(r draw.Rect, i int) {
	w := c.env.Widgets
	m := &c.moments[i]
	if w.Cell(r, momentIDs[i], m.says, widget.Plain) {
		c.config.Show(m.Moment)
	}
	if r.H > stripHeight+gap {
		c.diagram(draw.Rect{X: r.X + gap/2, Y: r.Y + 6, W: r.W - gap, H: r.H - stripHeight}, m)
	}
	r = r.CutBottom(stripHeight, 0)
	r = r.Middle(r.W-gap, 40)
	w.Text(r.CutTop(20, 0), m.Move, widget.Strong.Centered())
	if m.Label != coach.Unrated {
		r = r.Middle(min(r.W, badgeSize+4+w.Width(m.Why, w.Quiet())+1), r.H)
		coachview.Badge(w, r.CutLeft(badgeSize, 4), m.Label)
	}
	w.Text(r, m.Why, w.Quiet().Centered())
}
