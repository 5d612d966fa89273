package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"grandmastergrid/internal/league/engine/eval"
	"grandmastergrid/rules"
)

const (
	scale     = 250.0 // the centipawns that multiply the odds of winning by e
	foresight = 0.88  // a position's target takes this share from the next one's, and the rest from its own search
	spread    = 40.0  // the centipawns by which a weight is expected to differ from its nominal value
)

// model holds the weights unrounded, numbered in the order in which the games first used them.
type model struct {
	weights        *eval.Weights
	index          map[*eval.Pair]int
	pairs          []*eval.Pair
	values, origin [][2]float64
}

// sample is a position as the fit sees it.
type sample struct {
	terms  []term
	shares [2]float64
	target float64 // the actor's expected result
}

type term struct{ index, count int16 }

func newModel(w *eval.Weights) *model { return &model{weights: w, index: map[*eval.Pair]int{}} }

// samples returns a game's calm positions. Each aims at a blend of the scores that followed it and the result,
// as in TD(λ), which needs far fewer games than the result alone.
func (m *model) samples(g game) (samples []sample) {
	evaluator := eval.Evaluator{Weights: m.weights}
	target := g.result
	for _, step := range slices.Backward(g.steps) {
		target = foresight*target + (1-foresight)*expectation(float64(step.score))
		terms, shares := evaluator.Trace(&step.node)
		if !step.calm || terms == nil {
			continue
		}
		s := sample{m.merge(terms), shares, target}
		if step.node.Actor() == rules.Black {
			s.target = 1 - target
		}
		samples = append(samples, s)
	}
	return samples
}

// merge sums the counts of each weight, and drops those that cancel out.
func (m *model) merge(traced []eval.Term) (terms []term) {
	counts := make([]int16, len(m.pairs)+len(traced))
	for _, t := range traced {
		counts[m.indexOf(t.Weight)] += int16(t.Count)
	}
	for i, count := range counts {
		if count != 0 {
			terms = append(terms, term{int16(i), count})
		}
	}
	return terms
}

func (m *model) indexOf(p *eval.Pair) int {
	i, known := m.index[p]
	if !known {
		i = len(m.pairs)
		value := [2]float64{float64(p[0]), float64(p[1])}
		m.index[p] = i
		m.pairs = append(m.pairs, p)
		m.values = append(m.values, value)
		m.origin = append(m.origin, value)
	}
	return i
}

func expectation(centipawns float64) float64 { return 1 / (1 + math.Exp(-centipawns/scale)) }

// miss returns by how much the weights overrate a sample's result.
func (m *model) miss(s *sample) float64 {
	var opening, ending float64
	for _, t := range s.terms {
		opening += m.values[t.index][0] * float64(t.count)
		ending += m.values[t.index][1] * float64(t.count)
	}
	return expectation(opening*s.shares[0]+ending*s.shares[1]) - s.target
}

// meanError returns the mean of the squared misses.
func (m *model) meanError(samples []sample) (mean float64) {
	for i := range samples {
		miss := m.miss(&samples[i])
		mean += miss * miss / float64(len(samples))
	}
	return mean
}

// fit lowers the cross-entropy by Adam, with a step that shrinks to nothing, and rounds the result into the weights.
func (m *model) fit(samples []sample, random *rand.Rand) {
	const (
		steps     = 1500
		batchSize = 1024
		firstStep = 2.0
		beta1     = 0.9  // how slowly the mean of the gradient forgets
		beta2     = 0.99 // the same for its variance
	)
	if len(samples) == 0 {
		return
	}
	gradient := make([][2]float64, len(m.values))
	mean := make([][2]float64, len(m.values))
	variance := make([][2]float64, len(m.values))
	for done := 1.0; done <= steps; done++ {
		clear(gradient)
		for range batchSize {
			s := &samples[random.IntN(len(samples))]
			slope := m.miss(s) / scale / batchSize
			for _, t := range s.terms {
				gradient[t.index][0] += slope * s.shares[0] * float64(t.count)
				gradient[t.index][1] += slope * s.shares[1] * float64(t.count)
			}
		}
		step := firstStep * (1 - done/steps) * math.Sqrt(1-math.Pow(beta2, done)) / (1 - math.Pow(beta1, done))
		for i := range m.values {
			for half := range 2 {
				pull := (m.values[i][half] - m.origin[i][half]) / (spread * spread * float64(len(samples)))
				g := gradient[i][half] + pull
				mean[i][half] += (1 - beta1) * (g - mean[i][half])
				variance[i][half] += (1 - beta2) * (g*g - variance[i][half])
				m.values[i][half] -= step * mean[i][half] / (math.Sqrt(variance[i][half]) + 1e-12)
			}
		}
	}
	for i, p := range m.pairs {
		*p = eval.Pair{int32(math.Round(m.values[i][0])), int32(math.Round(m.values[i][1]))}
	}
}
