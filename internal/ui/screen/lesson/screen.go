// Package lesson is the screen on which the steps of a course are played, one after another.
package lesson

import (
	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/train/lesson"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/ui/trainview"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Name is the screen's.
const Name = "lesson"

// Config is what the screen is handed.
type Config struct {
	Env      *ui.Env
	Board    *boardview.View
	Rules    *ruleset.Ruleset
	Settings *store.Settings
	Progress *progress.Store

	Exits trainview.Exits
	Back  ui.Option
	// Finish is offered after the course's last step, with the portrait of Rival unless that is nil.
	Finish ui.Option
	Rival  *rival.Rival
}

// Screen plays one course.
type Screen struct {
	env    *ui.Env
	board  *boardview.View
	config Config
	course *lesson.Course

	attempt  *lesson.Attempt
	playback playback
	advice   advice
	variant  ruleset.Panel
	panel    *panel

	state boardview.State // kept here so that a frame allocates nothing
	setup play.Setup
}

// New begins with an attempt at a step of the rules' course.
func New(config Config, attempt *lesson.Attempt) *Screen {
	s := &Screen{env: config.Env, board: config.Board, config: config, course: config.Rules.Lessons()}
	s.playback = playback{env: s.env, board: s.board, settings: config.Settings}
	s.panel = newPanel(s)
	s.board.Reset(rules.White)
	s.show(attempt)
	return s
}

func (s *Screen) goTo(step *lesson.Step) {
	attempt, err := lesson.Begin(step)
	if err != nil {
		s.env.Notices.Reply(err.Error())
		return
	}
	s.show(attempt)
	if _, keyboard := s.env.Widgets.Focused(); keyboard {
		s.board.Focus()
	}
}

func (s *Screen) show(attempt *lesson.Attempt) {
	s.attempt = attempt
	s.playback.begin(attempt)
	s.variant = s.config.Rules.NewPanel(s.env, s.board)
	s.advice = advice{}
	s.board.Deselect()
	s.env.Notices.WithdrawReply()
	s.setBoard()
	if s.playback.caughtUp() {
		s.announce("")
	}
}

// Traits implements ui.Screen.
func (s *Screen) Traits() ui.Traits {
	return ui.Traits{Name: Name, Board: true, Moving: s.panel.frame.HintDue()}
}

// Close implements ui.Screen.
func (s *Screen) Close() {}

// Status implements gameview.Screen.
func (s *Screen) Status() gameview.Status {
	shown := s.playback.shown()
	status := gameview.Status{
		Game:  gameview.Game{Setup: &s.setup, Rules: s.config.Rules, Tree: s.attempt.Game, Latest: shown, Outcome: s.playback.outcome()},
		Phase: string(play.Over), Tip: s.variant.Tip(), Music: s.playback.positions.Music(shown),
	}
	switch {
	case !s.playback.caughtUp():
		status.Phase = string(play.Animating)
	case s.attempt.State == lesson.Asking:
		status.Phase = string(play.Player)
	}
	return status
}

// Update implements ui.Screen.
func (s *Screen) Update() {
	if !s.env.Stack.HasBoard(Name) {
		return
	}
	s.takeChoices()
	s.panel.frame.Update()
	if s.playback.due() {
		s.showNextMove()
	}
	s.setBoard()
	s.playback.celebrate()
}

// showNextMove plays out one action on the board, and says so.
func (s *Screen) showNextMove() {
	node := s.playback.advance()
	s.setBoard()
	s.playback.cinematic = false
	told := s.config.Rules.Step(node.Parent().After, node.Step)
	if s.attempt.StarsAt(node) != s.attempt.StarsAt(node.Parent()) {
		told += ", and collects a star"
	}
	s.announce(told)
}

func (s *Screen) asking() bool { return s.attempt.State == lesson.Asking && s.playback.caughtUp() }

func (s *Screen) setBoard() {
	s.state = s.playback.state()
	state := &s.state
	state.Covered = s.env.Stack.Dialogs() > 0
	state.Explain = s.panel.explainSquare
	if s.asking() {
		state.Actions = s.playback.positions.Actions(s.playback.shown())
		s.advice.mark(&state.Marks, s.attempt, &s.env.Widgets.Theme)
	}
	s.variant.Decorate(state, ruleset.Turn{Acting: s.asking() && !state.Covered, Hint: s.advice.answer})
	s.board.Set(s.state)
}

func (s *Screen) takeChoices() {
	for choice, ok := s.board.Next(); ok; choice, ok = s.board.Next() {
		switch {
		case choice.Kind == boardview.Acted:
			s.play(choice.Action)
		case choice.Kind == boardview.Missed && s.attempt.State == lesson.Failed:
			s.tapAfterFailing(choice.Move.To)
		case s.course.Variant != variant.Standard:
			s.variant.Heard(choice)
		case s.asking():
			s.advice.hear(s.env, s.attempt, choice)
		}
	}
}

// tapAfterFailing tries again at a tap on the board, once the player has seen what went wrong.
func (s *Screen) tapAfterFailing(sq rules.Square) {
	if sq != rules.NoSquare && !s.playback.hurried {
		s.again()
	}
}

func (s *Screen) play(action variant.Action) {
	if !s.asking() {
		return
	}
	if err := s.attempt.Play(action); err != nil {
		s.env.Notices.Reply(err.Error())
		return
	}
	s.advice = advice{}
	switch s.attempt.State {
	case lesson.Failed:
		s.env.Sound(cue.Refused)
	case lesson.Solved:
		id, stars := s.attempt.Step.ID, s.attempt.Score()
		s.config.Progress.Change(func(p *progress.Profile) { p.Lessons.Earn(id, stars) })
	}
	s.showNextMove()
}

// again takes a wrong move back, or else starts the step afresh.
func (s *Screen) again() {
	if s.attempt.State != lesson.Failed {
		s.goTo(s.attempt.Step)
		return
	}
	s.attempt.Retry()
	s.playback.rewind()
	s.setBoard()
	s.announce("Taken back")
	if _, keyboard := s.env.Widgets.Focused(); keyboard {
		s.board.Focus()
	}
}

func (s *Screen) hint() {
	if !s.asking() {
		return
	}
	if s.variant.Question().Refusal { // It would hide the hint.
		s.variant.Cancel()
	}
	s.advice.next(s.attempt, s.config.Rules)
	s.env.Notices.Announce(s.advice.text)
}

// proceed does what the leading button does, and reports whether there is one.
func (s *Screen) proceed() bool {
	next := s.course.After(s.attempt.Step)
	switch {
	case s.attempt.State == lesson.Asking:
		return false
	case s.attempt.State == lesson.Failed:
		s.again()
	case next == nil:
		s.config.Finish.Press()
	default:
		s.goTo(next)
	}
	return true
}

// Handle implements ui.Screen.
func (s *Screen) Handle(e event.Event) bool {
	s.board.Interrupt(e)
	if e.Kind == event.Press || e.Kind == event.KeyDown || e.Kind == event.Text {
		s.catchUp()
	}
	switch {
	case s.proceeds(e) && s.proceed():
	case e.Key == event.Escape && s.variant.Cancel():
	case s.panel.frame.Handle(e):
		s.takeChoices()
	default:
		return false
	}
	return true
}

// catchUp shows at once the moves that are still to come, so that a press counts as it would have afterwards.
func (s *Screen) catchUp() {
	s.playback.hurried = !s.playback.caughtUp()
	for !s.playback.caughtUp() {
		s.showNextMove()
		s.board.Finish()
	}
}

// proceeds reports whether an event is a key that presses the leading button.
func (s *Screen) proceeds(e event.Event) bool {
	unseen := s.playback.hurried && s.attempt.State == lesson.Failed
	return !unseen && s.panel.frame.GoesOn(e, s.attempt.State == lesson.Solved)
}

// Layout implements ui.Screen.
func (s *Screen) Layout(window draw.Rect) {
	s.panel.layout(window)
	s.variant.FindTip()
}
