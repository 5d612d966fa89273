// Package rating estimates how hard a puzzle is, on the scale of lichess's puzzle ratings. It describes
// a puzzle by its position and solution alone, and sums small decision trees over that description.
package rating

import (
	"context"
	"fmt"
	"math"
	"slices"

	"grandmastergrid/internal/engine/board"
)

// Example is a puzzle whose rating is known.
type Example struct {
	Features []float64
	Rating   float64
}

// Model is a mean rating, and trees that each correct the sum of those before.
type Model struct {
	Mean  float64
	Trees []*Node
}

// Node is a leaf with a value, or else a question with a branch for each answer.
type Node struct {
	Value       float64 `json:",omitempty"`
	Feature     int     `json:",omitempty"`
	Limit       float64 `json:",omitempty"`
	Below, Rest *Node   `json:",omitempty"`
}

func (n *Node) value(features []float64) float64 {
	switch {
	case n.Below == nil:
		return n.Value
	case features[n.Feature] < n.Limit:
		return n.Below.value(features)
	}
	return n.Rest.value(features)
}

// Predict returns the expected rating of a puzzle with some features.
func (m Model) Predict(features []float64) float64 {
	sum := m.Mean
	for _, tree := range m.Trees {
		sum += tree.value(features)
	}
	return sum
}

// Rater rates puzzles, for one goroutine.
type Rater struct {
	model     Model
	describer *Describer
}

// NewRater returns the Rater of a fitted model.
func NewRater(model Model) *Rater { return &Rater{model, NewDescriber()} }

// Rate returns the rating of a puzzle, which is given as for Describe.
func (r *Rater) Rate(ctx context.Context, g *board.Game, solution []board.Move) int {
	return int(math.Round(r.model.Predict(r.describer.Describe(ctx, g, solution))))
}

// Accuracy is how well a model does on some examples.
type Accuracy struct {
	MeanError       float64
	GuessError      float64 // of giving every puzzle the mean rating
	RankCorrelation float64 // Spearman's
}

func (a Accuracy) String() string {
	return fmt.Sprintf("mean error %.0f (%.0f without a model), rank correlation %.3f", a.MeanError, a.GuessError, a.RankCorrelation)
}

// Measure compares the model's ratings with the known ones.
func (m Model) Measure(examples []Example) (a Accuracy) {
	var predicted, known []float64
	for _, e := range examples {
		rating := m.Predict(e.Features)
		predicted = append(predicted, rating)
		known = append(known, e.Rating)
		a.MeanError += math.Abs(rating-e.Rating) / float64(len(examples))
		a.GuessError += math.Abs(m.Mean-e.Rating) / float64(len(examples))
	}
	a.RankCorrelation = rankCorrelation(predicted, known)
	return a
}

func rankCorrelation(a, b []float64) float64 {
	ranksA, ranksB := centredRanks(a), centredRanks(b)
	var product, squaresA, squaresB float64
	for i := range a {
		product += ranksA[i] * ranksB[i]
		squaresA += ranksA[i] * ranksA[i]
		squaresB += ranksB[i] * ranksB[i]
	}
	return product / math.Sqrt(squaresA*squaresB)
}

// centredRanks returns ranks whose mean is zero. Equal values share theirs.
func centredRanks(values []float64) []float64 {
	sorted := slices.Sorted(slices.Values(values))
	ranks := make([]float64, len(values))
	for i, value := range values {
		below, _ := slices.BinarySearch(sorted, value)
		notAbove, _ := slices.BinarySearch(sorted, math.Nextafter(value, math.Inf(1)))
		ranks[i] = float64(below+notAbove-len(values)) / 2
	}
	return ranks
}
