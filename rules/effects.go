package rules

// Castling is one way to castle, as the two moves that it is made of.
type Castling struct{ King, Rook Move }

// castlingsOf returns a side's two ways to castle, in the order of Setup.Castling.
func castlingsOf(side Color) [2]Castling {
	rank := 7 * int(side)
	along := func(from, to int) Move { return Move{From: SquareAt(from, rank), To: SquareAt(to, rank)} }
	return [2]Castling{
		{King: along(4, 6), Rook: along(7, 5)},
		{King: along(4, 2), Rook: along(0, 3)},
	}
}

// Castlings returns those that a side still has the right to, whether or not they are legal now.
func (p *Position) Castlings(side Color) []Castling {
	var castlings []Castling
	for i, castling := range castlingsOf(side) {
		if p.setup.Castling[side][i] {
			castlings = append(castlings, castling)
		}
	}
	return castlings
}

// Castling reports whether a move is a king's castling, and returns it with its rook's move.
// It trusts that the move is legal.
func (b Board) Castling(m Move) (Castling, bool) {
	piece := b[m.From]
	for _, castling := range castlingsOf(piece.Color) {
		if piece.Kind == King && m == castling.King {
			return castling, true
		}
	}
	return Castling{}, false
}

// Victim returns where the piece that a move takes stands, or NoSquare. It trusts that the move is legal.
func (b Board) Victim(m Move) Square {
	switch {
	case m.From == m.To:
		return NoSquare
	case b[m.To].Kind != NoKind:
		return m.To
	case b[m.From].Kind == Pawn && m.From.File() != m.To.File():
		return SquareAt(m.To.File(), m.From.Rank())
	}
	return NoSquare
}

// Attackers returns where the pieces of a side stand that bear on a square, pinned or not.
func (b Board) Attackers(target Square, side Color) []Square {
	var attackers []Square
	for from := range Square(64) {
		if from != target && b[from].Color == side && b.attacks(from, target) {
			attackers = append(attackers, from)
		}
	}
	return attackers
}
