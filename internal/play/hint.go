package play

import (
	"context"
	"slices"

	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// Hint is a good action, and what is said about it. The zero value is none.
type Hint struct {
	Action variant.Action
	Text   string
}

// CanHint reports whether a person is to act in the position shown, and may be helped.
func (t *Table) CanHint() bool { return t.phase == Player && t.Live() && !t.game.Remote() }

// AskHint starts looking for a good action; the event Hinted follows, unless the position changes first.
func (t *Table) AskHint(find func(context.Context, *variant.Game) Hint) {
	if !t.CanHint() || t.hinting.Running() {
		return
	}
	game := t.game.Copy(t.game.played)
	t.hinting.Start(t.wake, func(ctx context.Context) Hint { return find(ctx, game) })
}

// Hint returns the suggestion for the position shown.
func (t *Table) Hint() Hint { return t.hint }

// KeepHintFor drops the hint unless it moves the piece on that square.
func (t *Table) KeepHintFor(selected rules.Square) {
	if m := t.hint.Action.Move(); m.From != selected || m.From == m.To {
		t.hint = Hint{}
	}
}

func (t *Table) dropHint() {
	t.hint = Hint{}
	t.hinting.Stop()
}

// Annotate takes the comments of a copy of the game that has the same moves, and saves them.
func (t *Table) Annotate(reviewed *pgn.Game) {
	g, notes := t.game, load(reviewed)
	g.line, g.comment, g.tags = append(notes.line, g.line[g.played:]...), notes.comment, slices.Clone(notes.tags)
	t.kept = t.kept && !g.Outcome().Over()
	t.Save()
}
