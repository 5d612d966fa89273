// Package home is the first screen: the game's name over a view of the whole place, and the ways in.
package home

import (
	"unicode"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/memo"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/tiles"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Name is the screen's.
const Name = "home"

// The ids of the two controls that can be the next step.
const (
	playID     = "new"
	continueID = "continue"
)

// Entry is one way in.
type Entry struct {
	ui.Option
	Detail string
	Minor  bool // it comes last, and a single column shows it small
}

// Unfinished is a game that the player has left. The zero value is none.
type Unfinished struct {
	ID       string // in the library
	Detail   string
	Rival    *rival.Rival // or nil
	Position variant.Position
	Layout   draw.Layout
	LastMove rules.Move
}

// Config is what the screen is handed.
type Config struct {
	Env   *ui.Env
	Board *boardview.View
	// Left is read at each update, since the game can be deleted from a dialog above.
	Left     *Unfinished
	Progress *progress.Store
	// Opponent returns the rival that Play would offer, or nil for a level or an engine.
	Opponent func() *rival.Rival

	// These lead to other screens.
	Play, Menu              func()
	Continue                func(id string)
	Entries                 []Entry
	Profile, Settings, Help ui.Option
}

// Screen fills the window.
type Screen struct {
	env    *ui.Env
	config Config

	tiles   *tiles.Painter
	player  memo.Last[int, player]
	start   draw.Layout
	entries []Entry // a new game, and then those of the Config
}

// New returns the screen, with the focus on the next step.
func New(config Config) *Screen {
	s := &Screen{env: config.Env, config: config, tiles: tiles.New(config.Env), start: draw.Layout{Board: rules.Start().Board()}}
	newGame := ui.Option{Button: widget.Button{ID: playID, Label: "New game", Icon: icons.ContentAdd}, Press: config.Play}
	s.entries = append([]Entry{{Option: newGame}}, config.Entries...)
	config.Progress.Refresh()
	config.Board.Reset(rules.White)
	if s.env.Stack.Dialogs() == 0 {
		s.env.Widgets.SetFocus(s.nextStep())
	}
	s.env.Notices.Announce(ui.Title + ". Home")
	return s
}

func (s *Screen) nextStep() string {
	if s.config.Left.ID != "" {
		return continueID
	}
	return playID
}

// Traits implements ui.Screen.
func (s *Screen) Traits() ui.Traits { return ui.Traits{Name: Name, Board: true} }

// Close implements ui.Screen. The next screen may have a control of the same id, which must not inherit the focus.
func (s *Screen) Close() { s.env.Widgets.SetFocus("") }

// Update implements ui.Screen. The board holds the game that the player would enter next, so the
// pieces stand still while the camera flies down to them.
func (s *Screen) Update() {
	s.entries[0].Detail = s.current().playDetail
	if !s.env.Stack.HasBoard(Name) {
		return
	}
	state := boardview.State{Layout: s.start, Covered: true}
	if left := s.config.Left; left.ID != "" && s.env.Stack.Hold() != ui.Choosing {
		state.Position = left.Position
		state.Layout = left.Layout
	}
	s.config.Board.Set(state)
}

// Handle implements ui.Screen.
func (s *Screen) Handle(e event.Event) bool {
	switch {
	case e.Key == event.Escape:
		s.config.Menu()
	case e.Key == event.Enter:
		s.takeNextStep()
	case e.Key == event.Up, e.Key == event.Down, e.Key == event.Left, e.Key == event.Right:
		s.env.Widgets.Navigate(e.Key)
	case e.Kind == event.Text && unicode.ToLower(e.Rune) == 'n':
		s.config.Play()
	case e.Kind == event.Text && e.Rune == '?':
		s.config.Help.Press()
	default:
		return false
	}
	return true
}

func (s *Screen) takeNextStep() {
	if s.nextStep() == continueID {
		s.config.Continue(s.config.Left.ID)
		return
	}
	s.config.Play()
}
