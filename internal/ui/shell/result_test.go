package shell

import (
	"bytes"
	"image"
	"image/gif"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store"
	"grandmastergrid/rules"
)

// trapGame has several captures that matter, and ends in mate.
const trapGame = "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 Bc5 Nxf7 Qe7 Nxh8 d5 exd5 Bg4 O-O Bxd1 Rxd1 Nd4 Nc3 Ng4 d6 Qh4 Nf7 Qxh2 Kf1 Qh1"

// askFriendForRematch makes the rig the host of an online game that it has resigned.
func askFriendForRematch(r *rig) {
	guest := launch(r.TB, r.TempDir()).asLeft()
	guest.paste(invite(r))
	guest.click("join")
	linked(r, "connected")
	r.click("pause", "resign", "confirm")
	r.until("the ending", func() bool { return r.dialog() == "game-over" })
	r.click("rematch")
	r.until("its offer to stand", func() bool { return r.has("decline-rematch") })
}

func resignLeague(r *rig) {
	r.league(pieces("Ke1 Pb2 Pe4 ke8 pd5 pb7"))
	r.play("e4d5 b7b6")
	want(r, "moves", r.moves(), "e4d5 b7b6")
	r.click("pause", "resign", "confirm")
}

// blank stands in for the renderer.
func blank(_ *draw.Frame, size image.Point) *image.RGBA {
	return image.NewRGBA(image.Rectangle{Max: size})
}

// beginReel presses the button, and gives the reel some turns of the loop.
func beginReel(r *rig, turns int) {
	button, _ := r.control("reel")
	r.tapAt(button.Rect.Center())
	for range turns {
		r.u.DrawOffscreen(blank)
		r.pass(100 * time.Millisecond)
	}
}

func finishReel(r *rig) {
	r.await("the reel", 0, func() bool {
		r.u.DrawOffscreen(blank)
		return r.dialog() != "reel"
	})
	r.u.session.Flush()
	r.rest()
}

func reels(r *rig) []string {
	paths, err := filepath.Glob(filepath.Join(r.dir, "*gif*"))
	if err != nil {
		r.Fatal(err)
	}
	return paths
}

func storedReviews(r *rig) (count int) {
	r.u.session.Flush()
	entries, err := r.library.List()
	if err != nil {
		r.Fatal(err)
	}
	for _, e := range entries {
		g, err := r.library.Load(e.ID)
		if err != nil {
			r.Fatal(err)
		}
		if _, ok := coach.Stored(g.PGN()); ok {
			count++
		}
	}
	return count
}

func TestTheCardLeavesTheBoardWhereItWas(t *testing.T) {
	r := hotseat(t, "")
	r.play(foolsMate)
	var underCard []draw.Rect
	for _, w := range windows() {
		r.resize(w.pixels, w.display)
		underCard = append(underCard, r.u.env.Stage)
	}
	r.dragAt(r.u.board.Scene().Locate(rules.SquareAt(3, 3)), draw.Point{10, 10}, false)
	want(t, "dialog after turning the board", r.dialog(), "game-over")
	r.click("view-board")
	for i, w := range windows() {
		r.resize(w.pixels, w.display)
		want(t, "stage", r.u.env.Stage, underCard[i])
	}
}

func TestTheCardsReviewIsStoredAndSharedWithTheReview(t *testing.T) {
	r := hotseat(t, "")
	r.play(scholarsMate)
	r.rest()
	wantIn(t, "announcements", strings.Join(r.said, "\n"), "Accuracy: White ")
	want(t, "reviews stored", storedReviews(r), 1)
	want(t, "first moment", r.label("moment-0"), "3… Nf6, Blunder")

	moment, _ := r.control("moment-0")
	r.tapAt(moment.Rect.Center())
	want(t, "searching again", r.u.env.Stack.Working(), false)
	want(t, "ply", r.shown().Ply(), 6)
	want(t, "label", r.verdict().Label, coach.Blunder)
}

func TestACopyOfAGameJustPlayedHoldsItsReviewOnlyWhileThatIsOpen(t *testing.T) {
	r := hotseat(t, "")
	r.play(scholarsMate)
	r.rest()
	want(t, "reviews stored", storedReviews(r), 1)
	copyKey := event.Event{Kind: event.KeyDown, Key: 'c', Ctrl: true}
	r.send(copyKey)
	wantIn(t, "copy from the card", r.clipboard, "Nf6 4. Qxf7# 1-0")
	want(t, "notes in it", strings.ContainsAny(r.clipboard, "{($"), false)
	r.click("review")
	r.send(copyKey)
	wantIn(t, "copy from the review", r.clipboard, "[%eval ")
}

func TestLookingBackAtAnErrorGivesTheCoachsSentenceBeforeTheBetterLine(t *testing.T) {
	r := hotseat(t, "")
	r.play(scholarsMate)
	r.rest()
	r.press(event.Escape, event.Left)
	sentence, line, _ := strings.Cut(r.note(), "\nInstead: ")
	wantIn(t, "sentence", sentence, "Nf6 is a blunder")
	wantIn(t, "line", line, "3… ")
	want(t, "a comment in the line", strings.Contains(line, "("), false)
}

func TestOnlyASideThatHasMovedHasItsAccuracyAnnounced(t *testing.T) {
	r := hotseat(t, "7k/8/5K2/8/8/8/6Q1/8 w - - 0 1")
	r.play("Qg6")
	r.rest()
	r.click("review")
	said := strings.Join(r.said, "\n")
	wantIn(t, "announcements", said, "Accuracy: White ")
	want(t, "a dash announced", strings.Contains(said, "–"), false)
}

func TestAReviewDoesNotOutliveItsEnding(t *testing.T) {
	r := hotseat(t, "", func(s *store.Settings) { s.ReducedMotion = true })
	r.play("f3 e5 g4")
	r.write("/Qh4")
	r.u.Handle(event.Event{Kind: event.KeyDown, Key: event.Enter})
	r.u.Handle(event.Event{Kind: event.KeyDown, Key: 'z', Ctrl: true})
	r.play("d6 h3")
	r.click("pause", "resign", "confirm")
	r.rest()
	r.click("review")
	want(t, "the move judged last", r.verdict().Played.Move().String(), "h2h3")
}

func TestAGameWithNoReviewHasMomentsFromTheBoard(t *testing.T) {
	r := hotseat(t, "")
	resignLeague(r)
	want(t, "review offered", r.has("review"), false)
	wantIn(t, "last moment", r.label("moment-1"), "Last move")
	wantIn(t, "first moment", r.label("moment-0"), "First blood")
	r.click("moment-0")
	want(t, "dialog", r.dialog(), "")
	want(t, "live", r.live(), false)
}

func TestTheCardAllocatesNothing(t *testing.T) {
	r := hotseat(t, "")
	r.play(scholarsMate)
	r.rest()
	wantNoAllocations(r, func() { frame(r) })
}

func TestCapturesAreQuickOnline(t *testing.T) {
	host, guest := pair(t)
	host.play("e4")
	sees(guest, "e4")
	guest.play("d5")
	sees(host, "e4 d5")
	host.start("exd5")
	host.pass(300 * time.Millisecond)
	want(t, "battle", battling(host), false)
}

func TestAReelIsSavedFromTheCardAndFromMenus(t *testing.T) {
	for name, c := range map[string]struct {
		reach func(*rig)
		after string
	}{
		"card":       {func(r *rig) { r.play(foolsMate) }, "game-over"},
		"League":     {func(r *rig) { resignLeague(r); r.click("pause") }, ""},
		"unfinished": {func(r *rig) { r.paste("1. e4 *"); r.click("pause") }, ""},
	} {
		r := hotseat(t, "")
		c.reach(r)
		beginReel(r, 1)
		finishReel(r)
		want(t, "dialog after "+name, r.dialog(), c.after)
		want(t, "files", len(reels(r)), 1)
		wantIn(t, "notice", r.notice(), "Reel saved as "+reels(r)[0])
		file, err := os.ReadFile(reels(r)[0])
		if err == nil {
			_, err = gif.DecodeAll(bytes.NewReader(file))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestACancelledReelLeavesNoFile(t *testing.T) {
	r := hotseat(t, "")
	r.play(foolsMate)
	beginReel(r, 5)
	r.press(event.Escape)
	finishReel(r)
	want(t, "dialog", r.dialog(), "game-over")
	want(t, "files", len(reels(r)), 0)
}

func TestAReelThatCannotBeWrittenGivesANoticeAndNoFile(t *testing.T) {
	r := launch(t, t.TempDir()).begin(play.Hotseat, "")
	r.play(foolsMate)
	beginReel(r, 1)
	taken := r.file("grandmaster-grid-"+r.now.Format("2006-01-02-150405.000")+".gif", "another file")
	finishReel(r)
	wantIn(t, "notice", r.notice(), "Could not save the reel")
	content, err := os.ReadFile(taken)
	if err != nil {
		t.Fatal(err)
	}
	want(t, "the file in the way", string(content), "another file")
	want(t, "files", len(reels(r)), 1)
}
