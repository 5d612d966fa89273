package rating

import (
	"math"
	"math/rand/v2"
	"testing"

	"grandmastergrid/internal/train/puzzle"
)

func TestFitLearnsARuleAndIgnoresNoise(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	examples := make([]Example, 1500)
	for i := range examples {
		length, isRare, noise := dice.Float64(), flag(dice.IntN(10) == 0), dice.Float64()
		examples[i] = Example{Features: []float64{length, isRare, noise}, Rating: 800 + 1000*length + 500*isRare}
	}
	got := Fit(examples[:1000]).Measure(examples[1000:])
	if got.MeanError > 40 || got.GuessError < 200 || got.RankCorrelation < .98 {
		t.Errorf("on examples held out: %v", got)
	}
}

func TestRankCorrelationSharesTiedRanks(t *testing.T) {
	// The ranks 1, 2.5, 2.5, 4 against 4, 2, 3, 1.
	got := rankCorrelation([]float64{1, 5, 5, 900}, []float64{40, 20, 30, 10})
	if want := -4.5 / math.Sqrt(4.5*5); math.Abs(got-want) > 1e-9 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEveryPuzzleHasAsManyFeatures(t *testing.T) {
	d := NewDescriber()
	counts := map[int]bool{}
	for _, p := range puzzle.BuiltIn()[:30] {
		g, solution, err := p.Game()
		if err != nil {
			t.Fatal(err)
		}
		features := d.Describe(t.Context(), g, solution)
		counts[len(features)] = true
		for i, value := range features {
			if math.IsNaN(value) || math.IsInf(value, 0) {
				t.Errorf("%s: feature %d is %v", p.ID, i, value)
			}
		}
	}
	if len(counts) != 1 {
		t.Errorf("the counts were %v", counts)
	}
}
