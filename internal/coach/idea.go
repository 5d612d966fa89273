package coach

import (
	"fmt"

	"grandmastergrid/internal/coach/fact"
	"grandmastergrid/internal/coach/motif"
)

// motifGoals follow "Look for".
var motifGoals = [motif.Kinds]string{
	motif.HangingPiece:     "an undefended piece",
	motif.Fork:             "a fork",
	motif.Skewer:           "a skewer",
	motif.TrappedPiece:     "a way to trap a piece",
	motif.DoubleCheck:      "a double check",
	motif.DiscoveredAttack: "a discovered attack",
	motif.Deflection:       "a way to draw a defender off",
	motif.Pin:              "a pin that you can use",
	motif.Promotion:        "a promotion",
}

var factIdeas = [...]string{
	fact.Promotes:      "Look for a promotion.",
	fact.Recaptures:    "Find the best way to take back.",
	fact.Wins:          "Look for a capture that wins material.",
	fact.WinsFor:       "Look for a capture that wins material.",
	fact.Takes:         "Look at your captures.",
	fact.StopsMate:     "You are threatened with mate.",
	fact.ThreatensMate: "Look for a way to threaten mate.",
	fact.Forks:         "Look for a fork.",
	fact.Pins:          "Look for a pin.",
	fact.Saves:         "Something of yours is under attack.",
	fact.Castles:       "Think about your king's safety.",
	fact.Checks:        "Look at your checks.",
	fact.Threatens:     "Look for a move that makes a threat.",
	fact.Escapes:       "Find the best way out of check.",
	fact.Develops:      "Bring a new piece into play.",
	fact.Centres:       "Fight for the centre.",
	fact.Passes:        "Make use of a passed pawn.",
	fact.Opens:         "Make use of an open file.",
	fact.Moves:         "Look for a quiet move that improves your position.",
}

// idea says what to look for, and names neither the move nor its piece.
func (p point) idea() string {
	lead, led := p.tactic.Lead()
	switch {
	case p.provenMate() == 1:
		return "You have mate in one."
	case p.provenMate() > 0:
		return fmt.Sprintf("You can force mate in %d%s.", p.provenMate(), p.matePattern())
	case p.mates:
		return "Look for a mating attack" + p.matePattern() + "."
	case led && lead.Ply == 0:
		return "Look for " + motifGoals[lead.Kind] + "."
	case led:
		return "Look for " + motifGoals[lead.Kind] + ". It needs preparing."
	case p.tactic.Plies > 2:
		return "Look for a way to win " + p.tactic.Spoils() + "."
	}
	return factIdeas[p.facts[0].Kind]
}
