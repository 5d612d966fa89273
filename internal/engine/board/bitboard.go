// Package board is the search's own chess board: bitboards, copy-make and a
// move generator that allocates nothing. It is built for speed alone; package
// rules remains the judge of every move that is played.
package board

import "math/bits"

// Color is a side.
type Color uint8

// The two sides.
const (
	White Color = iota
	Black
)

// Other returns the opposing side.
func (c Color) Other() Color { return c ^ 1 }

// Kind is a kind of piece. The zero Kind is no piece.
type Kind uint8

// The kinds, in order of value.
const (
	Pawn Kind = iota + 1
	Knight
	Bishop
	Rook
	Queen
	King
)

// Piece is a kind and a colour, below 16. The zero Piece is an empty square.
type Piece uint8

// Of returns the piece of this kind that belongs to c.
func (k Kind) Of(c Color) Piece { return Piece(k) | Piece(c)<<3 }

// Kind returns what the piece is.
func (p Piece) Kind() Kind { return Kind(p & 7) }

// Color returns whose the piece is.
func (p Piece) Color() Color { return Color(p >> 3 & 1) }

// Square counts from a1 = 0 along the ranks to h8 = 63. Masks such as s&63
// throughout the engine are there to spare a bounds check.
type Square uint8

// File returns 0 for the a-file to 7 for the h-file.
func (s Square) File() int { return int(s & 7) }

// Rank returns 0 for White's back rank to 7 for Black's.
func (s Square) Rank() int { return int(s >> 3 & 7) }

// SeenBy turns the board so that c's back rank is rank 0.
func (s Square) SeenBy(c Color) Square { return s ^ Square(c*56) }

// Ahead returns the next square in the direction that c's pawns move.
func (s Square) Ahead(c Color) Square { return s + 8 - Square(c<<4) }

// Bit returns the set that holds only s.
func (s Square) Bit() Bitboard { return 1 << (s & 63) }

func (s Square) String() string { return string([]byte{'a' + byte(s.File()), '1' + byte(s.Rank())}) }

// Distance counts the king moves from a to b.
func Distance(a, b Square) int {
	files, ranks := a.File()-b.File(), a.Rank()-b.Rank()
	return max(files, -files, ranks, -ranks)
}

// Bitboard is a set of squares.
type Bitboard uint64

// Fixed sets of squares.
const (
	FileA       Bitboard = 0x0101010101010101
	FileH                = FileA << 7
	Rank1       Bitboard = 0xff
	Rank8                = Rank1 << 56
	DarkSquares Bitboard = 0xaa55aa55aa55aa55
)

// Has reports whether s is in the set.
func (b Bitboard) Has(s Square) bool { return b&s.Bit() != 0 }

// Count returns the size of the set.
func (b Bitboard) Count() int { return bits.OnesCount64(uint64(b)) }

// Several reports whether the set holds two squares or more.
func (b Bitboard) Several() bool { return b&(b-1) != 0 }

// First returns the lowest square of a set that is not empty.
func (b Bitboard) First() Square { return Square(bits.TrailingZeros64(uint64(b))) }

// SeenBy turns the board so that c's back rank is rank 0.
func (b Bitboard) SeenBy(c Color) Bitboard {
	if c == White {
		return b
	}
	return Bitboard(bits.ReverseBytes64(uint64(b)))
}

// Ahead moves every square one step in the direction that c's pawns move.
func (b Bitboard) Ahead(c Color) Bitboard {
	if c == White {
		return b << 8
	}
	return b >> 8
}

// Beside returns the squares directly left and right of the set's.
func (b Bitboard) Beside() Bitboard { return b&^FileA>>1 | b&^FileH<<1 }

// PawnAttacks returns the squares that pawns of c attack from the set.
func (b Bitboard) PawnAttacks(c Color) Bitboard { return b.Ahead(c).Beside() }
