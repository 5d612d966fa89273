package coachview

import (
	"context"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/task"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// Judge says what the coach thinks of a move at the end of a game, and whether it is accepted.
type Judge func(ctx context.Context, before *pgn.Game, m rules.Move) (v coach.Verdict, accepted bool, err error)

// Trial is moves that the player tries beside a game, on a copy of it. The zero value has none.
type Trial struct {
	// Verdict is on the last move tried, once the coach has answered.
	Verdict  *coach.Verdict
	Accepted bool

	tree    *game.Game
	first   *game.Node
	judging task.Task[judgement]
}

type judgement struct {
	verdict  coach.Verdict
	accepted bool
	err      error
}

// Begun reports whether any move is being tried.
func (t *Trial) Begun() bool { return t.first != nil }

// First returns the first move tried, and End the last.
func (t *Trial) First() *game.Node { return t.first }

// End returns the last move tried.
func (t *Trial) End() *game.Node { return t.tree.End() }

// Try plays one more move, from the game's position in view if it is the first, and has it judged.
func (t *Trial) Try(env *ui.Env, g gameview.Game, action variant.Action, judge Judge) {
	if !t.Begun() {
		t.tree = g.Tree.Until(g.Shown())
	}
	node, err := t.tree.Add(t.tree.End().Path(), action)
	if err != nil {
		env.Sound(cue.Refused)
		return
	}
	if !t.Begun() {
		t.first = node
	}
	t.judgeLast(env, judge)
}

func (t *Trial) judgeLast(env *ui.Env, judge Judge) {
	m := t.End().Action.Move()
	before := t.tree.Until(t.End().Parent())
	t.Verdict = nil
	t.Accepted = false
	t.judging.Start(env.Host.Wake, func(ctx context.Context) judgement {
		verdict, accepted, err := judge(ctx, before.PGN(), m)
		return judgement{verdict: verdict, accepted: accepted, err: err}
	})
}

// Poll reports, once, that the Verdict has come. A failure becomes a notice.
func (t *Trial) Poll(env *ui.Env) bool {
	j, judged := t.judging.Poll()
	if !judged {
		return false
	}
	if j.err != nil {
		env.Notices.Reply(j.err.Error())
		return false
	}
	t.Verdict = &j.verdict
	t.Accepted = j.accepted
	return true
}

// StepBack takes back the last move tried.
func (t *Trial) StepBack(env *ui.Env, judge Judge) {
	if !t.Begun() || t.End() == t.first {
		t.Clear()
		return
	}
	t.tree.Delete(t.End().Path())
	t.judgeLast(env, judge)
}

// Clear returns to the game.
func (t *Trial) Clear() {
	t.judging.Stop()
	*t = Trial{}
}
