package play

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/movelist"
	"grandmastergrid/internal/ui/screen/result"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
	"grandmastergrid/internal/words"
)

// noteKey is all that the note depends on, so that a steady frame writes none.
type noteKey struct {
	snapshot           online.Snapshot
	latest             *game.Node
	remote             bool
	sending, resigning bool
	inviting, cardOpen bool
}

// note is what the panel says about the connection and the friend's offers, if anything.
func (f *friend) note() movelist.Note {
	g := f.table.Game()
	link := f.table.Link()
	if g.Mode != play.Online || link == nil {
		return movelist.Note{}
	}
	key := noteKey{
		snapshot: link.Snapshot, latest: g.Latest(), remote: g.Remote(), sending: link.Sending(), resigning: link.Unanswered(online.Resign),
		inviting: f.env.Stack.Has(invitationName), cardOpen: f.env.Stack.Has(result.Name),
	}
	return f.lastNote.Of(key, f.writeNote)
}

func (f *friend) writeNote(key noteKey) movelist.Note {
	link := f.table.Link()
	watching := f.table.Game().Watching()
	n := f.news()
	stuck := link.Trouble != "" && key.sending || n.retrying
	switch {
	case n.status == online.Gone && key.remote && watching:
		return movelist.Urge("The server no longer has this game.")
	case n.status == online.Gone && key.remote:
		return movelist.Urge("The server no longer has this game, or your seat in it. The moves stay in My games.")
	case n.status == online.Gone:
	case stuck && key.resigning:
		return movelist.Urge("Your resignation has not reached the server yet. Trying again… It is kept if you quit.")
	case stuck:
		return movelist.Urge("What you sent has not reached the server yet. Trying again…")
	case link.Trouble != "" && key.remote:
		return movelist.Urge(words.Sentence(link.Trouble) + " Trying again…")
	case watching:
		return f.watcherNote(n)
	case n.status == online.Waiting && !key.inviting:
		note := movelist.Say("Nobody has joined yet.")
		note.Button = ui.Option{Button: widget.Button{ID: "invitation", Label: "Invitation", Icon: icons.SocialShare}, Press: f.openInvitation}
		return note
	case n.takeback == f.color():
		return offer(f.name()+" asks to take back "+f.takenBack(n.takeback)+".", "takeback", link.AcceptTakeback, link.DeclineTakeback)
	case n.draw == f.color():
		return offer(f.name()+" offers a draw.", "draw", link.AcceptDraw, link.DeclineDraw)
	case n.takeback != "":
		return ownOffer("You have asked to take back "+f.takenBack(n.takeback)+".", "takeback", link.DeclineTakeback)
	case n.draw != "":
		return movelist.Say("You have offered a draw.")
	case n.rematch != "":
		return f.rematchNote(n, key.cardOpen)
	case n.status == online.FriendAway && key.remote:
		return movelist.Say(f.name() + " is not connected now, and can come back to this game.")
	}
	return movelist.Note{}
}

// takenBack says what a side's takeback would undo.
func (f *friend) takenBack(asker online.Color) string {
	g := f.table.Game()
	first := g.LastTurnOf(asker.Side())
	if first == nil {
		return "a move" // it has not been shown yet
	}
	what := first.Name
	if variant.Chess(first.After) == nil {
		what = "a turn"
	}
	reply := g.LastTurnOf(asker.Side().Other())
	if reply != nil && first.Contains(reply) {
		what += ", and the reply to it"
	}
	return what
}

func (f *friend) watcherNote(n news) movelist.Note {
	g := f.table.Game()
	switch {
	case n.takeback != "":
		return movelist.Say(g.Name(n.takeback.Side()) + " asks to take back " + f.takenBack(n.takeback) + ".")
	case n.draw != "":
		return movelist.Say(g.Name(n.draw.Side()) + " offers a draw.")
	case f.mayAskRematch():
		return movelist.Note{} // the button says it
	case n.rematch != "":
		return movelist.Say(g.Name(n.rematch.Side()) + " wants a rematch.")
	case n.over:
		return movelist.Note{}
	}
	return movelist.Say("You are watching this game.")
}

func (f *friend) rematchNote(n news, cardOpen bool) movelist.Note {
	link := f.table.Link()
	wanted := f.name() + " wants a rematch."
	switch {
	case n.rematch == f.color() && cardOpen:
		return movelist.Urge(wanted) // the card has the button
	case n.rematch == f.color():
		return offer(wanted, "rematch", link.AskRematch, link.DeclineRematch)
	case n.status == online.FriendAway:
		return ownOffer("You have asked for a rematch, but your friend has left.", "rematch", link.DeclineRematch)
	}
	return ownOffer("You have asked for a rematch.", "rematch", link.DeclineRematch)
}

func offer(text, topic string, accept, decline func()) movelist.Note {
	note := movelist.Urge(text)
	note.Options = []ui.Option{
		{Button: widget.Button{ID: "decline-" + topic, Label: "Decline", Says: "Decline the " + topic}, Press: decline},
		{Button: widget.Button{ID: "accept-" + topic, Label: "Accept", Says: "Accept the " + topic, Tone: widget.Primary}, Press: accept},
	}
	return note
}

func ownOffer(text, topic string, withdraw func()) movelist.Note {
	note := movelist.Say(text)
	note.Button = ui.Option{Button: widget.Button{ID: "decline-" + topic, Label: "Cancel", Icon: icons.NavigationClose}, Press: withdraw}
	return note
}
