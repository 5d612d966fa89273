package league

import (
	"errors"
	"fmt"

	"grandmastergrid/rules"
)

// maxCount bounds a made-up side's gold and charges, far above what a game can bring.
const maxCount = 9999

// Position returns the position in which a turn starts from this state, after Divine Right, or says
// what is wrong with the state. A Sword left at its zero value is taken for none.
func (s State) Position() (*Position, error) {
	if s.Sword == 0 {
		s.Sword = rules.NoSquare
	}
	if s.Turn < 1 || s.Turn > turnLimit+1 || s.Quiet < 0 || s.Quiet > quietLimit {
		return nil, fmt.Errorf("the turn must be from 1 to %d, and the quiet count from 0 to %d", turnLimit+1, quietLimit)
	}
	if s.Phase != MainPhase || s.Shielded {
		return nil, errors.New("the turn has already begun; give the state just before its start")
	}
	for sq := range rules.Square(64) {
		if fault := s.squareFault(sq); fault != "" {
			return nil, fmt.Errorf("%v %s", sq, fault)
		}
	}
	for slot, m := range s.Monsters {
		if m != (Monster{}) && (m.Kind < Dragon || m.Kind > Baron || m.Kind.slot() != slot ||
			m.HP < 1 || m.HP > m.Kind.FullHP() || m.LastHit < 0 || m.LastHit > s.Turn) {
			return nil, errors.New("a monster must be in its own lair, with hit points that it can have, and not hit in the future")
		}
	}
	n := newNode(s)
	for c := range rules.Color(2) {
		if fault := n.sideFault(c); fault != "" {
			return nil, fmt.Errorf("%v %s", c, fault)
		}
	}
	if adjacent[n.king(rules.White)].has(n.king(rules.Black)) {
		return nil, errors.New("the kings stand next to each other")
	}
	if s.Sword != rules.NoSquare && !(middleRanks &^ n.occupied() &^ n.lairs).has(s.Sword) {
		return nil, errors.New("the sword must have a square to itself on ranks 3 to 6")
	}
	return newPosition(nil, n, resolver.startTurn), nil
}

func (s *State) squareFault(sq rules.Square) string {
	piece := s.Board[sq]
	status := s.Status[sq]
	switch {
	case piece.Kind > rules.King || piece.Color > rules.Black:
		return "holds an unknown piece"
	case piece.Kind == rules.NoKind && status != Status{}:
		return "has a status but no piece"
	case piece.Kind == rules.Pawn && backRanks.has(sq):
		return "is on a back rank and cannot hold a pawn"
	case status.Energy > fullEnergy || status.Energy > 0 && piece.Kind != rules.Bishop:
		return "has energy, which only a bishop has, up to 100"
	case status.Marks >= fatalMarks:
		return "has more than the 2 marks that outlast a turn"
	case piece.Kind == rules.King && (status.Marks > 0 || status.Stunned || status.Exposed):
		return "holds a king, which is never marked, stunned or exposed"
	case !s.lasting(int(status.HeraldUntil)):
		return "has a Herald buff that has ended, or outlasts the game"
	}
	return ""
}

func (n *Node) sideFault(c rules.Color) string {
	side := n.Sides[c]
	switch {
	case n.pieces(c, rules.King).count() != 1:
		return "must have exactly one king"
	case min(side.Gold, side.Charges, side.Stacks) < 0 || max(side.Gold, side.Charges) > maxCount || side.Stacks > fullStacks:
		return "has an impossible amount of gold, charges or Dragon stacks"
	case !n.lasting(side.ElderUntil) || !n.lasting(side.BaronUntil):
		return "has a buff that has ended, or outlasts the game"
	}
	for i, wing := range wings {
		if side.Castling[i] && (!n.ShopOpen(c) || !n.pieces(c, rules.Rook).has(home(c, wing.corner))) {
			return "has a right to castle without the king and rook in place"
		}
	}
	return ""
}

// lasting reports whether a buff's last turn is either none or still to come.
func (s *State) lasting(until int) bool {
	return until == 0 || until >= s.Turn && until <= turnLimit+buffTurns
}
