package shell

import (
	"slices"
	"testing"
	"time"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/store"
)

const stalemateFEN = "7k/5K2/8/8/8/8/8/1Q6 w - - 0 1"

func battling(r *rig) bool {
	_, _, presence := r.u.board.Scene().Battle()
	return presence > 0
}

func heard(r *rig, kind cue.Kind) (times int) {
	for _, sound := range r.sounds {
		if sound == kind {
			times++
		}
	}
	return times
}

// reachSuspense lets the last move be shown, and returns as the ending begins.
func reachSuspense(r *rig) {
	r.Helper()
	for !r.u.board.Suspense() {
		if !r.u.board.Busy() {
			r.Fatal("the ending has no suspense")
		}
		r.pass(20 * time.Millisecond)
	}
}

// inMateSuspense plays the fool's mate, and returns as its ending begins.
func inMateSuspense(t *testing.T) *rig {
	t.Helper()
	r := hotseat(t, "")
	r.play("f3 e5 g4")
	r.start("Qh4")
	reachSuspense(r)
	return r
}

func trapped(r *rig) bool { return r.u.board.Scene().Layout().Trapped != [2]bool{} }

func TestOnlyAlwaysMakesABattleOfARecapture(t *testing.T) {
	for _, captures := range []store.Captures{store.Highlights, store.Always} {
		r := hotseat(t, "", func(s *store.Settings) { s.SetCaptures(captures) })
		r.play("e4 d5 exd5")
		r.start("Qxd5")
		r.pass(300 * time.Millisecond)
		want(t, "battle with "+string(captures), battling(r), captures == store.Always)
	}
}

func TestABattleIsChargedToNoClock(t *testing.T) {
	r := hotseat(t, "", func(s *store.Settings) { s.Clock = "3+0" })
	r.play("e4 d5")
	r.start("exd5")
	before := r.report().Clocks
	r.pass(time.Second)
	want(t, "battle", battling(r), true)
	for r.u.board.Busy() {
		r.pass(20 * time.Millisecond)
	}
	want(t, "clocks unchanged", slices.Equal(r.report().Clocks, before), true)
}

func TestAKeyEndsABattleAndStillCounts(t *testing.T) {
	for name, c := range map[string]struct {
		press   event.Event
		counted func(*rig) bool
	}{
		"a letter of a move": {event.Event{Kind: event.Text, Rune: 'e'}, func(r *rig) bool { _, typing := r.u.board.Typed(); return typing }},
		"a shortcut":         {event.Event{Kind: event.Text, Rune: 'v'}, func(r *rig) bool { return r.u.settings.View == "low" }},
		"a command":          {event.Event{Kind: event.KeyDown, Key: event.F1}, func(r *rig) bool { return r.dialog() == "help" }},
		"Tab":                {event.Event{Kind: event.KeyDown, Key: event.Tab}, func(r *rig) bool { return r.report().Focus != "" }},
	} {
		r := hotseat(t, "")
		r.play("e4 d5")
		r.start("exd5")
		r.pass(500 * time.Millisecond)
		r.send(c.press)
		want(t, "busy after "+name, r.u.board.Busy(), false)
		want(t, name+" counted", c.counted(r), true)
	}
}

func TestAPressThatEndsAMateIsNotLostToTheCard(t *testing.T) {
	r := inMateSuspense(t)
	r.send(event.Event{Kind: event.KeyDown, Key: event.Left})
	want(t, "ply after Left", r.shown().Ply(), 3)

	r = inMateSuspense(t)
	r.click("undo")
	want(t, "moves after Undo", r.moves(), "f3 e5 g4")

	r = inMateSuspense(t)
	view := r.u.settings.View
	r.click("view")
	want(t, "the view changed", r.u.settings.View != view, true)
	want(t, "dialog after View", r.dialog(), "game-over")
}

func TestTheCardWaitsForADialogToClose(t *testing.T) {
	r := inMateSuspense(t)
	r.click("pause")
	want(t, "dialog", r.dialog(), "pause")
	r.press(event.Escape)
	want(t, "dialog after the menu", r.dialog(), "game-over")
	r.click("view-board")
	want(t, "dialog after the card", r.dialog(), "")
}

func TestAReviewTakesThePlaceOfACardThatIsStillToCome(t *testing.T) {
	r := inMateSuspense(t)
	r.shortcut("h")
	want(t, "dialog", r.dialog(), "review")
	r.press(event.Left, event.Left, event.Escape)
	want(t, "dialog after the review", r.dialog(), "")
}

func TestNothingGivesTheResultAwayDuringTheSuspense(t *testing.T) {
	r := hotseat(t, "")
	r.play("f3 e5 g4")
	r.start("Qh4")
	want(t, "marks of the mate during the move", trapped(r), false)
	reachSuspense(r)
	for r.u.board.Suspense() {
		want(t, "sounds", heard(r, cue.Win)+heard(r, cue.Checkmate), 0)
		want(t, "music in suspense", r.u.Music().Suspense, true)
		want(t, "music's verdict", r.u.Music().Verdict, 0)
		want(t, "lamp", r.u.board.Marks().Lamp.A, 0)
		want(t, "dialog", r.dialog(), "")
		r.pass(20 * time.Millisecond)
	}
	want(t, "music's verdict at the climax", r.u.Music().Verdict, cue.Win)
	want(t, "lamp lit at the climax", r.u.board.Marks().Lamp.A > 0, true)
	r.rest()
	want(t, "sounds", [2]int{heard(r, cue.Checkmate), heard(r, cue.Win)}, [2]int{1, 1})
	want(t, "dialog", r.dialog(), "game-over")
}

func TestAMateSoundsOnceWithReducedMotion(t *testing.T) {
	r := hotseat(t, "", func(s *store.Settings) { s.ReducedMotion = true })
	r.play(foolsMate)
	want(t, "sounds", [2]int{heard(r, cue.Checkmate), heard(r, cue.Win)}, [2]int{1, 1})
}

func TestTheMarksOfAnEndingStayWhereverItIsShown(t *testing.T) {
	for fen, moves := range map[string]string{"": foolsMate, stalemateFEN: "Qg6"} {
		r := hotseat(t, fen)
		r.play(moves)
		want(t, "marked under the card", trapped(r), true)
		r.click("review")
		want(t, "marked in the review", trapped(r), true)
		r.press(event.Escape, event.Left)
		want(t, "marked a move earlier", trapped(r), false)
		r.press(event.Right)
		want(t, "marked on coming back", trapped(r), true)
		r.press('c', 'v', event.End)
		want(t, "screen", r.u.Summary().Screen, "replay")
		want(t, "marked in a replay", trapped(r), true)
	}
}
