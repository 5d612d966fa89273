package main

import (
	"math"
	"math/rand/v2"
	"slices"
)

// loss returns the mean squared error of the expected results.
func (m *model) loss(samples []sample) float64 {
	var sum float64
	for i := range samples {
		miss := expectation(m.predict(&samples[i], nil)) - samples[i].target
		sum += miss * miss
	}
	return sum / float64(len(samples))
}

// fit runs Adam over shuffled batches, with a step that shrinks to nothing. The
// decay keeps weights that few positions use near their starting values.
func (m *model) fit(samples []sample, epochs int, decay float64, random *rand.Rand) {
	const (
		batchSize = 4096
		firstStep = 1.5
		beta1     = 0.9   // how slowly the mean of the gradient forgets
		beta2     = 0.999 // the same for its variance
	)
	origin := slices.Clone(m.weights)
	gradient := make([]pair, len(origin))
	mean := make([]pair, len(origin))
	variance := make([]pair, len(origin))
	batches := slices.Collect(slices.Chunk(samples, batchSize))
	steps := float64(epochs * len(batches))
	done := 0.0
	for range epochs {
		random.Shuffle(len(batches), func(i, j int) { batches[i], batches[j] = batches[j], batches[i] })
		for _, batch := range batches {
			clear(gradient)
			for i := range batch {
				m.predict(&batch[i], gradient)
			}
			done++
			step := firstStep * (1 + math.Cos(math.Pi*done/steps)) / 2 *
				math.Sqrt(1-math.Pow(beta2, done)) / (1 - math.Pow(beta1, done))
			for i := range m.weights {
				for h := range 2 {
					g := gradient[i][h]/float64(len(batch)) + decay*(m.weights[i][h]-origin[i][h])
					mean[i][h] += (1 - beta1) * (g - mean[i][h])
					variance[i][h] += (1 - beta2) * (g*g - variance[i][h])
					m.weights[i][h] -= step * mean[i][h] / (math.Sqrt(variance[i][h]) + 1e-12)
				}
			}
		}
	}
}
