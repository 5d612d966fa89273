package league

import (
	"math/bits"

	"grandmastergrid/rules"
)

// set is some squares, one bit each.
type set uint64

// only returns the set of one square, which is empty for NoSquare.
func only(sq rules.Square) set { return 1 << uint8(sq) }

func (s set) has(sq rules.Square) bool { return s&only(sq) != 0 }
func (s set) first() rules.Square      { return rules.Square(bits.TrailingZeros64(uint64(s))) }
func (s set) count() int               { return bits.OnesCount64(uint64(s)) }

// all yields the squares from a1 to h8.
func (s set) all(yield func(rules.Square) bool) {
	for ; s != 0; s &= s - 1 {
		if !yield(s.first()) {
			return
		}
	}
}

// spread adds every adjacent square.
func (s set) spread() set {
	s |= s&^fileOf(7)<<1 | s&^fileOf(0)>>1
	return s | s<<8 | s>>8
}

const (
	everywhere      = ^set(0)
	middleRanks set = 0x0000_FFFF_FFFF_0000
	backRanks   set = 0xFF00_0000_0000_00FF
	whiteHalf   set = 0x0000_0000_FFFF_FFFF
)

// These tables depend only on the squares. Every relation in them is symmetric.
var (
	shapes   [rules.King + 1][64]set // where any piece but a pawn goes on a bare board (L10 to L13)
	within   [8][64]set              // the squares at most so many steps away
	adjacent = &shapes[rules.King]
	routes   [64][64][2]set // the squares passed over; only a knight's two routes differ (L12)
)

func init() {
	for from := range rules.Square(64) {
		for to := range rules.Square(64) {
			for kind := rules.Knight; kind <= rules.King; kind++ {
				if chessShaped(kind, from, to) && !crossesCentre(from, to) {
					shapes[kind][from] |= only(to)
				}
			}
			for steps := distance(from, to); steps < len(within); steps++ {
				within[steps][from] |= only(to)
			}
			if chessShaped(rules.Queen, from, to) {
				routes[from][to] = [2]set{between(from, to), between(from, to)}
			} else if chessShaped(rules.Knight, from, to) {
				for i, bend := range []rules.Square{rules.SquareAt(from.File(), to.Rank()), rules.SquareAt(to.File(), from.Rank())} {
					routes[from][to][i] = between(from, bend) | only(bend) | between(bend, to)
				}
			}
		}
	}
}

// chessShaped reports whether, in ordinary chess, a piece other than a pawn moves like that.
func chessShaped(kind rules.Kind, from, to rules.Square) bool {
	files := abs(to.File() - from.File())
	ranks := abs(to.Rank() - from.Rank())
	straight := from != to && files*ranks == 0
	diagonal := from != to && files == ranks
	switch kind {
	case rules.Knight:
		return files*ranks == 2
	case rules.Bishop:
		return diagonal
	case rules.Rook:
		return straight
	case rules.Queen:
		return straight || diagonal
	}
	return kind == rules.King && max(files, ranks) == 1
}

// crossesCentre reports whether a move along a file would skip all four middle ranks (L13).
func crossesCentre(from, to rules.Square) bool {
	return from.File() == to.File() && min(from, to).Rank() < 2 && max(from, to).Rank() > 5
}

// between returns the squares strictly between two that share a line.
func between(from, to rules.Square) (squares set) {
	step := (to - from) / rules.Square(distance(from, to))
	for sq := from + step; sq != to; sq += step {
		squares |= only(sq)
	}
	return squares
}

// open reports whether some route is free of blockers.
func open(from, to rules.Square, blockers set) bool {
	route := &routes[from][to]
	return route[0]&blockers == 0 || route[1]&blockers == 0
}

func distance(from, to rules.Square) int {
	return max(abs(to.File()-from.File()), abs(to.Rank()-from.Rank()))
}

// corners returns the squares that are diagonally adjacent.
func corners(sq rules.Square) set { return adjacent[sq] & shapes[rules.Bishop][sq] }

// rankAhead returns the rank so many steps in front of a side's pawn, or none beyond the board.
func rankAhead(c rules.Color, sq rules.Square, steps int) set {
	return 0xFF << uint8(8*(sq.Rank()+forward(c)*steps))
}

func fileOf(sq rules.Square) set { return 0x0101_0101_0101_0101 << sq.File() }

func forward(c rules.Color) int { return 1 - 2*int(c) }

// home returns the square on a file of a side's back rank.
func home(c rules.Color, file int) rules.Square { return rules.SquareAt(file, 7*int(c)) }

func kingHome(c rules.Color) rules.Square { return home(c, 4) }

func abs(n int) int { return max(n, -n) }
