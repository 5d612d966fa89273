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
	Clock   string       `json:"clock,omitempty"` // as rules.ParseTimeControl reads it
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
)

// Request asks for an action. Ply counts the actions before it, and only those above may omit it.
type Request struct {
	Ply    *int           `json:"ply,omitempty"`
	Action variant.Action `json:"action"`
}

// OnBoard reports whether the action is for the rules to judge.
func (r Request) OnBoard() bool {
	switch r.Action {
	case Resign, OfferDraw, AcceptDraw, DeclineDraw, Rematch, DeclineRematch:
		return false
	}
	return true
}

// Problem is the body of every error reply.
type Problem struct {
	Error string `json:"error"`
}

// RetryKey names the header that makes creating and joining safe to repeat.
const RetryKey = "Idempotency-Key"

// Heartbeat is the longest that a healthy event stream is silent.
const Heartbeat = 5 * time.Second

// Pair holds a value for each side.
type Pair[T comparable] struct {
	White T `json:"white"`
	Black T `json:"black"`
}

// Of returns a side's value.
func (p Pair[T]) Of(side rules.Color) T { return [...]T{p.White, p.Black}[side] }

// Seat says whether a side has a player, and whether that player has an event stream open.
type Seat struct {
	Taken     bool `json:"taken"`
	Connected bool `json:"connected"`
}

// State is all there is to know of a game.
type State struct {
	ID       string           `json:"id"`
	Revision int64            `json:"revision"` // grows with every change
	Variant  variant.Name     `json:"variant"`
	Seed     uint64           `json:"seed,string"`
	Clock    string           `json:"clock"`
	Seats    Pair[Seat]       `json:"seats"`
	Actions  []variant.Action `json:"actions"`
	Actor    Color            `json:"actor"`   // "" once the game is over
	Clocks   Pair[int64]      `json:"clocks"`  // milliseconds left when the state was sent
	Running  Color            `json:"running"` // whose clock runs, if any does
	Result   string           `json:"result"`
	Reason   string           `json:"reason"`
	// Resigned marks a draw that came of resigning against a side that cannot mate. Its Reason is
	// "agreement", since the first release refuses a state with a drawn resignation.
	Resigned bool `json:"resigned,omitempty"`

	DrawOffer    Color  `json:"draw_offer"`
	RematchOffer Color  `json:"rematch_offer"`
	Rematch      string `json:"rematch"` // the next game's id once both agree: see Ticket.Next
}

// Joined reports whether both seats are taken, and so whether actions are accepted.
func (s *State) Joined() bool { return s.Seats.White.Taken && s.Seats.Black.Taken }

// TimeControl returns Clock as a value.
func (s *State) TimeControl() rules.TimeControl {
	control, _ := rules.ParseTimeControl(s.Clock) // a Link has checked it
	return control
}

var (
	drawByAgreement   = rules.Outcome{Result: rules.Draw, Reason: rules.Agreement}
	drawByResignation = rules.Outcome{Result: rules.Draw, Reason: rules.Resignation}
)

// SetOutcome sets Result, Reason and Resigned.
func (s *State) SetOutcome(o rules.Outcome) {
	s.Resigned = o == drawByResignation
	if s.Resigned {
		o = drawByAgreement
	}
	s.Result = o.Result.String()
	s.Reason = o.Reason.String()
}

// Outcome returns Result, Reason and Resigned as a value.
func (s *State) Outcome() rules.Outcome {
	var o rules.Outcome
	for result := range rules.Draw + 1 {
		if result.String() == s.Result {
			o.Result = result
		}
	}
	for reason := range rules.TurnLimit + 1 {
		if reason.String() == s.Reason {
			o.Reason = reason
		}
	}
	if s.Resigned && o == drawByAgreement {
		return drawByResignation
	}
	return o
}
