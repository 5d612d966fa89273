package play

import (
	"slices"

	"grandmastergrid/internal/online"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Friend is the seat of a player behind a server, as an online.Link provides it. No method waits.
type Friend interface {
	Snapshot() online.Snapshot
	Notices() []online.Notice
	Send(online.Request)
	Close()
}

// Link is a table's connection to a friend: how it stood at the last Update, and the offers made over it.
type Link struct {
	online.Snapshot

	friend Friend
	game   *Game

	met          bool // the server's terms are known
	unsaved      bool // the game has changed in a way that is not on the board
	confirmed    int  // the most plies that the server has been seen to hold
	askedRematch bool
	nextOffer    int // the first ply at which a draw may be offered again
	nextTakeback int // likewise
}

// send sends an action that follows so many others.
func (l *Link) send(ply int, action variant.Action) { l.friend.Send(l.request(ply, action)) }

func (l *Link) request(ply int, action variant.Action) online.Request {
	return online.Request{Ply: &ply, Action: action, Takebacks: l.game.takebacks}
}

// ply counts one's own action that is on its way, and the friend's that has not been shown yet.
func (l *Link) ply() int {
	if l.State == nil {
		return l.game.latest.Ply()
	}
	return max(l.game.latest.Ply(), len(l.State.Actions))
}

// sendSurely sends an action off the board, and keeps it with the game until the server has answered.
// It waits for the meeting, so that it follows any move that an earlier run could not send.
func (l *Link) sendSurely(action variant.Action) {
	if l.game.Watching() || l.Unanswered(action) {
		return
	}
	r := l.request(l.ply(), action)
	l.game.unanswered = append(l.game.unanswered, r)
	l.unsaved = true
	if l.met {
		l.friend.Send(r)
	}
}

// Unanswered reports whether a resignation, an offer or the answer to one is still on its way.
func (l *Link) Unanswered(action variant.Action) bool {
	return slices.ContainsFunc(l.game.unanswered, func(r online.Request) bool { return r.Action == action })
}

// Sending reports whether anything is still on its way.
func (l *Link) Sending() bool { return l.Pending > 0 || len(l.game.unanswered) > 0 }

// AcceptDraw accepts the friend's offer.
func (l *Link) AcceptDraw() { l.sendSurely(online.OfferDraw) }

// DeclineDraw turns the friend's offer down.
func (l *Link) DeclineDraw() { l.sendSurely(online.DeclineDraw) }

// AskRematch offers the friend another game, or accepts the friend's offer. A watcher follows the players to theirs.
func (l *Link) AskRematch() {
	l.askedRematch = true
	if !l.game.Watching() {
		l.send(l.ply(), online.Rematch)
	}
}

// DeclineRematch turns down the friend's offer, or takes back one's own.
func (l *Link) DeclineRematch() { l.send(l.ply(), online.DeclineRematch) }

// RematchAgreed reports whether both players have asked for another game. The server's word is not
// enough, or it could start games, and fill the library, without end.
func (l *Link) RematchAgreed() bool {
	_, agreed := l.game.Ticket.Next(l.State)
	return agreed && l.askedRematch
}

// offerDraw sends an offer, or returns why not: a server would pass over a repeated one in silence.
func (l *Link) offerDraw() (refusal string) {
	ply := l.game.latest.Ply()
	accepts := l.State != nil && l.State.DrawOffer == online.ColorOf(l.game.Side.Other())
	if !accepts && ply < l.nextOffer {
		return "You have offered a draw already. You can again after the next move."
	}
	l.nextOffer = ply + 1
	l.sendSurely(online.OfferDraw)
	return ""
}

// Allows reports whether the person has a seat, and the server and the friend's game have a feature.
func (l *Link) Allows(feature online.Features) bool {
	return l.joined() && !l.game.Watching() && l.State.Allows(feature)
}

// Say sends an emote.
func (l *Link) Say(emote variant.Action) { l.send(l.ply(), emote) }

// LastEmote returns the later of the players' recent emotes, which is the zero Emote if they have none.
func (l *Link) LastEmote() (online.Emote, rules.Color) {
	if l.State == nil {
		return online.Emote{}, rules.White
	}
	seats := &l.State.Seats
	if seats.Black.Emote.ID > seats.White.Emote.ID {
		return seats.Black.Emote, rules.Black
	}
	return seats.White.Emote, rules.White
}

// joined reports whether the friend has taken the other seat of a game that still exists.
func (l *Link) joined() bool {
	return l.State != nil && l.State.Joined() && l.Status != online.Gone
}

// takeNames takes those that the server has. The first release's has none.
func (l *Link) takeNames() {
	if l.State == nil {
		return
	}
	g := l.game
	for side := range rules.Color(2) {
		name := l.State.Seats.Of(side).Name
		if name != "" && name != g.Names[g.seat(side)] {
			g.Names[g.seat(side)] = name
			l.unsaved = true
		}
	}
}

// resendMoves sends the person's last actions if the server lacks them, unless they have been taken back.
func (l *Link) resendMoves(state *online.State) {
	g := l.game
	shared := g.sharedWith(state.Actions).Ply()
	if shared < len(state.Actions) || state.Takebacks != g.takebacks {
		return
	}
	for _, node := range g.latest.Line()[shared:] {
		if !g.personActs(node.Parent()) {
			break
		}
		l.send(node.Parent().Ply(), node.Action)
	}
}
