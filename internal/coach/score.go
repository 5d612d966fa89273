package coach

import (
	"math"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/game/record"
	"grandmastergrid/rules"
)

// Score is how good a position is for White: centipawns, unless Mate says otherwise.
type Score int

// A mate counts down from checkmate by the moves that the winner still needs.
const (
	checkmate Score = record.Checkmate
	mateZone  Score = record.MateZone
)

// scoreAfter turns an engine's score for a move into that of the position it leaves.
func scoreAfter(score int, mover rules.Color) Score {
	moves, mate := engine.MateIn(score)
	switch {
	case !mate:
		return Score(min(max(score, -engine.MaxEval), engine.MaxEval)).For(mover)
	case score > 0:
		return (checkmate - Score(max(moves-1, 0))).For(mover)
	default:
		return (-checkmate - Score(moves)).For(mover)
	}
}

// For returns the score as a side sees it: the higher, the better for that side.
func (s Score) For(side rules.Color) Score {
	if side == rules.Black {
		return -s
	}
	return s
}

// Mate reports whether a side can force mate, and in how many moves: 0 when it
// is on the board. The score's sign says which side.
func (s Score) Mate() (moves int, ok bool) {
	size := max(s, -s)
	if size >= mateZone {
		return int(checkmate - size), true
	}
	return 0, false
}

// Win returns a side's Win%, from 2.5 to 97.5, by lichess's formula.
func (s Score) Win(side rules.Color) float64 {
	centipawns := min(max(s.For(side), -1000), 1000)
	return 100 / (1 + math.Exp(-0.00368208*float64(centipawns)))
}

// String returns "+0.31", "-1.20", "0.00", "#3" or "#-2", or for checkmate "1-0" or "0-1".
func (s Score) String() string { return record.FormatScore(int(s)) }
