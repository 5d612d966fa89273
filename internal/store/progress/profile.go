// Package progress keeps what each person at this computer has achieved: a rating, a record and stars
// against each rival, and how far they have come in training. It is one versioned file, which any
// number of windows may share.
package progress

import (
	"cmp"
	"time"

	"grandmastergrid/internal/glicko"
	"grandmastergrid/internal/play"
)

// startRating is the guess for a new player, unless their first opponent is rated lower.
const startRating = 1000

// Profile is one person's progress.
type Profile struct {
	ID      string        `json:"id"`
	Name    string        `json:"name,omitempty"` // empty until the player gives one
	Rating  glicko.Rating `json:"rating"`
	RatedAt time.Time     `json:"rated_at,omitzero"` // the end of the last rated game

	Total  Record              `json:"total,omitzero"`   // against anybody
	Levels [play.Levels]Record `json:"levels,omitzero"`  // against the plain levels
	Rivals map[string]Standing `json:"rivals,omitempty"` // by the rival's ID
	Games  []Game              `json:"games,omitempty"`  // the last MostGames, the oldest first
	// Analysed holds the IDs of unfinished games that have been before the engine.
	Analysed []string `json:"analysed,omitempty"`

	Puzzles Puzzles `json:"puzzles,omitzero"`
	Lessons Lessons `json:"lessons,omitzero"`
	Drills  Drills  `json:"drills,omitzero"`
	Tips    Tips    `json:"tips,omitzero"`
}

func newProfile(id, name string) Profile {
	return Profile{ID: id, Name: name, Rating: glicko.New(startRating)}
}

// Label returns what the profile is called on screen.
func (p *Profile) Label() string { return cmp.Or(p.Name, "Player") }

// Rated reports whether the player has finished a rated game. Until then the rating is not shown.
func (p *Profile) Rated() bool { return !p.RatedAt.IsZero() }

// Level returns the record against a plain level, from 1.
func (p *Profile) Level(level int) Record { return p.Levels[level-1] }

// Record counts results.
type Record struct {
	Wins   int `json:"wins,omitempty"`
	Draws  int `json:"draws,omitempty"`
	Losses int `json:"losses,omitempty"`
}

// Games returns the number of results.
func (r Record) Games() int { return r.Wins + r.Draws + r.Losses }

// Score returns the share of the points that were won, from 0 to 1.
func (r Record) Score() float64 {
	return (float64(r.Wins) + float64(r.Draws)/2) / float64(max(r.Games(), 1))
}

// Counts returns the three numbers, in the order in which they are said.
func (r Record) Counts() (wins, draws, losses int) { return r.Wins, r.Draws, r.Losses }

func (r Record) plus(other Record) Record {
	return Record{r.Wins + other.Wins, r.Draws + other.Draws, r.Losses + other.Losses}
}

func (r Record) valid() bool { return min(r.Wins, r.Draws, r.Losses) >= 0 }

// MostStars is how many stars there are to win from a rival.
const MostStars = 3

// Standing is how a player stands against one rival.
type Standing struct {
	Record
	// WonRated says, for White and for Black, whether the player has won with no help.
	WonRated [2]bool `json:"won_rated,omitzero"`
}

// Stars returns one for a win, two for a win with no help, and three for such a win with each colour.
func (s Standing) Stars() int {
	stars := min(s.Wins, 1)
	for _, won := range s.WonRated {
		if won {
			stars++
		}
	}
	return stars
}

// NextStar says what earns the next star, or returns "" once all are won.
func (s Standing) NextStar() string {
	switch {
	case s.Stars() == 0:
		return "Win a game"
	case s.Stars() == 1:
		return "Win with no help"
	case !s.WonRated[0]:
		return "Win as White, no help"
	case !s.WonRated[1]:
		return "Win as Black, no help"
	}
	return ""
}
