// Package coachview is how a reviewed game is shown: each side's accuracy, the graph, the labelled
// moves and the evaluation bar. The review and the retry of its mistakes share one.
package coachview

import (
	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/movelist"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
)

// Name is the dialog's, under which --inspect knows both screens.
const Name = "review"

const (
	touch = ui.Touch
	gap   = ui.Gap
)

// Content is what a screen puts into the view for one layout.
type Content struct {
	Text    string
	Verdict *coach.Verdict // on the move that is on the board, if it is to be labelled
	Trial   *Trial
	Look    func(plies int)
	Buttons func(draw.Rect)

	step func(by int) // through the line being played, if there is one
}

// View shows one game's review, as far as it has got.
type View struct {
	Game     gameview.Game
	Verdicts coach.Review
	Done     bool
	Dialog   *ui.Dialog
	Moves    *movelist.List

	env       *ui.Env
	board     *boardview.View
	autoQueen bool
	positions gameview.Positions
	content   Content
	playback  playback
}

// New returns a view with no verdicts yet.
func New(env *ui.Env, board *boardview.View, g gameview.Game, autoQueen bool) *View {
	v := &View{Game: g, env: env, board: board, autoQueen: autoQueen}
	v.Moves = movelist.New(env, func(plies int) { v.content.Look(plies) })
	v.Dialog = ui.NewDialog(env, ui.Dialog{
		Name: Name, Title: "Review", Place: ui.Docked, Board: true,
		List: v.body, Buttons: func(r draw.Rect) { v.content.Buttons(r) },
	})
	return v
}

// State shows the game's position, or the end of a trial, and lets either side move there.
func (v *View) State(trial *Trial, covered bool) boardview.State {
	v.playback.Update(v.env, v.board.Busy() || covered)
	if v.playback.Playing() {
		return v.playbackState(covered)
	}
	node := v.Game.Shown()
	if trial.Begun() {
		node = trial.End()
	}
	state := v.positions.State(node, &v.env.Widgets.Theme)
	state.Actions = v.positions.Actions(node)
	state.Sides = [2]bool{true, true}
	state.AutoQueen = v.autoQueen
	state.Covered = covered
	return state
}

// Accuracy writes a side's, or a dash if it has made no move.
func (v *View) Accuracy(side rules.Color) string { return Accuracy(v.Verdicts, side) }

// Celebrate honours the move on the board if it is brilliant.
func (v *View) Celebrate(verdict *coach.Verdict) {
	if verdict != nil && verdict.Label == coach.Brilliant {
		v.board.Scene().Flourish(verdict.Played.Move().To, badges[coach.Brilliant].color)
	}
}

// Key reports whether a key is one that steps through the game, scrolls the note or goes to the board.
func (v *View) Key(key event.Key, look func(plies int)) bool {
	switch {
	case key == event.Left:
		look(v.Game.Shown().Ply() - 1)
	case v.Game.KeyTarget(key) != nil:
		look(v.Game.KeyTarget(key).Ply())
	case key == event.Up, key == event.Down, key == event.Enter:
		v.board.Focus()
	default:
		return v.Moves.Page(key)
	}
	return true
}

// Layout draws the dock, and the board with its bar.
func (v *View) Layout(window draw.Rect, content Content) {
	c := v.env.Widgets
	v.content = content
	if v.playback.Playing() {
		v.content = v.playbackContent(content)
	}
	reach := c.Reach
	if v.board.Promoting() {
		c.Reach = widget.Inert
	}
	stage, dock := v.Dialog.Split(window)
	v.bar(stage.CutLeft(32, 0))
	v.board.Layout(stage)
	v.boardBadge()
	v.Dialog.LayoutCard(dock)
	c.Reach = reach
}

func (v *View) body(r draw.Rect) {
	c := v.env.Widgets
	line := r.CutTop(24, gap/2)
	for side := range rules.Color(2) {
		c.Text(line, side.String()+" "+v.Accuracy(side), widget.Style{Size: 15, Bold: true, Align: float32(side)})
	}
	if v.Done {
		c.Text(line, "accuracy", c.Quiet().Centered())
	} else {
		c.Progress(line.Middle(120, line.H), float32(len(v.Verdicts))/float32(v.Game.Latest.Ply()))
	}
	v.graph(r.CutTop(max(touch, min(r.H-7*touch, 88)), 0))

	note := movelist.Say(v.content.Text)
	if typed, typing := v.board.Typed(); typing {
		note = movelist.Typing(typed)
	}
	v.Moves.Layout(r.Inset(-gap, 0), movelist.View{
		Game: v.Game, Note: note, Aside: v.content.Trial.Begun(), Step: v.content.step, Badges: len(v.Verdicts),
		Badge: func(r draw.Rect, ply int) { Badge(c, r, v.Verdicts[ply-1].Label) },
	})
}
