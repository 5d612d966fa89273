// Package rules is chess as a pure model: legal positions, moves, their
// notation and how a game ends. It reads no clock and draws nothing.
//
// A [Setup] is any arrangement of pieces. A [Position] is a legal one, is
// immutable, and remembers the positions that led to it, so undoing a move is
// keeping the earlier pointer.
package rules

// Color is one of the two sides.
type Color uint8

// The two sides, usable as array indices.
const (
	White Color = iota
	Black
)

// Other returns the opposing side.
func (c Color) Other() Color { return c ^ 1 }

// String returns "White" or "Black".
func (c Color) String() string {
	if c == White {
		return "White"
	}
	return "Black"
}

// homeRank is where the side's king starts.
func (c Color) homeRank() int { return 7 * int(c) }

// forward is the step, in ranks, of the side's pawns.
func (c Color) forward() int { return 1 - 2*int(c) }

// Kind is a type of piece.
type Kind uint8

// The kinds of piece.
const (
	NoKind Kind = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
)

// The letter of each kind, at the kind's index.
const (
	upperLetters = " PNBRQK"
	lowerLetters = " pnbrqk"
)

// String returns the name in lower case, such as "pawn", or "" for NoKind.
func (k Kind) String() string {
	if k > King {
		return ""
	}
	return [...]string{"", "pawn", "knight", "bishop", "rook", "queen", "king"}[k]
}

// Value returns the customary worth in pawns, and 0 for the king.
func (k Kind) Value() int {
	if k > King {
		return 0
	}
	return [...]int{0, 1, 3, 3, 5, 9, 0}[k]
}

// Piece is a chessman. The zero value is no piece.
type Piece struct {
	Color Color
	Kind  Kind
}
