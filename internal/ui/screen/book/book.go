// Package book is the dialog that lists the named ways on from a position, and draws the commonest on the board.
package book

import (
	"context"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/coach/openings"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Name is the dialog's.
const Name = "book"

const mostArrows = 4

type screen struct {
	*ui.Dialog
	env   *ui.Env
	board *boardview.View

	state   boardview.State
	opening openings.Opening
	ways    []openings.Continuation
	choose  func(variant.Action)
}

// Open opens the book on a state of the board, or says why it cannot. A line that the player picks
// goes to choose, if the state allows moves.
func Open(env *ui.Env, board *boardview.View, state boardview.State, opening openings.Opening, choose func(variant.Action)) {
	position := variant.Chess(state.Position)
	if position == nil {
		env.Notices.Reply("The opening book is for standard chess")
		return
	}
	s := &screen{env: env, board: board, state: state, opening: opening, choose: choose}
	s.state.Covered = true
	s.state.Marks.Hint = rules.Move{}
	s.Dialog = ui.NewDialog(env, ui.Dialog{
		Name: Name, Title: "Opening book", Place: ui.Docked, Board: true, Focus: "line-0", Head: s.head, List: s.list,
	})
	s.Start(func(context.Context) func() {
		ways := openings.Load().Continuations(position)
		return func() { s.setWays(ways) }
	})
	env.Stack.Open(s)
	env.Widgets.Rewind("line")
}

func (s *screen) setWays(ways []openings.Continuation) {
	s.ways = ways
	for _, way := range ways[:min(len(ways), mostArrows)] {
		s.state.Marks.Sketches = append(s.state.Marks.Sketches, way.Move)
	}
}

func (s *screen) Update() {
	s.Dialog.Update()
	if s.env.Stack.HasBoard(Name) {
		s.board.Set(s.state)
	}
}

func (s *screen) head(r *draw.Rect) {
	c := s.env.Widgets
	if s.opening.ECO != "" {
		c.Paragraph(r, s.opening.String(), widget.Body.In(c.Theme.Accent))
	}
}

func (s *screen) list(r draw.Rect) {
	c := s.env.Widgets
	if len(s.ways) == 0 && !s.Working() {
		s.env.Placeholder(r, icons.AVLibraryBooks, "Out of the book", "No named line goes on from here.")
	}
	rows := widget.Rows{ID: "line", Count: len(s.ways), Height: ui.ListRowHeight, Reveal: -1}
	c.List(r, rows, func(i int, r draw.Rect) {
		way := &s.ways[i]
		c.Rule(r.Inset(ui.Gap, 0))
		if c.Row(r, rows, i, way.SAN+", "+way.Opening.Name) && len(s.state.Actions) > 0 {
			s.env.Stack.CloseDialogs()
			s.choose(variant.Action(way.Move.String()))
		}
		r = r.Inset(ui.Gap, 6)
		c.Text(r.CutLeft(56, 0), way.SAN, widget.Strong)
		c.Text(r.CutLeft(30, ui.Gap/2), way.Opening.ECO, widget.Style{Size: 13, Bold: true, Color: c.Theme.Accent})
		c.Lines(r, way.Opening.Name, widget.Small)
	})
}
