package shell

import (
	"errors"
	"slices"
	"testing"
	"time"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui/screen/menu"
	"grandmastergrid/rules"
)

func TestCardRemembersItsChoices(t *testing.T) {
	r := launch(t, t.TempDir()).asLeft()
	r.click("new", "more", "level-more", "close")
	want(t, "level after leaving the card", r.stored.Level, 1)
	r.click("new", "color-black", "more", "level-more", "clock-custom", "minutes-less", "increment-more")
	r.fill("name", "Zoe\u0308")
	r.press(event.Enter)
	want(t, "phase", r.phase(), play.Thinking)
	want(t, "yaw", r.report().Camera.Yaw, 180)
	want(t, "stored", [3]string{r.stored.Color, r.stored.Clock, r.stored.Name}, [3]string{"black", "9+1", "Zoë"})
	want(t, "level", r.stored.Level, 2)
}

func TestClocks(t *testing.T) {
	r := hotseat(t, "", clocked)
	clocks := func() [2]int64 { return [2]int64(r.report().Clocks) }
	r.play("e4")
	r.pass(time.Hour)
	r.play("e5")
	want(t, "before anybody has thought", clocks(), [2]int64{60000, 60000})
	r.pass(10 * time.Second)
	r.play("Nf3")
	want(t, "after a move and its scene", clocks(), [2]int64{52000, 60000})

	r.click("pause")
	r.pass(time.Hour)
	r.press(event.Escape)
	want(t, "after a pause", clocks(), [2]int64{52000, 60000})
	r.pass(55 * time.Second)
	want(t, "warned", slices.Contains(r.sounds, cue.LowTime), true)
	want(t, "next frame within a tenth", r.u.Due().Sub(r.now) <= 101*time.Millisecond, true)
	r.pass(5 * time.Second)
	r.rest()
	want(t, "after the flag", r.dialog()+" "+r.report().Result, "game-over 1-0")
	r.click("undo", "undo")
	want(t, "after undo", clocks(), [2]int64{60000, 60000})
}

func TestNothingIsDueAtRest(t *testing.T) {
	r := hotseat(t, "")
	r.play("Nf3 zz")
	r.pass(time.Minute)
	want(t, "due", r.u.Due(), time.Time{})
}

func TestUndoWhileTheComputerThinks(t *testing.T) {
	r := computer(t)
	r.play("e4")
	r.click("undo")
	r.pass(time.Minute)
	want(t, "moves", r.moves(), "")
	r.click("redo")
	r.answer()
	want(t, "plies", len(r.report().Moves), 2)
}

func TestAFailedComputerPausesTheGame(t *testing.T) {
	r := computer(t)
	r.play("e4")
	r.seat <- errors.New("no move")
	r.await("the menu", time.Second, func() bool { return r.dialog() == menu.Name })
	wantIn(t, "notice", r.notice(), "Resume")
	r.click("resume")
	r.answer()
	want(t, "moves", r.moves(), "e4 a5")
}

func TestLookingBackAndPlayingOn(t *testing.T) {
	r := hotseat(t, "")
	r.play("e4 e5 Nf3")
	latest := r.report().FEN
	r.press(event.Home)
	want(t, "first position", r.report().FEN, rules.Start().FEN())
	r.press(event.Escape)
	want(t, "after Esc", r.report().FEN, latest)

	r.click("move-1")
	r.tap("c7", "c5")
	r.click("cancel")
	want(t, "moves after cancelling", r.moves(), "e4 e5 Nf3")
	r.tap("c7", "c5")
	r.click("confirm")
	want(t, "moves", r.moves(), "e4 c5")
	want(t, "saved", r.saved(), "e4 c5 * | e4 e5 Nf3 *")
}

func TestMoveListFollowsTheView(t *testing.T) {
	r := hotseat(t, "")
	r.paste(longGame(300))
	for _, size := range []draw.Point{{1280, 720}, {400, 720}, {720, 400}} {
		r.resize(size, 1)
		want(t, "last move listed", r.has("move-300"), true)
		r.press(event.Home, event.Right)
		want(t, "first move listed", r.has("move-1"), true)
		r.press(event.End)
	}
}

func TestCompactListUsesBothRows(t *testing.T) {
	r := hotseat(t, castlingFEN)
	usual := hotseat(t, "")
	r.play("e4 e5 d4")
	usual.play("e4 e5 d4")
	for _, size := range []draw.Point{{400, 720}, {720, 400}} {
		r.resize(size, 1)
		want(t, "both rows listed", r.has("move-1") && r.has("move-3"), true)
		usual.resize(size, 1)
		want(t, "the opening above one row", usual.has("opening") && usual.has("move-3"), true)
	}
}

func TestResigningAndRematch(t *testing.T) {
	r := hotseat(t, "")
	r.play("e4")
	r.click("pause", "resign")
	r.press(event.Enter)
	want(t, "result after Enter, which cancels", r.report().Result, "*")
	r.click("resign", "confirm", "rematch")
	want(t, "White", r.u.session.Table().Game().Name(rules.White), "Player 2")
	r.click("pause", "draw", "confirm")
	want(t, "score", r.score(), "Player 1  1½ – ½  Player 2")
}

func TestLevelRecord(t *testing.T) {
	r := hotseat(t, "")
	beatComputer(r)
	want(t, "wins", profileOf(r).Level(1).Wins, 1)
	r.click("undo")
	r.play("Qh4")
	want(t, "wins after undoing the mate", profileOf(r).Level(1).Wins, 1)
	r.click("view-board", "previous")
	r.play("Qh4")
	r.click("confirm")
	want(t, "wins after playing on", profileOf(r).Level(1).Wins, 1)

	r.click("next-level", "pause", "resign", "confirm")
	want(t, "level", r.stored.Level, 2)
	want(t, "losses", [2]int{profileOf(r).Level(1).Losses, profileOf(r).Level(2).Losses}, [2]int{0, 1})
	want(t, "next level offered after a loss", r.has("next-level"), false)

	r.paste("1. f3 e5 2. g4 *")
	r.play("Qh4")
	r.click("color-black", "start")
	want(t, "result", r.report().Result, "0-1")
	want(t, "wins after finishing another's game", profileOf(r).Level(2).Wins, 0)
}

func TestIllegibleColourIsRefused(t *testing.T) {
	r := hotseat(t, "")
	r.click("pause", "settings", "tab-colors")
	r.fill("hex", r.u.env.Widgets.Theme.Dark.String())
	want(t, "light squares", r.stored.LightSquare, "")
	wantIn(t, "announcement", r.report().Announcement, "Colour not used: ")
	r.fill("hex", "#ffeedd")
	want(t, "light squares", r.stored.LightSquare, "#ffeedd")
	want(t, "on the board", r.u.env.Widgets.Theme.Light.String(), "#ffeedd")
	r.click("reset-colors")
	want(t, "light squares after a reset", r.stored.LightSquare, "")
}

func TestNoticesTakeTurns(t *testing.T) {
	r := hotseat(t, "")
	r.u.Notify("first")
	r.u.Notify("second")
	r.press('c')
	want(t, "a reply goes first", r.notice(), "The game is copied as PGN.")
	r.click("dismiss")
	want(t, "after dismissing", r.notice(), "First.")
	r.pass(r.u.Due().Sub(r.now))
	want(t, "after a while", r.notice(), "Second.")
}
