package rules

// Board holds the piece on each Square.
type Board [64]Piece

// King returns where a side's king stands, or NoSquare if it has none.
func (b Board) King(c Color) Square {
	for s, piece := range b {
		if piece == (Piece{c, King}) {
			return Square(s)
		}
	}
	return NoSquare
}

// count returns how many pieces of each Kind a side has.
func (b *Board) count(c Color) (n [King + 1]int) {
	for _, piece := range b {
		if piece.Kind != NoKind && piece.Color == c {
			n[piece.Kind]++
		}
	}
	return n
}

// inCheck reports whether a side's king is attacked.
func (b *Board) inCheck(c Color) bool {
	king := b.King(c)
	for s, piece := range b {
		if piece.Color != c && b.attacks(Square(s), king) {
			return true
		}
	}
	return false
}

// attacks reports whether the piece on from bears on another square.
func (b *Board) attacks(from, to Square) bool {
	files, ranks := to.File()-from.File(), to.Rank()-from.Rank()
	straight := files*ranks == 0
	diagonal := files*files == ranks*ranks
	switch piece := b[from]; piece.Kind {
	case Pawn:
		return diagonal && ranks == piece.Color.forward()
	case Knight:
		return files*files+ranks*ranks == 5
	case Bishop:
		return diagonal && b.clearBetween(from, to)
	case Rook:
		return straight && b.clearBetween(from, to)
	case Queen:
		return (straight || diagonal) && b.clearBetween(from, to)
	case King:
		return files*files+ranks*ranks <= 2
	default:
		return false
	}
}

// clearBetween reports whether nothing stands between two squares of a line.
func (b *Board) clearBetween(from, to Square) bool {
	sign := func(n int) Square { return Square(max(-1, min(n, 1))) }
	step := sign(to.File()-from.File()) + 8*sign(to.Rank()-from.Rank())
	for s := from + step; s != to; s += step {
		if b[s].Kind != NoKind {
			return false
		}
	}
	return true
}
