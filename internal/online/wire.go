// Package online is the client for network play and feedback, and the messages that it shares with
// the server. It connects only when asked to, knows no address of its own, and trusts no reply.
//
// Create or Join gives a Ticket, which the caller stores. Dial turns a ticket into a Link, which
// keeps up with the game until it is closed.
package online

import (
	"time"

	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Color is a side as the network spells it. Where it is optional, "" is neither.
type Color string

// The colours. Random is only for Options.
const (
	White  Color = "white"
	Black  Color = "black"
	Random Color = "random"
)

// ColorOf spells a side.
func ColorOf(side rules.Color) Color { return [...]Color{White, Black}[side] }

// Side is the reverse of ColorOf.
func (c Color) Side() rules.Color {
	if c == Black {
		return rules.Black
	}
	return rules.White
}

func (c Color) isSide() bool { return c == White || c == Black }

// Options are the terms of a new game. The defaults are standard chess, White and no clock.
type Options struct {
	Variant variant.Name `json:"variant,omitempty"`
	Color   Color        `json:"color,omitempty"` // the creator's
	Clock   string       `json:"clock,omitempty"` // as timecontrol.Parse reads it, with the creator's time first
	Name    string       `json:"name,omitempty"`  // the creator's
}

// Joiner is who asks for a game's free seat.
type Joiner struct {
	Name string `json:"name,omitempty"`
}

// Grant is the reply to creating or joining a game.
type Grant struct {
	ID    string `json:"id"`
	Token string `json:"token"`
	Color Color  `json:"color"`
}

// The actions that are not played on the board, and so are not counted or listed.
const (
	Resign         variant.Action = "resign"
	OfferDraw      variant.Action = "offer-draw" // once per side and ply; it lapses when the other side acts
	AcceptDraw     variant.Action = "accept-draw"
	DeclineDraw    variant.Action = "decline-draw"
	Rematch        variant.Action = "rematch"         // offers one, or accepts the other's offer
	DeclineRematch variant.Action = "decline-rematch" // also takes one's own offer back

	OfferTakeback   variant.Action = "offer-takeback" // once per side and ply; it lapses when either side acts
	AcceptTakeback  variant.Action = "accept-takeback"
	DeclineTakeback variant.Action = "decline-takeback" // also withdraws one's own request
)

// Request asks for an action. Ply counts the actions before it, and only those off the board may omit it.
type Request struct {
	Ply    *int           `json:"ply,omitempty"`
	Action variant.Action `json:"action"`
	// Takebacks is the state's count as the player saw it, since a takeback gives a ply another meaning.
	Takebacks int `json:"takebacks,omitempty"`
}

// AboutTakeback reports whether the action asks for a takeback, or answers such a request.
func (r Request) AboutTakeback() bool {
	return r.Action == OfferTakeback || r.Action == AcceptTakeback || r.Action == DeclineTakeback
}

// OnBoard reports whether the action is for the rules to judge.
func (r Request) OnBoard() bool {
	switch r.Action {
	case Resign, OfferDraw, AcceptDraw, DeclineDraw, Rematch, DeclineRematch:
		return false
	}
	return !r.AboutTakeback() && !IsEmote(r.Action)
}

// Problem is the body of every error reply.
type Problem struct {
	Error string `json:"error"`
}

// RetryKey names the header that makes creating and joining safe to repeat.
const RetryKey = "Idempotency-Key"

// Heartbeat is the longest that a healthy event stream is silent.
const Heartbeat = 5 * time.Second
