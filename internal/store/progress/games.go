package progress

import (
	"maps"
	"slices"
	"time"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/glicko"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/rival"
	"grandmastergrid/rules"
)

const (
	// MostGames is how many games a profile remembers singly. The records count them all.
	MostGames    = 300
	mostAnalysed = 50

	leastRating = 100
	// opponentDeviation is wide because the computer's ratings are estimates.
	opponentDeviation = 100
	// idlePeriod is how long without a rated game counts as one rating period.
	idlePeriod = 24 * time.Hour
)

// Result is how a game ended for the player. Its values are stored.
type Result string

// The results.
const (
	Won   Result = "won"
	Drawn Result = "drawn"
	Lost  Result = "lost"
)

func (r Result) record() Record {
	switch r {
	case Won:
		return Record{Wins: 1}
	case Drawn:
		return Record{Draws: 1}
	}
	return Record{Losses: 1}
}

// Game is what a profile remembers of one finished game.
type Game struct {
	ID      string       `json:"id"`
	Ended   time.Time    `json:"ended"`
	Rival   rival.ID     `json:"rival,omitempty"`
	Level   int          `json:"level,omitempty"` // if the opponent was a plain level
	Black   bool         `json:"black,omitempty"`
	Result  Result       `json:"result"`
	Unrated play.Unrated `json:"unrated,omitempty"`

	// Count works these out.
	Rating int `json:"rating,omitempty"` // after the game, if it was rated
	Change int `json:"change,omitempty"`
	Stars  int `json:"stars,omitempty"` // that it won

	Review *Review `json:"review,omitempty"` // nil until it has been reviewed
}

// Side returns the player's colour.
func (g *Game) Side() rules.Color {
	if g.Black {
		return rules.Black
	}
	return rules.White
}

// Review is what a game's review says of the player.
type Review struct {
	Accuracy int                 `json:"accuracy"`
	Opening  string              `json:"opening,omitempty"` // its family, such as "Sicilian Defense"
	Faults   map[coach.Fault]int `json:"faults,omitempty"`  // mistakes and blunders
}

// Game returns a game that has been counted, or nil.
func (p *Profile) Game(id string) *Game {
	for i := len(p.Games) - 1; i >= 0; i-- {
		if p.Games[i].ID == id {
			return &p.Games[i]
		}
	}
	return nil
}

// Count adds a finished game to the records, the stars and the rating, unless it has been counted.
func (p *Profile) Count(g Game) {
	if p.Game(g.ID) != nil {
		return
	}
	opponent, ranked := g.opponentRating()
	switch {
	case !ranked:
		g.Unrated = play.Unranked
	case g.Unrated == "" && slices.Contains(p.Analysed, g.ID):
		g.Unrated = play.Analysed
	}
	if g.Unrated == "" {
		p.rate(&g, opponent)
	}
	switch {
	case g.Rival != "":
		p.countAgainstRival(&g)
	case ranked:
		p.Levels[g.Level-1] = p.Level(g.Level).plus(g.Result.record())
	}
	p.Total = p.Total.plus(g.Result.record())
	p.Games = last(append(p.Games, g), MostGames)
	p.Analysed = slices.DeleteFunc(p.Analysed, func(id string) bool { return id == g.ID })
}

func (g *Game) opponentRating() (rating int, ranked bool) {
	if r := rival.ByID(g.Rival); r != nil {
		return r.Rating, true
	}
	if g.Level < 1 || g.Level > play.Levels {
		return 0, false
	}
	return engine.EstimatedRating(g.Level), true
}

// rate makes each game a rating period of its own, so that its change can be shown at once.
func (p *Profile) rate(g *Game, opponent int) {
	before := p.Rating
	if p.Rated() {
		before = before.Idle(float64(g.Ended.Sub(p.RatedAt) / idlePeriod))
	} else {
		// Otherwise a beginner's first game against the gentlest rival could cost half of their rating.
		before.Value = min(before.Value, float64(opponent))
	}
	against := glicko.Rating{Value: float64(opponent), Deviation: opponentDeviation}
	p.Rating = before.After(glicko.Result{Opponent: against, Score: g.Result.record().Score()})
	p.Rating.Value = max(p.Rating.Value, leastRating)
	p.RatedAt = g.Ended
	g.Rating = p.Rating.Points()
	g.Change = g.Rating - before.Points()
}

func (p *Profile) countAgainstRival(g *Game) {
	standing := p.Rivals[string(g.Rival)]
	before := standing.Stars()
	standing.Record = standing.plus(g.Result.record())
	if g.Result == Won && g.Unrated == "" {
		standing.WonRated[g.Side()] = true
	}
	g.Stars = standing.Stars() - before
	if p.Rivals == nil {
		p.Rivals = map[string]Standing{}
	}
	p.Rivals[string(g.Rival)] = standing
}

// NoteAnalysis remembers that an unfinished game has been before the engine. That is kept here, since
// the game may be in play in another window, or have been opened from a copy.
func (p *Profile) NoteAnalysis(id string) {
	if !slices.Contains(p.Analysed, id) {
		p.Analysed = last(append(p.Analysed, id), mostAnalysed)
	}
}

// AddReview gives a counted game its review, unless it has one.
func (p *Profile) AddReview(id string, review Review) {
	if g := p.Game(id); g != nil && g.Review == nil {
		review.Faults = maps.Clone(review.Faults)
		g.Review = &review
	}
}

// last returns the end of a list.
func last[T any](list []T, most int) []T { return list[max(0, len(list)-most):] }
