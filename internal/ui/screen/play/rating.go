package play

import (
	"strconv"

	"grandmastergrid/internal/memo"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/screen/result"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// nowUnrated ends the first hint of a rated game. A notice would hide the hint.
const nowUnrated = " This game is now unrated."

// rating tells the player what a game means for their profile.
type rating struct {
	env      *ui.Env
	table    *play.Table
	progress *progress.Store
	results  *session.Results

	ownRole memo.Last[ratingRole, string]
}

// tellEntry says what the player might not expect of a game that they are entering.
func (r *rating) tellEntry() {
	g := r.table.Game()
	owner := r.results.Owner(g)
	if owner == nil {
		return
	}
	if owner.ID != r.progress.Profile().ID {
		r.env.Notices.Notify("This game was begun by " + owner.Label() + ", and counts for them")
	}
	if g.Entry.Unrated != "" && g.Entry.Unrated != play.Unranked {
		r.env.Host.Announce("This game is unrated: " + words.Unrated(g.Entry.Unrated) + ".")
	}
}

// ratingRole is all that decides the line under the player's name.
type ratingRole struct {
	side    rules.Color
	unrated play.Unrated
	rating  int // 0 before the first rated game
}

// role is the line under the player's name: the rating at stake, or why none is.
func (r *rating) role(endingSeen bool) string {
	g := r.table.Game()
	owner := r.results.Owner(g)
	if owner == nil || g.Entry.Unrated == play.Unranked {
		return ""
	}
	role := ratingRole{side: g.Side, unrated: g.Entry.Unrated}
	if owner.Rated() {
		role.rating = owner.Rating.Points()
	}
	if counted := owner.Game(g.Entry.ID); counted != nil && !endingSeen {
		role.rating -= counted.Change // the card breaks the news
	}
	return r.ownRole.Of(role, ratingRole.String)
}

func (r ratingRole) String() string {
	if r.unrated != "" {
		return "Unrated: " + words.Unrated(r.unrated)
	}
	if r.rating == 0 {
		return r.side.String()
	}
	return words.Join("  ·  ", r.side.String(), strconv.Itoa(r.rating))
}

// standing is what the finished game has done for the player. It is empty unless the opponent has a rating.
func (r *rating) standing() result.Standing {
	g := r.table.Game()
	owner := r.results.Owner(g)
	opponent := g.Rival()
	if owner == nil || g.Mode != play.Computer || opponent == nil && !g.Strength.Ranked() {
		return result.Standing{}
	}
	standing := result.Standing{Shown: true, Unrated: g.Entry.Unrated}
	if counted := owner.Game(g.Entry.ID); counted != nil && g.Entry.Counts() {
		standing.Unrated = counted.Unrated
		standing.Rating = counted.Rating
		standing.Change = counted.Change
		standing.StarsWon = counted.Stars
	}
	if opponent != nil {
		standing.VersusRival = true
		standing.Rival = owner.Against(opponent)
	} else {
		standing.Level = owner.Level(g.Strength.Level)
	}
	return standing
}
