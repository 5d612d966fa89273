package league

import "grandmastergrid/rules"

// Apply plays one of the legal actions and goes on to the next choice, which may be in the next turn (L5).
// In the Main phase it also takes a Pass that is not legal, as a search's null move.
func (n *Node) Apply(a Action) { resolver{Node: n}.apply(a) }

// A resolver carries out an action on a node, with all that follows from it up to the next choice.
type resolver struct {
	*Node
	events *[]Event // nil in a search, which needs none
}

func (r resolver) emit(e Event) {
	if r.events != nil {
		*r.events = append(*r.events, e)
	}
}

func (r resolver) apply(a Action) {
	switch a.Kind {
	case Move:
		if i := r.castlingWing(a.From, a.To); i >= 0 {
			r.relocate(a.From, a.To)
			r.relocate(home(r.mover(), wings[i].corner), home(r.mover(), wings[i].rook))
		} else {
			r.move(a)
		}
	case Purchase:
		r.buy(a.Piece, a.To)
	case Execution:
		r.credit(a.Victim, rules.NoSquare)
		r.captureInPlace(a.Victim, Executed)
		r.energise(r.turn.moved, int(r.Status[r.turn.moved].Energy)+10)
	case Surrender:
		r.captureInPlace(a.Victim, Surrendered)
		r.turn.candidates = 0
	case Pass:
		r.spare()
	}
	r.nextPhase()
}

func (r resolver) nextPhase() {
	switch {
	case r.Phase == SurrenderPhase && r.turn.candidates != 0: // The move has just asked for one.
	case r.turn.candidates != 0:
		r.Phase = ExecutionPhase
	case r.Phase != ExtraPhase && r.keepSafeQueens():
		r.Phase = ExtraPhase
	default:
		r.endTurn()
		r.startTurn()
	}
}

// credit notes the queens that have a part in a capture about to happen (L29).
func (r resolver) credit(victim, capturer rules.Square) {
	for queen := range r.pieces(r.mover(), rules.Queen).all {
		if queen == capturer || !r.Status[queen].Stunned && r.threats(queen).has(victim) {
			r.turn.credited |= only(queen)
		}
	}
}

// keepSafeQueens drops the credit of threatened queens, and reports whether any is left (L30).
func (r resolver) keepSafeQueens() bool {
	for queen := range r.turn.credited.all {
		if r.threatened(queen) {
			r.turn.credited &^= only(queen)
		}
	}
	return r.turn.credited != 0
}

// captureInPlace has the piece that made the main move capture without moving (L27, L50).
func (r resolver) captureInPlace(sq rules.Square, how Capture) {
	victim, _ := r.remove(sq)
	r.turn.candidates &^= only(sq)
	r.turn.progress = true
	r.emit(Event{Kind: Captured, At: sq, From: r.turn.moved, Piece: victim, How: how})
	r.pay(r.turn.moved)
}

// pay rewards the piece on a square for a capture (L38).
func (r resolver) pay(sq rules.Square) {
	if piece := r.Board[sq]; piece.Kind != rules.King {
		r.Sides[piece.Color].Gold++
		r.emit(Event{Kind: Paid, At: sq, From: rules.NoSquare, Piece: piece, Amount: 1})
	}
}

// spare lets off the pieces that await execution, if any do (L27).
func (r resolver) spare() {
	for sq := range r.turn.candidates.all {
		r.Status[sq].Marks = 0
		r.emit(Event{Kind: Spared, At: sq, From: r.turn.moved, Piece: r.Board[sq]})
	}
	r.turn.candidates = 0
}

func (r resolver) buy(k rules.Kind, sq rules.Square) {
	piece := rules.Piece{Color: r.mover(), Kind: k}
	r.Sides[piece.Color].Gold -= Price(k)
	r.put(sq, piece, Status{})
	r.turn.progress = true
	r.emit(Event{Kind: Bought, At: sq, From: rules.NoSquare, Piece: piece, Amount: Price(k)})
}
