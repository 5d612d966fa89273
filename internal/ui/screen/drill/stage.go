package drill

import (
	"time"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/highlight"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/train/drill"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/rules"
)

// afterMate is how long the verdict's sound waits for that of a checkmate.
const afterMate = 700 * time.Millisecond

// stage shows an attempt on the board, with the fights, endings and sounds of a game.
type stage struct {
	env      *ui.Env
	board    *boardview.View
	settings *store.Settings
	setup    play.Setup

	positions gameview.Positions
	endingDue bool     // the rules have ended the game, and its scene waits for the last move
	verdict   *cue.Cue // still to sound
	judged    bool     // the attempt's verdict has had its sound
}

func (s *stage) begin(a *drill.Attempt) {
	s.takeBack()
	s.judged = a.Verdict().State != drill.Going
	s.setup.Side = a.Player()
	s.board.Reset(a.Player())
	if !s.board.Showcased() {
		s.board.Scene().Arrive(s.positions.Layout(a.Latest()))
	}
}

func (s *stage) takeBack() {
	s.endingDue = false
	s.verdict = nil
	s.judged = false
	s.board.Deselect()
}

// showMove plays the latest move out.
func (s *stage) showMove(a *drill.Attempt) {
	node := a.Latest()
	outcome := s.positions.Outcome(node)
	s.endingDue = outcome.Over()
	state := s.state(a)
	captures := s.settings.Captures()
	state.Cinematic = captures == store.Always || captures == store.Highlights && highlight.Matters(gameview.Steps(node))
	s.board.Set(state)

	if s.judged || a.Verdict().State == drill.Going {
		return
	}
	s.judged = true
	if a.Verdict().State == drill.Thrown {
		s.env.Sound(cue.Refused)
		return
	}
	s.verdict = &cue.Cue{Kind: cue.Win}
	if outcome.Reason == rules.Checkmate {
		s.verdict.Delay = afterMate
	}
}

// update keeps the board up to date. It is empty if there is no attempt.
func (s *stage) update(a *drill.Attempt, hint rules.Move) {
	if a == nil {
		s.board.Set(boardview.State{Covered: s.env.Stack.Dialogs() > 0})
		return
	}
	if s.endingDue && !s.board.Busy() {
		s.endingDue = false
		s.board.End(s.state(a).Layout, s.finale(a).Ending)
	}
	state := s.state(a)
	state.Marks.Hint = hint
	s.board.Set(state)

	waits := s.board.Busy()
	if s.positions.Outcome(a.Latest()).Over() {
		waits = s.endingDue || s.board.Suspense()
	}
	if s.verdict != nil && !waits {
		s.env.Host.Sound(*s.verdict)
		s.verdict = nil
	}
}

func (s *stage) finale(a *drill.Attempt) gameview.Finale {
	return gameview.FinaleOf(&s.setup, s.positions.Outcome(a.Latest()))
}

func (s *stage) state(a *drill.Attempt) boardview.State {
	node := a.Latest()
	state := s.positions.State(node, &s.env.Widgets.Theme)
	state.Sides[a.Player()] = true
	state.AutoQueen = s.settings.AutoQueen
	state.Covered = s.env.Stack.Dialogs() > 0
	switch {
	case a.Open():
		state.Actions = s.positions.Actions(node)
	case s.endingDue:
		state.Layout = s.positions.Layout(node) // a mate is for the ending's scene to show
	case s.positions.Outcome(node).Over():
		s.finale(a).Stage(&state)
	case a.Verdict().State == drill.Done: // it has a win's light, though no king falls
		gameview.FinaleOf(&s.setup, rules.Outcome{Result: rules.Win(a.Player())}).Stage(&state)
		state.Layout.Fallen = [2]bool{}
	}
	return state
}
