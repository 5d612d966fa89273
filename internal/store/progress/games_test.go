package progress

import (
	"fmt"
	"testing"
	"time"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/rival"
	"grandmastergrid/rules"
)

func TestStars(t *testing.T) {
	p := newProfile(firstID, "")
	opponent := rival.All[0]
	for i, step := range []struct {
		game  Game
		stars int
		next  string
	}{
		{Game{Result: Drawn}, 0, "Win a game"},
		{Game{Result: Won, Unrated: play.Hinted}, 1, "Win with no help"},
		{Game{Result: Won}, 2, "Win as Black, no help"},
		{Game{Result: Won}, 2, "Win as Black, no help"},
		{Game{Result: Won, Black: true, Unrated: play.Undone}, 2, "Win as Black, no help"},
		{Game{Result: Won, Black: true}, 3, ""},
	} {
		before := p.Stars()
		step.game.ID = fmt.Sprint(i)
		step.game.Rival = opponent.ID
		p.Count(step.game)
		want(t, "stars", p.Against(opponent).Stars(), step.stars)
		want(t, "stars won", p.Games[i].Stars, step.stars-before)
		want(t, "next star", p.Against(opponent).NextStar(), step.next)
	}
	want(t, "record", p.Against(opponent).Record, Record{Wins: 5, Draws: 1})
}

func TestTheNextRival(t *testing.T) {
	p := newProfile(firstID, "")
	want(t, "at first", p.NextRival(), rival.All[0])
	p.Count(Game{ID: "a", Level: 4, Result: Won})
	want(t, "after a win at level 4", p.NextRival(), rival.ByID("otto"))
	p.Count(Game{ID: "b", Rival: rival.All[7].ID, Result: Won})
	p.Count(Game{ID: "c", Rival: rival.All[10].ID, Result: Lost})
	want(t, "after a win further up", p.NextRival(), rival.All[8])
	strongest := rival.All[len(rival.All)-1]
	p.Count(Game{ID: "d", Rival: strongest.ID, Result: Won})
	want(t, "after the last", p.NextRival(), strongest)
}

func TestOnlyAnUnaidedGameAgainstARatedOpponentMovesTheRating(t *testing.T) {
	p := newProfile(firstID, "")
	start := p.Rating
	p.NoteAnalysis("analysed")
	p.Count(Game{ID: "analysed", Level: 3, Result: Won})
	p.Count(Game{ID: "hinted", Level: 3, Result: Won, Unrated: play.Hinted})
	p.Count(Game{ID: "outside", Result: Won})
	want(t, "rating", p.Rating, start)
	want(t, "reasons", fmt.Sprint(p.Games[0].Unrated, " ", p.Games[2].Unrated), "analysis opponent")
	p.Count(Game{ID: "rated", Ended: noon, Level: 7, Result: Lost})
	want(t, "the rating has fallen by the change", p.Games[3].Change < 0 && p.Rating.Points() == startRating+p.Games[3].Change, true)
}

func TestAFirstRatingStartsNoHigherThanTheOpponent(t *testing.T) {
	for _, opponent := range rival.All {
		p := newProfile(firstID, "")
		p.Count(Game{ID: "first", Ended: noon, Rival: opponent.ID, Result: Lost})
		g := p.Games[0]
		want(t, "start against "+opponent.Name, g.Rating-g.Change, min(opponent.Rating, startRating))
		want(t, "the loss costs under 200", g.Change > -200, true)
	}
}

func TestARatingMovesMoreAfterABreak(t *testing.T) {
	change := func(away time.Duration) int {
		p := newProfile(firstID, "")
		for i := range 30 {
			p.Count(Game{ID: fmt.Sprint(i), Ended: noon, Level: 3, Result: Drawn})
		}
		p.Count(Game{ID: "back", Ended: noon.Add(away), Level: 3, Result: Won})
		return p.Game("back").Change
	}
	want(t, "more after a year", change(365*24*time.Hour) > 2*change(time.Hour), true)
}

func TestThousandsOfGamesStaySmallAndAllCount(t *testing.T) {
	const games = 5000
	d := newDocument()
	p := &d.Profiles[0]
	for i := range games {
		g := Game{ID: NewID(), Ended: noon.Add(time.Duration(i) * time.Hour), Rival: rival.All[i%3].ID, Black: i%2 == 0, Result: Lost}
		p.Count(g)
		faults := map[coach.Fault]int{coach.Hanging: 2, coach.MissedTactic: 1, coach.Positional: 3}
		p.AddReview(g.ID, Review{Accuracy: 70, Opening: "Sicilian Defense", Faults: faults})
	}
	content, err := encode(d)
	must(t, err)
	t.Logf("%d bytes", len(content))
	want(t, "under 100 kB", len(content) < 100_000, true)
	want(t, "losses", p.Total.Losses, games)
	want(t, "rating", p.Rating.Points(), leastRating)
	want(t, "commonest error", p.Faults()[0], FaultCount{coach.Positional, 3 * RecentGames})
	want(t, "openings", p.Openings(rules.Black)[0].Losses, MostGames/2)
}
