package play

import (
	"fmt"
	"math"
	"slices"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/ui/screen/book"
	"grandmastergrid/internal/ui/screen/menu"
	"grandmastergrid/internal/ui/screen/reel"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// shortcut returns what a letter does, or nil.
func (s *Screen) shortcut(letter rune) func() {
	if variantShortcut := s.panel.Variant.Shortcut(letter); variantShortcut != nil {
		return variantShortcut
	}
	return s.panel.Shortcut(letter)
}

// escape leaves the innermost thing that the board has not; with nothing left, it opens the menu.
func (s *Screen) escape() {
	switch {
	case s.panel.Variant.Cancel():
	case s.emotes.close():
	case s.hints.shown() != ruleset.NoHint:
		s.hints.drop()
	case s.board.Blur():
	case !s.table.Game().Live():
		s.look(math.MaxInt)
	default:
		s.openMenu()
	}
}

// look shows the position after that many plies. The game goes on meanwhile.
func (s *Screen) look(plies int) {
	g := s.game()
	if node := g.At(plies); node != g.Shown() {
		g.Tree.Seek(node)
		s.table.SetPremove(rules.Move{})
		s.showPosition()
	}
}

func (s *Screen) undo() {
	// A move that waits for its victim is taken back by itself.
	if s.board.Pending() != (rules.Move{}) && s.panel.Variant.Cancel() {
		return
	}
	g := s.table.Game()
	if g.Remote() {
		s.table.AskTakeback()
		return
	}
	s.reviewLater()
	wasRated := g.Rated()
	s.table.Undo(s.env.Now)
	if wasRated && !g.Rated() {
		s.env.Notices.Reply("You took a move back, so this game is now unrated")
	}
}

func (s *Screen) redo() { s.table.Redo(s.env.Now) }

func (s *Screen) canHint() bool {
	g := s.table.Game()
	return s.table.Phase() == play.Player && g.Live() && !g.Remote() && s.board.Pending() == rules.Move{}
}

func (s *Screen) canReview() bool { return s.table.Phase() == play.Over && s.game().Reviewable() }

// advise gives a hint during a game, and a review after it.
func (s *Screen) advise() {
	switch {
	case s.canReview():
		s.review()
	case s.canHint():
		g := s.game()
		wasRated := s.table.Game().Rated()
		s.table.Unrate(play.Hinted, s.env.Now)
		if wasRated && !s.table.Game().Rated() {
			s.hints.warning = nowUnrated
		}
		s.hints.ask(g, s.config.Coach(g.Setup))
	}
}

func (s *Screen) openBook() {
	if s.table.Game().Remote() {
		s.env.Notices.Reply("The opening book is shut until the online game ends")
		return
	}
	book.Open(s.env, s.board, s.boardState(), s.panel.Opening(s.game()), func(action variant.Action) {
		s.Update()
		s.act(action)
	})
}

// askToPlayOn offers a new game from the position in view, starting with an action unless that is empty.
func (s *Screen) askToPlayOn(first variant.Action) {
	g := s.table.Game()
	from := g.Tree().Cursor()
	branch := func(setup play.Setup) { s.config.Start(s.table.PlayOn(from, setup, s.env.Now), first) }
	if g.Mode == play.Online {
		s.config.ChooseSetup(g.Start.Variant(), branch)
		return
	}
	question := "The moves after this position are left behind. The game as it was stays in My games."
	if g.Rated() && !g.Outcome().Over() {
		question += " Neither will be rated."
	}
	s.env.Confirm("Play on from here?", question, widget.Button{Label: "Play on", Tone: widget.Primary}, func() { branch(g.Setup) })
}

func (s *Screen) openMenu() { s.env.Stack.Open(menu.New(s.env, s.menuContent)) }

func (s *Screen) menuContent() menu.Content {
	g := s.table.Game()
	content := menu.Plain(s.config.Commands())
	content.Score = scoreLine(g)
	if next := nextOpponent(&s.config).Option; next.Press != nil {
		content.Wide = []ui.Option{next}
	}
	if g.Outcome().Over() && g.Latest().Ply() > 0 {
		content.Wide = append(content.Wide, ui.Option{Button: reel.Button, Press: func() { s.config.Reel(s.game()) }})
	}
	if g.Outcome().Over() || s.friend.absent() {
		return content
	}
	content.Title = "The game goes on"
	if !g.Remote() {
		content.Title = "Paused"
		content.Resume = "Resume"
		content.Returns = false
	}
	if g.Watching() {
		return content
	}
	if g.Remote() {
		invite := widget.Button{ID: "invitation", Label: "Invite someone to watch", Icon: icons.ActionVisibility}
		content.Wide = append(content.Wide, ui.Option{Button: invite, Press: s.friend.openWatcherInvitation})
	}
	content.Items = slices.Insert(content.Items, 0,
		ui.Option{Button: widget.Button{ID: "draw", Label: "Offer a draw", Icon: icons.ActionThumbsUpDown}, Press: s.offerDraw},
		ui.Option{Button: widget.Button{ID: "resign", Label: "Resign", Icon: icons.ContentFlag}, Press: s.askToResign})
	return content
}

func (s *Screen) askToResign() {
	g := s.table.Game()
	side := g.Resigner()
	drawn := variant.Resignation(g.Position(), side).Result == rules.Draw
	question := words.Resigning(&g.Setup, side, drawn)
	s.env.Confirm("Resign?", question, widget.Button{Label: "Resign", Icon: icons.ContentFlag, Tone: widget.Danger}, func() {
		s.env.Stack.CloseDialogs()
		s.table.Resign(s.env.Now)
	})
}

func (s *Screen) offerDraw() {
	g := s.table.Game()
	if g.Alone() {
		s.env.Stack.CloseDialogs()
		s.table.OfferDraw()
		return
	}
	side := g.Resigner()
	question := fmt.Sprintf("%s offers a draw. %s, do you accept?", g.Name(side), g.Name(side.Other()))
	s.env.Confirm("Draw?", question, widget.Button{Label: "Accept", Tone: widget.Primary}, func() {
		s.env.Stack.CloseDialogs()
		s.table.AgreeDraw(s.env.Now)
	})
}
