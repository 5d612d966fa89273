package progress

import (
	"slices"

	"grandmastergrid/internal/rival"
)

// Against returns how the player stands against a rival.
func (p *Profile) Against(r *rival.Rival) Standing { return p.Rivals[string(r.ID)] }

// Stars returns the stars won from all the rivals.
func (p *Profile) Stars() (stars int) {
	for _, r := range rival.All {
		stars += p.Against(r).Stars()
	}
	return stars
}

// NextRival returns the rival to beat next: the first one stronger than anything that the player has
// beaten. After the last it is the strongest that still has a star to give.
func (p *Profile) NextRival() *rival.Rival {
	next := 0
	for i, r := range rival.All {
		if p.Against(r).Wins > 0 || r.Level < p.bestLevel() {
			next = i + 1
		}
	}
	if next < len(rival.All) {
		return rival.All[next]
	}
	for _, r := range slices.Backward(rival.All) {
		if p.Against(r).Stars() < MostStars {
			return r
		}
	}
	return rival.All[len(rival.All)-1]
}

// bestLevel returns the highest plain level that the player has beaten, or 0.
func (p *Profile) bestLevel() (best int) {
	for i, record := range p.Levels {
		if record.Wins > 0 {
			best = i + 1
		}
	}
	return best
}

// CanFinish reports whether the player has shown that they can turn a won position into a win. Until
// then a rival plays on, so that they get the practice and the pleasure of mating.
func (p *Profile) CanFinish() bool {
	const enough = 3
	return p.Total.Wins >= enough
}
