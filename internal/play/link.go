package play

import (
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/variant"
)

// Friend is the seat of a player behind a server, as an online.Link provides it. No method waits.
type Friend interface {
	Snapshot() online.Snapshot
	Notices() []online.Notice
	Send(ply int, action variant.Action)
	Resign()
	OfferDraw()
	DeclineDraw()
	Rematch()
	DeclineRematch()
	Close()
}

// Link is a table's connection to a friend: how it stood at the last Update, and the offers made over it.
type Link struct {
	online.Snapshot

	friend Friend
	game   *Game

	met          bool // the server's terms are known
	confirmed    int  // the most plies that the server has been seen to hold
	askedRematch bool
	nextOffer    int // the first ply at which a draw may be offered again
}

// AcceptDraw accepts the friend's offer.
func (l *Link) AcceptDraw() { l.friend.OfferDraw() }

// DeclineDraw turns the friend's offer down.
func (l *Link) DeclineDraw() { l.friend.DeclineDraw() }

// AskRematch offers the friend another game, or accepts the friend's offer.
func (l *Link) AskRematch() {
	l.askedRematch = true
	l.friend.Rematch()
}

// DeclineRematch turns down the friend's offer, or takes back one's own.
func (l *Link) DeclineRematch() { l.friend.DeclineRematch() }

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
	l.friend.OfferDraw()
	return ""
}

// joined reports whether the friend has taken the other seat of a game that still exists.
func (l *Link) joined() bool {
	return l.State != nil && l.State.Joined() && l.Status != online.Gone
}
