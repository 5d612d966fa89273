// Package replay is the screen that steps through a stored game. Nobody plays in it, and it changes
// nothing but the notes that a review adds.
package replay

import (
	"time"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/memo"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/timecontrol"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/coachview"
	"grandmastergrid/internal/ui/gamepanel"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/movelist"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/ui/screen/book"
	"grandmastergrid/internal/ui/screen/menu"
	"grandmastergrid/internal/ui/screen/reel"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Name is the screen's.
const Name = "replay"

const (
	autoplayBeat = 1200 * time.Millisecond
	mostNotes    = 3 // of what reading had to decide, that are told
)

// Config is what the screen is handed.
type Config struct {
	Env      *ui.Env
	Board    *boardview.View
	Game     *game.Game
	Rules    *ruleset.Ruleset
	Openings *gamepanel.Openings
	Settings *store.Settings
	Coach    func(*play.Setup) *coach.Coach
	// Keep stores the game once it has been reviewed.
	Keep func(*game.Game, coach.Review)
	// Reviewed hears of a complete review, also of one that the game held already.
	Reviewed func(*game.Game, coach.Review)

	// These lead to other screens. OtherGames is nil unless the game's file has more.
	Commands      func() []ui.Option
	NewGame, Help func()
	OtherGames    func()
	Review        func(g gameview.Game, shortcuts boardview.Shortcuts, search *coachview.Search)
	Reel          func(gameview.Game)
	Analyse       func()
	Start         func(g *play.Game, first variant.Action)
	ChooseSetup   func(rules variant.Name, then func(play.Setup))
}

// Screen shows one game.
type Screen struct {
	env    *ui.Env
	board  *boardview.View
	config Config

	game      gameview.Game
	cards     [2]gamepanel.Card // all but their clocks
	panel     *gamepanel.Panel
	positions gameview.Positions
	state     boardview.State
	clocks    memo.Last[*game.Node, timecontrol.Clocks]
	search    coachview.Search
	nextStep  time.Time // of an autoplay, or zero

	// These are bound once, so that a frame allocates nothing.
	autoplay, playOn func()
}

// New shows a game from its start, or an unfinished one where it stopped.
func New(config Config) *Screen {
	tree := config.Game
	setup, outcome := play.Describe(tree)
	s := &Screen{env: config.Env, board: config.Board, config: config}
	s.game = gameview.Game{Setup: &setup, Rules: config.Rules, Tree: tree, Latest: tree.End(), Outcome: outcome}
	who, side := play.StoredRival(tree.Tags)
	s.cards[side].Rival = who
	s.autoplay = s.toggleAutoplay
	s.playOn = func() { s.askToPlayOn("") }
	nothing := func() {}
	s.panel = gamepanel.New(s.env, s.board, config.Rules, config.Openings, gamepanel.Actions{
		Look: s.look, Undo: nothing, Redo: nothing, Advise: s.review, Book: s.openBook,
		Analyse: config.Analyse, Menu: s.openMenu, NewGame: config.NewGame, Help: config.Help,
	})

	tree.Seek(tree.Root())
	if tree.Result == rules.Undecided {
		tree.Seek(tree.End())
	}
	s.board.Reset(setup.Side)
	s.env.Notices.Announce(s.game.Arrival())
	for _, note := range tree.Notes[:min(len(tree.Notes), mostNotes)] {
		s.env.Notices.Notify(note)
	}
	return s
}

// Traits implements ui.Screen.
func (s *Screen) Traits() ui.Traits { return ui.Traits{Name: Name, Board: true} }

// Close implements ui.Screen.
func (s *Screen) Close() { s.search.Stop() }

// Record returns a copy of the game, as it would be saved or copied.
func (s *Screen) Record() *game.Game { return s.game.Tree.Clone() }

// Note returns the message under the moves.
func (s *Screen) Note() movelist.Note { return s.panel.Moves.Note() }

// Status implements gameview.Screen.
func (s *Screen) Status() gameview.Status {
	shown := s.game.Shown()
	status := gameview.Status{
		Game: s.game, Phase: string(play.Over), Tip: s.panel.Variant.Tip(),
		Clocks: s.clocks.Of(shown, s.game.Setup.ClocksAt).Left(), Music: s.positions.Music(shown),
	}
	if s.env.Stack.Hold() == ui.Choosing {
		status.Phase = string(play.Menu)
	}
	if s.env.Stack.HasBoard(Name) {
		status.Music.Verdict = s.game.Finale().Verdict
	}
	return status
}

// Update implements ui.Screen.
func (s *Screen) Update() {
	if s.env.Stack.Dialogs() > 0 {
		s.nextStep = time.Time{}
	}
	if s.autoplaying() && !s.env.Now.Before(s.nextStep) {
		s.look(s.game.Shown().Ply() + 1)
		s.scheduleStep()
	}
	s.env.WakeAt(s.nextStep)
	s.keepReview()
	s.state = s.boardState()
	s.panel.Variant.Decorate(&s.state, ruleset.Turn{})
	if s.env.Stack.HasBoard(Name) {
		s.takeChoices()
		s.board.Set(s.state)
	}
}

func (s *Screen) boardState() boardview.State {
	shown := s.game.Shown()
	state := s.positions.State(shown, &s.env.Widgets.Theme)
	state.Sides = [2]bool{true, true}
	state.AutoQueen = s.config.Settings.AutoQueen
	state.Covered = s.env.Stack.Dialogs() > 0
	state.Shapes = shown.Shapes
	state.Replaying = s.autoplaying()
	if s.mayPlayOn() {
		state.Actions = s.positions.Actions(shown)
	}
	s.game.Finale().Stage(&state)
	return state
}

func (s *Screen) mayPlayOn() bool { return !s.game.Shown().After.Outcome().Over() }

// takeChoices offers to play on from a move that the player has made.
func (s *Screen) takeChoices() {
	for choice, ok := s.board.Next(); ok; choice, ok = s.board.Next() {
		switch {
		case choice.Kind == boardview.Acted:
			s.askToPlayOn(choice.Action)
		case choice.Kind == boardview.Pending && !s.board.Promoting():
			s.board.Deselect() // the variant's own question is asked only in a game
			s.askToPlayOn("")
		}
	}
}

// Handle implements ui.Screen.
func (s *Screen) Handle(e event.Event) bool {
	if e.Key == event.Escape && s.autoplaying() {
		s.nextStep = time.Time{}
		return true
	}
	s.board.Interrupt(e)
	switch {
	case s.board.Handle(e, s.panel.Shortcut):
		s.takeChoices()
	case e.Key == event.Escape:
		if !s.board.Blur() {
			s.openMenu()
		}
	case e.Key == event.Space:
		s.toggleAutoplay()
	default:
		return e.Kind == event.KeyDown && s.panel.Key(s.game, e)
	}
	return true
}

// Layout implements ui.Screen.
func (s *Screen) Layout(window draw.Rect) {
	g := s.game
	model := gamepanel.Model{Game: g, Cards: s.cards, Status: g.Rules.Turn(g.Shown().After), Browsing: true, CanReview: g.Reviewable()}
	if g.Live() && g.Outcome.Over() {
		model.Status = g.Headline()
	}
	for side, clock := range s.clocks.Of(g.Shown(), g.Setup.ClocksAt) {
		model.Cards[side].Clock = clock
	}
	if s.mayPlayOn() {
		model.Standing.Button = ui.Option{Button: gamepanel.PlayOnButton, Press: s.playOn}
	}
	model.Autoplay.Press = s.autoplay
	model.Autoplay.Button = widget.Button{ID: "autoplay", Label: "Replay the moves", Icon: icons.AVPlayArrow, Terse: true, Tone: widget.Flat}
	if s.autoplaying() {
		model.Autoplay.Label = "Stop replaying"
		model.Autoplay.Icon = icons.AVPause
	}
	s.panel.Layout(window, model)
}

// look shows the position after that many plies, and stops any autoplay.
func (s *Screen) look(plies int) {
	s.nextStep = time.Time{}
	if node := s.game.At(plies); node != s.game.Shown() {
		s.game.Tree.Seek(node)
		s.env.Notices.Announce(s.game.Arrival())
	}
}

func (s *Screen) autoplaying() bool { return !s.nextStep.IsZero() }

func (s *Screen) toggleAutoplay() {
	switch {
	case s.autoplaying():
		s.nextStep = time.Time{}
		return
	case s.game.Live():
		s.look(0)
	default:
		s.look(s.game.Shown().Ply() + 1)
	}
	s.scheduleStep()
}

// scheduleStep leaves time to read the position's comments. It does nothing at the end of the game.
func (s *Screen) scheduleStep() {
	if !s.game.Live() {
		s.nextStep = s.env.Now.Add(autoplayBeat + ui.ReadingTime(s.panel.Commentary(s.game)))
	}
}

func (s *Screen) review() {
	if !s.game.Reviewable() {
		return
	}
	if !s.search.Of(s.game.Latest) {
		s.search.Start(s.env, s.config.Coach(s.game.Setup), s.game.Latest, s.Record())
	}
	s.config.Review(s.game, s.panel.Shortcut, &s.search)
}

// keepReview stores a new review once it is complete. Closing the review sooner cancels it.
func (s *Screen) keepReview() {
	if s.search.Running() && !s.env.Stack.Has(coachview.Name) {
		s.search.Stop()
	}
	running := s.search.Running()
	if reviewed := s.search.Update(s.env); reviewed != nil {
		s.game.Tree.Merge(reviewed)
		s.panel.Refresh()
		s.config.Keep(s.Record(), s.search.Verdicts)
	}
	if running && s.search.Done {
		s.config.Reviewed(s.game.Tree, s.search.Verdicts)
	}
}

func (s *Screen) openBook() {
	book.Open(s.env, s.board, s.boardState(), s.panel.Opening(s.game), s.askToPlayOn)
}

// askToPlayOn offers a new game from the position in view, starting with an action unless that is empty.
func (s *Screen) askToPlayOn(first variant.Action) {
	from := s.game.Shown()
	s.config.ChooseSetup(s.game.Rules.Name, func(setup play.Setup) {
		s.config.Start(play.Branch(s.game.Tree, from, setup, false, s.env.Now), first)
	})
}

func (s *Screen) openMenu() {
	s.env.Stack.Open(menu.New(s.env, func() menu.Content {
		content := menu.Plain(s.config.Commands())
		if s.config.OtherGames != nil {
			button := widget.Button{ID: "file-games", Label: "Other games in this file", Icon: icons.ActionSearch}
			content.Wide = []ui.Option{{Button: button, Press: s.config.OtherGames}}
		}
		if s.game.Latest.Ply() > 0 {
			content.Wide = append(content.Wide, ui.Option{Button: reel.Button, Press: func() { s.config.Reel(s.game) }})
		}
		return content
	}))
}
