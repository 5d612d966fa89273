package session

import "math/rand/v2"

// Seed returns another seed at each call. They all follow from the run's own.
func (s *Session) Seed() uint64 {
	s.setUps++
	return rand.NewPCG(s.config.Seed, s.setUps).Uint64()
}
