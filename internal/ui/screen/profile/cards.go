package profile

import (
	"slices"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/ui/widget"
)

const (
	cardPadding   = 12
	headingHeight = 24
	rowHeight     = 40
	barWidth      = 72
)

// card paints the surface that each part of the page stands on, and returns the room on it.
func card(c *widget.Context, r draw.Rect) draw.Rect {
	c.Fill(r, widget.Radius+2, c.Theme.Control.Fade(.5))
	return r.Inset(cardPadding, cardPadding)
}

func heading(c *widget.Context, r *draw.Rect, title, aside string) {
	row := r.CutTop(headingHeight-4, 4)
	c.Text(row.CutLeft(c.Width(title, widget.Strong)+1, gap), title, widget.Strong)
	c.Text(row, aside, rightAligned(c.Quiet()))
}

func rightAligned(style widget.Style) widget.Style {
	style.Align = 1
	return style
}

// listHeight is that of a card with so many rows, or with a placeholder for none.
func listHeight(rows int) float32 {
	return 2*cardPadding + headingHeight + max(float32(rows)*rowHeight, touch+gap)
}

// placeholder says what will stand on a card.
func placeholder(c *widget.Context, r draw.Rect, icon []byte, text string) {
	r = r.Middle(r.W, touch)
	disc := r.CutLeft(touch, 12)
	c.Fill(disc, touch/2, c.Theme.Control)
	c.Icon(disc, icon, 24, c.Gold())
	c.Lines(r, text, c.Quiet())
}

func layoutFaults(c *widget.Context, r draw.Rect, s *summary) {
	r = card(c, r)
	heading(c, &r, "Commonest errors", s.faultsSpan)
	switch {
	case !s.reviewed:
		placeholder(c, r, icons.ActionLightbulbOutline, "The coach looks through your games for habits worth changing.")
	case len(s.faults) == 0:
		placeholder(c, r, icons.ActionThumbUp, "The coach has found no mistake or blunder. Well played.")
	}
	for _, f := range s.faults {
		row := r.CutTop(rowHeight, 0).Inset(0, 2)
		first := row.CutTop(20, 0)
		c.Text(first.CutRight(28, gap/2), f.count, rightAligned(widget.Strong))
		bar := first.CutRight(barWidth, gap).Middle(barWidth, 6)
		c.Fill(bar, 3, c.Theme.Text.Fade(.08))
		c.Fill(bar.CutLeft(max(bar.W*f.share, 6), 0), 3, c.Theme.Sketch)
		c.Text(first, f.name, widget.Body)
		c.Text(row, f.advice, c.Quiet())
	}
}

func layoutOpenings(c *widget.Context, r draw.Rect, s *summary) {
	r = card(c, r)
	if len(s.openings) == 0 {
		heading(c, &r, "Openings", "")
		placeholder(c, r, icons.ActionBook, "The openings that you play most, and how you score in them.")
		return
	}
	heading(c, &r, "Openings", "your share of the points")
	for i := range s.openings {
		o := &s.openings[i]
		row := r.CutTop(rowHeight, 0).Inset(0, 2)
		disc := row.CutLeft(14, 10).Middle(14, 14)
		c.Fill(disc, 7, c.Theme.Pieces[o.side])
		c.Stroke(disc, 7, 1, c.Theme.Quiet)
		c.Lines(row.CutTop(21, 0), o.Name, widget.Body)
		c.Text(row.CutRight(42, gap/2), o.score, rightAligned(widget.Strong))
		resultsBar(c, row.CutRight(1.5*barWidth, gap), o.Record)
		c.Text(row, o.games, c.Quiet())
	}
}

// layoutLevels cuts a card off r for the plain levels that have been played.
func layoutLevels(c *widget.Context, r *draw.Rect, s *summary) {
	const height = 28
	columns := 1
	if r.W >= twoColumns {
		columns = 2
	}
	box := card(c, r.CutTop(2*cardPadding+headingHeight+height*float32(ceilDivide(len(s.levels), columns)), gap))
	heading(c, &box, "Plain levels", "won, drawn, lost")
	for group := range slices.Chunk(s.levels, columns) {
		row := box.CutTop(height, 0)
		for i, level := range group {
			cell := row.Column(i, columns, gap+2*cardPadding)
			c.Text(cell.CutRight(96, gap/2), level.tally, rightAligned(widget.Strong))
			resultsBar(c, cell.CutRight(barWidth, gap), level.Record)
			c.Text(cell, level.name, widget.Body)
		}
	}
}

// resultsBar shows the shares of wins, draws and losses, in that order.
func resultsBar(c *widget.Context, r draw.Rect, record progress.Record) {
	r = r.Middle(r.W, 6)
	unit := r.W / float32(record.Games())
	colors := [...]draw.Color{c.Theme.Target, c.Theme.Quiet, c.Theme.Danger}
	for i, games := range [...]int{record.Wins, record.Draws, record.Losses} {
		if games > 0 {
			c.Fill(r.CutLeft(unit*float32(games), 0).Inset(.5, 0), 3, colors[i])
		}
	}
}
