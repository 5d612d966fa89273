// Package review is the screen on which the coach judges a finished game, and any move tried beside it.
package review

import (
	"context"
	"slices"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/coachview"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/movelist"
	"grandmastergrid/internal/ui/screen/retry"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// Config is what the screen is handed.
type Config struct {
	Env       *ui.Env
	Board     *boardview.View
	Game      gameview.Game
	Search    *coachview.Search // of that game, which the screen beneath keeps going
	Coach     *coach.Coach
	AutoQueen bool
	Analyse   func()
	// Shortcuts are those of the screen beneath.
	Shortcuts boardview.Shortcuts
}

// Screen is one review.
type Screen struct {
	env    *ui.Env
	board  *boardview.View
	config Config

	view  *coachview.View
	trial coachview.Trial
}

// New shows a search as far as it has got, and follows it from there.
func New(config Config) *Screen {
	s := &Screen{env: config.Env, board: config.Board, config: config}
	s.view = coachview.New(s.env, s.board, config.Game, config.AutoQueen)
	return s
}

func (s *Screen) followSearch() {
	s.view.Verdicts = s.config.Search.Verdicts
	if s.view.Done || !s.config.Search.Done {
		return
	}
	s.view.Done = true
	s.view.Moves.Refresh()
	s.env.Notices.Announce("Review finished. " + coachview.Accuracies(s.view.Verdicts, rules.Color.String))
}

// Traits implements ui.Screen.
func (s *Screen) Traits() ui.Traits {
	traits := s.view.Dialog.Traits()
	traits.Working = s.config.Search.Running()
	return traits
}

// Greeting implements ui.Greeter.
func (s *Screen) Greeting() string { return s.view.Dialog.Greeting() }

// Close implements ui.Screen.
func (s *Screen) Close() {
	s.view.Dialog.Close()
	s.trial.Clear()
}

// Note returns the message under the moves.
func (s *Screen) Note() movelist.Note { return s.view.Moves.Note() }

// Update implements ui.Screen.
func (s *Screen) Update() {
	s.followSearch()
	if s.trial.Poll(s.env) {
		s.env.Notices.Announce(s.text())
		s.view.Celebrate(s.Verdict())
	}
	if s.env.Stack.HasBoard(coachview.Name) {
		s.takeChoices()
		s.setBoard()
	}
}

func (s *Screen) setBoard() {
	state := s.view.State(&s.trial, !s.env.Stack.OnTop(coachview.Name))
	if !s.view.Explaining() {
		state.Marks.Hint = s.arrow()
	}
	s.board.Set(state)
}

func (s *Screen) takeChoices() {
	for choice, ok := s.board.Next(); ok; choice, ok = s.board.Next() {
		if choice.Kind == boardview.Acted {
			s.trial.Try(s.env, s.view.Game, choice.Action, s.judge)
		}
	}
}

func (s *Screen) judge(ctx context.Context, before *pgn.Game, m rules.Move) (coach.Verdict, bool, error) {
	verdict, err := s.config.Coach.Try(ctx, before, m)
	return verdict, false, err
}

// Handle implements ui.Screen.
func (s *Screen) Handle(e event.Event) bool {
	s.board.Interrupt(e)
	switch {
	case s.view.HandlePlayback(e):
	case s.board.Handle(e, s.shortcut):
		s.takeChoices()
	case e.Key == event.Escape && s.trial.Begun():
		s.trial.Clear()
	case e.Key == event.Escape:
		s.view.Dialog.Leave()
	default:
		return e.Kind == event.KeyDown && s.view.Key(e.Key, s.look)
	}
	return true
}

func (s *Screen) shortcut(letter rune) func() {
	switch letter {
	case 'u':
		return s.takeBack
	case 'w':
		return func() { s.view.Explain(s.Verdict(), &s.trial) }
	case 'y', 'h':
		return func() {}
	}
	return s.config.Shortcuts(letter)
}

func (s *Screen) takeBack() {
	s.view.StopExplaining()
	s.trial.StepBack(s.env, s.judge)
}

// look shows the position after that many plies. One step back takes back a move that was tried.
func (s *Screen) look(plies int) {
	g := s.view.Game
	if s.trial.Begun() && plies == g.Shown().Ply()-1 {
		s.trial.StepBack(s.env, s.judge)
		return
	}
	s.trial.Clear()
	node := g.At(plies)
	if node == g.Shown() {
		return
	}
	g.Tree.Seek(node)
	s.setBoard()
	text := g.Arrival()
	if verdict := s.Verdict(); verdict != nil {
		s.view.Celebrate(verdict)
		text += " " + verdict.Sentence
	}
	s.env.Notices.Announce(text)
}

// Verdict returns what the coach thinks of the move on the board, once it knows.
func (s *Screen) Verdict() *coach.Verdict {
	ply := s.view.Game.Shown().Ply()
	switch {
	case s.trial.Begun():
		return s.trial.Verdict
	case ply > 0 && ply <= len(s.view.Verdicts):
		return &s.view.Verdicts[ply-1]
	}
	return nil
}

// arrow is the better move, or after a move tried, the best reply.
func (s *Screen) arrow() rules.Move {
	verdict := s.Verdict()
	switch {
	case verdict == nil:
	case !s.trial.Begun():
		if better, ok := verdict.Better(); ok {
			return better
		}
	case len(verdict.Played.Moves) > 1:
		return verdict.Played.Moves[1]
	}
	return rules.Move{}
}

// Layout implements ui.Screen.
func (s *Screen) Layout(window draw.Rect) {
	s.view.Layout(window, coachview.Content{Text: s.text(), Verdict: s.Verdict(), Trial: &s.trial, Look: s.look, Buttons: s.buttons})
}

func (s *Screen) buttons(r draw.Rect) {
	analyse := widget.Button{ID: "analyse", Label: "Open on the analysis board", Icon: icons.ActionTimeline, Terse: true}
	s.env.Button(r.CutLeft(ui.Touch, ui.Gap), analyse, s.config.Analyse)
	s.view.WhyButton(r.CutLeft(r.W*.42, ui.Gap), s.Verdict(), &s.trial)
	if s.trial.Begun() {
		s.env.Button(r, widget.Button{ID: "back", Label: "Back to game", Icon: icons.ContentUndo, Tone: widget.Primary}, s.trial.Clear)
		return
	}
	mistakes := s.mistakes()
	b := widget.Button{ID: "retry", Label: "Retry mistakes", Icon: icons.AVReplay, Disabled: true}
	switch {
	case !s.view.Done:
	case len(mistakes) == 0:
		b.Label = "No mistakes"
	default:
		b.Tone = widget.Primary
		b.Disabled = false
	}
	if s.env.Widgets.Button(r, b) {
		retry.Open(retry.Config{
			Env: s.env, Board: s.board, View: s.view, Coach: s.config.Coach, Mistakes: mistakes, Shortcuts: s.shortcut, Look: s.look,
		})
	}
}

// mistakes returns the ply before each: the person's against the computer, and otherwise both sides'.
func (s *Screen) mistakes() (plies []int) {
	setup := s.view.Game.Setup
	for side := range rules.Color(2) {
		if !setup.Alone() || side == setup.Side {
			plies = append(plies, s.view.Verdicts.Errors(side, coach.Inaccuracy)...)
		}
	}
	slices.Sort(plies)
	return plies
}
