package shell

import (
	"strings"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/session/gamefile"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/train/practice"
	"grandmastergrid/internal/train/puzzle"
	"grandmastergrid/internal/ui"
	puzzlescreen "grandmastergrid/internal/ui/screen/puzzle"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

const puzzlesID = "puzzles"

// puzzles wires the trainer to the other screens, and hands it the player's errors.
type puzzles struct {
	screens *screens
	builtIn func() puzzle.Set
	seed    uint64 // of the next sitting
}

func newPuzzles(s *screens, seed uint64) *puzzles {
	p := &puzzles{screens: s, builtIn: puzzle.BuiltIn, seed: seed}
	s.session.Results.OnReview = p.keepErrors
	return p
}

// BeginPuzzles opens the trainer, on the puzzles of a file unless that is nil.
func (s *Shell) BeginPuzzles(source *gamefile.Source) {
	s.screens.puzzles.show()
	if source != nil {
		s.screens.puzzles.importFile(*source)
	}
	s.arrive()
}

// shown returns the trainer if it fills the window, and otherwise nil.
func (p *puzzles) shown() *puzzlescreen.Screen {
	if screen, ok := p.screens.env.Stack.Bottom().(*puzzlescreen.Screen); ok {
		return screen
	}
	return nil
}

// open goes to the trainer, or back to its board.
func (p *puzzles) open() {
	if p.shown() == nil {
		p.show()
	}
	p.screens.env.Stack.CloseDialogs()
}

func (p *puzzles) show() {
	s := p.screens
	s.leaveGame()
	s.session.Leave(s.env.Now)
	p.seed++
	screen := puzzlescreen.New(puzzlescreen.Config{
		Env: s.env, Board: s.board, Rules: s.rulesets.Named(variant.Standard), Settings: s.settings, Progress: s.session.Progress,
		Coach: s.session.Engines.Coach(&play.Setup{Mode: play.Computer}), BuiltIn: p.builtIn, Imports: s.session.Puzzles, Seed: p.seed,
		Exits: trainingExits(s), Browse: s.openFile, Analyse: p.analyse,
	})
	s.env.Stack.SetBottom(screen)
}

// dueNews says how many mistakes have come back, or nothing if none has.
func (p *puzzles) dueNews() string {
	s := p.screens
	due, _ := s.session.Progress.Profile().Puzzles.Due(s.env.Now)
	return puzzlescreen.DueNews(due)
}

// analyse leaves the trainer as it is, for the analysis board to lead back to.
func (p *puzzles) analyse(g *game.Game, side rules.Color) {
	s := p.screens
	screen := p.shown()
	back := ui.Option{Button: widget.Button{ID: "back-to-puzzle", Label: "Back to the puzzle"}, Press: func() {
		s.env.Stack.CloseDialogs()
		s.env.Stack.SetBottom(screen)
		screen.Resume()
	}}
	s.showAnalysis(analysed{game: g, side: side, back: back})
}

// guard wraps a command that takes the position elsewhere, so that in the trainer it costs the first try.
func (p *puzzles) guard(verb string, run func()) func() {
	return func() {
		if trainer := p.shown(); trainer != nil {
			trainer.BeforeTakingAway(verb, run)
			return
		}
		run()
	}
}

// openFile opens a file of games or of puzzles. Its name decides, and where that says nothing, the
// trainer takes it for puzzles and every other screen for games.
func (p *puzzles) openFile(source gamefile.Source) {
	name := source.Name()
	if gamefile.NamesTable(name) || p.shown() != nil && !gamefile.NamesGames(name) {
		p.importFile(source)
		return
	}
	p.screens.opener.Open(source)
}

// importFile leaves the screen that is open only once the file has proved to hold puzzles.
func (p *puzzles) importFile(source gamefile.Source) {
	puzzlescreen.Import(p.screens.env, p.screens.session.Puzzles, source, func(opened session.OpenedPuzzles) {
		p.open()
		p.shown().UseImported(opened)
	})
}

// keepErrors notes the errors of a reviewed game in its player's profile, for the trainer to check.
func (p *puzzles) keepErrors(r session.Reviewed) {
	candidates := practice.Candidates(r.Game, r.Side, r.Verdicts)
	if len(candidates) == 0 {
		return
	}
	p.screens.session.Progress.ChangeProfile(r.Profile, func(profile *progress.Profile) {
		for _, candidate := range candidates {
			profile.Puzzles.Propose(candidate)
		}
	})
}

// keepStoredErrors is keepErrors for any stored game that has just been reviewed. It does nothing
// unless somebody played it here alone, or it has the current player's name on one side.
func (p *puzzles) keepStoredErrors(g *game.Game, verdicts coach.Review) {
	profiles := p.screens.session.Progress
	setup, _ := play.Describe(g)
	player := profiles.Profile()
	reviewed := session.Reviewed{Profile: player.ID, Game: g.PGN(), Side: setup.Side, Verdicts: verdicts}
	if owner := profiles.Find(play.EntryOf(g).Profile); owner != nil {
		reviewed.Profile = owner.ID
		p.keepErrors(reviewed)
		return
	}
	for side := range rules.Color(2) {
		named := player.Name != "" && strings.EqualFold(g.Tags.Get(side.String()), player.Name)
		if named || g.Tags.Get("GridSide") == side.String() {
			reviewed.Side = side
			p.keepErrors(reviewed)
			return
		}
	}
}
