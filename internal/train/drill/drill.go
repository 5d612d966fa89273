// Package drill is the endgame drills: their random starts, the best play against the player, the
// verdict on each move, and the hints. Every judgement comes from tables that package ending solves.
package drill

import (
	"math/rand/v2"
	"slices"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/train/drill/ending"
	"grandmastergrid/rules"
)

// Drill is one kind of endgame to practise.
type Drill struct {
	ID     string // it is stored
	Name   string
	Task   string     // what to do, in a few words
	Method string     // how, in a sentence or two
	Piece  rules.Kind // stands for the drill in a picture
	// Hold is how many moves the player must keep the draw for. It is zero if the player is to win.
	Hold int

	goal ending.Goal
	// pattern places the pieces round the pawn, if there is one, with White as the stronger side. What it
	// returns need not be legal.
	pattern  func(dice *rand.Rand, pawn rules.Square) rules.Board
	pawns    []rules.Square // where the pawn may start
	shortest int            // the fewest moves that a start may be won in
	// methodTakes is how many moves the Method may need, where that is well above the fewest possible.
	methodTakes int
}

// All lists the drills, the easiest first.
var All = []*Drill{
	{
		ID: "two-rooks", Name: "Two rooks", Task: "Mate with two rooks", Piece: rules.Rook,
		Method: "One rook fences the king in, and the other checks it back a row. Take turns, and keep both far from it.",
		goal:   ending.Mate, pattern: against(rules.Rook, rules.Rook), shortest: 6, methodTakes: 9,
	},
	{
		ID: "queen", Name: "Queen", Task: "Mate with the queen", Piece: rules.Queen,
		Method: "Herd the king to the edge, with your queen a knight's move away. Leave it a square to step to, and bring your king.",
		goal:   ending.Mate, pattern: against(rules.Queen), shortest: 7,
	},
	{
		ID: "rook", Name: "One rook", Task: "Mate with the rook", Piece: rules.Rook,
		Method: "Box the king in with the rook, and bring your king up. Check when the kings stand face to face.",
		goal:   ending.Mate, pattern: against(rules.Rook), shortest: 11,
	},
	{
		ID: "pawn-win", Name: "King and pawn", Task: "Promote the pawn", Piece: rules.Pawn,
		Method: "Lead with your king, and let the pawn follow. Face the other king with one square between, so that it must give way.",
		goal:   ending.Promotion, pattern: kingAndPawn, pawns: pawnSquares(1, 3), shortest: 9,
	},
	{
		ID: "pawn-hold", Name: "Stop a pawn", Task: "Hold the draw", Piece: rules.King, Hold: 20,
		Method: "Stay in front of the pawn, and step straight back when you must. When the other king comes forward, face it.",
		goal:   ending.Promotion, pattern: kingAndPawn, pawns: pawnSquares(2, 3),
	},
	{
		ID: "two-bishops", Name: "Two bishops", Task: "Mate with two bishops", Piece: rules.Bishop,
		Method: "Side by side, the bishops make a wall. Push it forward with your king's help, to the edge and then into a corner.",
		goal:   ending.Mate, pattern: against(rules.Bishop, rules.Bishop), shortest: 14,
	},
	{
		ID: "lucena", Name: "Lucena", Task: "Win the rook ending", Piece: rules.Rook,
		Method: "Check the other king away, and put your rook on your fourth rank. Then walk your king out, and block the checks with the rook.",
		goal:   ending.Promotion, pattern: lucena, pawns: pawnSquares(6, 6), shortest: 6, methodTakes: 13,
	},
	{
		ID: "philidor", Name: "Philidor", Task: "Hold the rook ending", Piece: rules.Rook, Hold: 15,
		Method: "Keep your rook on your third rank, to bar the king. Once the pawn steps there, go to the far end and check from behind.",
		goal:   ending.Uncounted, pattern: philidor, pawns: pawnSquares(4, 4),
	},
}

// ByID returns a drill, or nil if there is none.
func ByID(id string) *Drill {
	i := slices.IndexFunc(All, func(d *Drill) bool { return d.ID == id })
	if i < 0 {
		return nil
	}
	return All[i]
}

// Holding reports whether the player defends.
func (d *Drill) Holding() bool { return d.Hold > 0 }

// best returns the first move with the highest score. There must be one.
func best(moves []board.Move, score func(board.Move) int) board.Move {
	scores := make([]int, len(moves))
	for i, m := range moves {
		scores[i] = score(m)
	}
	return moves[slices.Index(scores, slices.Max(scores))]
}

// points is a score that counts only if something is so.
func points(worth int, earned bool) int {
	if earned {
		return worth
	}
	return 0
}

// opposed reports whether the kings face each other with one square between them.
func opposed(p *board.Position) bool {
	a := p.King(board.White)
	b := p.King(board.Black)
	return board.Distance(a, b) == 2 && (a.File() == b.File() || a.Rank() == b.Rank())
}
