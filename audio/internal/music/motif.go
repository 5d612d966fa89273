package music

import (
	"math/rand/v2"
	"slices"
)

// A motif is the shape of a phrase. It returns, changed a little each time,
// which makes the melody sound meant rather than random.
type motif []step

type step struct {
	leap int     // degrees of the scale from this note to the next
	gap  float64 // seconds from this note to the next
}

type note struct {
	pitch int
	gap   float64
}

func newMotif(rng *rand.Rand) motif {
	m := make(motif, 3+rng.IntN(3))
	for i := range m {
		m[i] = newStep(rng)
	}
	return m
}

func newStep(rng *rand.Rand) step {
	leaps := [...]int{-2, -1, -1, -1, 1, 1, 2, 3}
	gaps := [...]float64{0.42, 0.42, 0.8, 0.8, 1.25}
	return step{leaps[rng.IntN(len(leaps))], gaps[rng.IntN(len(gaps))]}
}

// develop returns the motif with one step changed, upside down, or forgotten for a new one.
func (m motif) develop(rng *rand.Rand) motif {
	m = slices.Clone(m)
	switch rng.IntN(5) {
	case 0:
		return newMotif(rng)
	case 1:
		for i := range m {
			m[i].leap = -m[i].leap
		}
	default:
		m[rng.IntN(len(m))] = newStep(rng)
	}
	return m
}

func (m motif) length() (seconds float64) {
	for _, s := range m {
		seconds += s.gap
	}
	return seconds
}

// over lays the motif on a scale from one of its middle notes, turning back at either end.
func (m motif) over(rng *rand.Rand, scale []int) []note {
	notes := make([]note, len(m))
	degree := 1 + rng.IntN(len(scale)-2)
	for i, s := range m {
		notes[i] = note{scale[degree], s.gap}
		if to := degree + s.leap; to >= 0 && to < len(scale) {
			degree = to
		} else {
			degree -= s.leap
		}
	}
	return notes
}
