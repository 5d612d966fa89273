package play

import (
	"context"
	"slices"

	"grandmastergrid/internal/coach"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// CanHint reports whether a person is to move in the position shown.
func (t *Table) CanHint() bool { return t.phase == Player && t.Live() }

// AskHint starts looking for a good move; the event Hinted follows, unless the position changes first.
func (t *Table) AskHint(find func(context.Context, *pgn.Game) (coach.Hint, error)) {
	if !t.CanHint() || t.hinting.Running() {
		return
	}
	game := &pgn.Game{Start: t.game.Start, Moves: slices.Clone(t.game.Moves())}
	t.hinting.Start(t.wake, func(ctx context.Context) coach.Hint {
		hint, _ := find(ctx, game) // it fails only when cancelled, since there is a move to make
		return hint
	})
}

// Hint returns the move suggested for the position shown, or the zero Move.
func (t *Table) Hint() rules.Move {
	if len(t.hint.Moves) == 0 {
		return rules.Move{}
	}
	return t.hint.Move()
}

// Advice returns all that the coach said with that move.
func (t *Table) Advice() coach.Hint { return t.hint }

// KeepHintFor drops the hint unless it moves the piece on that square.
func (t *Table) KeepHintFor(selected rules.Square) {
	if t.Hint().From != selected {
		t.hint = coach.Hint{}
	}
}

func (t *Table) dropHint() {
	t.hint = coach.Hint{}
	t.hinting.Stop()
}

// Annotate takes the comments of a copy of the game that has the same moves, and saves them.
func (t *Table) Annotate(reviewed *pgn.Game) {
	g := t.game
	g.line, g.comment = append(slices.Clone(reviewed.Moves), g.line[g.played:]...), reviewed.Comment
	g.tags = slices.Clone(reviewed.Tags)
	t.kept = t.kept && !g.Outcome().Over()
	t.Save()
}
