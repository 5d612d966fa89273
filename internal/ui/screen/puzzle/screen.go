// Package puzzle is the trainer's screen: a puzzle on the board, the ways to choose the next, and the
// dialogs for themes and for importing more.
package puzzle

import (
	"time"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/train/practice"
	puzzles "grandmastergrid/internal/train/puzzle"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/ui/trainview"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Name is the screen's.
const Name = "puzzle"

// Config is what the screen is handed.
type Config struct {
	Env      *ui.Env
	Board    *boardview.View
	Rules    *ruleset.Ruleset
	Settings *store.Settings
	Progress *progress.Store
	Coach    *coach.Coach
	BuiltIn  func() puzzles.Set
	Imports  *session.Puzzles
	Seed     uint64

	// These lead to other screens. Browse asks for a file, and Analyse is given a game at its cursor.
	Exits   trainview.Exits
	Browse  func()
	Analyse func(g *game.Game, side rules.Color)
}

// Screen is a sitting with the trainer.
type Screen struct {
	env    *ui.Env
	board  *boardview.View
	config Config

	trainer  *practice.Trainer
	solver   *solver
	supply   supply
	checker  checker
	panel    *trainview.Panel
	sidebar  sidebar
	profile  string    // whose puzzles these are
	steadyAt time.Time // before this, a press is the tail of the one that changed the buttons
	clock    runClock
	waits    bool // for an import to end, or for a dialog to give the board back
}

// New returns the screen, and begins to look for a puzzle near the player's rating.
func New(config Config) *Screen {
	s := &Screen{env: config.Env, board: config.Board, config: config, profile: config.Progress.Profile().ID}
	s.trainer = practice.New(config.Progress, config.BuiltIn, config.Seed)
	s.solver = &solver{env: s.env, board: s.board, trainer: s.trainer, coach: config.Coach}
	s.supply = supply{env: s.env, trainer: s.trainer}
	s.checker = checker{env: s.env, progress: config.Progress, coach: config.Coach}
	s.sidebar = sidebar{env: s.env, screen: s, trainer: s.trainer}
	s.solver.clear()
	s.solver.prompt = trainview.Prompt{Head: "Setting up…"}
	s.panel = trainview.New(trainview.Config{
		Env: s.env, Board: s.board, Exits: config.Exits, Body: s.sidebar.layout, Buttons: s.buttons, Hint: s.hint, Again: s.again,
		Back: ui.Option{Button: widget.Button{ID: "modes", Label: "Kinds of puzzle"}, Press: func() { openChooser(s, "modes") }},
	})
	s.supply.open(config.Imports, config.BuiltIn)
	s.enter(practice.Rated, "")
	return s
}

// Resume takes the puzzle up again, after another screen has had the board.
func (s *Screen) Resume() {
	s.board.Reset(s.trainer.Attempt.Side)
	s.solver.skip()
	s.solver.announce()
}

// Traits implements ui.Screen.
func (s *Screen) Traits() ui.Traits {
	working := !s.waits && (s.supply.wanted && s.solver.playback.idle() || s.solver.refuting.Running())
	return ui.Traits{Name: Name, Board: true, Working: working, Moving: working || s.solver.pending() || s.panel.HintDue()}
}

// Close implements ui.Screen.
func (s *Screen) Close() {
	s.solver.refuting.Stop()
	s.supply.stop()
	s.checker.work.Stop()
	if run := s.trainer.Run; run != nil {
		run.Hold(true, s.env.Now)
	}
}

// Prompt returns what the player is being asked or told.
func (s *Screen) Prompt() trainview.Prompt { return s.solver.prompt }

// Attempt returns the puzzle on the board, or nil.
func (s *Screen) Attempt() *practice.Attempt { return s.trainer.Attempt }

// Record returns a copy of the moves found so far. With no puzzle, it is a game that has not begun.
func (s *Screen) Record() *game.Game {
	if s.trainer.Attempt == nil {
		return game.New(variant.ChessPosition{Position: rules.Start()})
	}
	return s.trainer.Attempt.Game.Clone()
}

// Status implements gameview.Screen.
func (s *Screen) Status() gameview.Status {
	shown := s.solver.playback.shown
	g := gameview.Game{Setup: &s.solver.setup, Rules: s.config.Rules, Tree: shown.tree, Latest: shown.node, Outcome: s.solver.positions.Outcome(shown.node)}
	return gameview.Status{Game: g, Phase: string(s.phase()), Music: s.solver.positions.Music(shown.node)}
}

func (s *Screen) phase() play.Phase {
	switch {
	case s.env.Stack.Hold() == ui.Choosing:
		return play.Menu
	case s.env.Stack.Hold() == ui.Paused:
		return play.Paused
	case s.board.Promoting():
		return boardview.PromotionName
	case s.solver.pending() || s.board.Busy():
		return play.Animating
	case s.supply.wanted:
		return play.Thinking
	case s.solver.asking():
		return play.Player
	}
	return play.Over
}

// enter begins a mode.
func (s *Screen) enter(mode practice.Mode, theme string) {
	s.trainer.Enter(mode, theme, s.env.Now)
	s.solver.results = nil
	s.clock = runClock{}
	s.supply.forget()
	s.askForNext()
}

// next goes on from a puzzle that is done. There is only one daily puzzle, and a run that has ended starts again.
func (s *Screen) next() {
	t := s.trainer
	switch {
	case t.Mode == practice.Timed:
		s.enter(practice.Timed, "")
	case t.Mode == practice.Daily, t.Attempt == nil:
		s.enter(practice.Rated, "")
	default:
		s.askForNext()
	}
}

func (s *Screen) practiseEarly() {
	s.enter(practice.Mistakes, "")
	s.trainer.Early = true
}

func (s *Screen) askForNext() {
	const doubleClick = 450 * time.Millisecond
	s.solver.leave()
	s.supply.wanted = true
	s.steadyAt = s.env.Now.Add(doubleClick)
	s.env.Widgets.Stale = true
}

// Update implements ui.Screen.
func (s *Screen) Update() {
	if id := s.config.Progress.Profile().ID; id != s.profile {
		s.profile = id
		s.enter(practice.Rated, "")
	}
	s.waits = s.env.Stack.Has(importName) || !s.env.Stack.HasBoard(Name)
	s.checker.update()
	s.clock.update(s)
	if !s.env.Stack.HasBoard(Name) {
		return
	}
	s.takeChoices()
	s.panel.Update()
	s.solver.update()
	s.serve()
	s.board.Set(s.solver.state(s.config.Settings.AutoQueen, s.env.Stack.Dialogs() > 0))
	s.solver.celebrate()
}

// serve puts the next puzzle on the board, once it is wanted and found.
func (s *Screen) serve() {
	t := s.trainer
	if t.Mode == practice.Timed && t.Judged && !s.clock.ended {
		s.supply.wanted = true
	}
	if due, _ := t.Progress().Due(s.env.Now); t.Mode == practice.Mistakes && t.Attempt == nil && due > 0 {
		s.supply.wanted = true
	}
	s.supply.update()
	if !s.solver.playback.idle() || s.waits {
		return
	}
	served, err := s.supply.serve()
	switch {
	case err != nil:
		s.solver.clear()
		s.solver.say(s.sidebar.noPuzzle(err))
	case served:
		s.solver.begin()
	}
}

func (s *Screen) takeChoices() {
	for choice, ok := s.board.Next(); ok; choice, ok = s.board.Next() {
		if choice.Kind == boardview.Acted && s.solver.asking() {
			s.solver.try(choice.Action)
		}
	}
}

// Handle implements ui.Screen.
func (s *Screen) Handle(e event.Event) bool {
	if s.finished() && s.panel.GoesOn(e, true) {
		s.ifSteady(s.next)
		return true
	}
	s.board.Interrupt(e)
	skipped := skips(e) && s.skip()
	if skipped && (e.Key == event.Space || e.Key == event.Escape) {
		return true
	}
	handled := s.panel.Handle(e)
	s.takeChoices()
	return handled
}

// skips reports whether an event is one that the player would not want to wait for the board with.
func skips(e event.Event) bool {
	return e.Kind == event.Press || e.Kind == event.Text && e.Rune != ' ' || e.Kind == event.KeyDown && e.Key != event.F12
}

// skip goes to where the player is to move, and reports whether the board was anywhere else. In a run,
// that may be in the next puzzle.
func (s *Screen) skip() (skipped bool) {
	for s.solver.pending() {
		s.solver.skip()
		s.Update()
		s.board.Finish()
		skipped = true
	}
	return skipped
}

// finished reports whether the one thing left to do is to go on.
func (s *Screen) finished() bool {
	a := s.trainer.Attempt
	switch {
	case s.supply.wanted:
		return false
	case s.trainer.Mode == practice.Timed:
		return s.clock.ended
	}
	return a == nil || a.Done() && s.solver.playback.idle()
}

func (s *Screen) ifSteady(act func()) {
	if !s.env.Now.Before(s.steadyAt) || s.finished() && s.trainer.Mode != practice.Timed {
		act()
	}
}

// solving reports whether help can be asked for.
func (s *Screen) solving() bool {
	a := s.trainer.Attempt
	return a != nil && !a.Done() && !s.supply.wanted && s.trainer.Mode != practice.Timed
}

func (s *Screen) hint() {
	if s.solving() {
		s.skip()
		s.solver.hint()
	}
}

func (s *Screen) reveal() {
	if s.solving() {
		s.skip()
		s.solver.reveal()
	}
}

func (s *Screen) again() {
	if s.trainer.Attempt == nil || !s.finished() || s.trainer.Mode == practice.Timed {
		return
	}
	if err := s.trainer.Again(); err != nil {
		s.env.Notices.Reply(err.Error())
		return
	}
	s.solver.begin()
}

// Analyse opens the analysis board. Before the first try has been judged, it asks whether to give that up.
func (s *Screen) Analyse() {
	t := s.trainer
	switch {
	case t.Attempt == nil || s.supply.wanted:
		s.env.Notices.Reply("There is no puzzle to analyse")
	case t.Judged || s.clock.ended:
		g := s.Record()
		g.Seek(g.End())
		if t.Attempt.Done() {
			g.Seek(g.Root().Next()) // the solution is then a step away
		}
		s.config.Analyse(g, t.Attempt.Side)
	default:
		s.askToConcede("Analyse this puzzle?", "The engine will show the answer, so the puzzle counts as missed.", "Analyse", s.Analyse)
	}
}

// BeforeTakingAway calls proceed, which takes the position to where an engine could solve it, once no
// first try is at stake. That may mean asking to give the try up, with the verb on the button.
func (s *Screen) BeforeTakingAway(verb string, proceed func()) {
	if s.trainer.Attempt == nil || s.supply.wanted || s.trainer.Judged || s.clock.ended {
		proceed()
		return
	}
	s.askToConcede(verb+" this puzzle?", "An engine could then show the answer, so the puzzle counts as missed.", verb, proceed)
}

func (s *Screen) askToConcede(title, question, verb string, proceed func()) {
	s.env.Confirm(title, question, widget.Button{Label: verb, Tone: widget.Primary}, func() {
		s.solver.concede()
		proceed()
	})
}

// Layout implements ui.Screen.
func (s *Screen) Layout(window draw.Rect) {
	model := s.sidebar.model()
	model.Prompt = s.solver.prompt
	s.panel.Layout(window, model)
	s.solver.layoutBadge()
}
