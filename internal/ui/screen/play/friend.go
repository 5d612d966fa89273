package play

import (
	"fmt"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/memo"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/theme"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/movelist"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/ui/screen/menu"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// friend tells the player how things stand with the friend in an online game, and a watcher how they
// stand between the players. In any other game it has nothing to say.
type friend struct {
	env         *ui.Env
	table       *play.Table
	rules       *ruleset.Ruleset
	invite      func(online.Ticket) (online.Invitation, session.Reach)
	callOff     func()
	askTakeback func() // bound once, so that a frame allocates nothing

	told     news
	lastNote memo.Last[noteKey, movelist.Note]
}

// news is what there is to say of the friend.
type news struct {
	status       online.Status
	retrying     bool
	joined, over bool
	offers
	takebacks int
}

// offers says who has made each kind, if anyone.
type offers struct{ draw, takeback, rematch online.Color }

// madeSince reports whether a side has made an offer that it had not made then.
func (o offers) madeSince(then offers, by online.Color) bool {
	return o.draw == by && then.draw != by || o.takeback == by && then.takeback != by || o.rematch == by && then.rematch != by
}

func (f *friend) news() news {
	link := f.table.Link()
	if link == nil {
		return news{status: online.Connected}
	}
	n := news{status: link.Status, retrying: link.Retrying}
	if state := link.State; state != nil {
		n.joined = state.Joined()
		n.over = state.Outcome().Over()
		n.offers = offers{draw: state.DrawOffer, takeback: state.TakebackOffer, rematch: state.RematchOffer}
		n.takebacks = state.Takebacks
	}
	return n
}

func (f *friend) color() online.Color { return online.ColorOf(f.table.Game().Side.Other()) }

// name is how a sentence begins that is about the friend.
func (f *friend) name() string {
	g := f.table.Game()
	name := g.Name(g.Side.Other())
	if name == play.NamelessFriend {
		return "Your friend"
	}
	return name
}

// absent reports whether there is nobody to resign to.
func (f *friend) absent() bool {
	status := f.news().status
	return status == online.Waiting || status == online.Gone
}

func (f *friend) connecting() bool {
	status := f.news().status
	return status == online.Connecting || status == online.Reconnecting
}

// mayAskRematch is true for a watcher once the players have begun one.
func (f *friend) mayAskRematch() bool {
	g := f.table.Game()
	if g.Watching() {
		_, begun := g.Ticket.Next(f.table.Link().State)
		return begun
	}
	n := f.news()
	return n.status != online.Gone && n.status != online.Reconnecting && n.rematch != g.Ticket.Color
}

// takebackOption is none unless the server and the friend's game have takebacks.
func (f *friend) takebackOption() ui.Option {
	link := f.table.Link()
	if !f.table.Game().Remote() || !link.Allows(online.Takebacks) {
		return ui.Option{}
	}
	button := widget.Button{ID: "takeback", Label: "Take back", Says: "Ask to take your move back", Icon: icons.ContentUndo}
	button.Disabled = !link.CanAskTakeback()
	return ui.Option{Button: button, Press: f.askTakeback}
}

// tellNews says what has changed, once.
func (f *friend) tellNews() {
	was := f.told
	now := f.news()
	f.told = now
	stack := f.env.Stack
	if now.over && !was.over && (stack.OnTop(menu.Name) || stack.Dialogs() == 2 && stack.Has(menu.Name) && stack.OnTop(ui.ConfirmName)) {
		stack.CloseDialogs() // to make way for the result
	}

	g := f.table.Game()
	own := g.Ticket.Color
	trouble := now.status != was.status && now.status != online.Connected || now.retrying && !was.retrying
	switch {
	case now == was:
	case now.joined && !was.joined:
		f.greet(now)
	case now.takebacks > was.takebacks:
		f.env.Notices.Reply("The move is taken back")
	case g.Watching():
		f.announceNote()
	case now.madeSince(was.offers, f.color()):
		f.env.Sound(cue.Select)
		f.env.Notices.WithdrawReply() // it would stand over the question
		f.announceNote()
	case now.madeSince(was.offers, own) || trouble:
		f.announceNote()
	case was.rematch == own && now.rematch == "" && !f.table.Link().RematchAgreed():
		f.env.Notices.Reply("There will be no rematch for now")
	case was.draw == own && now.draw == "" && !now.over:
		f.env.Notices.Reply(f.name() + " plays on")
	case was.takeback == own && now.takeback == "" && !now.over:
		f.env.Notices.Reply("The move stands")
	case now.status != was.status:
		f.env.Host.Announce("Connected.")
	}
}

func (f *friend) announceNote() {
	if text := f.note().Text; text != "" {
		f.env.Host.Announce(text)
	}
}

// greet begins the game, or takes it up again.
func (f *friend) greet(n news) {
	f.env.Stack.Close(invitationName)
	if n.over {
		return
	}
	g := f.table.Game()
	text := "Connected."
	if len(f.table.Link().State.Actions) == 0 {
		f.env.Sound(cue.Promote)
		text = "The game begins."
	}
	text += " " + f.introduction() + " " + words.Sentence(f.rules.Turn(g.Tree().Cursor().After))
	if offer := f.note(); len(offer.Options) > 0 {
		text += " " + offer.Text
	}
	f.env.Notices.Announce(text)
}

func (f *friend) introduction() string {
	g := f.table.Game()
	opponent := g.Name(g.Side.Other())
	switch {
	case g.Watching():
		return fmt.Sprintf("You are watching %s against %s.", g.Name(rules.White), g.Name(rules.Black))
	case opponent == play.NamelessFriend:
		return fmt.Sprintf("You play %s.", g.Side)
	}
	return fmt.Sprintf("You play %s against %s.", g.Side, opponent)
}

// status replaces whose turn it is, while there is nobody to play.
func (f *friend) status() string {
	if !f.table.Game().Remote() {
		return ""
	}
	switch f.news().status {
	case online.Connecting:
		return "Connecting"
	case online.Waiting:
		return "Waiting for your friend"
	case online.Reconnecting:
		return "Reconnecting"
	case online.Gone:
		return "Disconnected"
	}
	return ""
}

// presence is the word and the light on the card of a player who is elsewhere.
func (f *friend) presence(side rules.Color) (string, draw.Color) {
	colors := &f.env.Widgets.Theme
	status := f.news().status
	switch {
	case status == online.Waiting:
		return "Not here yet", colors.Quiet
	case status != online.Connected && status != online.FriendAway:
		return "No connection", colors.Danger
	case f.table.Link().State.Seats.Of(side).Connected:
		return "Connected", colors.Target
	}
	return "Away", theme.Gold
}
