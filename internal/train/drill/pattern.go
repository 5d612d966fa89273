package drill

import (
	"math/rand/v2"

	"grandmastergrid/rules"
)

// pawnSquares lists the squares of some ranks, counted from 0. A rook's pawn follows other rules, and is left out.
func pawnSquares(lowest, highest int) (squares []rules.Square) {
	for rank := lowest; rank <= highest; rank++ {
		for file := 1; file <= 6; file++ {
			squares = append(squares, rules.SquareAt(file, rank))
		}
	}
	return squares
}

// layout sets pieces out. One that falls off the board or on another spoils it.
type layout struct {
	dice    *rand.Rand
	pieces  rules.Board
	spoiled bool
}

// within returns a number from low to high.
func (l *layout) within(low, high int) int { return low + l.dice.IntN(high-low+1) }

// way returns -1 or 1.
func (l *layout) way() int { return 2*l.dice.IntN(2) - 1 }

func (l *layout) put(color rules.Color, kind rules.Kind, file, rank int) {
	sq := rules.SquareAt(file, rank)
	if sq == rules.NoSquare || l.pieces[sq].Kind != rules.NoKind {
		l.spoiled = true
		return
	}
	l.pieces[sq] = rules.Piece{Color: color, Kind: kind}
}

// board is empty if the layout is spoiled.
func (l *layout) board() rules.Board {
	if l.spoiled {
		return rules.Board{}
	}
	return l.pieces
}

// against puts a bare king near the middle, and the others anywhere.
func against(kinds ...rules.Kind) func(*rand.Rand, rules.Square) rules.Board {
	return func(dice *rand.Rand, _ rules.Square) rules.Board {
		l := layout{dice: dice}
		l.put(rules.Black, rules.King, l.within(2, 5), l.within(2, 5))
		l.put(rules.White, rules.King, l.within(0, 7), l.within(0, 7))
		for _, kind := range kinds {
			l.put(rules.White, kind, l.within(0, 7), l.within(0, 7))
		}
		return l.board()
	}
}

// kingAndPawn has White's king near the pawn, and Black's ahead of it.
func kingAndPawn(dice *rand.Rand, pawn rules.Square) rules.Board {
	l := layout{dice: dice}
	file := pawn.File()
	rank := pawn.Rank()
	l.put(rules.White, rules.Pawn, file, rank)
	l.put(rules.White, rules.King, file+l.within(-2, 2), rank+l.within(-1, 1))
	l.put(rules.Black, rules.King, file+l.within(-2, 2), l.within(rank+2, 7))
	return l.board()
}

// lucena has White's king shut in before the pawn, by Black's king on one side and rook on the other.
// White's rook keeps that king off.
func lucena(dice *rand.Rand, pawn rules.Square) rules.Board {
	l := layout{dice: dice}
	file := pawn.File()
	way := l.way()
	l.put(rules.White, rules.Pawn, file, 6)
	l.put(rules.White, rules.King, file, 7)
	l.put(rules.White, rules.Rook, file+way, l.within(0, 2))
	l.put(rules.Black, rules.King, file+2*way, l.within(6, 7))
	l.put(rules.Black, rules.Rook, file-way, l.within(0, 2))
	return l.board()
}

// philidor has Black's king before the pawn, and kept on the back rank by White's rook. Black's rook is
// one move from its third rank.
func philidor(dice *rand.Rand, pawn rules.Square) rules.Board {
	l := layout{dice: dice}
	file := pawn.File()
	l.put(rules.White, rules.Pawn, file, 4)
	l.put(rules.White, rules.King, file+l.way(), l.within(3, 4))
	l.put(rules.White, rules.Rook, file+l.way()*l.within(3, 6), 6)
	l.put(rules.Black, rules.King, file, 7)
	l.put(rules.Black, rules.Rook, file+l.way()*l.within(2, 6), l.within(0, 2))
	return l.board()
}
