package engine

import (
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// The bounties, in centipawns. They are chosen, not fitted: they make the computer go for the objectives, at some
// cost in strength. They are paid for actions, not positions, so that the opponent's next hit cannot steal them.
const (
	hitBounty   = 70 // a little more than the two moves that a hit and its retreat take
	killBounty  = 180
	swordBounty = 70
)

// mayHunt reports whether a game can spare moves for bounties: it has not come to a mate, or near the quiet limit.
func mayHunt(n *league.Node) bool {
	return hasPiece(n, rules.White) && hasPiece(n, rules.Black) && n.Quiet < 30
}

// bounty returns what the actor earns by an action, over and above the position that it leads to.
func (s *search) bounty(n *league.Node, a league.Action) int {
	if !s.hunts || a.Kind != league.Move {
		return 0
	}
	switch hits := hitsToSlay(n, a.To); {
	case a.To == n.Sword:
		return swordBounty
	case hits == 1:
		return killBounty
	case hits <= 2: // The last hit but one has to pay by the kill, since it offers that to the opponent.
		return 0
	case n.Board[a.From].Kind == rules.Pawn: // It cannot retreat.
		return 0
	case hits > league.Dragon.FullHP():
		return hitBounty / 2
	}
	return hitBounty
}

// shift adds a bounty to a score, unless that is a mate's.
func shift(score, bounty int) int {
	if abs(score) >= Won {
		return score
	}
	return score + bounty
}
