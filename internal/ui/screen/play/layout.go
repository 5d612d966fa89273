package play

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/gamepanel"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/movelist"
	"grandmastergrid/rules"
)

// Layout implements ui.Screen.
func (s *Screen) Layout(window draw.Rect) {
	g := s.table.Game()
	model := gamepanel.Model{
		Game: s.game(), Status: s.statusText(), Busy: s.busy(), Speech: s.speech.shown(),
		Hint: s.hints.text(), HintStep: s.hints.shown(), Friend: s.friend.note(), Browsing: !g.Live(),
		CanUndo: g.CanUndo(), CanRedo: g.CanRedo(), CanHint: s.canHint(),
		CanReview: s.canReview() && s.ending.seen(),
		CanPause:  s.table.Phase() != play.Over && !g.Remote(),
		Takeback:  s.friend.takebackOption(), Emotes: s.emotes.button(), Tray: s.emotes.shownTray(),
	}
	for side := range rules.Color(2) {
		model.Cards[side] = s.card(side)
	}
	switch {
	case !g.Live() && !g.Remote() && !model.Game.Shown().After.Outcome().Over():
		model.Standing.Button = ui.Option{Button: gamepanel.PlayOnButton, Press: func() { s.askToPlayOn("") }}
	case g.Live() && s.table.Phase() == play.Over && s.ending.seen():
		model.Standing = movelist.Say(model.Game.Reason())
		model.Standing.Button = s.rematchOption()
	case g.Live() && !g.Outcome().Over():
		model.Standing = s.tips.note()
		model.Guide = s.guide
	}
	s.guide.Hide() // until the panel finds room for it
	s.panel.Layout(window, model)
}

func (s *Screen) card(side rules.Color) gamepanel.Card {
	g := s.table.Game()
	card := gamepanel.Card{
		ToMove:  !g.Outcome().Over() && g.Position().Actor() == side,
		Scored:  g.Score(side)+g.Score(side.Other()) > 0,
		Points:  g.Score(side),
		Clock:   s.table.Clocks(s.env.Now)[side],
		Running: s.table.ClockRuns() && s.table.Charged() == side,
	}
	switch {
	case g.Mode == play.Online && !g.Person(side):
		card.Role, card.Presence = s.friend.presence(side)
	case side == g.Side:
		card.Role = s.rating.role(s.ending.seen())
	case g.Rival() != nil:
		card.Rival = g.Rival()
		card.Thinking = s.busy()
	case g.Mode == play.Computer:
		card.Role = s.strength.Of(g.Strength, play.Strength.String)
	}
	return card
}

func (s *Screen) statusText() string {
	g := s.game()
	phase := s.table.Phase()
	switch {
	case g.Live() && g.Outcome.Over() && (phase == play.Animating || s.board.Suspense()):
		return "Game over"
	case g.Live() && g.Outcome.Over():
		return g.Headline()
	case phase == play.Paused:
		return "Paused"
	case s.friend.status() != "":
		return s.friend.status()
	case s.table.Starting() && g.Live():
		return "Starting the engine"
	case s.busy() && g.Live():
		return "Thinking"
	case !g.Live() && !g.Outcome.Over():
		return "Looking back"
	}
	return g.Rules.Turn(g.Shown().After)
}

// busy reports whether the computer is starting or thinking, or a connection is being made.
func (s *Screen) busy() bool {
	if s.table.Game().Remote() {
		return s.friend.connecting()
	}
	phase := s.table.Phase()
	return phase == play.Thinking || phase == play.Player && s.table.Starting()
}

// Status implements gameview.Screen.
func (s *Screen) Status() gameview.Status {
	t := s.table
	g := s.game()
	status := gameview.Status{Game: g, Phase: string(t.Phase()), Clocks: s.clocks(), Tip: s.panel.Variant.Tip(), Remark: s.speech.text}
	if t.Phase() == play.Player && s.board.Pending() != (rules.Move{}) {
		status.Phase = "promotion"
	}
	if link := t.Link(); link != nil {
		status.Link = link.Status.String()
	}

	status.Music = s.positions.Music(g.Shown())
	status.Music.Suspense = s.board.Suspense()
	if s.env.Stack.HasBoard(Name) && !status.Music.Suspense {
		status.Music.Verdict = s.finale().Verdict
	}
	// The menu fades the music, but the settings do not, since its volume is set there.
	status.Music.Paused = t.Phase() == play.Paused && s.env.Stack.Top().Traits().Hushes
	if t.ClockRuns() && status.Clocks[t.Charged()] < g.Setup.LowTime(t.Charged()) {
		status.Music.Tension = 1
	}
	return status
}
