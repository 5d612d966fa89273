package progress

import (
	"cmp"
	"slices"

	"grandmastergrid/internal/coach"
	"grandmastergrid/rules"
)

// RecentGames is how many reviewed games speak for how the player plays now.
const RecentGames = 20

// Reviewed returns the games that have a review, the oldest first.
func (p *Profile) Reviewed() []Game {
	return slices.DeleteFunc(slices.Clone(p.Games), func(g Game) bool { return g.Review == nil })
}

// FaultCount is how often the player has made one kind of error.
type FaultCount struct {
	Fault coach.Fault
	Count int
}

// Faults returns the kinds of error in the recent games, the commonest first.
func (p *Profile) Faults() []FaultCount {
	counts := map[coach.Fault]int{}
	for _, g := range last(p.Reviewed(), RecentGames) {
		for fault, count := range g.Review.Faults {
			counts[fault] += count
		}
	}
	var faults []FaultCount
	for fault, count := range counts {
		if count > 0 {
			faults = append(faults, FaultCount{fault, count})
		}
	}
	slices.SortFunc(faults, func(a, b FaultCount) int { return cmp.Or(b.Count-a.Count, cmp.Compare(a.Fault, b.Fault)) })
	return faults
}

// OpeningRecord is the player's results in one opening.
type OpeningRecord struct {
	Name string
	Record
}

// Openings returns the openings of the games played with a colour, the most played first.
func (p *Profile) Openings(side rules.Color) []OpeningRecord {
	records := map[string]Record{}
	for _, g := range p.Reviewed() {
		if name := g.Review.Opening; name != "" && g.Side() == side {
			records[name] = records[name].plus(g.Result.record())
		}
	}
	var openings []OpeningRecord
	for name, record := range records {
		openings = append(openings, OpeningRecord{name, record})
	}
	slices.SortFunc(openings, func(a, b OpeningRecord) int { return cmp.Or(b.Games()-a.Games(), cmp.Compare(a.Name, b.Name)) })
	return openings
}
