package eval

import (
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// addStatuses counts what a side's pieces carry.
func (e *Evaluator) addStatuses(s, enemy *side) {
	w := e.Weights
	rescued := rules.NoKind // Only one exposed piece can step out of its zone.
	for rest := s.all; rest != 0; rest &= rest - 1 {
		sq := rest.First() & 63
		status := &e.node.Status[sq]
		if *status == (league.Status{}) {
			continue
		}
		kind := e.node.Board[sq].Kind
		e.add(s, &w.Energy, int(status.Energy)/20)
		e.add(s, &w.FullEnergy, one(status.Energy == 100))
		e.add(s, &w.Herald, e.turnsLeft(int(status.HeraldUntil)))
		e.add(s, &w.Stunned[kind], one(status.Stunned))
		if status.Marks > 0 && enemy.kinds[rules.Bishop] != 0 {
			e.add(s, &w.Marked[min(status.Marks, 2)-1][kind], 1)
			e.add(s, &w.Condemned[s.acts], one(status.Marks > 1 && enemy.covers[rules.Bishop].Has(sq)))
		}
		if status.Exposed {
			s.threatened |= sq.Bit()
			if !status.Stunned && e.canLeaveZone(s, enemy, kind, sq) && kind > rescued {
				kind, rescued = rescued, kind
			}
			e.add(s, &w.Doomed[kind], one(kind != rules.NoKind))
		}
	}
	e.add(s, &w.Exposed[s.acts][rescued], one(rescued != rules.NoKind))
}

func (e *Evaluator) canLeaveZone(s, enemy *side, kind rules.Kind, sq board.Square) bool {
	if kind == rules.Pawn {
		ahead := sq.Bit().Ahead(s.color)
		return (ahead|ahead.Ahead(s.color)|ahead.Beside()&enemy.all)&s.pawnLandings&^e.zones != 0
	}
	return e.attacks[sq]&^(s.all|e.zones|e.sword) != 0
}

// addHoldings counts a side's gold, charges and buffs, and its chance of the sword.
func (e *Evaluator) addHoldings(s, enemy *side) {
	w := e.Weights
	owned := &e.node.Sides[s.color]
	gold := min(owned.Gold, len(w.Gold)-1)
	e.add(s, &w.Gold[gold], 1)
	e.add(s, &w.SpareGold, owned.Gold-gold)
	e.add(s, &w.ShopWalk, board.Distance(s.king, whiteShop.SeenBy(s.color))*(gold/league.Price(rules.Pawn)))
	e.add(s, &w.Charges[min(owned.Charges, len(w.Charges)-1)], 1)
	e.add(s, &w.Stacks[owned.Stacks], 1)
	e.add(s, &w.Elder, e.turnsLeft(owned.ElderUntil))
	e.add(s, &w.Baron, e.turnsLeft(owned.BaronUntil))
	if e.sword != 0 {
		walk := board.Distance(s.king, e.sword.First())
		inTime := 2*walk-s.acts <= e.node.NextSword()-e.node.Turn+1
		e.add(s, &w.SwordWalk, walk)
		e.add(s, &w.SwordRace, one(inTime && walk-s.acts < board.Distance(enemy.king, e.sword.First())))
	}
}

// turnsLeft returns how many turns a buff has still to run.
func (e *Evaluator) turnsLeft(until int) int { return max(0, until-e.node.Turn+1) }

// How well a side can get into a monster's zone.
const (
	noAccess = iota
	costlyAccess
	safeAccess
	accesses
)

// addHunts counts how near a side is to each kill. The last hit takes the whole prize, so a wound is worth
// most to a side that can come back to the zone while its enemy cannot.
func (e *Evaluator) addHunts(s, enemy *side) {
	w := e.Weights
	for i := range e.node.Monsters {
		monster := &e.node.Monsters[i]
		if monster.Kind == league.NoMonster {
			continue
		}
		zone := spread(lairs[i])
		e.add(s, &w.ZoneControl[i], (zone & s.safeLandings(enemy)).Count())
		hits := monster.HP
		if e.node.Sides[s.color].Stacks >= 2 {
			hits = (hits + 1) / 2
		}
		if access := s.access(enemy, zone); access == safeAccess || access == costlyAccess && hits == 1 {
			e.add(s, &w.Hunt[i][enemy.access(s, zone)][s.acts][min(hits, 6)-1], 1)
		}
	}
}

func (s *side) access(enemy *side, zone board.Bitboard) int {
	switch {
	case zone&s.safeLandings(enemy) != 0:
		return safeAccess
	case zone&s.landings != 0:
		return costlyAccess
	}
	return noAccess
}

// safeLandings returns where a side can move without losing more than a pawn.
func (s *side) safeLandings(enemy *side) board.Bitboard {
	return s.landings&^enemy.covered | s.pawnLandings
}
