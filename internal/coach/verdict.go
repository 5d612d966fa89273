package coach

import (
	"math"

	"grandmastergrid/rules"
)

// Verdict is what the coach thinks of one move.
type Verdict struct {
	Ply       int         // the move's index in its game
	Side      rules.Color // that moved
	Label     Label
	Played    Line   // the move and the best play after it; its Score is the graph's
	Best      Line   // the same as Played, unless another move was better
	Sacrifice bool   // the move really gives up material, soundly and without error
	Fault     Fault  // the kind of an error
	Sentence  string // one or two for the player, which name the better move
	// Why is the line that an error's sentence speaks of, from the position before the move: the move
	// and its punishment, or else what it missed. It is empty for any other move.
	Why []Step
}

// Step is one move of a line that is played out on the board.
type Step struct {
	Move    rules.Move
	Marks   []rules.Move // of the motifs that it brings about: arrows, and circles where From is To
	Caption string       // a sentence on the most telling of them, or empty
}

// Better returns the move that should have been played instead. There is one
// for a good move and for an error.
func (v Verdict) Better() (rules.Move, bool) { return v.Best.Move(), v.Label >= Good }

// Missed reports whether Why shows what the move missed, and not what punishes it.
func (v Verdict) Missed() bool { return len(v.Why) > 0 && v.Why[0].Move != v.Played.Move() }

// Loss returns the points of Win% that the move gives away.
func (v Verdict) Loss() float64 { return max(0, v.Best.Score.Win(v.Side)-v.Played.Score.Win(v.Side)) }

// Accuracy returns the move's accuracy from 0 to 100, by lichess's formula.
func (v Verdict) Accuracy() float64 {
	return min(max(103.1668*math.Exp(-0.04354*v.Loss())-2.1669, 0), 100)
}
