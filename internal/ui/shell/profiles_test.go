package shell

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/store/sharedfile"
	"grandmastergrid/internal/variant"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

func profileOf(r *rig) *progress.Profile { return r.u.session.Progress.Profile() }

func entryOf(r *rig) play.Entry { return r.u.session.Table().Game().Entry }

// beforeMate begins a rated game as Black against a rival, who has just allowed Qh4 mate.
func beforeMate(r *rig, opponent *rival.Rival) {
	setup := play.Setup{Mode: play.Computer, Side: rules.Black, Strength: play.RivalStrength(opponent, 1)}
	tree := play.NewGame(setup, r.now).Tree()
	for _, action := range []variant.Action{"f2f3", "e7e5", "g2g4"} {
		_, err := tree.Add(tree.End().Path(), action)
		want(r, "adding a move", err, nil)
	}
	g := play.Branch(tree, tree.End(), setup, false, r.now)
	g.Entry = play.Entry{}
	r.u.screens.start(g, "")
	r.rest()
}

func beatFirstRival(r *rig) {
	beforeMate(r, rival.All[0])
	r.play("Qh4")
	r.rest()
}

// veteran makes the current profile one with a long name and many games of every kind.
func veteran(r *rig) {
	want(r, "adding a player", r.u.session.Progress.Add("María José Ångström-Čapk"), nil)
	start := r.now
	r.u.session.Progress.Change(func(p *progress.Profile) {
		random := rand.New(rand.NewPCG(1, 2))
		openings := []string{"Italian Game", "Sicilian Defense", "Queen's Gambit Declined", "French Defense"}
		faults := []coach.Fault{coach.Hanging, coach.AllowedPin, coach.AllowedFork, coach.MissedCapture}
		results := []progress.Result{progress.Won, progress.Won, progress.Lost, progress.Lost, progress.Drawn}
		for i := range 400 {
			g := progress.Game{ID: fmt.Sprint(i), Ended: start.Add(time.Duration(i) * 30 * time.Hour), Black: i%2 == 0}
			g.Result = results[random.IntN(len(results))]
			g.Rival = rival.All[i/80+random.IntN(3)].ID
			if i%9 == 0 {
				g.Rival = ""
				g.Level = 1 + i%10
			}
			p.Count(g)
			p.AddReview(g.ID, progress.Review{
				Accuracy: 50 + i/20 + random.IntN(25), Opening: openings[random.IntN(len(openings))],
				Faults: map[coach.Fault]int{faults[random.IntN(len(faults))]: 2},
			})
		}
	})
	r.pass(0)
}

func allSaid(r *rig) string { return strings.Join(r.said, "\n") }

func TestAWinIsRatedOnceAndLeadsToTheNextRival(t *testing.T) {
	r := atHome(t)
	var reviews []session.Reviewed
	r.u.session.Results.OnReview = func(reviewed session.Reviewed) { reviews = append(reviews, reviewed) }
	start := rival.All[0].Rating
	beatFirstRival(r)
	won := profileOf(r).Games[0]
	want(t, "the rating has risen", won.Change > 0 && won.Rating == start+won.Change, true)
	want(t, "stars", profileOf(r).Against(rival.All[0]).Stars(), 2)
	wantIn(t, "announcements", allSaid(r), "You win 2 stars. Next star: win as White")
	want(t, "focus", r.report().Focus, "next-rival")
	want(t, "reviewed", won.Review != nil, true)

	r.click("undo")
	r.press('y')
	want(t, "entry after undo and redo", entryOf(r).Unrated, "")
	r.click("undo")
	r.play("Qh4")
	want(t, "entry after the same mate again", entryOf(r).Unrated, "")
	r.click("undo")
	r.play("d6")
	r.click("undo")
	r.play("Qh4")
	want(t, "entry of a second try", entryOf(r).Unrated, play.SecondTry)
	wantIn(t, "announcements", allSaid(r), "This game is unrated: second try.")
	want(t, "games", profileOf(r).Total.Games(), 1)
	want(t, "reviews", len(reviews), 1)

	r.click("next-rival")
	want(t, "opponent", r.u.session.Table().Game().Rival(), rival.All[1])
	want(t, "rated", r.u.session.Table().Game().Rated(), true)
	r.quit()
	want(t, "rating after a restart", profileOf(launch(t, r.dir).asLeft()).Rating.Points(), won.Rating)
}

func TestTheCardShowsTheRatingAsStoredAfterAnotherWindowsGame(t *testing.T) {
	first := atHome(t)
	second := launch(t, first.dir, func(s *store.Settings) { s.ReducedMotion = true })
	beforeMate(second, rival.All[0])
	second.u.session.Flush()
	beatFirstRival(first)
	first.u.session.Flush()

	// While the file is locked, the card can only open on what this window knew.
	unlock := sharedfile.Lock(filepath.Join(first.dir, "progress.json"))
	second.u.session.Table().Resign(second.now)
	second.await("the card", 50*time.Millisecond, func() bool { return second.dialog() == "game-over" })
	unlock()
	second.u.session.Flush()
	second.pass(0)
	second.rest()

	want(t, "games", len(profileOf(second).Games), 2)
	lost := profileOf(second).Games[1]
	wantIn(t, "announcements", allSaid(second), fmt.Sprintf("Your rating is %d, a change of %s.", lost.Rating, words.Signed(lost.Change)))

	first.u.session.Progress.Refresh()
	first.u.session.Flush()
	first.pass(0)
	want(t, "games in the first window", len(profileOf(first).Games), 2)
	want(t, "the later rating on its card", strings.Contains(allSaid(first), fmt.Sprint("Your rating is ", lost.Rating)), false)
}

func TestHelpUnratesAGameForGood(t *testing.T) {
	for _, c := range []struct {
		reason play.Unrated
		help   func(*rig)
		says   string
	}{
		{play.Hinted, func(r *rig) {
			r.click("hint")
			r.await("the hint", 0, func() bool { return r.note() != "" })
		}, "This game is now unrated"},
		{play.Undone, func(r *rig) { r.press('z', 'y') }, "this game is now unrated"},
		{play.Undone, func(r *rig) {
			r.press(event.Left, event.Left)
			r.click("play-on", "confirm", "pause", "my-games", "game-1", "resume")
		}, "Neither will be rated"},
		{play.Analysed, func(r *rig) { r.press('a'); r.click("pause", "back-to-game") }, "is now unrated"},
		{play.Analysed, func(r *rig) {
			r.click("pause", "home", "my-games", "game-0", "analyse", "pause", "home", "continue")
		}, "is now unrated"},
	} {
		r := atHome(t)
		beforeMate(r, rival.All[0])
		c.help(r)
		wantIn(t, "announcements", allSaid(r), c.says)
		r.quit()

		r = launch(t, r.dir).asLeft()
		before := profileOf(r).Rating
		want(t, "reason", entryOf(r).Unrated, c.reason)
		r.play("Qh4")
		wantIn(t, "announcements", allSaid(r), "You win 1 star. Next star: win with no help.")
		want(t, "rating", profileOf(r).Rating, before)
	}
}

func TestAGamesEventSaysWhetherItIsRated(t *testing.T) {
	r := atHome(t)
	beforeMate(r, rival.All[0])
	want(t, "with no help", r.u.screens.record().Tags.Get("Event"), "Rated game")
	r.quit()
	r = launch(t, r.dir).asLeft()
	r.press('z', 'y')
	want(t, "after an undo", r.u.screens.record().Tags.Get("Event"), "Casual game")
}

func TestNoLevelIsNamedBesideAChosenRival(t *testing.T) {
	r := launch(t, t.TempDir()).asLeft()
	r.click("new", "more", "engine-rival")
	step, _ := r.control("level-more")
	wantIn(t, "with a rival", step.Label, "Or pick a level")
	r.click("level-more")
	step, _ = r.control("level-more")
	wantIn(t, "with a level", step.Label, "2  ·  Beginner")
}

func TestASetUpPositionCountsForNothing(t *testing.T) {
	r := launch(t, t.TempDir()).begin(play.Computer, "7k/8/5K2/8/8/8/6Q1/8 w - - 0 1")
	wantIn(t, "announcements", allSaid(r), "This game is unrated: set-up position.")
	r.play("Qg7")
	want(t, "dialog", r.dialog(), "game-over")
	want(t, "games", profileOf(r).Total.Games(), 0)
}

func TestAGameThatIsLeftAtItsEndIsStillReviewed(t *testing.T) {
	r := atHome(t)
	setup := play.Setup{Mode: play.Computer, Strength: play.RivalStrength(rival.All[0], 1)}
	tree := play.NewGame(setup, r.now).Tree()
	for _, action := range []variant.Action{"e2e4", "e7e5", "d1h5", "g8f6", "a2a3", "f6h5"} {
		_, err := tree.Add(tree.End().Path(), action)
		want(t, "adding a move", err, nil)
	}
	g := play.Branch(tree, tree.End(), setup, false, r.now)
	g.Entry = play.Entry{}
	r.u.screens.start(g, "")
	r.u.session.Table().Resign(r.now)
	r.u.screens.goHome()
	want(t, "losses", profileOf(r).Total.Losses, 1)
	r.await("the review", 0, func() bool { return !r.u.session.Results.Working() })
	want(t, "commonest error", profileOf(r).Faults()[0].Fault, coach.Hanging)
	want(t, "opening", profileOf(r).Openings(rules.White)[0].Name, "King's Pawn Game")
}

func addPlayer(r *rig, name string) {
	r.click("progress", "players", "add-player")
	r.write(name)
	r.press(event.Enter)
}

func TestAGameCountsForWhoeverBeganIt(t *testing.T) {
	r := atHome(t)
	r.click("progress", "rename")
	r.write("Ann")
	r.click("save", "close")
	beforeMate(r, rival.All[0])
	r.click("pause", "home")
	addPlayer(r, " ann")
	want(t, "refusal", r.report().Announcement, "Another player has that name.")
	r.fill("name", "Bob")
	r.press(event.Enter)
	want(t, "dialog and player", r.dialog()+profileOf(r).Name, "Bob")
	r.quit()

	r = launch(t, r.dir).asLeft()
	wantIn(t, "notice", r.notice(), "begun by Ann")
	r.play("Qh4")
	r.click("rematch", "pause", "resign", "confirm")
	people := r.u.session.Progress.Profiles()
	want(t, "Ann's record", people[0].Total, progress.Record{Wins: 1, Losses: 1})
	want(t, "Bob's record", people[1].Total, progress.Record{})

	r.click("pause", "home", "new", "start")
	want(t, "name in a new game", r.u.session.Table().Game().Names[0], "Bob")
}

func TestDeletingAPlayerAsksFirstAndLeavesTheirGamePlayable(t *testing.T) {
	r := atHome(t)
	beforeMate(r, rival.All[0])
	first := profileOf(r).ID
	r.click("pause", "progress", "players", "delete-0")
	r.press(event.Enter)
	want(t, "profile after Enter, which cancels", profileOf(r).ID, first)
	r.click("delete-0", "confirm")
	want(t, "a new profile stands in", profileOf(r).ID != first, true)
	r.click("close", "close", "resume")
	r.play("Qh4")
	want(t, "dialog", r.dialog(), "game-over")
	want(t, "games", profileOf(r).Total.Games(), 0)
}

func TestTheProgressPageSpeaksAndAllocatesNothing(t *testing.T) {
	r := atHome(t)
	veteran(r)
	r.click("progress")
	for _, part := range []string{"Rating ", "Accuracy ", "Commonest error: ", "As Black, ", "Level 1, "} {
		wantIn(t, "announcements", allSaid(r), part)
	}
	r.u.session.Flush()
	r.pass(0)
	wantNoAllocations(r, func() { frame(r) })
}
