package session

import (
	"context"
	"log/slog"
	"math"
	"slices"
	"strings"
	"time"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/coach/openings"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/task"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// Results carries finished games and their reviews into the profiles.
type Results struct {
	// OnReview, unless nil, hears once of the review of each game that has been counted.
	OnReview func(Reviewed)

	progress *progress.Store
	wake     func()
	owed     []owedReview // the first is being worked on
	work     task.Task[coach.Review]
}

// Reviewed is a player's finished game, and the coach's verdicts on it.
type Reviewed struct {
	Profile  string
	Game     *pgn.Game
	Side     rules.Color // the player's
	Verdicts coach.Review
}

// owedReview is a game that was left before its review had finished.
type owedReview struct {
	record *game.Game
	coach  *coach.Coach
}

// enter gives a game of chess that one person plays here to the current profile, unless it has one.
func (r *Results) enter(g *play.Game) {
	if !g.Alone() || g.Start.Variant() != variant.Standard {
		g.Entry = play.Entry{}
		return
	}
	if g.Entry.ID != "" {
		return
	}
	g.Entry.ID = progress.NewID()
	if r.progress.Find(g.Entry.Profile) == nil {
		g.Entry.Profile = r.progress.Profile().ID
	}
	if !g.Usual() {
		g.Entry.Unrated = play.SetUp
	}
	if g.Rival() == nil && plainLevel(g) == 0 {
		g.Entry.Unrate(play.Unranked)
	}
	if g.Clock.Odds() {
		g.Entry.Unrate(play.TimeOdds)
	}
}

// reenter is enter for a stored game. One from before there were profiles belongs to the first.
func (r *Results) reenter(g *play.Game) {
	if g.Entry.ID == "" {
		g.Entry.Profile = r.progress.Profiles()[0].ID
	}
	r.enter(g)
	if p := r.Owner(g); p != nil && slices.Contains(p.Analysed, g.Entry.ID) {
		g.Entry.Unrate(play.Analysed)
	}
}

// plainLevel returns the level of the built-in engine that a game is against, or 0.
func plainLevel(g *play.Game) int {
	if g.Mode != play.Computer || !g.Strength.Ranked() {
		return 0
	}
	return g.Strength.Level
}

// Owner returns the profile that began a game. It is nil if there was none, or that has been deleted.
func (r *Results) Owner(g *play.Game) *progress.Profile { return r.progress.Find(g.Entry.Profile) }

// Count puts a game's result in its profile, if it has ended and has not been counted.
func (r *Results) Count(g *play.Game, now time.Time) {
	p := r.Owner(g)
	if p == nil || !g.Entry.Counts() || !g.Outcome().Over() || p.Game(g.Entry.ID) != nil {
		return
	}
	entry := g.Entry
	if g.Latest().Ply() < 2 {
		entry.Unrate(play.Unplayed)
	}
	finished := progress.Game{
		ID: entry.ID, Ended: now.Truncate(time.Second), Level: plainLevel(g), Black: g.Side == rules.Black,
		Result: resultFor(g.Side, g.Outcome()), Unrated: entry.Unrated,
	}
	if opponent := g.Rival(); opponent != nil {
		finished.Rival = opponent.ID
	}
	r.progress.ChangeProfile(p.ID, func(p *progress.Profile) { p.Count(finished) })
}

func resultFor(side rules.Color, outcome rules.Outcome) progress.Result {
	switch outcome.Result {
	case rules.Win(side):
		return progress.Won
	case rules.Draw:
		return progress.Drawn
	}
	return progress.Lost
}

// Analyse notes that the engine is about to be shown a game, and reports whether that makes a rated game unrated.
func (r *Results) Analyse(record *game.Game) (unrated bool) {
	entry := play.EntryOf(record)
	p := r.progress.Find(entry.Profile)
	if p == nil || entry.Unrated != "" || record.Result != rules.Undecided || record.Unbegun() {
		return false
	}
	if p.Game(entry.ID) != nil || slices.Contains(p.Analysed, entry.ID) {
		return false
	}
	r.progress.ChangeProfile(p.ID, func(p *progress.Profile) { p.NoteAnalysis(entry.ID) })
	return true
}

// unreviewed returns what a profile remembers of a finished game, if that still lacks its review.
func (r *Results) unreviewed(record *game.Game) (*progress.Profile, *progress.Game) {
	entry := play.EntryOf(record)
	p := r.progress.Find(entry.Profile)
	if p == nil || !entry.Counts() || record.Result == rules.Undecided {
		return nil, nil
	}
	counted := p.Game(entry.ID)
	if counted == nil || counted.Review != nil {
		return nil, nil
	}
	return p, counted
}

// Review is where every finished review arrives. It keeps that of a game which a profile has counted.
func (r *Results) Review(record *game.Game, verdicts coach.Review) {
	p, counted := r.unreviewed(record)
	if counted == nil {
		return
	}
	reviewed := Reviewed{Profile: p.ID, Game: record.PGN(), Side: counted.Side(), Verdicts: verdicts}
	summary, moved := reviewed.summary()
	if !moved {
		return
	}
	id := counted.ID
	r.progress.ChangeProfile(p.ID, func(p *progress.Profile) { p.AddReview(id, summary) })
	if r.OnReview != nil {
		r.OnReview(reviewed)
	}
}

// summary reports false if the player made no move.
func (r Reviewed) summary() (progress.Review, bool) {
	accuracy, moved := r.Verdicts.Accuracy(r.Side)
	opening, _ := openings.Load().Last(r.Game) // the review has loaded the book
	family, _, _ := strings.Cut(opening.Name, ":")
	summary := progress.Review{Accuracy: int(math.Round(accuracy)), Opening: family, Faults: map[coach.Fault]int{}}
	for _, ply := range r.Verdicts.Errors(r.Side, coach.Mistake) {
		summary.Faults[r.Verdicts[ply].Fault]++
	}
	return summary, moved
}

// ReviewLater has a counted game reviewed in the background, if it has not been. Otherwise a player
// who always asks for a rematch at once would have no accuracy, and no errors to learn from.
func (r *Results) ReviewLater(record *game.Game, teacher *coach.Coach) {
	if _, counted := r.unreviewed(record); counted != nil && !record.Unbegun() {
		r.owed = append(r.owed, owedReview{record, teacher})
	}
}

// Working reports whether such a review is still to come.
func (r *Results) Working() bool { return len(r.owed) > 0 }

// Update collects such a review, and begins the next.
func (r *Results) Update() {
	if verdicts, done := r.work.Poll(); done {
		r.Review(r.owed[0].record, verdicts)
		r.owed = r.owed[1:]
	}
	if len(r.owed) == 0 || r.work.Running() {
		return
	}
	teacher := r.owed[0].coach
	moves := r.owed[0].record.PGN()
	r.work.Start(r.wake, func(ctx context.Context) coach.Review {
		verdicts, err := teacher.Review(ctx, moves, nil)
		if err != nil {
			slog.Debug("reviewing a game that was left", "error", err)
			return nil
		}
		return verdicts
	})
}

func (r *Results) close() {
	r.work.Stop()
	r.owed = nil
}
