package play

import (
	"context"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/task"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// hints finds a hint in the background, and holds it for as long as its position is in view.
type hints struct {
	env    *ui.Env
	shown  ruleset.Hint
	search task.Task[ruleset.Hint]
}

// ask starts looking for a hint in the latest position, unless that is under way.
func (h *hints) ask(g gameview.Game, teacher *coach.Coach) {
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
	return ruleset.Hint{Action: variant.Action(hint.Move().String()), Text: text}
}

// update shows a hint that has been found, once no dialog is in the way.
func (h *hints) update() {
	if h.env.Stack.Dialogs() > 0 {
		return
	}
	if hint, found := h.search.Poll(); found && hint.Action != "" {
		h.shown = hint
		h.env.Notices.Announce(hint.Text)
	}
}

// keepFor drops the hint unless it moves the piece on that square.
func (h *hints) keepFor(selected rules.Square) {
	if m := h.shown.Action.Move(); m.From != selected || m.From == m.To {
		h.shown = ruleset.Hint{}
	}
}

func (h *hints) drop() {
	h.shown = ruleset.Hint{}
	h.search.Stop()
}
