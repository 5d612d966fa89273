package ui

import (
	"context"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/coach/openings"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
)

// opening is the last named position up to the one in view.
func (u *UI) opening() openings.Opening {
	a, shown := &u.adviser, variant.Chess(u.table.Shown())
	if a.book != nil && shown != nil && shown != a.named {
		a.named = shown
		a.opening, _ = a.book.Last(u.gameTo(u.table.View()))
	}
	return a.opening
}

// hasOpening keeps the opening's row from the start, so that nothing shifts when the book has loaded.
func (u *UI) hasOpening() bool {
	return u.study() == nil && u.chess() != nil && (u.table.Game().Usual() || u.opening().ECO != "")
}

func (u *UI) openingRow(r draw.Rect) {
	c, o := u.c, u.opening()
	if o.Name == "" {
		o.Name = "Opening book"
	}
	if c.Cell(r, "opening", o.Name, widget.Flat) {
		u.openBook()
	}
	r = r.Inset(gap, 0)
	c.Icon(r.CutRight(20, gap/2), icons.ActionBook, 18, c.Theme.Quiet)
	if o.ECO != "" {
		c.Text(r.CutLeft(30, gap/2), o.ECO, widget.Style{Size: 13, Bold: true, Color: c.Theme.Accent})
	}
	c.Lines(r, o.Name, c.Quiet())
}

// openBook lists the named ways on from the position in view, and draws the commonest on the board.
func (u *UI) openBook() {
	const arrows = 4
	position := variant.Chess(u.table.Shown())
	if position == nil {
		u.reply("The opening book is for standard chess")
		return
	}
	if u.table.Game().Remote() {
		u.reply("The opening book is shut until the online game ends")
		return
	}
	var ways []openings.Continuation
	d := &dialog{name: bookDialog, title: "Opening book", place: docked, focus: "line-0"}
	playable := u.mayMove()
	d.head = func(r *draw.Rect) {
		if o := u.opening(); o.ECO != "" {
			u.c.Paragraph(r, o.String(), widget.Body.In(u.c.Theme.Accent))
		}
	}
	d.list = func(r draw.Rect) {
		if len(ways) == 0 && !d.work.Running() {
			u.placeholder(r, "No named line goes on from here.")
		}
		rows := widget.Rows{ID: "line", Count: len(ways), Height: gameRowHeight, Reveal: -1}
		u.c.List(r, rows, func(i int, r draw.Rect) {
			way := &ways[i]
			u.c.Rule(r.Inset(gap, 0))
			if u.c.Row(r, rows, i, way.SAN+", "+way.Opening.Name) && playable {
				u.closeAll()
				u.react()
				u.move(way.Move)
			}
			r = r.Inset(gap, 6)
			u.c.Text(r.CutLeft(56, 0), way.SAN, widget.Strong)
			u.c.Text(r.CutLeft(30, gap/2), way.Opening.ECO, widget.Style{Size: 13, Bold: true, Color: u.c.Theme.Accent})
			u.c.Lines(r, way.Opening.Name, widget.Small)
		})
	}
	u.open(d)
	u.c.Rewind("line")
	d.work.Start(u.host.Wake, func(context.Context) func() {
		found := openings.Load().Continuations(position)
		return func() {
			ways = found
			for _, way := range ways[:min(len(ways), arrows)] {
				d.arrows = append(d.arrows, way.Move)
			}
		}
	})
}
