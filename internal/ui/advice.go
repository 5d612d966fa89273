package ui

import (
	"context"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/coach/openings"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/seat"
	"grandmastergrid/internal/task"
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
