// Package analysis is the analysis board: a game's tree that the player walks and edits, beside an
// engine's lines and the explorer.
package analysis

import (
	"time"

	"grandmastergrid/internal/analysis"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/engineview"
	"grandmastergrid/internal/ui/explorerview"
	"grandmastergrid/internal/ui/gamepanel"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Name is the screen's.
const Name = "analysis"

// mostNotes is how many are told of what reading a file had to decide.
const mostNotes = 3

// Config is what the screen is handed.
type Config struct {
	Env      *ui.Env
	Board    *boardview.View
	Game     *game.Game // of standard chess, with its cursor at the position to show
	Side     rules.Color
	Rules    *ruleset.Ruleset
	Openings *gamepanel.Openings
	Settings *store.Settings
	// Save stores the game after an edit.
	Save func(*game.Game, time.Time) session.Saved

	// The screen fills in Env and Play.
	Engine   engineview.Config
	Explorer explorerview.Config

	// These lead to other screens. Returns are the ways back to where the game came from.
	Back             ui.Option // unless its Press is nil, an arrow in the heading
	Commands         func() []ui.Option
	Returns          []ui.Option
	Open, SetUp      ui.Option
	NewGame, Help    func()
	NewAnalysis      func()
	PlayFromPosition func(tree *game.Game, from *game.Node)
}

// Screen is one game under analysis.
type Screen struct {
	env    *ui.Env
	board  *boardview.View
	config Config

	study    *study
	engine   *engineview.View
	explorer *explorerview.View
	panel    *panel

	positions gameview.Positions
	arrows    []draw.Annotation // the engine's, in memory that is used again
}

// New shows a game at its cursor.
func New(config Config) *Screen {
	s := &Screen{env: config.Env, board: config.Board, config: config}
	s.study = newStudy(s.env, config.Game, config.Rules, config.Save)

	config.Engine.Env = s.env
	config.Engine.Play = s.study.playMoves
	s.engine = engineview.New(config.Engine)
	config.Explorer.Env = s.env
	config.Explorer.Play = func(m rules.Move) { s.study.playMoves([]rules.Move{m}) }
	s.explorer = explorerview.New(config.Explorer)
	s.panel = newPanel(s)

	s.board.Reset(config.Side)
	s.env.Notices.Announce("Analysis board. " + s.study.describe())
	notes := config.Game.Notes
	for _, note := range notes[:min(len(notes), mostNotes)] {
		s.env.Notices.Notify(note)
	}
	return s
}

// Traits implements ui.Screen.
func (s *Screen) Traits() ui.Traits {
	return ui.Traits{Name: Name, Board: true, Working: s.explorer.Working()}
}

// Close implements ui.Screen.
func (s *Screen) Close() {
	s.engine.Close()
	s.explorer.Close()
}

// Record returns a copy of the game, as it would be saved or copied.
func (s *Screen) Record() *game.Game { return s.study.game.Tree.Clone() }

// Status implements gameview.Screen.
func (s *Screen) Status() gameview.Status {
	status := gameview.Status{Game: s.study.game, Phase: string(play.Player), Music: s.positions.Music(s.study.cursor())}
	if s.env.Stack.Hold() == ui.Choosing {
		status.Phase = string(play.Menu)
	}
	return status
}

// Lines returns the engine's best lines so far.
func (s *Screen) Lines() []analysis.Line { return s.engine.Lines() }

// Searching reports whether the engine is at work.
func (s *Screen) Searching() bool { return s.engine.Searching() }

// Try plays moves from the position shown, and goes to the last of them.
func (s *Screen) Try(actions []variant.Action) {
	for _, action := range actions {
		s.study.play(action)
	}
}

// Update implements ui.Screen.
func (s *Screen) Update() {
	hasBoard := s.env.Stack.HasBoard(Name)
	if hasBoard {
		s.takeChoices()
	}
	node := s.study.cursor()
	s.engine.Update(node, s.env.Stack.Dialogs() > 0)
	if hasBoard {
		s.board.Set(s.boardState())
	}
	s.explorer.Update(variant.Chess(node.After)) // last, since it may open another game in place of this one
}

func (s *Screen) boardState() boardview.State {
	node := s.study.cursor()
	state := s.positions.State(node, &s.env.Widgets.Theme)
	state.Actions = s.positions.Actions(node)
	state.Sides = [2]bool{true, true}
	state.AutoQueen = s.config.Settings.AutoQueen
	state.Covered = s.env.Stack.Dialogs() > 0
	state.Shapes = node.Shapes
	state.KeepsShapes = true
	state.Pen = s.panel.tools.pen
	s.arrows = s.engine.AppendArrow(s.arrows[:0])
	state.Marks.Annotations = s.arrows
	return state
}

func (s *Screen) takeChoices() {
	for choice, ok := s.board.Next(); ok; choice, ok = s.board.Next() {
		switch choice.Kind {
		case boardview.Acted:
			s.study.play(choice.Action)
		case boardview.Drew:
			s.study.toggleShape(choice.Shape)
		}
	}
}

// Layout implements ui.Screen.
func (s *Screen) Layout(window draw.Rect) { s.panel.layout(window) }
