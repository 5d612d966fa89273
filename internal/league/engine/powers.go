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

// bounty is about what slaying a monster brings.
var bounty = [...]int{league.Dragon: stackWorth, league.Herald: 8 * heraldWorth, league.Baron: 8 * baronWorth}

// possessions scores a side's gold, charges and buffs.
func (a *army) possessions(n *league.Node) int {
	side := &n.Sides[a.color]
	walk := distance(a.king, rules.SquareAt(4, 7*int(a.color))) // to the shop
	return side.Gold*(goldWorth-4*min(walk, 1)-2*walk) + chargeWorth*min(side.Charges, 2) + chargeWorth/3*max(side.Charges-2, 0) +
		stackWorth*side.Stacks + elderWorth*left(n, side.ElderUntil) + baronWorth*left(n, side.BaronUntil)
}

// claims gives the side that hit a monster last a share of its bounty, as the wounds add up. Without
// it no search would be deep enough to begin a fight.
func (a *army) claims(n *league.Node) (score int) {
	for _, m := range n.Monsters {
		if m.LastHit != 0 && m.LastHit%2 != int(a.color) {
			score += bounty[m.Kind] * (m.Kind.FullHP() - m.HP) / m.Kind.FullHP() * 3 / 4
		}
	}
	return score
}

// statusScore scores what a piece carries, apart from being exposed.
func statusScore(n *league.Node, kind rules.Kind, status *league.Status, enemy *army) int {
	score := int(status.Energy)/4 + heraldWorth*left(n, int(status.HeraldUntil))
	if status.Energy == 100 {
		score += 30
	}
	if marks := int(status.Marks); enemy.bishops > 0 {
		score -= worth[kind] * marks * marks / 24
	}
	if status.Stunned {
		score -= worth[kind] / 12
	}
	return score
}

// left returns how many turns a buff has still to run.
func left(n *league.Node, until int) int { return max(0, until-n.Turn+1) }
