package online

import (
	"slices"

	"grandmastergrid/internal/timecontrol"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// audit holds a server's states to the rules. It plays each action once.
type audit struct {
	ticket   Ticket
	last     *State
	position variant.Position // after last's actions
}

// admit makes s the last state, unless something is wrong with it. It makes the names plain text.
func (a *audit) admit(s *State) (rewound bool, err error) {
	if !a.wellFormed(s) {
		return false, badReply("the server sent a state that makes no sense, and it was ignored")
	}
	s.Seats.White.Name = CleanName(s.Seats.White.Name)
	s.Seats.Black.Name = CleanName(s.Seats.Black.Name)
	position := a.position
	played := 0
	if a.last != nil {
		played = len(a.last.Actions)
		rewound = len(s.Actions) < played || !slices.Equal(s.Actions[:played], a.last.Actions)
	}
	if a.last == nil || rewound {
		played = 0
		position, err = s.Variant.Start(s.Seed)
		if err != nil {
			return false, badReply("the game is of a variant that this version lacks; update the game to play it")
		}
	}
	for _, action := range s.Actions[played:] {
		step, err := position.Play(action)
		if err != nil || position.Outcome().Over() {
			return false, badReply("the server sent an illegal move, and it was ignored")
		}
		position = step.After
	}
	if !agrees(s, position) {
		return false, badReply("the server sent a turn or a result that the board does not bear out, and it was ignored")
	}
	if a.last != nil && s.Takebacks > a.last.Takebacks {
		rewound = false
	}
	rewound = rewound || a.last != nil && a.last.Outcome().Over() && a.last.Outcome() != s.Outcome()
	a.last = s
	a.position = position
	return rewound, nil
}

// wellFormed checks all that can be checked without the board.
func (a *audit) wellFormed(s *State) bool {
	seated := s.ID == a.ticket.ID && s.Seats.Of(a.ticket.Color.Side()).Taken
	sameTerms := a.last == nil || s.Variant == a.last.Variant && s.Seed == a.last.Seed && s.Clock == a.last.Clock
	return seated && sameTerms && s.hasValidClocks() && s.hasValidOffers() && s.hasValidOutcome()
}

func (s *State) hasValidClocks() bool {
	control, err := timecontrol.Parse(s.Clock)
	if err != nil {
		return false
	}
	most := control.Most(len(s.Actions)).Milliseconds()
	times := []int64{s.Clocks.White, s.Clocks.Black, s.Delays.White, s.Delays.Black}
	if slices.Min(times) < 0 || slices.Max(times) > most {
		return false
	}
	return s.Running == "" || s.Running == s.Actor && control.Timed()
}

func (s *State) hasValidOffers() bool {
	for _, c := range []Color{s.DrawOffer, s.RematchOffer, s.TakebackOffer} {
		if c != "" && !c.isSide() {
			return false
		}
	}
	return s.Rematch == "" || isCode(s.Rematch) && s.Rematch != s.ID && s.Outcome().Over()
}

// hasValidOutcome reports whether the outcome is spelt as SetOutcome spells it.
func (s *State) hasValidOutcome() bool {
	var spelt State
	spelt.SetOutcome(s.Outcome())
	return s.Result == spelt.Result && s.Reason == spelt.Reason && s.Resigned == spelt.Resigned
}

// agrees reports whether a state's actor and outcome can go with its position.
func agrees(s *State, p variant.Position) bool {
	o := s.Outcome()
	switch {
	case !o.Over():
		return o == p.Outcome() && s.Actor == ColorOf(p.Actor())
	case s.Actor != "":
		return false
	case p.Outcome().Over():
		return o == p.Outcome()
	case o == drawByResignation:
		return o == variant.Resignation(p, rules.White) || o == variant.Resignation(p, rules.Black)
	case o.Reason == rules.Timeout:
		return s.TimeControl().Timed()
	}
	// The first release's server makes every resignation a loss, so none is refused.
	return o.Reason == rules.Resignation || o == drawByAgreement
}
