// Package play is the screen of a game in play: against the computer, at one screen, or online.
package play

import (
	"cmp"
	"time"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/memo"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/coachview"
	"grandmastergrid/internal/ui/gamepanel"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/guide"
	"grandmastergrid/internal/ui/movelist"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/variant"
)

// Name is the screen's.
const Name = "game"

const welcomeBack = "Welcome back. Your clock starts when you press anything."

// Config is what the screen is handed.
type Config struct {
	Env      *ui.Env
	Board    *boardview.View
	Table    *play.Table
	Rules    *ruleset.Ruleset
	Openings *gamepanel.Openings
	Settings *store.Settings
	Progress *progress.Store
	Results  *session.Results
	Tips     *store.Tips // nil for a game that shows none
	Coach    func(*play.Setup) *coach.Coach
	Invite   func(online.Ticket) (online.Invitation, session.Reach)

	// These lead to other screens.
	Commands      func() []ui.Option
	NewGame, Help func()
	Review        func(g gameview.Game, shortcuts boardview.Shortcuts, search *coachview.Search)
	Reel          func(gameview.Game)
	Start         func(g *play.Game, first variant.Action)
	ChooseSetup   func(rules variant.Name, then func(play.Setup))
	CallOff       func()
}

// Screen joins the board view to the table: what the player chooses goes to the table, and what
// happens at the table is shown.
type Screen struct {
	env      *ui.Env
	board    *boardview.View
	table    *play.Table
	settings *store.Settings
	config   Config

	panel     *gamepanel.Panel
	positions gameview.Positions
	state     boardview.State
	hints     hints
	tips      *tips
	guide     *guide.Guide
	friend    *friend
	emotes    *emotes
	ending    ending
	speech    speech
	rating    rating
	search    coachview.Search

	askRematch func() // bound once, so that a frame allocates nothing
	reviewDue  bool   // the game has ended, and its review has not begun
	cinematic  bool   // the move being shown has just been made, and there is time for a battle
	strength   memo.Last[play.Strength, string]
}

// New returns the screen for the game on a table, and turns the board to it.
func New(config Config) *Screen {
	s := &Screen{env: config.Env, board: config.Board, table: config.Table, settings: config.Settings, config: config}
	s.hints = hints{env: s.env}
	s.tips = newTips(config.Tips)
	if config.Rules.Recap != nil { // it needs the room under the moves, so the tips wait for another game
		s.tips = newTips(nil)
	}
	s.guide = guide.New(s.env, config.Progress, config.Rules)
	s.friend = &friend{env: s.env, table: s.table, rules: config.Rules, invite: config.Invite, callOff: config.CallOff}
	s.friend.askTakeback = s.table.AskTakeback
	s.emotes = newEmotes(s.env, s.table, s.settings)
	s.ending = ending{env: s.env, board: s.board, openCard: s.openCard}
	s.rating = rating{env: s.env, table: s.table, progress: config.Progress, results: config.Results}
	s.speech = speech{env: s.env, table: s.table, settings: s.settings, emotes: s.emotes}
	s.askRematch = s.rematch
	s.panel = gamepanel.New(s.env, s.board, config.Rules, config.Openings, gamepanel.Actions{
		Look: s.look, Undo: s.undo, Redo: s.redo, Advise: s.advise, Book: s.openBook,
		Menu: s.openMenu, NewGame: config.NewGame, Help: config.Help,
	})
	s.board.Reset(s.nearSide())
	return s
}

// Begin sets a new game's pieces down, unless the camera is about to fly down to them, and says whose turn it is.
func (s *Screen) Begin() {
	latest := s.table.Game().Latest()
	if latest.Ply() == 0 && !s.board.Showcased() {
		s.board.Scene().Arrive(s.positions.Layout(latest))
	}
	s.config.Progress.Refresh() // another window may have changed the rating at stake
	s.rating.tellEntry()
	s.env.Notices.Announce(s.config.Rules.Turn(latest.After))
}

// Resume is Begin for a stored game, whose clock waits for the player.
func (s *Screen) Resume() {
	s.Begin()
	if s.table.Await(s.env.Now) {
		s.env.Notices.Notify(welcomeBack)
	}
}

// Arrive says that the player has pressed something.
func (s *Screen) Arrive() {
	s.table.Arrive(s.env.Now)
	s.env.Notices.Withdraw(welcomeBack)
}

// Invite shows the invitation to an online game.
func (s *Screen) Invite() { s.friend.openInvitation() }

// Note returns the message under the moves.
func (s *Screen) Note() movelist.Note { return s.panel.Moves.Note() }

// Traits implements ui.Screen.
func (s *Screen) Traits() ui.Traits { return ui.Traits{Name: Name, Board: true} }

// Close implements ui.Screen.
func (s *Screen) Close() {
	s.hints.drop()
	s.tips.close()
	s.search.Stop()
	s.reviewLater()
	s.env.Notices.Withdraw(welcomeBack)
}

// Record returns a copy of the game, as it would be saved or copied.
func (s *Screen) Record() *game.Game { return s.table.Record(s.env.Now) }

func (s *Screen) game() gameview.Game {
	g := s.table.Game()
	return gameview.Game{Setup: &g.Setup, Rules: s.config.Rules, Tree: g.Tree(), Latest: g.Latest(), Outcome: g.Outcome()}
}

// Handle implements ui.Screen.
func (s *Screen) Handle(e event.Event) bool {
	if s.board.Interrupt(e) {
		s.followTable() // the result card must not open yet, or it would stand in this event's way
	}
	if s.board.Handle(e, s.shortcut) {
		s.tips.saw(e, s.board.Orbiting())
		s.takeChoices()
		return true
	}
	if e.Key == event.Escape {
		s.escape()
		return true
	}
	return e.Kind == event.KeyDown && s.panel.Key(s.game(), e)
}

// takeChoices carries out what the player has chosen on the board.
func (s *Screen) takeChoices() {
	for choice, ok := s.board.Next(); ok; choice, ok = s.board.Next() {
		switch choice.Kind {
		case boardview.Acted:
			s.act(choice.Action)
		case boardview.Premoved:
			s.table.SetPremove(choice.Move)
		case boardview.Selected:
			s.hints.keepFor(choice.Move.From)
		default:
			s.panel.Variant.Heard(choice)
		}
	}
}

// act plays a person's action. Away from the latest position, that leads to a question.
func (s *Screen) act(action variant.Action) {
	if !s.table.Game().Live() {
		s.askToPlayOn(action)
		return
	}
	if !s.table.Act(action, s.env.Now) {
		s.env.Sound(cue.Refused)
		return
	}
	s.tips.moved()
	s.guide.Acted()
}

// Update implements ui.Screen.
func (s *Screen) Update() {
	s.followTable()
	s.followReview()
	s.ending.update()
	s.speech.update()
	s.wakeForClock()
	if s.table.Phase() == play.Player {
		s.tips.announce(s.env.Host)
	}
	s.guide.Update(s.table.Game().Latest(), s.table.Phase() == play.Player)
	if link := s.table.Link(); link != nil && link.RematchAgreed() {
		s.config.Start(s.table.Rematch(s.env.Now), "")
	}
}

// followTable goes on until nothing more follows from what has happened.
func (s *Screen) followTable() {
	now := s.env.Now
	s.holdForDialogs()
	wasPaused := s.table.Phase() == play.Paused
	s.table.Update(now)
	if s.table.Phase() == play.Paused && !wasPaused {
		s.openMenu() // the computer has failed, and with nothing open it would be asked again at once
	}
	if s.env.Stack.HasBoard(Name) {
		s.takeChoices()
	}
	s.hints.update()
	for {
		s.holdForDialogs()
		if e, ok := s.table.Next(); ok {
			s.show(e)
			continue
		}
		s.setBoard()
		if s.table.Phase() != play.Animating || s.board.Busy() {
			break
		}
		s.table.Settle(now)
	}
	s.config.Results.Count(s.table.Game(), now)
}

// holdForDialogs derives the pause from what is open, so that no way out of a dialog can forget it.
func (s *Screen) holdForDialogs() {
	t := s.table
	now := s.env.Now
	hold := s.env.Stack.Hold()
	switch {
	case hold == ui.Running, t.Game().Remote(): // a friend's game cannot be paused
		t.Resume(now)
	case hold == ui.Choosing:
		t.Hold(play.Menu, now)
	case t.Game().Outcome().Over():
		t.Resume(now)
		t.Hold(play.Paused, now)
	default:
		t.Hold(play.Paused, now)
	}
}

// wakeForClock asks for an update when the running clock's last digit changes, or the computer's move is due.
func (s *Screen) wakeForClock() {
	t := s.table
	now := s.env.Now
	s.env.WakeAt(t.Due(now))
	running := t.Clocks(now)[t.Charged()]
	if !t.ClockRuns() || running.UntilFlag() == 0 && t.Game().Remote() {
		return
	}
	left := cmp.Or(running.Delay, running.Left) // whichever is running down
	digit := time.Second
	if running.Delay > 0 || left <= t.Game().LowTime(t.Charged()) {
		digit /= 10
	}
	s.env.WakeAt(now.Add(left%digit + time.Millisecond))
}
