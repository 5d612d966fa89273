// Package retry is the screen that goes through a reviewed game's mistakes, and asks for a better move at each.
package retry

import (
	"context"
	"fmt"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/coachview"
	"grandmastergrid/internal/ui/movelist"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// Name is the screen's.
const Name = "retry"

// Config is what the screen is handed.
type Config struct {
	Env      *ui.Env
	Board    *boardview.View
	View     *coachview.View
	Coach    *coach.Coach
	Mistakes []int // the ply before each
	// Shortcuts and Look are the review's. Looking at another position ends the retry.
	Shortcuts boardview.Shortcuts
	Look      func(plies int)
}

// Screen is one run through the mistakes.
type Screen struct {
	env    *ui.Env
	board  *boardview.View
	view   *coachview.View
	config Config

	at       int // among the mistakes
	trial    coachview.Trial
	revealed bool // the move on the board is the coach's answer, and not the player's
}

// Open starts at the first mistake.
func Open(config Config) {
	s := &Screen{env: config.Env, board: config.Board, view: config.View, config: config}
	focus := s.env.Widgets.Focus()
	s.env.Stack.Open(s)
	s.env.Widgets.SetFocus(focus)
	s.goTo(0)
}

func (s *Screen) goTo(at int) {
	s.takeBack()
	if at == len(s.config.Mistakes) {
		s.leave()
		s.env.Notices.Reply("That was the last one")
		return
	}
	s.at = at
	if _, keyboard := s.env.Widgets.Focused(); keyboard {
		s.board.Focus()
	}
	if side := s.mistake().Side; side != s.board.Camera.Side() {
		s.board.Camera.Face(side)
	}
	s.view.Game.Tree.Seek(s.view.Game.At(s.config.Mistakes[at]))
	s.env.Notices.Announce(s.text())
}

func (s *Screen) leave() { s.env.Stack.Close(Name) }

func (s *Screen) mistake() *coach.Verdict { return &s.view.Verdicts[s.config.Mistakes[s.at]] }

// Solved reports whether the player has found a good move.
func (s *Screen) Solved() bool { return s.trial.Accepted && !s.revealed }

func (s *Screen) takeBack() {
	s.view.StopExplaining()
	s.trial.Clear()
	s.revealed = false
}

func (s *Screen) try(action variant.Action) {
	mistake := *s.mistake()
	s.trial.Try(s.env, s.view.Game, action, func(ctx context.Context, before *pgn.Game, m rules.Move) (coach.Verdict, bool, error) {
		return s.config.Coach.Retry(ctx, before, mistake, m)
	})
}

func (s *Screen) reveal() {
	s.takeBack()
	s.try(variant.Action(s.mistake().Best.Move().String()))
	s.revealed = true
}

// Traits implements ui.Screen.
func (s *Screen) Traits() ui.Traits {
	traits := s.view.Dialog.Traits()
	traits.Name = Name
	traits.PartOf = coachview.Name
	return traits
}

// Close implements ui.Screen.
func (s *Screen) Close() { s.takeBack() }

// Note returns the message under the moves.
func (s *Screen) Note() movelist.Note { return s.view.Moves.Note() }

// Update implements ui.Screen.
func (s *Screen) Update() {
	if s.trial.Poll(s.env) {
		s.tellVerdict()
	}
	if !s.env.Stack.HasBoard(Name) {
		return
	}
	s.takeChoices()
	state := s.view.State(&s.trial, !s.env.Stack.OnTop(Name))
	if s.trial.Begun() {
		state.Actions = nil // one move is the whole answer
	} else {
		state.Marks.Sketches = []rules.Move{s.mistake().Played.Move()}
	}
	s.board.Set(state)
}

func (s *Screen) tellVerdict() {
	switch {
	case s.revealed:
	case s.trial.Accepted:
		s.env.Sound(cue.Promote)
	default:
		s.env.Sound(cue.Refused)
	}
	s.env.Notices.Announce(s.text())
	s.view.Celebrate(s.trial.Verdict)
}

func (s *Screen) takeChoices() {
	for choice, ok := s.board.Next(); ok; choice, ok = s.board.Next() {
		if choice.Kind == boardview.Acted {
			s.try(choice.Action)
		}
	}
}

// Handle implements ui.Screen.
func (s *Screen) Handle(e event.Event) bool {
	s.board.Interrupt(e)
	switch {
	case s.view.HandlePlayback(e):
	case s.goesOn(e):
		s.goTo(s.at + 1)
	case s.board.Handle(e, s.shortcut):
		s.takeChoices()
	case e.Key == event.Escape:
		s.leave()
	default:
		return e.Kind == event.KeyDown && s.view.Key(e.Key, s.look)
	}
	return true
}

// goesOn reports whether an event is a key that presses the gold button, as in a puzzle.
func (s *Screen) goesOn(e event.Event) bool {
	_, typing := s.board.Typed()
	pressed := e.Kind == event.KeyDown && !e.Repeat && (e.Key == event.Enter || e.Key == event.Space)
	return pressed && !typing && s.answered()
}

func (s *Screen) answered() bool { return s.Solved() || s.revealed }

func (s *Screen) shortcut(letter rune) func() {
	switch letter {
	case 'u':
		return s.takeBack
	case 'w':
		return func() { s.view.Explain(s.trial.Verdict, &s.trial) }
	}
	return s.config.Shortcuts(letter)
}

// look takes back a move that was tried, or else returns to the review at another position.
func (s *Screen) look(plies int) {
	g := s.view.Game
	stepsBack := s.trial.Begun() && plies == g.Shown().Ply()-1
	if stepsBack || g.At(plies) == g.Shown() {
		s.takeBack()
		return
	}
	s.leave()
	s.config.Look(plies)
}

// Layout implements ui.Screen.
func (s *Screen) Layout(window draw.Rect) {
	s.view.Layout(window, coachview.Content{Text: s.text(), Verdict: s.trial.Verdict, Trial: &s.trial, Look: s.look, Buttons: s.buttons})
}

func (s *Screen) text() string {
	mistake := s.mistake()
	switch {
	case !s.trial.Begun():
		return fmt.Sprintf("%d of %d. %s played %s%s here. Find a better move.",
			s.at+1, len(s.config.Mistakes), mistake.Side, mistake.Played.SAN[0], mistake.Label.Mark())
	case s.trial.Verdict == nil:
		return "Looking at " + s.trial.First().Name + "…"
	case s.revealed:
		return answer(s.trial.First().Name, s.trial.Verdict.Sentence)
	case s.Solved():
		return "Solved. " + s.trial.Verdict.Sentence
	}
	return s.trial.Verdict.Sentence
}

// answer names the best move, and adds the coach's sentence unless that says only the same.
func answer(move, sentence string) string {
	if sentence == move+" is best." {
		return "The answer is " + move + "."
	}
	return "The answer is " + move + ". " + sentence
}

func (s *Screen) buttons(r draw.Rect) {
	if coachview.CanExplain(s.trial.Verdict) {
		s.view.WhyButton(r.CutLeft(ui.Touch, ui.Gap), s.trial.Verdict, &s.trial)
	}
	left := r.Column(0, 2, ui.Gap)
	if s.trial.Begun() && !s.Solved() {
		s.env.Button(left, widget.Button{ID: "again", Label: "Try again", Icon: icons.AVReplay}, s.takeBack)
	} else {
		s.env.Button(left, widget.Button{ID: "answer", Label: "Show the answer", Disabled: s.Solved()}, s.reveal)
	}
	next := widget.Button{ID: "retry", Label: "Skip", Icon: icons.AVSkipNext}
	if s.answered() {
		next.Label = "Next"
		next.Tone = widget.Leading
	}
	if s.env.Widgets.Button(r.Column(1, 2, ui.Gap), next) {
		s.goTo(s.at + 1)
	}
}
