package play

import (
	"fmt"
	"slices"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/gamepanel"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/ui/screen/reel"
	"grandmastergrid/internal/ui/screen/result"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

func (s *Screen) openCard() {
	if s.table.Phase() != play.Over {
		return
	}
	g := s.table.Game()
	s.env.Stack.Open(result.New(result.Config{
		Env: s.env, Board: s.board, Game: s.game(), Review: &s.search,
		Points: [2]float32{g.Score(rules.White), g.Score(rules.Black)}, Record: s.recordLine(),
		Stage: s.panel.Stage, Note: s.friend.note,
		Rematch: s.rematchOption, NextLevel: s.nextLevel(), Others: s.otherWaysOn(), Menu: s.openMenu, Show: s.showMoment,
	}))
}

func (s *Screen) otherWaysOn() (options []ui.Option) {
	g := s.game()
	if g.Reviewable() {
		options = append(options, ui.Option{Button: gamepanel.ReviewButton, Press: s.review})
	}
	if g.Latest.Ply() > 0 {
		button := reel.Button
		button.Label = "Reel"
		options = append(options, ui.Option{Button: button, Press: func() {
			s.config.Reel(g)
			s.ending.cardDue = true
		}})
	}
	if s.table.Game().CanUndo() {
		options = append(options, ui.Option{Button: widget.Button{ID: "undo", Label: "Undo", Icon: icons.ContentUndo}, Press: s.undo})
	}
	newGame := widget.Button{ID: "new", Label: "New", Says: "New game", Icon: icons.ContentAdd}
	return append(options, ui.Option{Button: newGame, Press: s.config.NewGame})
}

// showMoment goes to a move, in the review if the game can have one.
func (s *Screen) showMoment(moment gameview.Moment) {
	s.ending.dismiss()
	s.look(moment.Node.Ply())
	if s.game().Reviewable() {
		s.review()
	}
}

func (s *Screen) rematchOption() ui.Option {
	button := widget.Button{ID: "rematch", Label: "Rematch", Icon: icons.AVReplay, Tone: widget.Primary}
	button.Disabled = s.table.Game().Mode == play.Online && !s.friend.mayAskRematch()
	return ui.Option{Button: button, Press: s.askRematch}
}

// rematch starts the same game with the colours swapped. Online, it asks the friend first.
func (s *Screen) rematch() {
	if s.table.Game().Mode == play.Online {
		s.table.Link().AskRematch()
		return
	}
	s.config.Start(s.table.Rematch(s.env.Now), "")
}

// recordLine says how the player has fared against this level, or nothing if the game does not count.
func (s *Screen) recordLine() string {
	g := s.table.Game()
	if !ranked(g) {
		return ""
	}
	record := words.Record(s.settings.Record(g.Strength.Level))
	if record == "" {
		return ""
	}
	return "At " + g.Strength.String() + " " + record
}

// nextLevel offers a stronger computer, after a win against one that has a stronger.
func (s *Screen) nextLevel() ui.Option {
	g := s.table.Game()
	if g.Mode != play.Computer || g.Outcome().Result != rules.Win(g.Side) {
		return ui.Option{}
	}
	setup := g.Setup
	button := widget.Button{ID: "next-level", Icon: icons.NavigationArrowUpward}
	stronger := slices.IndexFunc(s.config.Rules.Levels, func(level ruleset.Level) bool {
		return level.Number > g.Strength.Level && level.Name != g.Strength.String()
	})
	switch {
	case stronger >= 0:
		setup.Strength.Level = s.config.Rules.Levels[stronger].Number
		button.Label = "Try " + setup.Strength.String()
	case ranked(g) && g.Strength.Level < play.Levels:
		setup.Strength.Level++
		button.Label = fmt.Sprintf("Try level %d, %s", setup.Strength.Level, setup.Strength)
	default:
		return ui.Option{}
	}
	return ui.Option{Button: button, Press: func() {
		s.settings.ChooseLevel(s.config.Rules.Name, setup.Strength.Level)
		s.config.Start(play.NewGame(setup, s.env.Now), "")
	}}
}

// ranked reports whether a game counts towards the player's record.
func ranked(g *play.Game) bool { return g.Mode == play.Computer && g.Strength.Ranked() && g.Usual() }

// count adds a game's first ending to the record, however often it is undone.
func (s *Screen) count() {
	g := s.table.Game()
	if !g.Outcome().Over() || !ranked(g) || g.Counted {
		return
	}
	g.Counted = true
	s.env.Widgets.Stale = true
	level := g.Strength.Level - 1
	switch g.Outcome().Result {
	case rules.Win(g.Side):
		s.settings.Wins[level]++
	case rules.Draw:
		s.settings.Draws[level]++
	default:
		s.settings.Losses[level]++
	}
}

// scoreLine is the running score across rematches, or "" before there is one.
func scoreLine(g *play.Game) string {
	first := g.Score(g.Side)
	second := g.Score(g.Side.Other())
	if first+second == 0 {
		return ""
	}
	return fmt.Sprintf("%s  %s – %s  %s", g.Name(g.Side), words.Points(first), words.Points(second), g.Name(g.Side.Other()))
}
