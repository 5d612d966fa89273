package coach

import (
	"math"

	"grandmastergrid/rules"
)

// Verdict is what the coach thinks of one move.
type Verdict struct {
	Side      rules.Color // that moved
	Label     Label
	Played    Line   // the move and the best play after it; its Score is the graph's
	Best      Line   // the same as Played, unless another move was better
	Sacrifice bool   // the move really gives up material, soundly and without error
	Sentence  string // one or two for the player, which name the better move
}

// Better returns the move that should have been played instead. There is one
// for a good move and for an error.
func (v Verdict) Better() (rules.Move, bool) { return v.Best.Move(), v.Label >= Good }

// Loss returns the points of Win% that the move gives away.
func (v Verdict) Loss() float64 { return max(0, v.Best.Score.Win(v.Side)-v.Played.Score.Win(v.Side)) }

// Accuracy returns the move's accuracy from 0 to 100, by lichess's formula.
func (v Verdict) Accuracy() float64 {
	return min(max(103.1668*math.Exp(-0.04354*v.Loss())-2.1669, 0), 100)
}
