package progress

import (
	"slices"
	"time"

	"grandmastergrid/internal/glicko"
)

const (
	startPuzzleRating = 800
	leastPuzzleRating = 300
	puzzleDeviation   = 100 // how unsure a puzzle's own rating is taken to be

	// The oldest entries of each list make way beyond these.
	mostHistory    = 50
	mostSeen       = 3000
	mostRepeats    = 200
	mostCandidates = 30
)

// repeatIntervals are how long a missed puzzle waits: after the miss, and after each clean answer since.
// One more clean answer retires it.
var repeatIntervals = [...]time.Duration{10 * time.Minute, 20 * time.Hour, 4 * 24 * time.Hour}

// Puzzles is how far a player has come with the puzzles.
type Puzzles struct {
	Glicko  glicko.Rating    `json:"rating,omitzero"`   // zero until a puzzle has been rated
	History []int            `json:"history,omitempty"` // the rating at first, and after each rated puzzle
	Total   Tally            `json:"total,omitzero"`    // of the rated puzzles
	Themes  map[string]Tally `json:"themes,omitempty"`
	Seen    []string         `json:"seen,omitempty"` // the IDs of puzzles that are not rated again

	// Open are the puzzles that have been shown but not judged, by where they were offered.
	Open       map[string]OpenPuzzle `json:"open,omitempty"`
	Repeats    []Repeat              `json:"repeats,omitempty"`
	Candidates []KeptPuzzle          `json:"candidates,omitempty"` // errors in games, with only the opponent's move so far

	Imported bool   `json:"imported,omitempty"` // the player trains on the imported puzzles
	BestRun  int    `json:"best_run,omitempty"`
	Daily    string `json:"daily,omitempty"`  // the date of the last daily puzzle solved, such as 2026-03-14
	Streak   int    `json:"streak,omitempty"` // the days in a row that ended then
}

// Tally counts first tries.
type Tally struct {
	Tried  int `json:"tried"`
	Solved int `json:"solved"`
}

// Share returns the part that was solved, from 0 to 1.
func (t Tally) Share() float64 { return min(max(float64(t.Solved)/float64(max(t.Tried, 1)), 0), 1) }

func (t Tally) with(solved bool) Tally {
	t.Tried++
	if solved {
		t.Solved++
	}
	return t
}

// KeptPuzzle is a whole puzzle, so that it outlives the collection or the game that it came from.
type KeptPuzzle struct {
	ID     string `json:"id"`
	FEN    string `json:"fen"`
	Moves  string `json:"moves"` // as UCI writes them, the opponent's first
	Rating int    `json:"rating,omitempty"`
	Themes string `json:"themes,omitempty"`
	// These are set for an error in one of the player's games.
	Played  string `json:"played,omitempty"` // as UCI writes it
	Against string `json:"against,omitempty"`
}

// OpenPuzzle is a puzzle that waits for its first try.
type OpenPuzzle struct {
	KeptPuzzle
	Hinted bool `json:"hinted,omitempty"`
}

// Repeat is a puzzle that comes back.
type Repeat struct {
	KeptPuzzle
	Due   time.Time `json:"due"`
	Right int       `json:"right,omitempty"` // clean answers in a row
}

// Rating returns the puzzle rating.
func (p *Puzzles) Rating() glicko.Rating {
	if !p.Glicko.Valid() {
		return glicko.New(startPuzzleRating)
	}
	return p.Glicko
}

// Rate counts a first try at a puzzle with a rating.
func (p *Puzzles) Rate(rating int, themes []string, solved bool) {
	if len(p.History) == 0 {
		p.History = []int{p.Rating().Points()}
	}
	result := glicko.Result{Opponent: glicko.Rating{Value: float64(rating), Deviation: puzzleDeviation}}
	if solved {
		result.Score = 1
	}
	p.Glicko = p.Rating().After(result)
	p.Glicko.Value = max(p.Glicko.Value, leastPuzzleRating)
	p.History = appendBounded(p.History, p.Glicko.Points(), mostHistory)
	p.Total = p.Total.with(solved)
	if p.Themes == nil {
		p.Themes = map[string]Tally{}
	}
	for _, theme := range themes {
		p.Themes[theme] = p.Themes[theme].with(solved)
	}
}

// HasSeen reports whether a puzzle has had its first try.
func (p *Puzzles) HasSeen(id string) bool { return slices.Contains(p.Seen, id) }

// See notes that a puzzle has had its first try.
func (p *Puzzles) See(id string) {
	if !p.HasSeen(id) {
		p.Seen = appendBounded(p.Seen, id, mostSeen)
	}
	for place, open := range p.Open {
		if open.ID == id {
			delete(p.Open, place)
		}
	}
}

// Offer notes the puzzle that waits in a place.
func (p *Puzzles) Offer(place string, open OpenPuzzle) {
	if p.Open == nil {
		p.Open = map[string]OpenPuzzle{}
	}
	p.Open[place] = open
}

// Miss brings a puzzle back after the shortest interval.
func (p *Puzzles) Miss(kept KeptPuzzle, now time.Time) { p.Schedule(kept, now.Add(repeatIntervals[0])) }

// Schedule brings a puzzle back at a time, and forgets any clean answers to it.
func (p *Puzzles) Schedule(kept KeptPuzzle, due time.Time) {
	p.Drop(kept.ID)
	p.Repeats = appendBounded(p.Repeats, Repeat{KeptPuzzle: kept, Due: due}, mostRepeats)
}

// Pass counts a clean answer to a puzzle that is due, which then waits longer or is retired.
func (p *Puzzles) Pass(id string, now time.Time) {
	r := p.Repeat(id)
	if r == nil || r.Due.After(now) {
		return
	}
	r.Right = max(r.Right, 0) + 1
	if r.Right <= 0 || r.Right >= len(repeatIntervals) {
		p.Drop(id)
		return
	}
	r.Due = now.Add(repeatIntervals[r.Right])
}

// Drop stops a puzzle from coming back.
func (p *Puzzles) Drop(id string) {
	p.Repeats = slices.DeleteFunc(p.Repeats, func(r Repeat) bool { return r.ID == id })
}

// Repeat returns the entry of a puzzle that comes back, or nil.
func (p *Puzzles) Repeat(id string) *Repeat {
	i := slices.IndexFunc(p.Repeats, func(r Repeat) bool { return r.ID == id })
	if i < 0 {
		return nil
	}
	return &p.Repeats[i]
}

// Due returns how many puzzles have come back, and when the next will, which is zero if none waits.
func (p *Puzzles) Due(now time.Time) (count int, next time.Time) {
	for i := range p.Repeats {
		switch due := p.Repeats[i].Due; {
		case !due.After(now):
			count++
		case next.IsZero() || due.Before(next):
			next = due
		}
	}
	return count, next
}

// Propose notes an error in a game, unless it has been noted before.
func (p *Puzzles) Propose(candidate KeptPuzzle) {
	if !p.HasSeen(candidate.ID) {
		p.See(candidate.ID)
		p.Candidates = appendBounded(p.Candidates, candidate, mostCandidates)
	}
}

// Withdraw removes a candidate, and reports whether it was one.
func (p *Puzzles) Withdraw(id string) bool {
	count := len(p.Candidates)
	p.Candidates = slices.DeleteFunc(p.Candidates, func(k KeptPuzzle) bool { return k.ID == id })
	return len(p.Candidates) < count
}

// SolveDaily counts the daily puzzle of a day.
func (p *Puzzles) SolveDaily(day time.Time) {
	if !p.SolvedDaily(day) {
		p.Streak = p.DailyStreak(day) + 1
		p.Daily = day.Format(time.DateOnly)
	}
}

// SolvedDaily reports whether the last daily puzzle solved is that of a day.
func (p *Puzzles) SolvedDaily(day time.Time) bool { return p.Daily == day.Format(time.DateOnly) }

// DailyStreak returns the days in a row with a solved daily puzzle, up to today or yesterday.
func (p *Puzzles) DailyStreak(today time.Time) int {
	if p.SolvedDaily(today) || p.SolvedDaily(today.AddDate(0, 0, -1)) {
		return max(p.Streak, 1)
	}
	return 0
}

func appendBounded[T any](list []T, item T, most int) []T {
	list = append(list, item)
	return list[max(len(list)-most, 0):]
}
