package play

import (
	"time"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/screen/reel"
	"grandmastergrid/internal/ui/screen/result"
	"grandmastergrid/rules"
)

// afterReason is how long the verdict's sound waits for that of a checkmate or a flag.
const afterReason = 700 * time.Millisecond

// ending puts the end of a game in order: its scene, the verdict's sound at the climax, and then the card.
type ending struct {
	env      *ui.Env
	board    *boardview.View
	openCard func()

	verdict *cue.Cue // still to sound
	cardDue bool
}

// begin stages the ending, which leaves the board in a state.
func (e *ending) begin(g gameview.Game, state boardview.State) {
	finale := gameview.FinaleOf(g.Setup, g.Outcome)
	staged := g.Live() && e.env.Stack.Dialogs() == 0
	if staged {
		e.board.End(state.Layout, finale.Ending)
	}
	e.verdict = &cue.Cue{Kind: finale.Verdict}
	switch g.Outcome.Reason {
	case rules.Checkmate:
		e.verdict.Delay = afterReason
		if !staged { // the scene would have given it
			e.env.Sound(cue.Checkmate)
		}
	case rules.Timeout:
		e.verdict.Delay = afterReason
		e.env.Sound(cue.Flag)
	}
	e.cardDue = true
	e.env.Notices.Announce(g.Ending())
}

func (e *ending) update() {
	if e.verdict != nil && !e.board.Suspense() {
		e.env.Host.Sound(*e.verdict)
		e.verdict = nil
	}
	// The card must not take the place of a dialog, or of a button that is being pressed.
	pressing := e.env.Widgets.Grabbed() || e.env.Widgets.Clicked()
	if !e.cardDue || e.board.Busy() || pressing || e.env.Stack.Dialogs() > 0 {
		return
	}
	e.cardDue = false
	e.openCard()
}

// seen reports whether the card is neither open nor still to come, unless to come back after a reel.
func (e *ending) seen() bool {
	return e.env.Stack.Has(reel.Name) || !e.cardDue && !e.env.Stack.Has(result.Name)
}

func (e *ending) dismiss() {
	e.verdict = nil
	e.cardDue = false
	e.env.Stack.Close(result.Name)
}
