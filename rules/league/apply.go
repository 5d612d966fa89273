package league

import "grandmastergrid/rules"

// Apply plays one of the legal actions and goes on to the next choice, which may be in the next turn (L5).
// In the Main phase it also takes a Pass that is not legal, as a search's null move.
func (n *Node) Apply(a Action) {
	switch a.Kind {
	case Move:
		if i := n.castlingWing(a.From, a.To); i >= 0 {
			n.relocate(a.From, a.To)
			n.relocate(home(n.mover(), wings[i].corner), home(n.mover(), wings[i].rook))
		} else {
			n.move(a)
		}
	case Purchase:
		n.buy(a.Piece, a.To)
	case Execution:
		n.credit(a.Victim, rules.NoSquare)
		n.captureInPlace(a.Victim, Executed)
		n.energise(n.turn.moved, int(n.Status[n.turn.moved].Energy)+10)
	case Surrender:
		n.captureInPlace(a.Victim, Surrendered)
		n.turn.candidates = 0
	case Pass:
		n.spare()
	}
	n.nextPhase()
}

func (n *Node) nextPhase() {
	switch {
	case n.Phase == SurrenderPhase && n.turn.candidates != 0: // The move has just asked for one.
	case n.turn.candidates != 0:
		n.Phase = ExecutionPhase
	case n.Phase != ExtraPhase && n.keepSafeQueens():
		n.Phase = ExtraPhase
	default:
		n.endTurn()
		n.startTurn()
	}
}

// credit notes the queens that have a part in a capture about to happen (L29).
func (n *Node) credit(victim, capturer rules.Square) {
	for queen := range n.pieces(n.mover(), rules.Queen).all {
		if queen == capturer || !n.Status[queen].Stunned && n.threats(queen).has(victim) {
			n.turn.credited |= only(queen)
		}
	}
}

// keepSafeQueens drops the credit of threatened queens, and reports whether any is left (L30).
func (n *Node) keepSafeQueens() bool {
	for queen := range n.turn.credited.all {
		if n.threatened(queen) {
			n.turn.credited &^= only(queen)
		}
	}
	return n.turn.credited != 0
}

// captureInPlace has the piece that made the main move capture without moving (L27, L50).
func (n *Node) captureInPlace(sq rules.Square, how Capture) {
	victim, _ := n.remove(sq)
	n.turn.candidates &^= only(sq)
	n.turn.progress = true
	n.emit(Event{Kind: Captured, At: sq, From: n.turn.moved, Piece: victim, How: how})
	n.pay(n.turn.moved)
}

// pay rewards the piece on a square for a capture (L38).
func (n *Node) pay(sq rules.Square) {
	if piece := n.Board[sq]; piece.Kind != rules.King {
		n.Sides[piece.Color].Gold++
		n.emit(Event{Kind: Paid, At: sq, From: rules.NoSquare, Piece: piece, Amount: 1})
	}
}

// spare lets off the pieces that await execution, if any do (L27).
func (n *Node) spare() {
	for sq := range n.turn.candidates.all {
		n.Status[sq].Marks = 0
		n.emit(Event{Kind: Spared, At: sq, From: n.turn.moved, Piece: n.Board[sq]})
	}
	n.turn.candidates = 0
}

func (n *Node) buy(k rules.Kind, sq rules.Square) {
	piece := rules.Piece{Color: n.mover(), Kind: k}
	n.Sides[piece.Color].Gold -= Price(k)
	n.put(sq, piece, Status{})
	n.turn.progress = true
	n.emit(Event{Kind: Bought, At: sq, From: rules.NoSquare, Piece: piece, Amount: Price(k)})
}
