package eval

import "grandmastergrid/internal/engine/board"

const (
	centre       board.Bitboard = 0x0000001818000000
	centreFiles  board.Bitboard = 0x3c3c3c3c3c3c3c3c
	queenside    board.Bitboard = 0x0f0f0f0f0f0f0f0f
	outpostRanks board.Bitboard = 0x0000ffffff000000 // seen by White, like the next two
	spaceRanks   board.Bitboard = 0x00000000ffffff00
	homeRanks    board.Bitboard = 0x000000ffffffffff
)

var (
	kingZones [64]board.Bitboard    // nine squares, moved inwards from the edge
	ahead     [2][64]board.Bitboard // the file in front of a square
	distance  [64][64]uint8         // in king moves
	offset    [64][64]uint8         // ranks apart times eight, plus files apart
	flanks    = [8]board.Bitboard{queenside, queenside, queenside, centreFiles, centreFiles, ^queenside, ^queenside, ^queenside}
)

func init() {
	for s := range board.Square(64) {
		middle := board.Square(min(max(s.Rank(), 1), 6)*8 + min(max(s.File(), 1), 6))
		kingZones[s] = board.KingAttacks(middle) | middle.Bit()
		for to := range board.Square(64) {
			distance[s][to] = uint8(board.Distance(s, to))
			offset[s][to] = uint8(8*gap(s.Rank(), to.Rank()) + gap(s.File(), to.File()))
		}
		for c := range board.Color(2) {
			ahead[c][s] = fill(s.Bit().Ahead(c), c)
		}
	}
}

// fill extends every square to the board's end in the direction of c's pawns.
func fill(b board.Bitboard, c board.Color) board.Bitboard {
	if c == white {
		b |= b << 8
		b |= b << 16
		return b | b<<32
	}
	b |= b >> 8
	b |= b >> 16
	return b | b>>32
}

func doubleAttacks(pawns board.Bitboard, c board.Color) board.Bitboard {
	b := pawns.Ahead(c)
	return (b &^ board.FileA >> 1) & (b &^ board.FileH << 1)
}

func fileOf(s board.Square) board.Bitboard { return board.FileA << (s & 7) }

func colourOf(s board.Square) board.Bitboard {
	if board.DarkSquares.Has(s) {
		return board.DarkSquares
	}
	return ^board.DarkSquares
}

func edgeDistance(file int) int { return min(file, 7-file) & 3 }

func gap(a, b int) int { return max(a-b, b-a) & 7 }

// index turns a fact into the 0 or 1 that selects a weight.
func index(fact bool) int {
	if fact {
		return 1
	}
	return 0
}
