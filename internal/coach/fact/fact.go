// Package fact says what a move does. Every fact is checked on the board, and
// none is taken from an engine's opinion.
package fact

import (
	"fmt"
	"strings"

	"grandmastergrid/rules"
)

// Kind is a sort of fact. Material is counted as rules.Kind.Value does, and an
// exchange is a series of legal captures on one square, cheapest attacker first,
// which either side may break off.
type Kind uint8

// The kinds, the most telling first.
const (
	Mates         Kind = iota // against every defence in Count moves, this one included
	Promotes                  // to Men[0]
	Recaptures                // Men[0], which has just captured
	Wins                      // Men[0], outright: the exchange costs nothing
	WinsFor                   // Men[0], which is worth more than the exchange costs; Men[1], if given, is that cost
	Takes                     // Men[0]
	StopsMate                 // in one, which the opponent had if the mover passed, and has no longer
	ThreatensMate             // in Count moves, one or two, if the opponent passes; the mover had none before
	Forks                     // all the Men: each is the king, undefended or worth more, and taking the forker loses material
	Pins                      // Men[0] to Men[1], the king or a piece worth more than both others, and taking the pinner loses material
	Saves                     // Men[0], which an exchange would have won and now does not
	Castles                   // on the side of the rook Men[0]
	Checks                    // the enemy king
	Threatens                 // to win Men[0] by an exchange, which was not possible before
	Escapes                   // from check
	Develops                  // Men[0], a knight or bishop, from its first square and off the back rank
	Centres                   // Men[0], a pawn, on d4, e4, d5 or e5
	Passes                    // Men[0], a pawn that no enemy pawn can stop or take, further up its file
	Opens                     // Men[0], a rook, arrives on a file without pawns
	Moves                     // Men[0] stands on its new square, and no more is known
)

// Fact is one thing that a move does.
type Fact struct {
	Kind  Kind
	Count int
	Men   []Man
}

// Man is a piece that a fact is about.
type Man struct {
	Kind   rules.Kind
	Square rules.Square
}

// String returns words such as "the knight on f3", or just "the king".
func (m Man) String() string {
	if m.Kind == rules.King {
		return "the king"
	}
	return fmt.Sprintf("the %v on %v", m.Kind, m.Square)
}

// String returns words to follow the move's name, such as "wins the rook on a8".
func (f Fact) String() string {
	var man Man
	if len(f.Men) > 0 {
		man = f.Men[0]
	}
	switch f.Kind {
	case Mates:
		if f.Count == 1 {
			return "is checkmate"
		}
		return fmt.Sprintf("forces mate in %d", f.Count)
	case Promotes:
		return fmt.Sprintf("promotes to a %v", man.Kind)
	case Recaptures:
		return fmt.Sprintf("takes back on %v", man.Square)
	case Wins:
		return fmt.Sprintf("wins %v", man)
	case WinsFor:
		if len(f.Men) == 1 {
			return fmt.Sprintf("takes %v at a profit", man)
		}
		return fmt.Sprintf("wins %v for a %v", man, f.Men[1].Kind)
	case Takes:
		return fmt.Sprintf("takes %v", man)
	case StopsMate:
		return "stops the threat of mate"
	case ThreatensMate:
		return "threatens mate in " + [...]string{1: "one", 2: "two"}[f.Count]
	case Forks:
		return "forks " + Names(f.Men)
	case Pins:
		return fmt.Sprintf("pins %v to the %v", man, f.Men[1].Kind)
	case Saves:
		return fmt.Sprintf("saves %v", man)
	case Castles:
		if man.Square.File() == 0 {
			return "castles queenside"
		}
		return "castles kingside"
	case Checks:
		return "gives check"
	case Threatens:
		return fmt.Sprintf("threatens %v", man)
	case Escapes:
		return "gets out of check"
	case Develops:
		return fmt.Sprintf("develops the %v", man.Kind)
	case Centres:
		return "takes a share of the centre"
	case Passes:
		return "pushes a passed pawn"
	case Opens:
		return fmt.Sprintf("puts the rook on the open %c-file", 'a'+man.Square.File())
	default:
		return fmt.Sprintf("moves the %v to %v", man.Kind, man.Square)
	}
}

// Names returns words for pieces of one side without their squares: "the king and rook", "two rooks".
func Names(men []Man) string {
	if len(men) == 2 && men[0].Kind == men[1].Kind {
		return fmt.Sprintf("two %vs", men[0].Kind)
	}
	kinds := make([]rules.Kind, len(men))
	for i, man := range men {
		kinds[i] = man.Kind
	}
	return "the " + list(kinds)
}

// Phrase joins facts into words to follow the move's name.
func Phrase(facts []Fact) string {
	if len(facts) == 2 && facts[0].Kind == Forks { // which has an "and" of its own
		return fmt.Sprintf("%v, and %v", facts[0], facts[1])
	}
	return list(facts)
}

func list[T fmt.Stringer](items []T) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = item.String()
	}
	return List(words)
}

// List joins words with commas and a last "and".
func List(items []string) string {
	var text strings.Builder
	for i, item := range items {
		if i > 0 && i == len(items)-1 {
			text.WriteString(" and ")
		} else if i > 0 {
			text.WriteString(", ")
		}
		text.WriteString(item)
	}
	return text.String()
}
