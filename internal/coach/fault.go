package coach

import "grandmastergrid/internal/coach/motif"

// Fault is the kind of an error. The values are stored with a player's progress.
type Fault string

// The kinds. A move that is no error has none.
const (
	Hanging       Fault = "hanging" // it leaves something to be taken, with no tactic needed
	AllowedFork   Fault = "fork"
	AllowedPin    Fault = "pin" // or a skewer
	AllowedTactic Fault = "tactic"
	AllowedMate   Fault = "mate"
	AllowedDraw   Fault = "draw" // it ends the game drawn, as by stalemate
	MissedCapture Fault = "missed-capture"
	MissedTactic  Fault = "missed-tactic"
	MissedMate    Fault = "missed-mate"
	Positional    Fault = "positional" // nothing is won or lost at once
)

// allowedFault names the error that a winning reply punishes.
func allowedFault(reply point) Fault {
	lead, led := reply.tactic.Lead()
	switch {
	case reply.mates:
		return AllowedMate
	case reply.justTakes():
		return Hanging
	case led && lead.Kind == motif.Fork:
		return AllowedFork
	case led && (lead.Kind == motif.Pin || lead.Kind == motif.Skewer):
		return AllowedPin
	}
	return AllowedTactic
}

// missedFault names the error of not playing a winning move.
func missedFault(better point) Fault {
	switch {
	case better.mates:
		return MissedMate
	case better.justTakes():
		return MissedCapture
	}
	return MissedTactic
}

// justTakes reports whether a move wins material by one capture, or one exchange.
func (p point) justTakes() bool {
	if lead, led := p.tactic.Lead(); led {
		return lead.Kind == motif.HangingPiece
	}
	return p.tactic.Plies <= 2
}
