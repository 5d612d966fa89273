package engine

import (
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// What League's own powers are worth. The timed ones are per turn left.
const (
	goldWorth   = 40 // under the 50 that it buys, so that it gets spent
	chargeWorth = 90
	stackWorth  = 170
	elderWorth  = 50
	baronWorth  = 16
	heraldWorth = 7
)

// slayingWorth is about what slaying a monster brings.
var slayingWorth = [...]int{league.Dragon: stackWorth, league.Herald: 8 * heraldWorth, league.Baron: 8 * baronWorth}

// holdingsScore scores a side's gold, charges and buffs.
func (s *side) holdingsScore(n *league.Node) int {
	owned := &n.Sides[s.color]
	walk := distance(s.king, rules.SquareAt(4, 7*int(s.color))) // to the shop
	return owned.Gold*(goldWorth-4*min(walk, 1)-2*walk) + chargeWorth*min(owned.Charges, 2) + chargeWorth/3*max(owned.Charges-2, 0) +
		stackWorth*owned.Stacks + elderWorth*turnsLeft(n, owned.ElderUntil) + baronWorth*turnsLeft(n, owned.BaronUntil)
}

// monsterScore gives the side that hit a monster last a share of its reward, as the wounds add up. Without
// it no search would be deep enough to begin a fight.
func (s *side) monsterScore(n *league.Node) (score int) {
	for _, m := range n.Monsters {
		if m.LastHit != 0 && m.LastHit%2 != int(s.color) {
			score += slayingWorth[m.Kind] * (m.Kind.FullHP() - m.HP) / m.Kind.FullHP() * 3 / 4
		}
	}
	return score
}

// statusScore scores what a piece carries, apart from being exposed.
func statusScore(n *league.Node, kind rules.Kind, status *league.Status, enemy *side) int {
	score := int(status.Energy)/4 + heraldWorth*turnsLeft(n, int(status.HeraldUntil))
	if status.Energy == 100 {
		score += 30
	}
	marks := int(status.Marks)
	if enemy.bishops > 0 {
		score -= worth[kind] * marks * marks / 24
	}
	if status.Stunned {
		score -= worth[kind] / 12
	}
	return score
}

// turnsLeft returns how many turns a buff has still to run.
func turnsLeft(n *league.Node, until int) int { return max(0, until-n.Turn+1) }
