package variant

import "grandmastergrid/rules"

// Resignation returns the outcome when a side resigns. In chess it loses, unless the other side
// cannot mate by any series of legal moves, which is a draw (FIDE 5.1.2). In League it always
// loses (L51, L58). A game that the rules have already ended keeps its outcome.
func Resignation(p Position, resigner rules.Color) rules.Outcome {
	if outcome := p.Outcome(); outcome.Over() {
		return outcome
	}
	result := rules.Win(resigner.Other())
	if p.Variant() == Standard {
		result = p.Flag(resigner).Result // FIDE 6.9 makes the same exception for a flag
	}
	return rules.Outcome{Result: result, Reason: rules.Resignation}
}
