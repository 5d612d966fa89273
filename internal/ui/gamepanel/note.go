package gamepanel

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/movelist"
	"grandmastergrid/internal/ui/widget"
)

// note picks the one message that matters most. The answers to an open question stay, whatever the text.
func (p *Panel) note() movelist.Note {
	n := p.message()
	if question := p.Variant.Question(); question.Text != "" {
		n.Options = question.Options
	} else if n.Button.Press == nil {
		n.Options = p.model.Friend.Options
	}
	n.Steady = p.model.Game.Rules.Recap != nil && p.env.Roomy() && !p.env.Portrait()
	return n
}

func (p *Panel) message() movelist.Note {
	stack := p.env.Stack
	notice := p.env.Notices.Shown()
	typed, typing := p.board.Typed()
	switch {
	case typing:
		return movelist.Typing(typed)
	case notice != "" && !p.board.Promoting() && (stack.Dialogs() == 0 || stack.Top().Traits().Gentle):
		return movelist.Note{Message: ui.Message{Text: notice, Urgent: true, Notice: true}}
	case p.model.Friend.Urgent && p.Variant.Question().Text == "":
		return p.model.Friend
	}
	n := p.standingNote()
	// A tip leaves the button, since the pointer rests on the board most of the time.
	if tip := p.Variant.Tip(); tip != "" {
		n.Message = ui.Message{Text: tip}
		n.Pressing = true
	}
	return n
}

// standingNote is about the position, and lasts as long as that does.
func (p *Panel) standingNote() movelist.Note {
	m := &p.model
	n := m.Standing
	switch {
	case m.Hint != "":
		n = movelist.Say(m.Hint)
		n.Pressing = p.Variant.StripHeight() > 0
	case p.Variant.Question().Text != "":
		n = movelist.Urge(p.Variant.Question().Text)
	case m.Friend.Text != "" && m.Game.Live():
		n = m.Friend
	case m.Browsing, n.Button.Press == nil && p.recaps():
		n.Text = p.Commentary(m.Game)
	case n.Text == "" && m.Game.Rules.Omen != nil:
		n.Text = p.omen.Of(m.Game.Shown().After, m.Game.Rules.Omen)
	}
	return n
}

// recaps reports whether the rules tell each turn, and the panel has room for that.
func (p *Panel) recaps() bool {
	const belowBoard = 500
	size := p.env.Widgets.Size
	return p.model.Game.Rules.Recap != nil && p.env.Roomy() && (!p.env.Portrait() || size[1]-size[0] >= belowBoard)
}

// PlayOnButton offers a new game from the position shown.
var PlayOnButton = widget.Button{ID: "play-on", Label: "Play from here", Icon: icons.AVPlayArrow}

// ReviewButton opens the review.
var ReviewButton = widget.Button{ID: "review", Label: "Review", Icon: icons.ActionAssessment}
