package ui

import (
	"context"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/coach/openings"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/seat"
	"grandmastergrid/internal/task"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// adviser is the coach and the opening book, each made when first needed.
type adviser struct {
	coach  *coach.Coach
	engine string // the coach's outside engine, if any

	book    *openings.Book
	loading task.Task[*openings.Book]
	framed  bool // a frame has been drawn, so the book may load

	named   *rules.Position // what opening was worked out for
	opening openings.Opening
}

// coach uses the engine of the game on the table, or else the one last chosen.
func (u *UI) coach() *coach.Coach {
	a, g, engine := &u.adviser, u.table.Game(), u.settings.Engine
	if g.Mode == play.Computer {
		engine = g.Strength.Engine
	}
	if path := u.enginePath(engine); a.coach == nil || path != a.engine {
		a.coach, a.engine = coach.New(coach.Config{Engine: path, Percent: u.config.CoachEffort}), path
	}
	return a.coach
}

func (u *UI) updateAdviser() {
	a := &u.adviser
	if a.framed && a.book == nil && !a.loading.Running() {
		a.loading.Start(u.host.Wake, func(context.Context) *openings.Book { return openings.Load() })
	}
	if book, ok := a.loading.Poll(); ok {
		a.book, a.named = book, nil
	}
	if a.coach != nil {
		u.Notify(a.coach.Notice())
	}
}

// advise is what the hint button and its key do: a hint during a game, and a review after it.
func (u *UI) advise() {
	switch {
	case u.study() != nil:
	case u.reviewable():
		u.openReview()
	default:
		u.table.AskHint(u.hinter())
	}
}

// hinter returns what finds a hint. It fails only when cancelled, and then nobody listens.
func (u *UI) hinter() func(context.Context, *variant.Game) play.Hint {
	if u.chess() == nil {
		return seat.ArenaHint
	}
	teacher := u.coach()
	return func(ctx context.Context, g *variant.Game) play.Hint {
		hint, err := teacher.Hint(ctx, g.PGN())
		if err != nil {
			return play.Hint{}
		}
		if len(hint.Moves) > 1 {
			hint.Sentence += " Expected: " + hint.Text + "."
		}
		return play.Hint{Action: variant.Action(hint.Move().String()), Text: hint.Sentence}
	}
}

// gameTo is the game's first plies, for the coach.
func (u *UI) gameTo(plies int) *pgn.Game { return u.table.Game().Copy(plies).PGN() }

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
