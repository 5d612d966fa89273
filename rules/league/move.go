package league

import "grandmastergrid/rules"

// move resolves a main or extra move in the order of L6.
func (n *Node) move(a Action) {
	piece := n.Board[a.From]
	energy := int(n.Status[a.From].Energy)
	victim, how := n.victim(a)
	var candidates set
	if victim == rules.NoSquare {
		candidates = n.elderCandidates(a.From, a.To)
	} else if n.Phase == MainPhase {
		n.credit(victim, a.From)
	}
	captures := victim != rules.NoSquare || candidates != 0

	n.land(a, victim, how)
	if a.To == n.Sword { // L36
		n.Sword = rules.NoSquare
		n.Sides[piece.Color].Charges++
		n.emit(Event{Kind: SwordTaken, At: a.To, From: rules.NoSquare, Piece: piece})
	}
	if piece.Kind == rules.Bishop { // L25
		if captures && energy == fullEnergy {
			n.energise(a.To, 0)
		} else {
			n.energise(a.To, energy+5*distance(a.From, a.To)+10*int(bit(captures)))
		}
	}
	n.hit(a.To)
	switch {
	case candidates != 0:
		n.Phase = SurrenderPhase
		n.turn.candidates = candidates
	case piece.Kind == rules.Queen && !captures:
		n.stun(a.To)
	case piece.Kind == rules.Bishop:
		n.mark(a.To)
	}
}

// victim returns the piece that a move captures directly or from the side, or NoSquare (L21).
func (n *Node) victim(a Action) (rules.Square, Capture) {
	switch direct := n.directVictim(a.From, a.To); {
	case direct.has(a.To):
		return a.To, Direct
	case direct != 0:
		return direct.first(), EnPassant
	case a.Victim != rules.NoSquare && n.Board[a.Victim].Kind != rules.Bishop:
		return a.Victim, Energy
	}
	return a.Victim, Adjacent
}

// land moves the piece, removes its victim and promotes it: step (b) of L6.
func (n *Node) land(a Action, victim rules.Square, how Capture) {
	piece := n.Board[a.From]
	var taken rules.Piece
	if victim != rules.NoSquare {
		taken, _ = n.remove(victim)
	}
	n.relocate(a.From, a.To)
	n.turn.moved = a.To
	if n.turn.credited.has(a.From) {
		n.turn.credited ^= only(a.From) | only(a.To)
	}
	if victim != rules.NoSquare {
		n.emit(Event{Kind: Captured, At: victim, From: a.To, Piece: taken, How: how})
	}
	if a.Piece != rules.NoKind { // L16
		_, status := n.remove(a.To)
		n.put(a.To, rules.Piece{Color: piece.Color, Kind: a.Piece}, status)
		n.emit(Event{Kind: Promoted, At: a.To, From: rules.NoSquare, Piece: n.Board[a.To]})
	} else if piece.Kind == rules.Pawn && distance(a.From, a.To) > 1 { // L15
		n.advance = advance{pawn: only(a.To), passed: routes[a.From][a.To][0]}
		n.turn.advanced = true
	}
	if victim != rules.NoSquare {
		n.pay(a.To)
	}
	n.turn.progress = n.turn.progress || victim != rules.NoSquare || piece.Kind == rules.Pawn
}

// relocate moves a piece with all that it has.
func (n *Node) relocate(from, to rules.Square) {
	piece, status := n.remove(from)
	n.put(to, piece, status)
	n.emit(Event{Kind: Moved, At: to, From: from, Piece: piece})
}

func (n *Node) energise(bishop rules.Square, energy int) {
	energy = min(energy, fullEnergy)
	if energy != int(n.Status[bishop].Energy) {
		n.Status[bishop].Energy = uint8(energy)
		n.emit(Event{Kind: Energised, At: bishop, From: rules.NoSquare, Piece: n.Board[bishop], Amount: energy})
	}
}

// stun stuns the enemies next to a queen, the king apart (L28).
func (n *Node) stun(queen rules.Square) {
	for sq := range (adjacent[queen] & n.capturable(n.mover())).all {
		n.Status[sq].Stunned = true
		n.emit(Event{Kind: Stunned, At: sq, From: queen, Piece: n.Board[sq]})
	}
}

// mark gives a mark to each piece that a bishop threatens (L26).
func (n *Node) mark(bishop rules.Square) {
	for sq := range n.threats(bishop).all {
		n.Status[sq].Marks++
		n.emit(Event{Kind: Marked, At: sq, From: bishop, Piece: n.Board[sq], Amount: int(n.Status[sq].Marks)})
		if n.Status[sq].Marks == fatalMarks {
			n.turn.candidates |= only(sq)
		}
	}
}
