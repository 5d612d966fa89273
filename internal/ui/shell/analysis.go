package shell

import (
	"cmp"
	"slices"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/session/gamefile"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/engineview"
	"grandmastergrid/internal/ui/explorerview"
	"grandmastergrid/internal/ui/screen/analysis"
	"grandmastergrid/internal/ui/screen/files"
	"grandmastergrid/internal/ui/screen/newgame"
	"grandmastergrid/internal/ui/screen/review"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// analysisChoices is what the analysis board remembers for the rest of the run.
type analysisChoices struct {
	engine     engineview.Options
	enginePath string // from the command line
	explorer   explorerview.Options
}

// analysed is a game on its way to the analysis board.
type analysed struct {
	id       string // in My games, or ""
	game     *game.Game
	side     rules.Color
	returns  []ui.Option
	back     ui.Option
	explored bool // it was chosen in the explorer, so no game has been played since that read My games
}

// BeginAnalysis opens the analysis board on a position, or on the usual start if that is nil. An
// engine's path, if given, is for this run only.
func (s *Shell) BeginAnalysis(from *rules.Position, side rules.Color, enginePath string) {
	s.screens.analysis.enginePath = enginePath
	s.screens.showAnalysis(analysed{game: gameFrom(from), side: side})
	s.arrive()
}

func gameFrom(position *rules.Position) *game.Game {
	return game.New(variant.ChessPosition{Position: cmp.Or(position, rules.Start())})
}

func (s *screens) analysing() bool {
	_, shown := s.env.Stack.Bottom().(*analysis.Screen)
	return shown
}

// mayAnalyse reports false, having told the player why, if the analysis board cannot take a game now.
func (s *screens) mayAnalyse(g *game.Game) bool {
	table := s.session.Table()
	switch {
	case table != nil && table.Game().Remote() && !table.Game().Outcome().Over():
		s.env.Notices.Reply("The analysis board is closed during an online game. It opens when the game is over")
	case g.Variant() != variant.Standard:
		s.env.Notices.Reply("The analysis board is for standard chess")
	default:
		return true
	}
	return false
}

// openAnalysis takes the game in the window to the analysis board, at the position shown.
func (s *screens) openAnalysis() {
	record := s.record()
	switch {
	case s.analysing():
		s.env.Stack.CloseDialogs()
		return
	case s.puzzles.shown() != nil:
		s.puzzles.shown().Analyse()
		return
	case record == nil:
		s.analysePosition(nil)
		return
	case !s.mayAnalyse(record):
		return
	}
	record.Seek(record.Root())
	for range s.status().Game.Shown().Ply() {
		record.Seek(record.Cursor().Next())
	}
	a := analysed{id: s.replayed, game: record, side: s.board.Camera.Side()}
	if s.session.Table() != nil {
		a = s.withTable(a)
	}
	var tried []variant.Action
	if reviewing, ok := s.env.Stack.Top().(*review.Screen); ok {
		tried = reviewing.Tried()
	}
	s.showAnalysis(a).Try(tried)
}

// withTable adds what is known of the game in play. One in which nothing was played is not kept.
func (s *screens) withTable(a analysed) analysed {
	if play.Blank(a.game) {
		return analysed{game: gameFrom(nil), side: a.side}
	}
	id := s.session.ID()
	a.id = id
	if a.game.Result == rules.Undecided && id != "" {
		button := widget.Button{ID: "back-to-game", Label: "Back to the game", Icon: icons.NavigationArrowBack}
		a.returns = []ui.Option{{Button: button, Press: func() { s.resume(id) }}}
	}
	return a
}

// analysePosition begins an analysis from a position, or from the usual start if that is nil.
func (s *screens) analysePosition(position *rules.Position) {
	if g := gameFrom(position); s.mayAnalyse(g) {
		s.showAnalysis(analysed{game: g})
	}
}

// analyseStored shows a game as a replay would: from its start, or if unfinished where it stopped.
func (s *screens) analyseStored(id string, g *game.Game, others func()) {
	if !s.mayAnalyse(g) {
		return
	}
	setup, _ := play.Describe(g)
	a := analysed{id: id, game: g, side: setup.Side}
	if g.Result == rules.Undecided {
		g.Seek(g.End())
	}
	if others != nil {
		button := widget.Button{ID: "file-games", Label: "Other games in this file", Icon: icons.ActionSearch}
		a.returns = []ui.Option{{Button: button, Press: others}}
	}
	s.showAnalysis(a)
}

// showOpenedGame keeps to the analysis board if that is where a file was opened.
func (s *screens) showOpenedGame(g *game.Game, others func()) {
	if s.analysing() && g.Variant() == variant.Standard {
		s.analyseStored("", g, others)
		return
	}
	s.showReplay("", g, others)
}

// showOpenedPosition is showOpenedGame for a position.
func (s *screens) showOpenedPosition(position *rules.Position) {
	if s.analysing() {
		s.analysePosition(position)
		return
	}
	s.offerPosition(position)
}

// offerToExplorer makes a file of several games the explorer's.
func (s *screens) offerToExplorer(collection *gamefile.Collection) {
	if collection.Entries[0].Position == nil {
		s.analysis.explorer.Explore(&explorerview.Source{Name: collection.Name, Indexer: session.IndexerOf(collection)})
	}
}

func (s *screens) showAnalysis(a analysed) *analysis.Screen {
	if table := s.session.Table(); table != nil {
		unrateForAnalysis(s, table.Record(s.env.Now))
	}
	unrateForAnalysis(s, a.game)
	s.leaveGame()
	s.session.Leave(s.env.Now)
	choices := &s.analysis
	engines, usual := s.session.Engines.Analysts(choices.enginePath)
	if choices.engine.Lines == 0 {
		choices.engine = engineview.Options{On: s.settings.AnalysisOn, Lines: s.settings.AnalysisLines, Engine: usual}
	}
	if !slices.Contains(engines, choices.engine.Engine) {
		choices.engine.Engine = usual
	}
	if !a.explored {
		choices.explorer.Mine = &explorerview.Source{Name: "My games", Indexer: s.session.Games.Index}
	}
	screen := analysis.New(analysis.Config{
		Env: s.env, Board: s.board, Game: a.game, Side: a.side, Rules: s.rulesets.Named(variant.Standard),
		Openings: &s.openings, Settings: s.settings, Save: s.session.Games.Study(a.id, a.game).Save,
		Engine:   engineview.Config{Options: &choices.engine, Engines: engines, Remembered: &s.settings.Analysis},
		Explorer: s.explorerConfig(),
		Commands: s.menu, Returns: a.returns, Back: a.back, Open: s.command("open"), SetUp: s.command("editor"),
		NewGame: func() { s.openNewGame(nil) }, Help: s.openHelp,
		NewAnalysis: func() { s.analysePosition(nil) }, PlayFromPosition: s.playFromAnalysis,
	})
	s.env.Stack.SetBottom(screen)
	return screen
}

func (s *screens) explorerConfig() explorerview.Config {
	alone := play.Setup{Mode: play.Computer, Names: [2]string{cmp.Or(s.session.Progress.Profile().Name, s.settings.Name)}}
	return explorerview.Config{
		Options: &s.analysis.explorer, Player: alone.Name(rules.White),
		Open: func(id string, g *game.Game) {
			s.showAnalysis(analysed{id: id, game: g, side: s.board.Camera.Side(), explored: true})
		},
		Browse: func(chosen func(*explorerview.Source)) {
			files.Browse(s.env, s.session.Files, func(path string) {
				file := gamefile.File(path)
				chosen(&explorerview.Source{Name: file.Name(), Indexer: session.IndexerOfFile(file)})
			})
		},
	}
}

// playFromAnalysis offers a game against the computer, with the player on the side that is to move.
func (s *screens) playFromAnalysis(tree *game.Game, from *game.Node) {
	config := s.playOnConfig(variant.Standard, func(setup play.Setup) {
		s.start(play.Branch(tree, from, setup, false, s.env.Now), "")
	})
	config.Choices.Mode = play.Computer
	config.Choices.Color = store.Colors[from.After.Turn()]
	s.env.Stack.Open(newgame.New(config))
}

// LineReport is one of the engine's lines on the analysis board.
type LineReport struct {
	Depth int      `json:"depth"`
	Score string   `json:"score"` // for White
	Moves []string `json:"moves"`
}

func (s *screens) lineReports() (reports []LineReport) {
	if screen, shown := s.env.Stack.Bottom().(*analysis.Screen); shown {
		for _, line := range screen.Lines() {
			reports = append(reports, LineReport{Depth: line.Depth, Score: line.ScoreText(), Moves: line.Names})
		}
	}
	return reports
}
