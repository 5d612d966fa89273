package shell

import (
	"testing"
	"time"

	"grandmastergrid/internal/event"
	"grandmastergrid/internal/ui/boardview"
)

func TestTheTrainingScreensShareTheirKeys(t *testing.T) {
	for name, open := range map[string]func(*rig){
		"lesson": func(r *rig) { atStep(r, "rook/first") },
		"puzzle": func(r *rig) { openPuzzles(r) },
		"drill":  func(r *rig) { openDrill(r, "queen") },
	} {
		t.Run(name, func(t *testing.T) {
			r := atHome(t)
			open(r)
			before := r.report().Announcement
			r.shortcut("h")
			want(t, "a hint is announced", r.report().Announcement != before, true)
			r.shortcut("m")
			want(t, "a list opens", r.dialog() == "learn" || r.dialog() == "puzzle-kinds", true)
		})
	}
}

func TestASlowlyTypedMoveCostsALessonNoStar(t *testing.T) {
	r := atStep(atHome(t), "mate/ladder")
	r.click("hint") // the next would show the move
	r.write("h")
	r.pass(boardview.HoldTime)
	r.pass(boardview.HoldTime)
	r.play("2h8")
	want(t, "stars", starsOf(r, "mate/ladder"), 3)
}

func TestADoubledEnterDoesNotHideWhyAWinIsGone(t *testing.T) {
	r := openDrill(atHome(t), "queen")
	r.write("/" + hangingMove(r))
	enter := event.Event{Kind: event.KeyDown, Key: event.Enter}
	r.send(enter, enter)
	r.pass(time.Second)
	want(t, "plies", len(r.report().Moves), 2)
	wantIn(t, "announcement", r.report().Announcement, "The win is gone")
}

func TestEachProfileHasItsOwnDrill(t *testing.T) {
	r := openDrill(atHome(t), "queen")
	drillMove(r, hintedMove(r))
	position := r.report().FEN
	profiles := r.u.session.Progress
	first := profiles.Profile().ID
	want(t, "adding a player", profiles.Add("Bo"), nil)
	r.rest()
	want(t, "the new player's moves", r.moves(), "")
	profiles.Switch(first)
	r.rest()
	want(t, "the first player's position", r.report().FEN, position)
}

func TestAnEmptyBoardHasNoFENToCopy(t *testing.T) {
	r := openPuzzles(atHome(t))
	r.click("mistakes")
	r.send(event.Event{Kind: event.KeyDown, Key: 'c', Ctrl: true, Shift: true})
	wantIn(t, "notice", r.notice(), "The board is empty")
	want(t, "clipboard", r.clipboard, "")
}
