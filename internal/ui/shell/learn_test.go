package shell

import (
	"testing"
	"time"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/train/lesson"
	"grandmastergrid/internal/ui/screen/newgame"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// atStep opens the step with an ID, of any course.
func atStep(r *rig, id string) *rig {
	for _, rules := range r.u.screens.rulesets {
		for _, step := range rules.Lessons().Steps {
			if step.ID == id {
				lessons{r.u.screens}.show(rules, step)
				r.pass(0)
				return r
			}
		}
	}
	r.Fatalf("there is no step %s", id)
	return nil
}

// awaitReply lets Black make any move that is due.
func awaitReply(r *rig) {
	r.await("Black's move", 100*time.Millisecond, func() bool { return r.phase() != play.Animating })
	r.rest()
}

func starsOf(r *rig, id string) int { return profileOf(r).Lessons.Stars(id) }

func finishLessons(r *rig) {
	atStep(r, "opening/win")
	for _, move := range []string{"e4", "d4", "Qh5"} {
		r.play(move)
		awaitReply(r)
	}
}

func TestANewcomerCollectsAStarAndGoesOn(t *testing.T) {
	r := atHome(t)
	r.click("learn", "learn-next")
	want(t, "screen", screenOf(r), "lesson")
	want(t, "stars", r.u.board.Scene().Layout().Stars, draw.Squares(1)<<square("c6"))

	r.tap("c6")
	wantIn(t, "announcement", r.report().Announcement, "First tap one of your white pieces")
	r.tap("c2", "d3")
	wantIn(t, "announcement", r.report().Announcement, "only in straight lines")
	r.drag("c2", "c6")
	want(t, "stars stored before the scene is over", starsOf(r, "rook/first"), 3)
	r.rest()
	want(t, "stars left", r.u.board.Scene().Layout().Stars, 0)
	want(t, "chimes", heard(r, cue.Star), 1)

	r.press(event.Enter)
	wantIn(t, "announcement", r.report().Announcement, "White: rook b2. Stars: b6, g6.")
	r.click("home", "learn")
	want(t, "the next step", labelOf(r, "learn-next"), "Continue: The rook")
}

func TestAWrongMoveIsPunishedAndThenTakenBack(t *testing.T) {
	r := atStep(atHome(t), "mate/ladder")
	start := r.report().FEN
	r.play("Ra8")
	awaitReply(r)
	want(t, "moves", r.moves(), "Ra8+ Kc7")
	wantIn(t, "announcement", r.report().Announcement, "the king steps away to c7")
	r.tap("e4")
	want(t, "position", r.report().FEN, start)

	r.click("hint")
	want(t, "arrow of the first hint", r.u.board.Marks().Hint, rules.Move{})
	r.click("hint")
	want(t, "arrow", r.u.board.Marks().Hint.String(), "h2h8")
	r.play("Rh8")
	r.rest()
	want(t, "stars after a slip and the answer", starsOf(r, "mate/ladder"), 1)
	want(t, "the black king has fallen", r.u.board.Scene().Layout().Fallen, [2]bool{false, true})

	r.click("again")
	r.play("Rh8")
	want(t, "stars of a clean second go", starsOf(r, "mate/ladder"), 3)
}

func TestNoPressIsLostWhileBlackIsStillToReply(t *testing.T) {
	r := atStep(atHome(t), "tactics/fork")
	r.rest()
	for _, name := range []string{"d5", "c7", "c7", "a8"} {
		at := r.aim(name)
		r.u.Handle(event.Event{Kind: event.Press, At: at})
		r.u.Handle(event.Event{Kind: event.Tap, At: at})
	}
	want(t, "moves", r.moves(), "Nc7+ Kd7 Nxa8")
	want(t, "stars", starsOf(r, "tactics/fork"), 3)
}

func TestTheLessonsEndAtTheFirstRival(t *testing.T) {
	r := atHome(t)
	finishLessons(r)
	want(t, "button", labelOf(r, "next"), "Play Pip")
	r.click("next")
	want(t, "dialog", r.dialog(), newgame.Name)
	r.click("start")
	want(t, "rival", r.u.session.Table().Game().Rival().Name, "Pip")
}

func TestALessonOfLeagueUsesTheShop(t *testing.T) {
	r := atHome(t)
	r.press(event.F1)
	r.click("tab-league", "lessons", "chapter-league-shop")
	r.tap("c3", "d5")
	awaitReply(r)
	r.click("shop")
	r.press(event.Escape)
	want(t, "the shop after Esc", r.has("buy-pawn"), false)
	r.click("shop")
	r.tap("e4")
	want(t, "stars", starsOf(r, "league-shop/earn"), 3)
}

func TestLessonsOpenAtTheFirstStepNotDone(t *testing.T) {
	r := launch(t, t.TempDir())
	profileOf(r).Lessons.Earn("rook/first", 1)
	r.u.BeginLessons(variant.Standard)
	wantIn(t, "announcement", r.report().Announcement, "Round the corner")

	for _, step := range lesson.Chess().Steps {
		profileOf(r).Lessons.Earn(step.ID, 1)
	}
	r.u.BeginLessons(variant.Standard)
	want(t, "dialog once all are done", r.dialog(), "learn")
}

func TestALessonAtRestAllocatesNothing(t *testing.T) {
	for _, id := range []string{"rook/tour", "values/most", "league-dragon/slay"} {
		r := atStep(atHome(t), id)
		r.click("hint")
		r.rest()
		wantNoAllocations(r, func() { frame(r) })
	}
}

func TestTheMapAllocatesNothing(t *testing.T) {
	r := atHome(t)
	r.click("learn")
	for _, tab := range []string{"tab-drills", "tab-league", "tab-standard"} {
		r.click(tab)
		wantNoAllocations(r, func() { frame(r) })
	}
}
