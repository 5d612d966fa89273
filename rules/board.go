package rules

// Square is a place on the board: a1 is 0, b1 is 1 and h8 is 63.
type Square int8

// NoSquare stands for the absence of a square.
const NoSquare Square = -1

// SquareAt returns the square on a file and rank, both counted from 0, or
// NoSquare if that is off the board.
func SquareAt(file, rank int) Square {
	if file < 0 || file > 7 || rank < 0 || rank > 7 {
		return NoSquare
	}
	return Square(rank*8 + file)
}

// ParseSquare reads a name such as "e4".
func ParseSquare(name string) (Square, bool) {
	if len(name) != 2 {
		return NoSquare, false
	}
	s := SquareAt(int(name[0])-'a', int(name[1])-'1')
	return s, s != NoSquare
}

// File returns 0 for the a-file to 7 for the h-file.
func (s Square) File() int { return int(s) & 7 }

// Rank returns 0 for the first rank to 7 for the eighth.
func (s Square) Rank() int { return int(s) >> 3 }

// String returns a name such as "e4", or "-" for NoSquare.
func (s Square) String() string {
	if s < 0 || s > 63 {
		return "-"
	}
	return string([]byte{byte('a' + s.File()), byte('1' + s.Rank())})
}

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
	straight, diagonal := files*ranks == 0, files*files == ranks*ranks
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

// Move takes a piece from one square to another. Castling is the king's move
// of two squares. The zero Move is the null move, which is never legal.
type Move struct {
	From, To  Square
	Promotion Kind
}

// String returns the move as UCI writes it: "g1f3", "e7e8q" or "0000".
func (m Move) String() string {
	if m == (Move{}) {
		return "0000"
	}
	text := m.From.String() + m.To.String()
	if m.Promotion != NoKind && m.Promotion <= King {
		text += string(lowerLetters[m.Promotion])
	}
	return text
}
