package online

import (
	"grandmastergrid/internal/timecontrol"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Pair holds a value for each side.
type Pair[T comparable] struct {
	White T `json:"white"`
	Black T `json:"black"`
}

// Of returns a side's value.
func (p Pair[T]) Of(side rules.Color) T { return [...]T{p.White, p.Black}[side] }

// Seat says whether a side has a player, and whether that player has an event stream open.
type Seat struct {
	Taken     bool   `json:"taken"`
	Connected bool   `json:"connected"`
	Name      string `json:"name,omitempty"`
	Emote     Emote  `json:"emote,omitzero"`
	// Features are those of the player's client that the server has too.
	Features Features `json:"features,omitempty"`
}

// State is all there is to know of a game.
type State struct {
	ID       string           `json:"id"`
	Revision int64            `json:"revision"` // grows with every change
	Variant  variant.Name     `json:"variant"`
	Seed     uint64           `json:"seed,string"`
	Clock    string           `json:"clock"` // with White's time first
	Seats    Pair[Seat]       `json:"seats"`
	Actions  []variant.Action `json:"actions"`
	Actor    Color            `json:"actor"`           // "" once the game is over
	Clocks   Pair[int64]      `json:"clocks"`          // milliseconds left when the state was sent
	Delays   Pair[int64]      `json:"delays,omitzero"` // what remained then of this turn's delays
	Running  Color            `json:"running"`         // whose clock runs, if any does
	Result   string           `json:"result"`
	Reason   string           `json:"reason"`
	// Resigned marks a draw that came of resigning against a side that cannot mate. Its Reason is
	// "agreement", since the first release refuses a state with a drawn resignation.
	Resigned bool `json:"resigned,omitempty"`

	DrawOffer    Color  `json:"draw_offer"`
	RematchOffer Color  `json:"rematch_offer"`
	Rematch      string `json:"rematch"` // the next game's id once both agree: see Ticket.Next

	TakebackOffer Color `json:"takeback_offer,omitempty"`
	Takebacks     int   `json:"takebacks,omitempty"` // how many there have been
}

// Joined reports whether both seats are taken, and so whether actions are accepted.
func (s *State) Joined() bool { return s.Seats.White.Taken && s.Seats.Black.Taken }

// TimeControl returns Clock as a value. A Link passes on no state whose clock cannot be read.
func (s *State) TimeControl() timecontrol.Control {
	control, err := timecontrol.Parse(s.Clock)
	if err != nil {
		return timecontrol.Control{}
	}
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
