package league

import "grandmastergrid/rules"

// directVictim returns the piece that a move lands on or takes en passant, if any (L21).
func (n *Node) directVictim(from, to rules.Square) set {
	piece := n.Board[from]
	if piece.Kind == rules.Pawn && (n.advance.passed &^ n.occupied() &^ fileOf(from)).has(to) {
		return n.passingPawn(piece.Color)
	}
	return only(to) & n.prey(piece.Color)
}

// sideVictims returns the pieces of which a move without a direct victim must take one (L22, L23).
func (n *Node) sideVictims(from, to rules.Square) set {
	victims := adjacent[to] & n.kinds[rules.Bishop]
	if n.Status[from].Energy == fullEnergy {
		victims |= corners(to)
	}
	return victims & n.prey(n.Board[from].Color)
}

// elderCandidates returns those of which the opponent must give up one, for a move that captures in
// no other way (L49).
func (n *Node) elderCandidates(from, to rules.Square) set {
	piece := n.Board[from]
	if n.Phase != MainPhase || n.Sides[piece.Color].ElderUntil == 0 {
		return 0
	}
	candidates := adjacent[to] & n.prey(piece.Color)
	if piece.Kind == rules.Pawn {
		return n.withoutImmune(piece.Color, candidates)
	}
	return candidates
}

// hunting returns some squares, among them all on which a piece would capture directly or from the side.
func (n *Node) hunting(from rules.Square) set {
	prey := n.prey(n.Board[from].Color)
	if n.Status[from].Energy == fullEnergy {
		return prey.spread()
	}
	return prey | (prey & n.kinds[rules.Bishop]).spread() | n.advance.passed
}

// threats returns the pieces that the one on a square threatens (L24).
func (n *Node) threats(from rules.Square) (victims set) {
	for to := range n.landings(from, n.hunting(from)).all {
		if victim := n.directVictim(from, to); victim != 0 {
			victims |= victim
		} else {
			victims |= n.sideVictims(from, to)
		}
	}
	return victims
}

// threatened reports whether an enemy threatens one of the mover's queens (L30).
func (n *Node) threatened(queen rules.Square) bool {
	enemy := n.mover().Other()
	if n.bearers(queen, enemy, n.sides[enemy], n.blockers(enemy)) != 0 {
		return true
	}
	for bishop := range n.pieces(enemy, rules.Bishop).all {
		if n.Status[bishop].Energy == fullEnergy && n.threats(bishop).has(queen) {
			return true
		}
	}
	return false
}

// bearers returns which of a side's pieces could directly capture an enemy other than a pawn on the
// target square (L31).
func (n *Node) bearers(target rules.Square, c rules.Color, pieces, blockers set) (found set) {
	aimed := shapes[rules.Rook][target] & within[n.RookRange()][target] & n.kinds[rules.Rook]
	for _, k := range [...]rules.Kind{rules.Knight, rules.Bishop, rules.Queen, rules.King} {
		aimed |= shapes[k][target] & n.kinds[k]
	}
	for from := range (aimed & pieces).all {
		if open(from, target, blockers) {
			found |= only(from)
		}
	}
	pawns := rankAhead(c, target, -1) & adjacent[target] & n.kinds[rules.Pawn] & pieces
	if facing := pawns & fileOf(target); facing != 0 && !n.rams(facing.first(), pieces) {
		pawns &^= facing
	}
	return found | pawns
}

// attackers returns the pieces and lairs that attack the mover's king (L31).
func (n *Node) attackers() set { return n.attackersAfter(rules.NoSquare, rules.NoSquare, 0) }

// attackersAfter returns what would attack the mover's king once a piece had left from, a piece had
// come to to, and the victim had gone. Either square may be NoSquare.
func (n *Node) attackersAfter(from, to rules.Square, victim set) set {
	c := n.mover()
	king, lairs := n.king(c), n.lairs
	if from == king {
		king = to
	}
	if from != rules.NoSquare && n.slays(to) {
		lairs &^= within[1][to]
	}
	enemies := n.sides[c.Other()] &^ victim
	blockers := n.sides[c]&^only(from) | only(to) | enemies&^n.passable(c.Other()) | lairs | only(n.Sword)
	return n.bearers(king, c.Other(), enemies, blockers) | lairs&within[1][king]
}

// safe reports whether such a change respects the mover's king (L33, L35).
func (n *Node) safe(from, to rules.Square, victim set) bool {
	if c := n.mover(); n.Shielded {
		return from != n.king(c) || !adjacent[to].has(n.king(c.Other()))
	}
	return n.attackersAfter(from, to, victim) == 0
}

// damage returns what the mover's hits take from a monster (L42).
func (n *Node) damage() int { return 1 + min(1, n.Sides[n.mover()].Stacks/2) }

// slays reports whether the mover would slay a monster by landing on a square.
func (n *Node) slays(to rules.Square) bool {
	return n.zones.has(to) && n.guard(to).HP <= n.damage()
}
