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
	log          *[]Event // set only while a Position records an action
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
	n.mapMonsters()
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

// Key returns a hash of all that counts for a repetition (L54), and of the turn's progress so far.
// It may differ between releases.
func (n *Node) Key() uint64 {
	left := func(until int) uint64 { return uint64(max(0, until-n.Turn+1)) }
	key := mix(uint64(n.mover()) | uint64(n.Phase)<<1 | bit(n.Shielded)<<3 | uint64(uint8(n.Sword))<<8 | uint64(n.turn.moved)<<16)
	key = mix(key ^ uint64(n.advance.passed))
	if n.Phase != MainPhase {
		key = mix(mix(key^uint64(n.turn.credited)) ^ uint64(n.turn.candidates))
	}
	for i := range n.Sides {
		side, monster := &n.Sides[i], &n.Monsters[i]
		key = mix(key ^ (uint64(side.Gold)<<48 | uint64(side.Charges)<<32 | uint64(side.Stacks)<<28 |
			left(side.ElderUntil)<<20 | left(side.BaronUntil)<<12 | uint64(monster.HP)<<4 | uint64(monster.Kind)<<2 |
			bit(side.Castling[0])<<1 | bit(side.Castling[1])))
	}
	for sq := range n.occupied().all {
		piece, status := n.Board[sq], &n.Status[sq]
		key += mix(uint64(sq) | uint64(piece.Kind)<<6 | uint64(piece.Color)<<9 | bit(status.Stunned)<<10 |
			bit(status.Exposed)<<11 | uint64(status.Marks)<<12 | uint64(status.Energy)<<16 | left(int(status.HeraldUntil))<<24)
	}
	return key
}

// mix is the scrambler of L37.
func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xBF58476D1CE4E5B9
	z = (z ^ z>>27) * 0x94D049BB133111EB
	return z ^ z>>31
}

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

func (n *Node) occupied() set { return n.sides[rules.White] | n.sides[rules.Black] }

// empty returns the squares without a piece, a monster or the sword (L1).
func (n *Node) empty() set { return ^(n.occupied() | n.lairs | only(n.Sword)) }

func (n *Node) pieces(c rules.Color, k rules.Kind) set { return n.sides[c] & n.kinds[k] }

func (n *Node) king(c rules.Color) rules.Square { return n.pieces(c, rules.King).first() }

// prey returns the pieces that a side may capture, mark or stun: all its enemies but the king (L21).
func (n *Node) prey(c rules.Color) set { return n.sides[c.Other()] &^ n.kinds[rules.King] }

func (n *Node) put(sq rules.Square, piece rules.Piece, status Status) {
	n.Board[sq], n.Status[sq] = piece, status
	n.sides[piece.Color] |= only(sq)
	n.kinds[piece.Kind] |= only(sq)
}

// lift takes a piece off the board, and with it any right to castle that depended on it (L17).
func (n *Node) lift(sq rules.Square) (rules.Piece, Status) {
	piece, status := n.Board[sq], n.Status[sq]
	n.Board[sq], n.Status[sq] = rules.Piece{}, Status{}
	n.sides[piece.Color] &^= only(sq)
	n.kinds[piece.Kind] &^= only(sq)
	for i, wing := range wings {
		if piece.Kind == rules.King || sq == home(piece.Color, wing.corner) {
			n.Sides[piece.Color].Castling[i] = false
		}
	}
	return piece, status
}

func (n *Node) mapMonsters() {
	n.lairs, n.zones = 0, 0
	for _, m := range n.Monsters {
		if m.Kind != NoMonster {
			n.lairs |= only(m.Kind.Lair())
			n.zones |= m.Kind.zone()
		}
	}
}

// guard returns the monster in whose zone a square lies, or nil.
func (n *Node) guard(sq rules.Square) *Monster {
	switch {
	case !n.zones.has(sq):
		return nil
	case Dragon.zone().has(sq):
		return &n.Monsters[Dragon.slot()]
	}
	return &n.Monsters[Herald.slot()]
}

func (n *Node) tell(e Event) {
	if n.log != nil {
		*n.log = append(*n.log, e)
	}
}
