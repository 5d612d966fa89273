package league

import "grandmastergrid/rules"

// threatened reports whether an enemy threatens one of the mover's queens (L30).
func (n *Node) threatened(queen rules.Square) bool {
	enemy := n.mover().Other()
	if n.directAttackers(queen, enemy, n.sides[enemy], n.blockers(enemy)) != 0 {
		return true
	}
	for bishop := range n.pieces(enemy, rules.Bishop).all {
		if n.Status[bishop].Energy == fullEnergy && n.threats(bishop).has(queen) {
			return true
		}
	}
	return false
}

// directAttackers returns which of a side's pieces could directly capture an enemy other than a pawn on the
// target square (L31).
func (n *Node) directAttackers(target rules.Square, c rules.Color, pieces, blockers set) (found set) {
	for from := range (n.aimedAt(target) & pieces).all {
		if open(from, target, blockers) {
			found |= only(from)
		}
	}
	pawns := rankAhead(c, target, -1) & adjacent[target] & n.kinds[rules.Pawn] & pieces
	if facing := pawns & fileOf(target); facing != 0 && !n.capturesAhead(facing.first(), pieces) {
		pawns &^= facing
	}
	return found | pawns
}

// aimedAt returns the pieces, pawns apart, that could move to a square if nothing were in the way.
func (n *Node) aimedAt(target rules.Square) set {
	return shapes[rules.Knight][target]&n.kinds[rules.Knight] |
		shapes[rules.Bishop][target]&n.kinds[rules.Bishop] |
		shapes[rules.Rook][target]&within[n.RookRange()][target]&n.kinds[rules.Rook] |
		shapes[rules.Queen][target]&n.kinds[rules.Queen] |
		shapes[rules.King][target]&n.kinds[rules.King]
}

// unpinned returns pieces of the mover's that surely leave the king safe by a move that removes nothing (L33).
func (n *Node) unpinned() set {
	if n.attackers() != 0 {
		return 0
	}
	c := n.mover()
	king := n.king(c)
	pieces := n.sides[c] &^ only(king)
	for from := range (n.aimedAt(king) & n.sides[c.Other()]).all {
		pieces &^= routes[from][king][0] | routes[from][king][1]
	}
	return pieces
}

// attackers returns the pieces and lairs that attack the mover's king (L31).
func (n *Node) attackers() set { return n.attackersAfter(rules.NoSquare, rules.NoSquare, 0) }

// attackersAfter returns what would attack the mover's king once a piece had left from, a piece had
// come to to, and the victim had gone. Either square may be NoSquare.
func (n *Node) attackersAfter(from, to rules.Square, victim set) set {
	c := n.mover()
	king := n.king(c)
	lairs := n.lairs
	if from == king {
		king = to
	}
	if from != rules.NoSquare && n.slays(to) {
		lairs &^= within[1][to]
	}
	enemies := n.sides[c.Other()] &^ victim
	blockers := n.sides[c]&^only(from) | only(to) | enemies&^n.passable(c.Other()) | lairs | only(n.Sword)
	return n.directAttackers(king, c.Other(), enemies, blockers) | lairs&within[1][king]
}

// safe reports whether a change, given as for attackersAfter, leaves the mover's king safe (L33, L35).
func (n *Node) safe(from, to rules.Square, victim set) bool {
	c := n.mover()
	if n.Shielded {
		return from != n.king(c) || !adjacent[to].has(n.king(c.Other()))
	}
	return n.attackersAfter(from, to, victim) == 0
}

// damage returns what the mover's hits take from a monster (L42).
func (n *Node) damage() int { return 1 + min(1, n.Sides[n.mover()].Stacks/2) }

// slays reports whether the mover would slay a monster by landing on a square.
func (n *Node) slays(to rules.Square) bool {
	return n.zones.has(to) && n.zoneMonster(to).HP <= n.damage()
}
