package ui

import (
	"fmt"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/theme"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules/pgn"
)

func (u *UI) dial(ticket online.Ticket) play.Friend { return online.Dial(ticket, u.host.Wake) }

// restore takes up a stored game. An online one starts its server again, if it was hosted here.
func (u *UI) restore(id string, record *pgn.Game) *play.Game {
	if !play.WasOnline(record) {
		return play.Restore(record)
	}
	u.withdraw(leftOnline)
	var ticket online.Ticket
	if err := ticket.UnmarshalText(u.config.Library.Ticket(id)); err != nil {
		u.Notify("This online game's seat cannot be claimed from here, so it goes on for two players at this screen")
		return play.Restore(record)
	}
	if ticket.Hosted {
		hosting, err := u.hosting.Start(u.settings.HostAddress)
		switch {
		case err != nil:
			u.Notify(err.Error())
		case hosting.Local != ticket.Address:
			ticket.Address = hosting.Local
			u.Notify("The game is now hosted on another port, where a friend who had joined cannot find it")
		}
	}
	return play.Rejoin(record, ticket)
}

func (u *UI) keepTicket() {
	text, err := u.table.Game().Ticket.MarshalText()
	if err != nil {
		u.Notify(err.Error())
		return
	}
	u.config.Library.SetTicket(u.id, text)
}

// news is what there is to say of the friend.
type news struct {
	status        online.Status
	retrying      bool
	joined, over  bool
	draw, rematch online.Color // who offers it
}

func (u *UI) news() news {
	link := u.table.Link()
	n := news{status: link.Status, retrying: link.Retrying}
	if link.State != nil {
		n.joined, n.over = link.State.Joined(), link.State.Outcome().Over()
		n.draw, n.rematch = link.State.DrawOffer, link.State.RematchOffer
	}
	return n
}

// onLinked says what has changed, once.
func (u *UI) onLinked() {
	was, now, friend := u.heard, u.news(), online.ColorOf(u.table.Game().Side.Other())
	u.heard = now
	if d := u.top(); now.over && !was.over && d != nil && (d.name == menuDialog || d.title == resignTitle) {
		u.closeAll() // to make way for the result
	}
	switch {
	case now == was:
	case now.joined && !was.joined:
		u.greet(now)
	case now.draw == friend && was.draw != friend, now.rematch == friend && was.rematch != friend:
		u.sound(cue.Select)
		fallthrough
	case now.status != was.status && now.status != online.Connected, now.retrying && !was.retrying,
		now.draw != "" && was.draw == "", now.rematch != "" && was.rematch == "":
		if text := u.friendNote().text; text != "" {
			u.host.Announce(text)
		}
	case was.rematch != "" && was.rematch != friend && now.rematch == "" && !u.table.RematchAgreed():
		u.reply("There will be no rematch for now")
	case was.draw != "" && was.draw != friend && now.draw == "" && !now.over:
		u.reply("Your friend plays on")
	case now.status != was.status:
		u.host.Announce("Connected.")
	}
}

// greet begins the game, or takes it up again.
func (u *UI) greet(n news) {
	text := "Connected."
	if u.closeNamed(invitationDialog); n.over {
		return
	}
	if len(u.table.Link().State.Actions) == 0 {
		u.sound(cue.Promote)
		text = "The game begins."
	}
	text += fmt.Sprintf(" You play %s. %s", u.table.Game().Side, words.Sentence(sayTurn(u.table.Shown())))
	if offer := u.friendNote(); len(offer.options) > 0 {
		text += " " + offer.text
	}
	u.announce(text)
}

// friendNote is what the panel says about the connection and the friend's offers, if anything.
func (u *UI) friendNote() note {
	t, g, n := u.table, u.table.Game(), u.news()
	if g.Mode != play.Online {
		return note{}
	}
	link, friend := t.Link(), online.ColorOf(g.Side.Other())
	ask := func(text, topic string, yes, no func()) note {
		return note{text: text, urgent: true, options: []option{
			{Button: widget.Button{ID: "decline-" + topic, Label: "Decline", Says: "Decline the " + topic}, press: no},
			{Button: widget.Button{ID: "accept-" + topic, Label: "Accept", Says: "Accept the " + topic, Tone: widget.Primary}, press: yes},
		}}
	}
	switch {
	case n.status == online.Gone && g.Remote():
		return note{text: "The server no longer has this game, or your seat in it. The moves stay in My games.", urgent: true}
	case n.status == online.Gone:
	case link.Trouble != "" && link.Pending > 0, n.retrying:
		return note{text: "What you sent has not reached the server yet. Trying again…", urgent: true}
	case link.Trouble != "" && g.Remote():
		return note{text: words.Sentence(link.Trouble) + " Trying again…", urgent: true}
	case n.status == online.Waiting && !u.opened(invitationDialog):
		return note{text: "Nobody has joined yet.", button: widget.Button{ID: "invitation", Label: "Invitation", Icon: icons.SocialShare}, action: u.openInvitation}
	case n.draw == friend:
		return ask("Your friend offers a draw.", "draw", t.Friend().OfferDraw, t.Friend().DeclineDraw)
	case n.draw != "":
		return note{text: "You have offered a draw."}
	case n.rematch == friend && !u.opened(endingDialog):
		return ask("Your friend wants a rematch.", "rematch", t.AskRematch, t.Friend().DeclineRematch)
	case n.rematch == friend:
		return note{text: "Your friend wants a rematch.", urgent: true}
	case n.rematch != "":
		text := "You have asked for a rematch."
		if n.status == online.FriendAway {
			text = "You have asked for a rematch, but your friend has left."
		}
		return note{text: text, button: widget.Button{ID: "decline-rematch", Label: "Never mind"}, action: t.Friend().DeclineRematch}
	case n.status == online.FriendAway && g.Remote():
		return note{text: "Your friend is not connected now, and can come back to this game."}
	}
	return note{}
}

// linkStatus replaces whose turn it is, while there is nobody to play.
func (u *UI) linkStatus() string {
	if !u.table.Game().Remote() {
		return ""
	}
	return map[online.Status]string{
		online.Connecting: "Connecting", online.Waiting: "Waiting for your friend", online.Reconnecting: "Reconnecting", online.Gone: "Disconnected",
	}[u.table.Link().Status]
}

// presence is the word and the light on the friend's card.
func (u *UI) presence() (string, draw.Color) {
	switch u.table.Link().Status {
	case online.Connected:
		return "Connected", u.c.Theme.Target
	case online.FriendAway:
		return "Away", theme.Gold
	case online.Waiting:
		return "Not here yet", u.c.Theme.Quiet
	}
	return "No connection", u.c.Theme.Danger
}

// rematchButton asks the friend first, in an online game.
func (u *UI) rematchButton() widget.Button {
	b := widget.Button{ID: "rematch", Label: "Rematch", Icon: icons.AVReplay, Tone: widget.Primary}
	if g, n := u.table.Game(), u.news(); g.Mode == play.Online {
		b.Disabled = n.status == online.Gone || n.status == online.Reconnecting || n.rematch == g.Ticket.Color
	}
	return b
}
