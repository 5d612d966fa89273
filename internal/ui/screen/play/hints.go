package play

import (
	"context"
	"fmt"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/task"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// hints finds a hint in the background, gives it away step by step, and holds it for as long as
// its position is in view.
type hints struct {
	env    *ui.Env
	search task.Task[ruleset.Hint]
	found  ruleset.Hint
	step   ruleset.HintStep // how much has been asked for

	warning string // ends the step that is shown first
	warned  ruleset.HintStep
}

// ask gives one step more of the hint for the latest position, as soon as that is found.
func (h *hints) ask(g gameview.Game, teacher *coach.Coach) {
	h.step = min(h.step+1, ruleset.HintMove)
	if h.found.Action != "" {
		h.env.Notices.Announce(h.text())
		return
	}
	if h.search.Running() {
		return
	}
	position := g.Latest.After
	moves := g.Tree.Until(g.Latest)
	h.search.Start(h.env.Host.Wake, func(ctx context.Context) ruleset.Hint {
		if g.Rules.Hint != nil {
			return g.Rules.Hint(ctx, position)
		}
		return coachHint(ctx, teacher, moves)
	})
}

// coachHint finds none only when it is cancelled, and then nobody listens.
func coachHint(ctx context.Context, teacher *coach.Coach, moves *game.Game) ruleset.Hint {
	hint, err := teacher.Hint(ctx, moves.PGN())
	if err != nil {
		return ruleset.Hint{}
	}
	text := hint.Sentence
	if len(hint.Moves) > 1 {
		text += " Expected: " + hint.Text + "."
	}
	return ruleset.Hint{
		Action: variant.Action(hint.Move().String()), Text: text,
		Idea: hint.Idea, Piece: fmt.Sprintf("Move %v.", hint.Piece),
	}
}

// update shows a hint that has been found, once no dialog is in the way.
func (h *hints) update() {
	if h.env.Stack.Dialogs() > 0 {
		return
	}
	hint, found := h.search.Poll()
	if !found {
		return
	}
	if hint.Action == "" {
		h.drop()
		return
	}
	h.found = hint
	if hint.Idea == "" {
		h.step = ruleset.HintMove
	}
	h.warned = h.step
	h.env.Notices.Announce(h.text())
}

// shown returns how much of a hint is in view.
func (h *hints) shown() ruleset.HintStep {
	if h.found.Action == "" {
		return ruleset.NoHint
	}
	return h.step
}

func (h *hints) text() string {
	if h.shown() != ruleset.NoHint && h.shown() == h.warned {
		return h.advice() + h.warning
	}
	return h.advice()
}

func (h *hints) advice() string {
	switch h.shown() {
	case ruleset.HintIdea:
		return h.found.Idea
	case ruleset.HintPiece:
		return h.found.Idea + " " + h.found.Piece
	}
	return h.found.Text
}

// action returns the hint's action once it has been given away.
func (h *hints) action() variant.Action {
	if h.shown() != ruleset.HintMove {
		return ""
	}
	return h.found.Action
}

// mark circles the piece, or draws the move.
func (h *hints) mark(marks *draw.Highlights) {
	marks.Hint = h.action().Move()
	if h.shown() == ruleset.HintPiece {
		from := h.found.Action.Move().From
		marks.Hint = rules.Move{From: from, To: rules.NoSquare}
	}
}

// keepFor drops a move that has been given away, unless it is by the piece on that square. The
// earlier steps stay while the player looks for it.
func (h *hints) keepFor(selected rules.Square) {
	m := h.action().Move()
	if h.shown() == ruleset.HintMove && (m.From != selected || m.From == m.To) {
		h.drop()
	}
}

func (h *hints) drop() {
	h.found = ruleset.Hint{}
	h.step = ruleset.NoHint
	h.warning = ""
	h.search.Stop()
}
