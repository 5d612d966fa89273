package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/engine/eval"
)

// labelled returns random positions, each with the engine's own score for White.
func labelled() (lines string, scores []float64) {
	var e eval.Classical
	var text strings.Builder
	random := rand.New(rand.NewPCG(7, 8))
	for range 20 {
		p := board.Start()
		for range 150 {
			moves := p.LegalMoves()
			if len(moves) == 0 {
				break
			}
			if _, fitted := e.Trace(&p); fitted {
				score := e.Evaluate(&p) * (1 - 2*int(p.Turn))
				fmt.Fprintf(&text, "%s;%d\n", p.FEN(), score)
				scores = append(scores, float64(score))
			}
			p.Play(moves[random.IntN(len(moves))])
		}
	}
	return text.String(), scores
}

func prepare(t *testing.T) (*model, []sample, []float64) {
	m := newModel()
	lines, scores := labelled()
	samples, err := m.read(slices.Collect(strings.Lines(lines)))
	if err != nil || len(samples) != len(scores) {
		t.Fatalf("read %d of %d positions: %v", len(samples), len(scores), err)
	}
	return m, samples, scores
}

func (m *model) adoptFitted() {
	for w, i := range m.index {
		m.weights[i] = pair{float64(w.Mid()), float64(w.End())}
	}
}

func TestModelIsTheEnginesEvaluation(t *testing.T) {
	m, samples, scores := prepare(t)
	m.adoptFitted()
	for i := range samples {
		// The engine rounds at each division.
		if got := m.predict(&samples[i], nil); math.Abs(got-scores[i]) > 4 {
			t.Fatalf("position %d: the model says %.1f, the engine %.0f", i, got, scores[i])
		}
	}
}

func TestGradientMatchesFiniteDifferences(t *testing.T) {
	m, samples, _ := prepare(t)
	m.weights[m.index[&eval.Fitted.Tempo]] = pair{7, 7} // off the kink where the lead changes hands
	gradient := make([]pair, len(m.weights))
	for i := range samples {
		m.predict(&samples[i], gradient)
	}
	w := &eval.Fitted
	for _, weight := range []*eval.Pair{&w.Material[1], &w.Mobility[0][3], &w.Danger.Weak, &w.Scale[1][4]} {
		const step = 1e-4
		i := m.index[weight]
		for h := range 2 {
			if h == 0 && weight == &w.Scale[1][4] {
				continue // unused
			}
			before := m.loss(samples)
			m.weights[i][h] += step
			want := (m.loss(samples) - before) / step * float64(len(samples))
			m.weights[i][h] -= step
			if want == 0 || math.Abs(gradient[i][h]/want-1) > 0.01 {
				t.Errorf("weight %d: gradient %g, finite difference %g", i, gradient[i][h], want)
			}
		}
	}
}

func TestFitLowersTheLoss(t *testing.T) {
	m, samples, _ := prepare(t)
	before := m.loss(samples)
	m.fit(samples, 60, 0, rand.New(rand.NewPCG(1, 0)))
	if after := m.loss(samples); after > before/4 {
		t.Errorf("the loss went from %g only to %g", before, after)
	}
}

func TestSourceReproducesTheWeightsFile(t *testing.T) {
	m := newModel()
	m.adoptFitted()
	got, err := m.source()
	if err != nil {
		t.Fatal(err)
	}
	want, err := os.ReadFile("../../engine/eval/weights.go")
	if err != nil || string(got) != strings.ReplaceAll(string(want), "\r", "") {
		t.Errorf("weights.go is not what the tuner writes for those weights (%v)", err)
	}
}
