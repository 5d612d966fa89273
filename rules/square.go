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
