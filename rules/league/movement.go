package league

import "grandmastergrid/rules"

// passable returns the friendly pieces that Dragon stacks let a side pass over (L46).
func (n *Node) passable(c rules.Color) set {
	switch n.Sides[c].Stacks {
	case 3:
		return n.pieces(c, rules.Pawn)
	case fullStacks:
		return n.sides[c]
	}
	return 0
}

// blockers returns the squares that a side cannot pass over (L9).
func (n *Node) blockers(c rules.Color) set {
	return n.occupied()&^n.passable(c) | n.lairs | only(n.Sword)
}

// landings returns which of some squares a piece can move to, stuns, king safety and castling aside (L8).
func (n *Node) landings(from rules.Square, among set) (squares set) {
	piece := n.Board[from]
	if piece.Kind == rules.Pawn {
		return n.pawnLandings(from) & among
	}
	targets := among & shapes[piece.Kind][from] &^ (n.sides[piece.Color] | n.kinds[rules.King])
	switch piece.Kind {
	case rules.King:
		return targets
	case rules.Rook:
		targets &= within[n.RookRange()][from]
	}
	blockers := n.blockers(piece.Color)
	for to := range (targets &^ only(n.Sword)).all {
		if open(from, to, blockers) {
			squares |= only(to)
		}
	}
	return squares
}

// pawnLandings returns where a pawn can advance or capture, by L14, L15, L19 and L20.
func (n *Node) pawnLandings(from rules.Square) (squares set) {
	c := n.Board[from].Color
	vacant := ^(n.occupied() | only(n.Sword))
	blockers := n.blockers(c)
	for steps := range n.longestAdvance(from) {
		to := rankAhead(c, from, steps+1) & fileOf(from)
		squares |= to & vacant
		if to&blockers != 0 {
			break
		}
	}

	front := rankAhead(c, from, 1) & adjacent[from]
	ahead := front & fileOf(from)
	diagonal := front &^ fileOf(from)
	squares |= diagonal & vacant & n.lairs
	if diagonal&vacant&n.advance.passed != 0 && n.passingPawn(c) != 0 {
		squares |= diagonal & vacant & n.advance.passed
	}
	victims := diagonal & n.capturable(c)
	if ahead&n.capturable(c) != 0 && (n.capturesAhead(from, n.sides[c]) || ahead&n.kinds[rules.Pawn] != 0 && n.lead(c) >= 2) {
		victims |= ahead
	}
	return squares | n.withoutImmune(c, victims)
}

// longestAdvance returns how far a pawn may advance (L14, L46).
func (n *Node) longestAdvance(pawn rules.Square) int {
	c := n.Board[pawn].Color
	steps := 1 + min(1, n.Sides[c].Stacks)
	if rankAhead(c, kingHome(c), 1).has(pawn) {
		steps++
	}
	return steps
}

// capturesAhead reports whether a buff lets a pawn capture any piece straight ahead (L19).
func (n *Node) capturesAhead(pawn rules.Square, friends set) bool {
	return n.Sides[n.Board[pawn].Color].BaronUntil != 0 || n.helpedBy(pawn, friends)
}

// passingPawn returns the pawn that a side may take en passant, if there is one (L15).
func (n *Node) passingPawn(c rules.Color) set {
	return n.withoutImmune(c, n.advance.pawn&n.pieces(c.Other(), rules.Pawn))
}

// withoutImmune returns those of the victims that a side's pawns may capture (L20).
func (n *Node) withoutImmune(c rules.Color, victims set) set {
	if victims&n.kinds[rules.Pawn] != 0 && n.Sides[c].BaronUntil == 0 &&
		(n.Sides[c.Other()].BaronUntil != 0 || n.lead(c.Other()) >= 3) {
		return victims &^ n.kinds[rules.Pawn]
	}
	return victims
}

// lead gives what State.Lead does, but faster, from the sets of squares.
func (n *Node) lead(c rules.Color) int {
	var value, otherValue int
	for k := rules.Pawn; k < rules.King; k++ {
		value += k.Value() * n.pieces(c, k).count()
		otherValue += k.Value() * n.pieces(c.Other(), k).count()
	}
	return lead(value, n.sides[c].count(), otherValue, n.sides[c.Other()].count())
}
