package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/engine/human"
)

const half = human.Width / 2

// network is package human's network in floating point, with what it takes to fit it: gradient
// descent on the log-likelihood of the move played, at a rate for each feature that falls with the
// gradients that it has had (AdaGrad).
type network struct {
	rows    []row
	squares []float32 // each feature's gradients so far, squared and summed
	rates   []float32

	// Of the latest example.
	position []human.Feature
	moves    [][]human.Feature
	sums     [board.MaxMoves]row
	chances  []float32
}

func newNetwork(random *rand.Rand) *network {
	const (
		spread  = 0.03
		caution = 10 // as if each feature had had gradients already, so that a rare one moves little
	)
	count := human.FeatureCount()
	n := &network{rows: make([]row, count), squares: slices.Repeat([]float32{caution}, count), rates: make([]float32, count)}
	for f := range n.rows {
		for j := range n.rows[f] {
			n.rows[f][j] = (random.Float32() - 0.5) * spread
		}
	}
	return n
}

// predict sets the chance of each of an example's moves.
func (n *network) predict(e example) {
	n.position, n.moves = e.unpack(n.moves[:0])
	var shared row
	addRows(&shared, n.rows, n.position)
	n.chances = n.chances[:0]
	for i, features := range n.moves {
		sum := &n.sums[i]
		*sum = shared
		addRows(sum, n.rows, features)
		var odds float32
		for j := range half {
			gate := sum[half+j]
			odds += ifPositive(gate, gate*sum[j])
		}
		n.chances = append(n.chances, odds)
	}
	highest := slices.Max(n.chances)
	var total float32
	for i, odds := range n.chances {
		n.chances[i] = float32(math.Exp(float64(odds - highest)))
		total += n.chances[i]
	}
	for i := range n.chances {
		n.chances[i] /= total
	}
}

// ifPositive returns value, or zero if test is negative. A branch here would be a coin toss.
func ifPositive(test, value float32) float32 {
	negative := uint32(int32(math.Float32bits(test)) >> 31)
	return math.Float32frombits(math.Float32bits(value) &^ negative)
}

// learn takes one step towards the move played.
func (n *network) learn(e example) {
	const (
		negligible = 0.002
		// The position's features shift all moves at once. At the full rate they shut gates for good.
		sharedRate = 0.1
	)
	n.predict(e)
	var shared, step row
	for i, features := range n.moves {
		miss := -n.chances[i]
		if i == e.played() {
			miss++
		}
		if -negligible < miss && miss < negligible {
			continue
		}
		sum := &n.sums[i]
		var square float32
		for j := range half {
			gate := sum[half+j]
			step[j] = ifPositive(gate, miss*gate)
			step[half+j] = ifPositive(gate, miss*sum[j])
			square += step[j]*step[j] + step[half+j]*step[half+j]
			shared[j] += step[j]
			shared[half+j] += step[half+j]
		}
		n.step(&step, features, square)
	}
	var square float32
	for j, change := range shared {
		square += change * change
		shared[j] *= sharedRate
	}
	n.step(&shared, n.position, square)
}

func (n *network) step(step *row, features []human.Feature, square float32) {
	stepRows(step, n.rows, features, n.rates)
	for _, f := range features {
		n.squares[f] += square
	}
}

// setRate scales every feature's rate.
func (n *network) setRate(rate float32) {
	for f, square := range n.squares {
		n.rates[f] = rate / float32(math.Sqrt(float64(square)))
	}
}

// score returns how often the likeliest move is the one played, and the mean of -log(its chance).
func (n *network) score(examples []example) (matched, loss float64) {
	for _, e := range examples {
		n.predict(e)
		chance := n.chances[e.played()]
		if chance == slices.Max(n.chances) {
			matched++
		}
		loss -= math.Log(float64(chance))
	}
	return matched / float64(len(examples)), loss / float64(len(examples))
}

// weights returns the rows as package human embeds them.
func (n *network) weights() []byte {
	packed := make([]byte, 0, len(n.rows)*human.Width)
	for _, r := range n.rows {
		for _, weight := range r {
			rounded := math.Round(float64(weight) * human.WeightUnit)
			packed = append(packed, byte(int8(min(max(rounded, math.MinInt8), math.MaxInt8))))
		}
	}
	return packed
}
