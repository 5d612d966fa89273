package league

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"grandmastergrid/rules"
)

// illegalError returns Play's error for an action that is not legal.
func (p *Position) illegalError(a Action) error {
	sentence := p.fault(a)
	if !strings.HasPrefix(sentence, "White") && !strings.HasPrefix(sentence, "Black") {
		sentence = strings.ToLower(sentence[:1]) + sentence[1:]
	}
	return errors.New(strings.TrimSuffix(sentence, "."))
}

// fault says in a sentence why an action is not legal.
func (p *Position) fault(a Action) string {
	n := &p.node
	parsed, err := ParseAction(a.String())
	switch {
	case p.outcome.Over():
		return "The game is over."
	case a.Kind == Purchase && Price(a.Piece) == 0:
		return "The shop sells only pawns, knights, bishops and rooks."
	case err != nil || parsed != a:
		return "That is not an action."
	case a.Kind == Move && (n.Phase == MainPhase || n.Phase == ExtraPhase):
		return p.moveFault(a)
	case a.Kind == Purchase && n.Phase == MainPhase:
		return n.purchaseFault(a)
	case a.Kind == Execution && n.Phase == ExecutionPhase && n.turn.candidates.has(a.Victim):
		return "That execution would leave the king attacked."
	case a.Kind == Execution && (n.Phase == MainPhase || n.Phase == ExecutionPhase):
		return fmt.Sprintf("No piece on %v has just got its third mark.", a.Victim)
	case n.Phase != MainPhase:
		return phasePrompts[n.Phase]
	case a.Kind == Surrender:
		return "No Elder move has asked for a piece."
	}
	return "A side may pass only when it has nothing else to do."
}

func (p *Position) moveFault(a Action) string {
	if !p.node.sides[p.Turn()].has(a.From) {
		return fmt.Sprintf("%v has no piece on %v.", p.Turn(), a.From)
	}
	if refusal := p.Refusal(a.From, a.To); refusal != "" {
		return refusal
	}
	var spellings []string
	for _, legal := range p.actions {
		if legal.Kind == Move && legal.From == a.From && legal.To == a.To {
			spellings = append(spellings, legal.String())
		}
	}
	if len(spellings) == 0 {
		return fmt.Sprintf("The %v on %v cannot go to %v.", p.node.Board[a.From].Kind, a.From, a.To)
	}
	slices.Sort(spellings)
	return fmt.Sprintf("That move can only be played as %s.", strings.Join(spellings, " or "))
}

// purchaseFault says why a purchase is not legal (L38).
func (n *Node) purchaseFault(a Action) string {
	switch c := n.mover(); {
	case !n.ShopOpen(c):
		return fmt.Sprintf("%v can buy only while its king stands on %v.", c, kingHome(c))
	case n.Sides[c].Gold < Price(a.Piece):
		return fmt.Sprintf("A %v costs %d gold, and %v has %d.", a.Piece, Price(a.Piece), c, n.Sides[c].Gold)
	case !n.purchaseSquares(rules.Rook).has(a.To):
		return "A bought piece needs an empty square in the buyer's half, outside the monsters' zones."
	case !n.purchaseSquares(a.Piece).has(a.To):
		return "A pawn cannot be put on the back rank."
	}
	return "That purchase would leave the king in check."
}
