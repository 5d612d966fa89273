package shell

import (
	"os"
	"path/filepath"
	"testing"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/store"
)

func TestWritingFeedbackGoesOnAfterAClick(t *testing.T) {
	r := hotseat(t, "")
	r.click("pause", "feedback", "feedback-copy")
	r.write("More")
	r.click("category-idea")
	r.write(" rivals")
	r.click("feedback-copy")
	want(t, "copied", r.clipboard, "Grandmaster Grid feedback (idea)\n\nMore rivals\n")
}

func TestSaveAsGoesBackToTheNameInAnotherFolder(t *testing.T) {
	r := hotseat(t, "")
	folder := filepath.Join(r.dir, "club")
	want(t, "making a folder", os.Mkdir(folder, 0o700), nil)
	r.play("e4")
	r.press('s')
	r.write(folder)
	r.press(event.Enter, event.Enter)
	want(t, "saved under the suggested name", len(r.find("club/*.pgn")), 1)

	r.press('s')
	r.click("up")
	r.write("mine")
	r.press(event.Enter)
	want(t, "saved under a name typed after a click", len(r.find("mine.pgn")), 1)
}

func TestALowWindowShowsWhyAColourIsRefused(t *testing.T) {
	r := hotseat(t, "")
	r.resize(draw.Point{720, 400}, 1)
	r.click("pause", "settings", "tab-colors", "brightness")
	wantIn(t, "notice", r.notice(), "Colour not used: ")
}

func TestOwnColoursLastUntilThePlaceChanges(t *testing.T) {
	r := hotseat(t, "")
	r.click("pause", "settings", "tab-colors")
	r.fill("hex", "#ffeedd")
	r.click("tab-board", "theme-"+r.stored.Theme)
	want(t, "in the same place", r.stored.LightSquare, "#ffeedd")
	r.click("theme-classic")
	want(t, "in another", r.stored.LightSquare, "")
}

func TestTheEditorsControlsStayPutWhenThePositionIsFaulty(t *testing.T) {
	r := hotseat(t, "")
	r.resize(draw.Point{1280, 720}, 1)
	r.press('e')
	before, _ := r.control("turn-black")
	r.click("clear")
	after, _ := r.control("turn-black")
	want(t, "the choice of a side", after.Rect, before.Rect)
}

func TestProgressOpensBeforeAllItsPortraitsAreBuilt(t *testing.T) {
	r := hotseat(t, "", func(s *store.Settings) { s.ReducedMotion = true })
	r.resize(draw.Point{1280, 720}, 1)
	r.click("pause")
	link, _ := r.control("progress")
	r.tapAt(link.Rect.Center())
	want(t, "portraits at first", len(r.u.Frame().Pictures), 3)
	r.rest()
	want(t, "portraits at rest", len(r.u.Frame().Pictures), len(rival.All))
}
