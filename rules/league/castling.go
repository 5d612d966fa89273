package league

import "grandmastergrid/rules"

// wing holds the files of one way to castle (L17).
type wing struct{ corner, king, rook int }

// wings is in the order of Side.Castling.
var wings = [2]wing{{corner: 7, king: 6, rook: 5}, {corner: 0, king: 2, rook: 3}}

// castlingWing returns the index in wings if a move of the mover's is shaped like castling, or -1.
func (n *Node) castlingWing(from, to rules.Square) int {
	if c := n.mover(); from == kingHome(c) && n.ShopOpen(c) {
		for i, wing := range wings {
			if to == home(c, wing.king) {
				return i
			}
		}
	}
	return -1
}

// whyNoCastling returns why the mover may not castle on a wing, or "" (L17).
func (n *Node) whyNoCastling(i int) string {
	c := n.mover()
	corner := home(c, wings[i].corner)
	king := home(c, wings[i].king)
	rook := home(c, wings[i].rook)
	switch {
	case !n.Sides[c].Castling[i]:
		return "Castling needs a king and a rook that have never moved."
	case n.Status[corner].Stunned:
		return "A stunned rook cannot castle."
	case (only(king)|only(rook))&^n.empty() != 0 || !open(corner, king, n.blockers(c)):
		return "Castling needs a clear way between the king and the rook."
	case n.attackers() != 0:
		return "A king that is under attack cannot castle."
	case n.attackersAfter(kingHome(c), rook, 0)|n.attackersAfter(kingHome(c), king, 0) != 0:
		return "The king cannot castle across or onto an attacked square."
	}
	return ""
}
