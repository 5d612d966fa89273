package coachview

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/widget"
)

// CanExplain reports whether a verdict, which may be nil, has a line to play.
func CanExplain(verdict *coach.Verdict) bool { return verdict != nil && len(verdict.Why) > 0 }

// Explain plays the line behind the verdict on the move in view, or stops the one that is playing.
func (v *View) Explain(verdict *coach.Verdict, trial *Trial) {
	switch {
	case v.playback.Playing():
		v.playback.finish(v.env)
	case !CanExplain(verdict):
		v.env.Notices.Announce("Only an error has a line to show.")
	case trial.Begun():
		v.playback.Start(v.env, trial.tree, trial.End(), verdict)
	default:
		v.playback.Start(v.env, v.Game.Tree, v.Game.Shown(), verdict)
	}
	v.board.Deselect()
}

// Explaining reports whether the board shows such a line.
func (v *View) Explaining() bool { return v.playback.Playing() }

// StopExplaining returns to the move that was being explained.
func (v *View) StopExplaining() { v.playback.Stop() }

// WhyButton lays out the button that explains a verdict, with its icon alone where room is short.
func (v *View) WhyButton(r draw.Rect, verdict *coach.Verdict, trial *Trial) {
	b := widget.Button{ID: "why", Label: "Show why", Icon: icons.AVPlayArrow, Terse: r.W < 2*touch, Disabled: !CanExplain(verdict)}
	v.env.Button(r, b, func() { v.Explain(verdict, trial) })
}

// HandlePlayback takes the keys that step through a line being played, or leave it.
func (v *View) HandlePlayback(e event.Event) bool {
	if !v.playback.Playing() || e.Kind != event.KeyDown || e.Shift {
		return false
	}
	switch e.Key {
	case event.Left:
		v.playback.Step(v.env, -1)
	case event.Right:
		v.playback.Step(v.env, 1)
	case event.Escape:
		v.playback.finish(v.env)
	case event.Home, event.End:
		v.playback.Stop()
		return false
	default:
		return false
	}
	return true
}

// playbackState shows the line, and lets nobody move.
func (v *View) playbackState(covered bool) boardview.State {
	state := v.positions.State(v.playback.Node(), &v.env.Widgets.Theme)
	state.Marks.Sketches = v.playback.Marks()
	state.Covered = covered
	return state
}

// playbackContent puts the line in place of a screen's text and buttons. The arrows step through it,
// as their keys do, and going to any move of the game ends it.
func (v *View) playbackContent(content Content) Content {
	look := content.Look
	content.Text = v.playback.Text()
	content.Verdict = nil
	content.step = func(by int) { v.playback.Step(v.env, by) }
	content.Look = func(plies int) {
		v.playback.Stop()
		look(plies)
	}
	content.Buttons = func(r draw.Rect) {
		// It has the id of the button that started the line, so that the focus stays.
		b := widget.Button{ID: "why", Label: "Back to game", Icon: icons.ContentUndo, Tone: widget.Primary}
		v.env.Button(r, b, func() { v.playback.finish(v.env) })
	}
	return content
}
