package play

import (
	"fmt"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/theme"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/movelist"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/ui/screen/menu"
	"grandmastergrid/internal/ui/screen/result"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
)

// friend tells the player how things stand with the friend in an online game. In any other game it
// has nothing to say.
type friend struct {
	env     *ui.Env
	table   *play.Table
	rules   *ruleset.Ruleset
	invite  func(online.Ticket) (online.Invitation, session.Reach)
	callOff func()

	told news
}

// news is what there is to say of the friend.
type news struct {
	status        online.Status
	retrying      bool
	joined, over  bool
	draw, rematch online.Color // who offers it
}

func (f *friend) news() news {
	link := f.table.Link()
	if link == nil {
		return news{status: online.Connected}
	}
	n := news{status: link.Status, retrying: link.Retrying}
	if link.State != nil {
		n.joined = link.State.Joined()
		n.over = link.State.Outcome().Over()
		n.draw = link.State.DrawOffer
		n.rematch = link.State.RematchOffer
	}
	return n
}

func (f *friend) color() online.Color { return online.ColorOf(f.table.Game().Side.Other()) }

// absent reports whether there is nobody to resign to.
func (f *friend) absent() bool {
	status := f.news().status
	return status == online.Waiting || status == online.Gone
}

func (f *friend) connecting() bool {
	status := f.news().status
	return status == online.Connecting || status == online.Reconnecting
}

func (f *friend) mayAskRematch() bool {
	n := f.news()
	return n.status != online.Gone && n.status != online.Reconnecting && n.rematch != f.table.Game().Ticket.Color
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

	theirs := f.color()
	offered := now.draw == theirs && was.draw != theirs || now.rematch == theirs && was.rematch != theirs
	asked := now.draw != "" && was.draw == "" || now.rematch != "" && was.rematch == ""
	trouble := now.status != was.status && now.status != online.Connected || now.retrying && !was.retrying
	switch {
	case now == was:
	case now.joined && !was.joined:
		f.greet(now)
	case offered:
		f.env.Sound(cue.Select)
		f.announceNote()
	case asked || trouble:
		f.announceNote()
	case was.rematch != "" && was.rematch != theirs && now.rematch == "" && !f.table.Link().RematchAgreed():
		f.env.Notices.Reply("There will be no rematch for now")
	case was.draw != "" && was.draw != theirs && now.draw == "" && !now.over:
		f.env.Notices.Reply("Your friend plays on")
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
	text += fmt.Sprintf(" You play %s. %s", g.Side, words.Sentence(f.rules.Turn(g.Tree().Cursor().After)))
	if offer := f.note(); len(offer.Options) > 0 {
		text += " " + offer.Text
	}
	f.env.Notices.Announce(text)
}

// note is what the panel says about the connection and the friend's offers, if anything.
func (f *friend) note() movelist.Note {
	g := f.table.Game()
	link := f.table.Link()
	if g.Mode != play.Online || link == nil {
		return movelist.Note{}
	}
	n := f.news()
	switch {
	case n.status == online.Gone && g.Remote():
		return movelist.Urge("The server no longer has this game, or your seat in it. The moves stay in My games.")
	case n.status == online.Gone:
	case link.Trouble != "" && link.Pending > 0, n.retrying:
		return movelist.Urge("What you sent has not reached the server yet. Trying again…")
	case link.Trouble != "" && g.Remote():
		return movelist.Urge(words.Sentence(link.Trouble) + " Trying again…")
	case n.status == online.Waiting && !f.env.Stack.Has(invitationName):
		note := movelist.Say("Nobody has joined yet.")
		note.Button = ui.Option{Button: widget.Button{ID: "invitation", Label: "Invitation", Icon: icons.SocialShare}, Press: f.openInvitation}
		return note
	case n.draw == f.color():
		return offer("Your friend offers a draw.", "draw", link.AcceptDraw, link.DeclineDraw)
	case n.draw != "":
		return movelist.Say("You have offered a draw.")
	case n.rematch != "":
		return f.rematchNote(n)
	case n.status == online.FriendAway && g.Remote():
		return movelist.Say("Your friend is not connected now, and can come back to this game.")
	}
	return movelist.Note{}
}

func (f *friend) rematchNote(n news) movelist.Note {
	const wanted = "Your friend wants a rematch."
	link := f.table.Link()
	switch {
	case n.rematch == f.color() && f.env.Stack.Has(result.Name):
		return movelist.Urge(wanted) // the card has the button
	case n.rematch == f.color():
		return offer(wanted, "rematch", link.AskRematch, link.DeclineRematch)
	}
	note := movelist.Say("You have asked for a rematch.")
	if n.status == online.FriendAway {
		note.Text = "You have asked for a rematch, but your friend has left."
	}
	note.Button = ui.Option{Button: widget.Button{ID: "decline-rematch", Label: "Never mind"}, Press: link.DeclineRematch}
	return note
}

func offer(text, topic string, accept, decline func()) movelist.Note {
	note := movelist.Urge(text)
	note.Options = []ui.Option{
		{Button: widget.Button{ID: "decline-" + topic, Label: "Decline", Says: "Decline the " + topic}, Press: decline},
		{Button: widget.Button{ID: "accept-" + topic, Label: "Accept", Says: "Accept the " + topic, Tone: widget.Primary}, Press: accept},
	}
	return note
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

// presence is the word and the light on the friend's card.
func (f *friend) presence() (string, draw.Color) {
	colors := &f.env.Widgets.Theme
	switch f.news().status {
	case online.Connected:
		return "Connected", colors.Target
	case online.FriendAway:
		return "Away", theme.Gold
	case online.Waiting:
		return "Not here yet", colors.Quiet
	}
	return "No connection", colors.Danger
}
