// Package highlight picks the moves of a game that deserve a scene of their own. It looks only at the
// board and at the moves so far, so its choice never hints at an evaluation.
package highlight

import (
	"cmp"
	"slices"

	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Kind is why a move matters. A later kind matters more.
type Kind uint8

// The kinds of highlight.
const (
	None       Kind = iota
	FirstBlood      // the first capture of the game
	PieceWon        // a knight or a bishop falls to a pawn, or with no way to take back
	RookTaken
	// RiskyCapture is of a much cheaper piece that is defended. Only a review can tell a sacrifice from a blunder.
	RiskyCapture
	Promotion
	QueenTaken
	Slaying  // of one of League's monsters
	Decisive // a capture that ends the game
)

// Of says why the last step of a line matters. The line starts with the game's first step.
func Of(line []variant.Step) Kind {
	if len(line) == 0 {
		return None
	}
	last := len(line) - 1
	step := line[last]
	victim, captures := step.Effects.First(variant.Captured)
	_, promotes := step.Effects.First(variant.Promoted)
	switch {
	case captures && step.After.Outcome().Over():
		return Decisive
	case step.Effects.Slay():
		return Slaying
	case promotes:
		return Promotion
	case !captures || last > 0 && evensTrade(line[last-1], victim):
		return None
	case victim.Piece.Kind == rules.Queen:
		return QueenTaken
	case risksLoss(step, victim):
		return RiskyCapture
	case victim.Piece.Kind == rules.Rook:
		return RookTaken
	case victim.Piece.Kind != rules.Pawn && winsPiece(step, victim):
		return PieceWon
	case !slices.ContainsFunc(line[:last], isCapture):
		return FirstBlood
	}
	return None
}

// Matters reports whether the last step of a line deserves its full scene: a battle, a slaying or a promotion's moment.
func Matters(line []variant.Step) bool { return Of(line) != None }

func isCapture(step variant.Step) bool {
	_, ok := step.Effects.First(variant.Captured)
	return ok
}

// evensTrade reports whether a capture only takes back as much as the step before it took, and so is
// the second half of a story that has been told.
func evensTrade(previous variant.Step, victim variant.Effect) bool {
	lost, ok := previous.Effects.First(variant.Captured)
	return ok && lost.At == victim.At && lost.Piece.Kind.Value() >= victim.Piece.Kind.Value()
}

func winsPiece(step variant.Step, victim variant.Effect) bool {
	board := step.After.Board()
	return board[victim.From].Kind == rules.Pawn || len(board.Attackers(victim.From, victim.Piece.Color)) == 0
}

// risksLoss reports whether the capturer can be taken back at a loss of two pawns or more, even if
// its own side then takes once more.
func risksLoss(step variant.Step, victim variant.Effect) bool {
	const leastLoss = 2
	board := step.After.Board()
	at := victim.From
	capturer := board[at]
	if capturer.Kind.Value()-victim.Piece.Kind.Value() < leastLoss {
		return false
	}
	for _, reply := range step.After.Actions() {
		m := reply.Move()
		if m.To != at || m.From == m.To {
			continue
		}
		loss := capturer.Kind.Value() - victim.Piece.Kind.Value()
		after := board
		after[m.From] = rules.Piece{}
		after[at] = board[m.From]
		if len(after.Attackers(at, capturer.Color)) > 0 {
			loss -= after[at].Kind.Value()
		}
		if loss >= leastLoss {
			return true
		}
	}
	return false
}

// Reel returns the indexes in a line of at most count of its best moments, in the order of play. Among
// equals the later one wins, as it is nearer the result. Other captures fill the places that are left.
func Reel(line []variant.Step, count int) []int {
	var moments []int
	kinds := make([]Kind, len(line))
	for i, step := range slices.Backward(line) {
		kinds[i] = Of(line[:i+1])
		if kinds[i] != None || isCapture(step) {
			moments = append(moments, i)
		}
	}
	slices.SortStableFunc(moments, func(a, b int) int { return cmp.Compare(kinds[b], kinds[a]) })
	moments = moments[:min(len(moments), max(count, 0))]
	slices.Sort(moments)
	return moments
}
