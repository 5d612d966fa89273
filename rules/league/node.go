package league

import "grandmastergrid/rules"

// Node is a position for programs that search: comparable data that is copied by assignment and
// changed in place, and never allocates. It checks nothing and remembers no earlier position.
// Get one from [Position.Node], and only read its State.
type Node struct {
	State

	sides        [2]set
	kinds        [rules.King + 1]set
	lairs, zones set // of the living monsters
	turn         midTurn
}

// midTurn is what is forgotten at the end of a turn (L4).
type midTurn struct {
	moved      rules.Square // where the main move landed
	credited   set          // queens; in the Extra phase, those that may move
	candidates set          // for a surrender or an execution
	advanced   bool         // the en passant record is of this turn
	progress   bool
}

func newNode(s State) Node {
	n := Node{State: s}
	for sq := range rules.Square(64) {
		if s.Board[sq].Kind != rules.NoKind {
			n.put(sq, s.Board[sq], s.Status[sq])
		}
	}
	n.updateZones()
	return n
}

// Actor returns the side that has to choose: the mover, except in a surrender (L50).
func (n *Node) Actor() rules.Color {
	if n.Phase == SurrenderPhase {
		return n.mover().Other()
	}
	return n.mover()
}

// InCheck reports whether the mover's king is attacked and not shielded (L32).
func (n *Node) InCheck() bool { return !n.Shielded && n.attackers() != 0 }

func (n *Node) occupied() set { return n.sides[rules.White] | n.sides[rules.Black] }

// empty returns the squares without a piece, a monster or the sword (L1).
func (n *Node) empty() set { return ^(n.occupied() | n.lairs | only(n.Sword)) }

func (n *Node) pieces(c rules.Color, k rules.Kind) set { return n.sides[c] & n.kinds[k] }

func (n *Node) king(c rules.Color) rules.Square { return n.pieces(c, rules.King).first() }

// capturable returns the pieces that a side may capture, mark or stun: all its enemies but the king (L21).
func (n *Node) capturable(c rules.Color) set { return n.sides[c.Other()] &^ n.kinds[rules.King] }

func (n *Node) put(sq rules.Square, piece rules.Piece, status Status) {
	n.Board[sq] = piece
	n.Status[sq] = status
	n.sides[piece.Color] |= only(sq)
	n.kinds[piece.Kind] |= only(sq)
}

// remove takes a piece off the board, and with it any right to castle that depended on it (L17).
func (n *Node) remove(sq rules.Square) (rules.Piece, Status) {
	piece := n.Board[sq]
	status := n.Status[sq]
	n.Board[sq] = rules.Piece{}
	n.Status[sq] = Status{}
	n.sides[piece.Color] &^= only(sq)
	n.kinds[piece.Kind] &^= only(sq)
	for i, wing := range wings {
		if piece.Kind == rules.King || sq == home(piece.Color, wing.corner) {
			n.Sides[piece.Color].Castling[i] = false
		}
	}
	return piece, status
}

func (n *Node) updateZones() {
	n.lairs = 0
	n.zones = 0
	for _, m := range n.Monsters {
		if m.Kind != NoMonster {
			n.lairs |= only(m.Kind.Lair())
			n.zones |= m.Kind.zone()
		}
	}
}

// zoneMonster returns the monster in whose zone a square lies, or nil.
func (n *Node) zoneMonster(sq rules.Square) *Monster {
	switch {
	case !n.zones.has(sq):
		return nil
	case Dragon.zone().has(sq):
		return &n.Monsters[Dragon.slot()]
	}
	return &n.Monsters[Herald.slot()]
}
