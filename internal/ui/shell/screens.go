package shell

import (
	"cmp"
	"runtime"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/game"
	leaguepanel "grandmastergrid/internal/league/panel"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/session/gamefile"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/coachview"
	"grandmastergrid/internal/ui/gamepanel"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/guide"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/ui/screen/editor"
	"grandmastergrid/internal/ui/screen/feedback"
	"grandmastergrid/internal/ui/screen/files"
	"grandmastergrid/internal/ui/screen/games"
	"grandmastergrid/internal/ui/screen/help"
	"grandmastergrid/internal/ui/screen/home"
	"grandmastergrid/internal/ui/screen/newgame"
	playscreen "grandmastergrid/internal/ui/screen/play"
	"grandmastergrid/internal/ui/screen/replay"
	"grandmastergrid/internal/ui/screen/review"
	"grandmastergrid/internal/ui/screen/settings"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

const leftOnline = "The online game that you left goes on. Resume it in My games."

// screens opens each screen, and hands it what it uses.
type screens struct {
	env      *ui.Env
	board    *boardview.View
	session  *session.Session
	settings *store.Settings
	host     Host
	machine  settings.Machine

	rulesets ruleset.List
	commands []command
	opener   files.Opener
	openings gamepanel.Openings
	feedback feedback.Draft
	noGame   gameview.Status
	analysis analysisChoices
	puzzles  *puzzles
	replayed string          // the id in My games of the game last replayed, or ""
	left     home.Unfinished // the last game on the table, once it has left that
	tips     *store.Tips     // nil if this run shows none
}

func newScreens(env *ui.Env, board *boardview.View, session *session.Session, chosen *store.Settings, host Host, config Config) *screens {
	s := &screens{
		env: env, board: board, session: session, settings: chosen, host: host, tips: &chosen.Tips,
		machine:  settings.Machine{HasStockfish: config.Session.Stockfish != "", CanSpeak: config.CanSpeak},
		rulesets: ruleset.List{ruleset.Chess(), leaguepanel.Ruleset()},
	}
	s.puzzles = newPuzzles(s, config.Session.Seed)
	s.commands = s.listCommands()
	lessons{s}.link()
	s.noGame = statusWithoutGame(s.rulesets.Named(variant.Standard))
	s.opener = files.Opener{Env: env, Game: s.showOpenedGame, Position: s.showOpenedPosition, Listed: s.offerToExplorer}
	return s
}

// leaveGame readies the window for another game.
func (s *screens) leaveGame() {
	s.env.Stack.CloseDialogs()
	table := s.session.Table()
	if table == nil {
		return
	}
	s.left = s.unfinished(table)
	if goesOnOnline(table) {
		s.env.Notices.Notify(leftOnline)
	}
}

// goesOnOnline reports whether a table, which may be nil, has a game of the player's that its server is still running.
func goesOnOnline(table *play.Table) bool {
	return table != nil && table.Game().Remote() && !table.Game().Watching() && table.Link().Status != online.Gone
}

func (s *screens) showTable(table *play.Table) *playscreen.Screen {
	s.left = home.Unfinished{}
	screen := playscreen.New(playscreen.Config{
		Env: s.env, Board: s.board, Table: table, Rules: s.rulesets.Named(table.Game().Start.Variant()),
		Openings: &s.openings, Settings: s.settings, Tips: s.tips, Coach: s.session.Engines.Coach, Invite: s.session.Network.Invitation,
		Progress: s.session.Progress, Results: s.session.Results,
		Commands: s.menu, NewGame: func() { s.openNewGame(nil) }, Help: s.openHelp,
		Review: s.openReview, Reel: s.openReel, Start: s.start, ChooseSetup: s.chooseSetup, CallOff: s.callOff,
	})
	s.env.Stack.SetBottom(screen)
	return screen
}

// start puts a new game in play, and takes a first action in it unless that is empty.
func (s *screens) start(g *play.Game, first variant.Action) {
	s.leaveGame()
	table := s.session.Start(g, s.env.Now)
	screen := s.showTable(table)
	screen.Begin()
	if first != "" && table.Phase() == play.Player {
		screen.Update()
		table.Act(first, s.env.Now)
	}
}

// setup reports false, having told the player, if the choices cannot be used.
func (s *screens) setup(choices store.Choices, from *rules.Position) (play.Setup, bool) {
	setup, err := s.session.Setup(choices, from)
	if err != nil {
		s.env.Notices.Reply(err.Error())
	}
	return setup, err == nil
}

func (s *screens) startChosen(choices store.Choices, from *rules.Position, enginePath string) {
	setup, ok := s.setup(choices, from)
	if !ok {
		return
	}
	if enginePath != "" {
		setup.UseEngine(enginePath, choices.EngineDepth)
	}
	s.start(play.NewGame(setup, s.env.Now), "")
}

func (s *screens) resume(id string) {
	if id == s.session.ID() {
		s.env.Stack.CloseDialogs()
		return
	}
	wasRemote := goesOnOnline(s.session.Table())
	table, err := s.session.Resume(id, s.env.Now)
	if err != nil {
		s.env.Notices.Reply(err.Error())
		return
	}
	s.env.Stack.CloseDialogs()
	if table.Game().Remote() {
		s.env.Notices.Withdraw(leftOnline)
	}
	if wasRemote {
		s.env.Notices.Notify(leftOnline)
	}
	s.showTable(table).Resume()
}

// showReplay shows a stored game. Its id in the library is "" if it comes from another file.
func (s *screens) showReplay(id string, g *game.Game, others func()) {
	s.leaveGame()
	s.session.Leave(s.env.Now)
	s.replayed = id
	s.env.Stack.SetBottom(replay.New(replay.Config{
		Env: s.env, Board: s.board, Game: g, Rules: s.rulesets.Named(g.Variant()), Openings: &s.openings, Settings: s.settings,
		Keep: func(reviewed *game.Game, verdicts coach.Review) {
			s.session.Games.KeepReview(id, reviewed)
			s.session.Results.Review(reviewed, verdicts)
		},
		Reviewed: s.puzzles.keepStoredErrors,
		Commands: s.menu, NewGame: func() { s.openNewGame(nil) }, Help: s.openHelp, OtherGames: others, Analyse: s.openAnalysis,
		Coach: s.session.Engines.Coach, Review: s.openReview, Reel: s.openReel, Start: s.start, ChooseSetup: s.chooseSetup,
	}))
}

func (s *screens) openReview(g gameview.Game, shortcuts boardview.Shortcuts, search *coachview.Search) {
	s.env.Stack.CloseDialogs()
	s.env.Stack.Open(review.New(review.Config{
		Env: s.env, Board: s.board, Game: g, Search: search, Coach: s.session.Engines.Coach(g.Setup),
		AutoQueen: s.settings.AutoQueen, Shortcuts: shortcuts, Analyse: s.openAnalysis,
	}))
	unrateForAnalysis(s, s.record())
}

// newGameConfig is what every form of the new-game card is handed.
func (s *screens) newGameConfig(from *rules.Position) newgame.Config {
	config := newgame.Config{
		Env: s.env, Board: s.board, Settings: s.settings, Rulesets: s.rulesets, Engines: s.session.Engines, Network: s.session.Network,
		Title: "New game", Choices: s.settings.Choices, Command: s.command, Seated: s.startOnline, InGame: s.inOnlineGame,
		Progress: s.session.Progress, Start: func(choices store.Choices) { s.startChosen(choices, from, "") },
	}
	config.Choices.Rival = rivalInFront(s.session, s.settings.Rival)
	if from != nil {
		config.Title = "New game from this position"
		config.Rules = variant.Standard
		config.From = from
	}
	return config
}

// openNewGame offers a game from a position, or from the usual start if that is nil.
func (s *screens) openNewGame(from *rules.Position) {
	s.env.Stack.Open(newgame.New(s.newGameConfig(from)))
}

// offerPosition is openNewGame in place of any dialogs.
func (s *screens) offerPosition(position *rules.Position) {
	s.env.Stack.CloseDialogs()
	s.openNewGame(position)
}

func (s *screens) offerToJoin(invitation string) {
	card := newgame.New(s.newGameConfig(nil))
	card.OfferToJoin(invitation)
	s.env.Stack.CloseDialogs()
	s.env.Stack.Open(card)
}

// chooseSetup asks who is to play on from a position under some rules.
func (s *screens) chooseSetup(rules variant.Name, then func(play.Setup)) {
	s.env.Stack.Open(newgame.New(s.playOnConfig(rules, then)))
}

func (s *screens) playOnConfig(rules variant.Name, then func(play.Setup)) newgame.Config {
	config := s.newGameConfig(nil)
	config.Title = "Play on from here"
	config.Rules = rules
	config.Start = func(choices store.Choices) {
		if setup, ok := s.setup(choices, nil); ok {
			then(setup)
		}
	}
	return config
}

func (s *screens) startOnline(ticket online.Ticket, name string, hosting bool) {
	setup := play.Setup{Mode: play.Online, Ticket: ticket, Side: ticket.Color.Side()}
	if !ticket.Watching() {
		setup.Names[0] = name
	}
	s.leaveGame()
	screen := s.showTable(s.session.Start(play.NewGame(setup, s.env.Now), s.env.Now))
	screen.Begin()
	if hosting {
		screen.Invite()
	}
}

func (s *screens) inOnlineGame(code string) bool {
	table := s.session.Table()
	return table != nil && table.Game().Ticket.ID == code
}

func (s *screens) openSettings() {
	tips := guide.Settings(s.env, s.session.Progress, s.rulesets[1].Label)
	s.env.Stack.Open(settings.New(s.env, s.settings, s.machine, tips))
}

func (s *screens) openHelp() {
	page := string(s.status().Game.Rules.Name)
	if s.analysing() {
		page = "analysis"
	}
	if isTraining(s) && page == string(variant.Standard) {
		page = help.TrainingPage
	}
	s.env.Stack.Open(help.New(s.env, s.rulesets, page, runtime.GOOS))
}

func (s *screens) openMyGames() {
	s.env.Stack.Open(games.New(games.Config{
		Env: s.env, Games: s.session.Games, Rulesets: s.rulesets, InPlay: s.session.ID, Forget: s.forget,
		Play: func() { s.offerPosition(nil) }, Open: s.command("open"), SetUp: s.command("editor"),
		Resume: s.resume, Export: s.saveAs,
		Replay:  func(id string, g *game.Game) { s.showReplay(id, g, nil) },
		Analyse: func(id string, g *game.Game) { s.analyseStored(id, g, nil) },
	}))
}

func (s *screens) openEditor() {
	if s.env.Stack.Has(editor.Name) {
		s.env.Stack.CloseAbove(editor.Name)
		return
	}
	from := cmp.Or(variant.Chess(s.positionShown()), rules.Start())
	s.env.Stack.Open(editor.New(s.env, s.board, from, s.openNewGame, s.analysePosition))
}

// positionShown is the position on the board, or the game's while the board holds loose pieces.
func (s *screens) positionShown() variant.Position {
	if position := s.board.State().Position; position != nil {
		return position
	}
	return s.status().Game.Shown().After
}

func (s *screens) openFile() {
	files.Browse(s.env, s.session.Files, func(path string) { s.puzzles.openFile(gamefile.File(path)) })
}

func (s *screens) saveAs(g *game.Game) { files.SaveGame(s.env, s.session.Files, g) }

func (s *screens) openFeedback() {
	feedback.Open(s.env, s.session.Network, &s.feedback, func(name string, text []byte) {
		files.SaveText(s.env, s.session.Files, name, text)
	})
}
