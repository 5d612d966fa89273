package league

import (
	"fmt"
	"slices"

	"grandmastergrid/rules"
)

// Stuck says, in one sentence, why the actor's piece on a square has no move. It returns "" if the
// piece has one, and if there is no such piece.
func (p *Position) Stuck(from rules.Square) string {
	n := &p.node
	moves := func(a Action) bool { return a.Kind == Move && a.From == from }
	if !onBoard(from) || !n.sides[n.Actor()].has(from) || slices.ContainsFunc(p.actions, moves) {
		return ""
	}
	if why := p.whyImmobile(from); why != "" {
		return why
	}
	if landings := n.landings(from, ^set(0)); landings != 0 {
		return n.whyUnsafe(from, landings.first())
	}
	piece := n.Board[from]
	switch to := n.likeliestTarget(from); {
	case to == rules.NoSquare:
		return fmt.Sprintf("This %v is hemmed in by its own side.", piece.Kind)
	case n.sides[piece.Color].has(to):
		return fmt.Sprintf("The %v on %v is in the way.", n.Board[to].Kind, to)
	default:
		return n.whyBlocked(from, to)
	}
}

// likeliestTarget returns where a chess player would first try to take a piece: a pawn's capture or else
// its step, and for the others the nearest square that their own side does not hold.
func (n *Node) likeliestTarget(from rules.Square) rules.Square {
	piece := n.Board[from]
	if piece.Kind == rules.Pawn {
		ahead := adjacent[from] & rankAhead(piece.Color, from, 1)
		if victims := ahead &^ fileOf(from) & n.capturable(piece.Color); victims != 0 {
			return victims.first()
		}
		return (ahead & fileOf(from)).first()
	}
	targets := shapes[piece.Kind][from] &^ n.sides[piece.Color]
	if piece.Kind == rules.Rook {
		targets &= within[n.RookRange()][from]
	}
	return nearest(from, targets)
}

// nearest returns NoSquare if there are none.
func nearest(from rules.Square, among set) rules.Square {
	found := rules.NoSquare
	for sq := range among.all {
		if found == rules.NoSquare || distance(from, sq) < distance(from, found) {
			found = sq
		}
	}
	return found
}
