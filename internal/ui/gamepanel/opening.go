package gamepanel

import (
	"cmp"
	"context"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/coach/openings"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/memo"
	"grandmastergrid/internal/task"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/widget"
)

// Openings is the opening book, which loads in the background. The zero value has not begun to.
type Openings struct {
	book    *openings.Book
	loading task.Task[*openings.Book]
}

// Load begins to load the book, unless that has been done.
func (o *Openings) Load(wake func()) {
	if o.book == nil && !o.loading.Running() {
		o.loading.Start(wake, func(context.Context) *openings.Book { return openings.Load() })
	}
}

// Book returns the book, or nil until it has loaded.
func (o *Openings) Book() *openings.Book {
	if book, loaded := o.loading.Poll(); loaded {
		o.book = book
	}
	return o.book
}

// Close stops waiting for the book.
func (o *Openings) Close() { o.loading.Stop() }

// openingRow names the opening above the moves, and opens the book.
type openingRow struct {
	env    *ui.Env
	book   *Openings
	open   func()
	layout func(draw.Rect) // layoutRow, bound once so that a frame allocates nothing

	named memo.Last[*game.Node, openings.Opening]
	shown openings.Opening
}

func (o *openingRow) name(g gameview.Game) openings.Opening {
	book := o.book.Book()
	if book == nil || g.Chess() == nil {
		return openings.Opening{}
	}
	return o.named.Of(g.Shown(), func(node *game.Node) openings.Opening {
		opening, _ := book.Last(g.Tree.Until(node).PGN())
		return opening
	})
}

// follow names a game's opening, and reports whether the row is wanted. A game from the usual start
// has it from the first, so that nothing shifts when the book has loaded.
func (o *openingRow) follow(g gameview.Game) bool {
	o.shown = o.name(g)
	return g.Setup.Usual() || o.shown.ECO != ""
}

func (o *openingRow) layoutRow(r draw.Rect) {
	c := o.env.Widgets
	name := cmp.Or(o.shown.Name, "Opening book")
	if c.Cell(r, "opening", name, widget.Flat) {
		o.open()
	}
	r = r.Inset(gap, 0)
	c.Icon(r.CutRight(20, gap/2), icons.ActionBook, 18, c.Theme.Quiet)
	if o.shown.ECO != "" {
		c.Text(r.CutLeft(30, gap/2), o.shown.ECO, widget.Style{Size: 13, Bold: true, Color: c.Theme.Accent})
	}
	c.Lines(r, name, c.Quiet())
}
