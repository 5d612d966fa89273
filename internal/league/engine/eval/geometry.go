package eval

import "grandmastergrid/internal/engine/board"

const (
	thirdRank    board.Bitboard = 0xFF << 16
	lightSquares board.Bitboard = 0x55AA_55AA_55AA_55AA
	centreFiles                 = board.FileA<<3 | board.FileA<<4
	whiteShop    board.Square   = 4 // e1
)

// lairs holds h4 and a5, in the order of State.Monsters.
var lairs = [2]board.Bitboard{1 << 31, 1 << 32}

// rookRanges holds, by range and square, the squares that L11 and L13 leave to a straight move.
var rookRanges = func() (ranges [8][64]board.Bitboard) {
	for from := range board.Square(64) {
		for to := range board.Square(64) {
			if min(from, to).Rank() < 2 && max(from, to).Rank() > 5 {
				continue
			}
			for steps := board.Distance(from, to); steps < len(ranges); steps++ {
				ranges[steps][from] |= to.Bit()
			}
		}
	}
	return ranges
}()

// knightWalks returns where a knight gets to over free squares, with either leg first (L12).
func knightWalks(knight, free board.Bitboard) board.Bitboard {
	up := func(b board.Bitboard) board.Bitboard { return b << 8 }
	down := func(b board.Bitboard) board.Bitboard { return b >> 8 }
	left := func(b board.Bitboard) board.Bitboard { return b &^ board.FileA >> 1 }
	right := func(b board.Bitboard) board.Bitboard { return b &^ board.FileH << 1 }
	beside := knight.Beside() & free
	inLine := (up(knight) | down(knight)) & free
	twoInLine := (up(up(knight)&free) | down(down(knight)&free)) & free
	twoBeside := (left(left(knight)&free) | right(right(knight)&free)) & free
	longFirst := twoInLine.Beside() | up(twoBeside) | down(twoBeside)
	shortFirst := up(up(beside)&free) | down(down(beside)&free) | left(left(inLine)&free) | right(right(inLine)&free)
	return longFirst | shortFirst
}

// spread adds every adjacent square.
func spread(b board.Bitboard) board.Bitboard {
	b |= b.Beside()
	return b | b<<8 | b>>8
}

// behind returns the squares that lie behind any of some squares on their files, as a side sees it.
func behind(b board.Bitboard, c board.Color) board.Bitboard {
	b = b.SeenBy(c) >> 8
	b |= b >> 8
	b |= b >> 16
	b |= b >> 32
	return b.SeenBy(c)
}

// fromEdge is 0 for an outer file or rank, and 3 for a central one.
func fromEdge(line int) int { return min(line, 7-line) }
