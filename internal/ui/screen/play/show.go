package play

import (
	"time"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/highlight"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/variant"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// show presents one thing that has happened at the table.
func (s *Screen) show(e play.Event) {
	switch e.Kind {
	case play.Moved:
		s.showMove()
	case play.Jumped:
		s.showPosition()
		s.turnToMover()
	case play.Ended:
		s.ending.begin(s.game(), s.boardState())
		s.reviewDue = true
	case play.LowTime:
		s.env.Sound(cue.LowTime)
		s.env.Host.Announce(words.Name(s.table.Game().Nameless(), s.table.Charged()) + " is low on time.")
	case play.Linked:
		s.friend.tellNews()
	case play.Notice:
		s.env.Notices.Reply(e.Text)
	}
}

func (s *Screen) showMove() {
	g := s.game()
	s.hints.drop()
	if g.Live() && s.env.Stack.HasBoard(Name) {
		s.cinematic = s.deservesScene()
		s.setBoard()
		s.cinematic = false
		s.turnToMover()
	} else {
		s.env.Sound(cue.Move)
	}
	text := words.Sentence(g.Move(g.Latest))
	if position := g.Latest.After; !position.Outcome().Over() {
		text = words.Join(" ", text, s.timeAdded(), s.omen(position), g.Rules.Turn(position))
	}
	s.env.Notices.Announce(text)
}

// timeAdded says that the latest move has reached a time control, or nothing.
func (s *Screen) timeAdded() string {
	g := s.table.Game()
	before := g.Latest().Parent()
	if before == nil || !before.OpensTurn() {
		return ""
	}
	side := before.After.Actor()
	added := g.Clock[side].AddedAt(s.table.Clocks(s.env.Now)[side].Moves)
	if added == 0 {
		return ""
	}
	return words.TimeAdded(words.Name(&g.Setup, side), added)
}

// omen is what the rules foretell to a person whose turn has just begun, or "".
func (s *Screen) omen(position variant.Position) string {
	g := s.table.Game()
	if s.config.Rules.Omen == nil || !g.Person(position.Actor()) || !g.Latest().OpensTurn() {
		return ""
	}
	return s.config.Rules.Omen(position)
}

// deservesScene reports whether the latest move may take its time. Online the clock cannot stop for it.
func (s *Screen) deservesScene() bool {
	g := s.table.Game()
	captures := s.settings.Captures()
	if captures == store.Quick || g.Mode == play.Online || s.hurried() {
		return false
	}
	return captures == store.Always || highlight.Matters(gameview.Steps(g.Latest()))
}

// hurried reports whether either clock is under a minute.
func (s *Screen) hurried() bool {
	clocks := s.clocks()
	return s.table.Game().Timed() && min(clocks[rules.White], clocks[rules.Black]) < time.Minute
}

func (s *Screen) clocks() [2]time.Duration { return s.table.Clocks(s.env.Now).Left() }

// showPosition follows any change of the position in view that is not a new move.
func (s *Screen) showPosition() {
	s.hints.drop()
	s.ending.dismiss()
	s.board.Deselect()
	s.setBoard()
	s.env.Notices.Announce(s.game().Arrival())
}

// nearSide is the side from which a game is first seen.
func (s *Screen) nearSide() rules.Color {
	g := s.table.Game()
	switch {
	case g.Mode != play.Hotseat:
		return g.Side
	case s.settings.TurnCamera:
		return g.Position().Actor()
	}
	return rules.White
}

func (s *Screen) turnToMover() {
	if g := s.table.Game(); g.Mode == play.Hotseat && s.settings.TurnCamera && !g.Outcome().Over() {
		s.board.Camera.Swing(g.Position().Actor())
	}
}

func (s *Screen) setBoard() {
	s.state = s.boardState()
	acting := !s.state.Covered && s.table.Game().Live() && s.table.Phase() == play.Player
	s.panel.Variant.Decorate(&s.state, ruleset.Turn{Acting: acting, Hint: s.hints.action()})
	if s.env.Stack.HasBoard(Name) {
		s.board.Set(s.state)
	}
}

// boardState says what the board should show, and what the player may do on it.
func (s *Screen) boardState() boardview.State {
	g := s.table.Game()
	shown := g.Tree().Cursor()
	state := s.positions.State(shown, &s.env.Widgets.Theme)
	state.Cinematic = s.cinematic
	state.Sides = [2]bool{g.Person(rules.White), g.Person(rules.Black)}
	state.AutoQueen = s.settings.AutoQueen
	state.Covered = s.env.Stack.Dialogs() > 0
	state.Marks.Premove = s.table.Premove()
	s.hints.mark(&state.Marks)
	if s.mayMove() {
		state.Actions = s.positions.Actions(shown)
	} else {
		state.Premoves = s.settings.Premoves && s.table.Waiting() && variant.Chess(shown.After) != nil
	}
	if s.table.Phase() == play.Animating {
		state.Layout = s.positions.Layout(shown) // a mate is for the ending's scene to show
	}
	s.finale().Stage(&state)
	return state
}

// mayMove reports whether a person may try a move in the position shown.
func (s *Screen) mayMove() bool {
	g := s.table.Game()
	if g.Live() {
		return s.table.Phase() == play.Player
	}
	position := g.Tree().Cursor().After
	return g.Person(position.Actor()) && !g.Remote() && !position.Outcome().Over()
}

// finale returns the ending in view, once the last move has been shown.
func (s *Screen) finale() gameview.Finale {
	if s.table.Phase() == play.Animating {
		return gameview.Finale{}
	}
	return s.game().Finale()
}
