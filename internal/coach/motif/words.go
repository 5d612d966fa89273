package motif

import (
	"fmt"
	"slices"
	"strings"

	"grandmastergrid/internal/coach/fact"
	"grandmastergrid/rules"
)

// Do returns words to follow "lets" and the move's name, such as "fork the king and rook".
func (m Motif) Do() string {
	switch m.Kind {
	case SmotheredMate:
		return "give a smothered mate"
	case BackRankMate:
		return "mate on the back rank"
	case Mate:
		return "give checkmate"
	case HangingPiece:
		return fmt.Sprintf("take the undefended %v", m.Targets[0].Kind)
	case Fork:
		return "fork " + fact.Names(m.Targets)
	case Skewer:
		return "skewer " + fact.Names(m.Targets)
	case TrappedPiece:
		return fmt.Sprintf("trap %v", m.Targets[0])
	case DoubleCheck:
		return "give double check"
	case DiscoveredAttack:
		if m.Targets[0].Kind == rules.King {
			return fmt.Sprintf("uncover a check from the %v", m.By.Kind)
		}
		return fmt.Sprintf("uncover the %v's attack on the %v", m.By.Kind, m.Targets[0].Kind)
	case Deflection:
		if m.Targets[1].Kind == rules.NoKind {
			return fmt.Sprintf("draw the %v away from %v", m.Targets[0].Kind, m.Targets[1].Square)
		}
		return fmt.Sprintf("draw the %v away from %v", m.Targets[0].Kind, m.Targets[1])
	case Pin:
		if m.By == m.Mover {
			return fmt.Sprintf("pin the %v to the king", m.Targets[0].Kind)
		}
		return fmt.Sprintf("exploit the pinned %v on %v", m.Targets[0].Kind, m.Targets[0].Square)
	}
	return fmt.Sprintf("promote to a %v", m.By.Kind)
}

// Does returns words to follow the move's name, such as "forks the king and rook".
func (m Motif) Does() string { return strings.Replace(m.Do(), " ", "s ", 1) }

// Spoils returns words for the tactic's gain, such as "a knight", "the queen for a rook" or "material".
func (t Tactic) Spoils() string {
	const most = 3 // pieces that are worth listing
	switch {
	case len(t.Won) == 0, len(t.Won)+len(t.Lost) > most:
		return "material"
	case len(t.Lost) == 0:
		return pieces(t.Won)
	}
	return pieces(t.Won) + " for " + pieces(t.Lost)
}

// pieces words a sorted list of at most three.
func pieces(kinds []rules.Kind) string {
	var words []string
	for _, kind := range slices.Compact(slices.Clone(kinds)) {
		count := len(kinds) - len(slices.DeleteFunc(slices.Clone(kinds), func(k rules.Kind) bool { return k == kind }))
		switch {
		case count > 1:
			words = append(words, fmt.Sprintf("%s %vs", [...]string{2: "two", 3: "three"}[count], kind))
		case kind == rules.Queen:
			words = append(words, "the queen")
		default:
			words = append(words, "a "+kind.String())
		}
	}
	return fact.List(words)
}
