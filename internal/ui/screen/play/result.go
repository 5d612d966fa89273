package play

import (
	"fmt"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/gamepanel"
	"grandmastergrid/internal/ui/gameview"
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
		Points: [2]float32{g.Score(rules.White), g.Score(rules.Black)}, Standing: s.rating.standing, LastWord: s.lastWord(),
		Stage: s.panel.Stage, Note: s.friend.note, Emote: s.layoutEmote,
		Rematch: s.rematchOption, Next: nextOpponent(&s.config), Others: s.otherWaysOn(), Menu: s.openMenu, Show: s.showMoment,
	}))
}

// layoutEmote shows an emote on the result card. A rival's last word has a place of its own there.
func (s *Screen) layoutEmote(room draw.Rect) (rest draw.Rect) {
	speech := s.speech.shown()
	if speech.Text != "" && s.table.Link() != nil && room.H >= ui.Touch {
		s.panel.LayoutSpeech(room.CutBottom(ui.Touch, ui.Gap), speech)
	}
	return room
}

func (s *Screen) lastWord() result.LastWord {
	if !s.settings.Remarks {
		return result.LastWord{}
	}
	return result.LastWord{Rival: s.table.Game().Rival(), Text: s.table.Remark().Text}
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
	switch {
	case s.emotes.allowed():
		options = append(options, s.emotes.option(goodGame))
	case s.table.Game().CanUndo():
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
	if s.table.Game().Watching() {
		button.Label = "Watch the rematch"
		button.Icon = icons.ActionVisibility
	}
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

// scoreLine is the running score across rematches, or "" before there is one.
func scoreLine(g *play.Game) string {
	first := g.Score(g.Side)
	second := g.Score(g.Side.Other())
	if first+second == 0 {
		return ""
	}
	return fmt.Sprintf("%s  %s – %s  %s", g.Name(g.Side), words.Points(first), words.Points(second), g.Name(g.Side.Other()))
}
