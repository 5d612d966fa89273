package shell

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/ui/screen/home"
	"grandmastergrid/internal/variant"
	"grandmastergrid/models"
	"grandmastergrid/rules"
)

func atHome(t testing.TB, changes ...func(*store.Settings)) *rig {
	return launch(t, t.TempDir(), changes...).asLeft()
}

func screenOf(r *rig) string { return r.u.Summary().Screen }

// isHeld reports whether a game is stopped.
func isHeld(r *rig) bool {
	return screenOf(r) != home.Name && (r.phase() == play.Paused || r.phase() == play.Menu)
}

func newcomer(s *store.Settings) { s.Tips = store.Tips{MoveTip: true, OrbitTip: true, ZoomTip: true} }

func TestHomeLeadsToTheComputerWhateverWasPlayedLast(t *testing.T) {
	r := atHome(t, func(s *store.Settings) {
		s.Mode = play.Hotseat
		s.Variant = variant.League
	})
	report := r.report()
	want(t, "screen, phase and dialog", report.Screen+" "+report.Phase+" "+report.Dialog, "home menu ")
	want(t, "position", report.FEN+report.Result, rules.Start().FEN()+"*")
	want(t, "due", r.u.Due(), time.Time{})
	r.click("new", "start")
	g := r.u.session.Table().Game()
	want(t, "mode", g.Mode, play.Computer)
	want(t, "variant", g.Start.Variant(), variant.Standard)
}

// pawnsOf returns where the pawns stand in the picture.
func pawnsOf(r *rig) (places []string) {
	for _, i := range r.u.Frame().World.Instances {
		if i.Mesh == models.Piece(models.Classic, rules.Pawn) {
			places = append(places, fmt.Sprint(i.Model.Col(3)))
		}
	}
	return places
}

func TestTheCameraFliesDownWithNoCutToPiecesThatKeepStill(t *testing.T) {
	for color, yaw := range map[string]float32{"white": 0, "black": 180} {
		r := atHome(t)
		r.click("new", "color-"+color)
		pawns := pawnsOf(r)
		want(t, "pawns", len(pawns), 16)
		corner := func() draw.Point {
			p := r.u.Frame().World.ViewProjection.Mul4x1([4]float32{4, 0, 4, 1})
			return p.Vec2().Mul(1 / p.W())
		}
		last := corner()
		start, _ := r.control("start")
		r.tapAt(start.Rect.Center())
		frames := 0
		for ; r.u.Moving(); r.pass(10 * time.Millisecond) {
			frames++
			if jump := corner().Sub(last).Len(); jump > .06 {
				t.Fatalf("as %s, the board's corner jumps by %g in frame %d", color, jump, frames)
			}
			last = corner()
			want(t, "pawns keep still", slices.Equal(pawnsOf(r), pawns), true)
		}
		want(t, "it takes about a second", frames > 80, true)
		want(t, "yaw", r.report().Camera.Yaw, yaw)
	}
}

func TestHomeOffersToContinueTheGameThatWasLeft(t *testing.T) {
	r := hotseat(t, "", clocked)
	r.play("e4 d5 exd5")
	before := r.report()
	r.click("pause", "home")
	want(t, "screen and focus", screenOf(r)+" "+r.report().Focus, "home continue")
	want(t, "position", r.report().FEN, before.FEN)
	want(t, "saved", r.saved(), "e4 d5 exd5 *")
	if count := len(r.report().Controls); count > 10 {
		t.Errorf("%d controls", count)
	}
	r.pass(time.Hour)
	r.click("new")
	want(t, "position behind the card", r.report().FEN, rules.Start().FEN())
	r.click("close", "continue")
	want(t, "moves", r.moves(), "e4 d5 exd5")
	want(t, "clocks", [2]int64(r.report().Clocks), [2]int64(before.Clocks))
	want(t, "focus", r.report().Focus, "")

	r.paste(annotatedGame)
	r.click("pause", "home")
	want(t, "offered after a replay", r.has("continue"), true)
	r.click("my-games", "game-0", "delete", "confirm", "close")
	want(t, "offered once deleted", r.has("continue"), false)
}

func TestHomeOffersNoGameThatIsEmptyOrOver(t *testing.T) {
	r := hotseat(t, "")
	r.click("pause", "home")
	want(t, "an empty game offered", r.has("continue"), false)
	want(t, "saved", r.saved(), "")
	r.click("mode-hotseat", "start")
	r.play(foolsMate)
	r.click("view-board", "pause", "home")
	want(t, "a finished game offered", r.has("continue"), false)
}

func TestDeletingTheGameInPlayGoesHome(t *testing.T) {
	r := hotseat(t, "")
	r.play("e4")
	r.click("pause", "my-games", "game-0", "delete", "confirm", "close")
	want(t, "screen and dialog", screenOf(r)+r.dialog(), home.Name)
	want(t, "offered", r.has("continue"), false)
}

func TestHomeHasNoGameToSaveOrCopy(t *testing.T) {
	r := atHome(t)
	r.press('s', 'c')
	want(t, "dialog and clipboard", r.dialog()+r.clipboard, "")
	r.press(event.Escape)
	want(t, "the menu has Quit", r.has("quit"), true)
	want(t, "the menu has Save as or Home", r.has("save-as") || r.has("home"), false)
}

func TestTheEditorFliesDownFromHomeAndBack(t *testing.T) {
	r := atHome(t)
	low := r.report().Camera
	r.press('e')
	want(t, "pitch in the editor", r.report().Camera.Pitch, 54)
	r.click("close")
	want(t, "camera", r.report().Camera, low)
}

func TestTheFirstPageShowsWhatWasChosenUnderMore(t *testing.T) {
	r := atHome(t)
	r.click("new")
	if count := len(r.report().Controls) - len(rival.All); count > 13 {
		t.Errorf("%d controls beside the portraits", count)
	}
	r.click("more", "clock-5+3", "variant-league", "more")
	for _, id := range []string{"clock-5+3", "variant-league"} {
		control, _ := r.control(id)
		wantIn(t, id, control.Label, "chosen")
	}
}

func TestMyGamesShowsEachGamesOwnBoard(t *testing.T) {
	picture := func(moves string) []draw.Quad {
		r := hotseat(t, "")
		r.play(moves)
		r.click("pause", "my-games")
		row, _ := r.control("game-0")
		outside := func(q draw.Quad) bool { return q.Radius != 0 || !row.Rect.Holds(q.Area) || q.Area.W != q.Area.H }
		return slices.DeleteFunc(slices.Clone(r.u.env.Widgets.Quads), outside)
	}
	e4 := picture("e4")
	want(t, "squares", len(e4), 64)
	want(t, "the same game looks the same", slices.Equal(e4, picture("e4")), true)
	want(t, "another game looks the same", slices.Equal(e4, picture("d4")), false)
}

func TestADoubleClickOnPlayOrStartCountsOnce(t *testing.T) {
	r := atHome(t)
	clickTwice := func(id string) draw.Point {
		control, _ := r.control(id)
		at := control.Rect.Center()
		r.tapAt(at)
		r.pass(150 * time.Millisecond)
		r.tapAt(at)
		r.rest()
		return at
	}
	clickTwice("new")
	want(t, "dialog", r.dialog(), "new-game")
	view := r.u.settings.View
	overView := clickTwice("start")
	want(t, "phase", r.phase(), play.Player)
	want(t, "view", r.u.settings.View, view)
	r.tapAt(overView)
	want(t, "a later click there changes the view", r.u.settings.View != view, true)
}

func TestTipsGoWhenDoneAndNeverReturn(t *testing.T) {
	r := atHome(t, newcomer)
	r.click("mode-hotseat", "start")
	wantIn(t, "first tip", r.note(), "Tap a piece")
	r.tap("e2", "e4")
	wantIn(t, "second tip", r.note(), "look around")
	r.dragAt(draw.Point{20, 20}, draw.Point{60, 20}, false)
	wantIn(t, "third tip", r.note(), "zoom")
	r.send(event.Event{Kind: event.Wheel, At: r.aim("e4"), Delta: draw.Point{0, 1}})
	want(t, "note", r.note(), "")
	want(t, "stored", r.stored.Tips, store.Tips{})
}

func TestTipsAreAnnouncedOnceAndCanBeDoneByKeyboard(t *testing.T) {
	r := atHome(t, newcomer)
	r.click("mode-hotseat", "start")
	r.play("e4")
	r.send(event.Event{Kind: event.KeyDown, Key: event.Left, Shift: true})
	wantIn(t, "tip after turning", r.note(), "zoom")
	r.shortcut("+")
	want(t, "note after zooming", r.note(), "")
	want(t, "tips announced", strings.Count(strings.Join(r.said, "\n"), "Tip: "), 3)
}

func TestTipsGoWhenDismissedOrIgnored(t *testing.T) {
	r := atHome(t, newcomer)
	r.click("mode-hotseat", "start", "dismiss-tip")
	r.play("e4 e5")
	wantIn(t, "tip", r.note(), "look around")
	r.play("Nf3")
	wantIn(t, "tip after three moves", r.note(), "zoom")
	r.quit()
	want(t, "stored after the first game", r.stored.Tips, store.Tips{})

	r = atHome(t, newcomer)
	r.click("variant-league", "start")
	r.play("e2e4")
	want(t, "tip in League", r.has("dismiss-tip"), false)
	r.quit()
	want(t, "tips kept for chess", r.stored.MoveTip, true)

	want(t, "tip in a game from the command line", hotseat(t, "", newcomer).note(), "")
}

func TestASteadyFrameAtHomeAllocatesNothing(t *testing.T) {
	r := hotseat(t, "")
	r.play("e4")
	r.click("pause", "home")
	wantNoAllocations(r, func() { frame(r) })
}

func TestHomeNumbersAGameByItsLastMove(t *testing.T) {
	r := hotseat(t, "")
	r.play("e4 e5")
	r.click("pause", "home")
	want(t, "detail", r.u.screens.left.Detail, "Two players, move 1")
}
