package coach

import (
	"math"

	"grandmastergrid/rules"
)

// Accuracy returns a side's accuracy from 0 to 100, or false if it made no move.
// As on lichess, it averages two means of the moves' accuracies: the harmonic
// one, and one weighted by how much Win% swings around each move.
func (r Review) Accuracy(side rules.Color) (float64, bool) {
	var moves, inverses, weighted, weights float64
	for ply, v := range r {
		if v.Side == side && v.Label != Unrated {
			accuracy := v.Accuracy()
			weight := r.swing(ply)
			moves++
			inverses += 1 / max(accuracy, 1)
			weighted += weight * accuracy
			weights += weight
		}
	}
	if moves == 0 {
		return 0, false
	}
	return (moves/inverses + weighted/weights) / 2, true
}

// swing is the standard deviation of Win% over the few positions up to the one
// that a move leaves, within bounds.
func (r Review) swing(ply int) float64 {
	size := min(max(len(r)/10, 2), 8)
	first := max(ply+2-size, 0)
	var sum, squares float64
	for plies := first; plies < first+size; plies++ {
		win := r.Score(plies).Win(rules.White)
		sum += win
		squares += win * win
	}
	mean := sum / float64(size)
	variance := max(squares/float64(size)-mean*mean, 0)
	return min(max(math.Sqrt(variance), 0.5), 12)
}
