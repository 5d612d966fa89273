package league

import "grandmastergrid/rules"

// move resolves a main or extra move in the order of L6.
func (r resolver) move(a Action) {
	piece := r.Board[a.From]
	energy := int(r.Status[a.From].Energy)
	victim, how := r.victim(a)
	var candidates set
	if victim == rules.NoSquare {
		candidates = r.elderCandidates(a.From, a.To)
	} else if r.Phase == MainPhase {
		r.credit(victim, a.From)
	}
	captures := victim != rules.NoSquare || candidates != 0

	r.land(a, victim, how)
	if a.To == r.Sword { // L36
		r.Sword = rules.NoSquare
		r.Sides[piece.Color].Charges++
		r.emit(Event{Kind: SwordTaken, At: a.To, From: rules.NoSquare, Piece: piece})
	}
	if piece.Kind == rules.Bishop { // L25
		if captures && energy == fullEnergy {
			r.energise(a.To, 0)
		} else {
			r.energise(a.To, energy+5*distance(a.From, a.To)+10*int(bit(captures)))
		}
	}
	r.hit(a.To)
	switch {
	case candidates != 0:
		r.Phase = SurrenderPhase
		r.turn.candidates = candidates
	case piece.Kind == rules.Queen && !captures:
		r.stun(a.To)
	case piece.Kind == rules.Bishop:
		r.mark(a.To)
	}
}

// land moves the piece, removes its victim and promotes it: step (b) of L6.
func (r resolver) land(a Action, victim rules.Square, how Capture) {
	piece := r.Board[a.From]
	var taken rules.Piece
	if victim != rules.NoSquare {
		taken, _ = r.remove(victim)
	}
	r.relocate(a.From, a.To)
	r.turn.moved = a.To
	if r.turn.credited.has(a.From) {
		r.turn.credited ^= only(a.From) | only(a.To)
	}
	if victim != rules.NoSquare {
		r.emit(Event{Kind: Captured, At: victim, From: a.To, Piece: taken, How: how})
	}
	if a.Piece != rules.NoKind { // L16
		_, status := r.remove(a.To)
		r.put(a.To, rules.Piece{Color: piece.Color, Kind: a.Piece}, status)
		r.emit(Event{Kind: Promoted, At: a.To, From: rules.NoSquare, Piece: r.Board[a.To]})
	} else if piece.Kind == rules.Pawn && distance(a.From, a.To) > 1 { // L15
		r.advance = advance{pawn: only(a.To), passed: routes[a.From][a.To][0]}
		r.turn.advanced = true
	}
	if victim != rules.NoSquare {
		r.pay(a.To)
	}
	r.turn.progress = r.turn.progress || victim != rules.NoSquare || piece.Kind == rules.Pawn
}

// relocate moves a piece with all that it has.
func (r resolver) relocate(from, to rules.Square) {
	piece, status := r.remove(from)
	r.put(to, piece, status)
	r.emit(Event{Kind: Moved, At: to, From: from, Piece: piece})
}

func (r resolver) energise(bishop rules.Square, energy int) {
	energy = min(energy, fullEnergy)
	if energy != int(r.Status[bishop].Energy) {
		r.Status[bishop].Energy = uint8(energy)
		r.emit(Event{Kind: Energised, At: bishop, From: rules.NoSquare, Piece: r.Board[bishop], Amount: energy})
	}
}

// stun stuns the enemies next to a queen, the king apart (L28).
func (r resolver) stun(queen rules.Square) {
	for sq := range (adjacent[queen] & r.capturable(r.mover())).all {
		r.Status[sq].Stunned = true
		r.emit(Event{Kind: Stunned, At: sq, From: queen, Piece: r.Board[sq]})
	}
}

// mark gives a mark to each piece that a bishop threatens (L26).
func (r resolver) mark(bishop rules.Square) {
	for sq := range r.threats(bishop).all {
		r.Status[sq].Marks++
		r.emit(Event{Kind: Marked, At: sq, From: bishop, Piece: r.Board[sq], Amount: int(r.Status[sq].Marks)})
		if r.Status[sq].Marks == fatalMarks {
			r.turn.candidates |= only(sq)
		}
	}
}
