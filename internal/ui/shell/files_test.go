package shell

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/event"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui/screen/home"
	"grandmastergrid/rules"
)

func TestBareStartResumes(t *testing.T) {
	r := hotseat(t, "", clocked)
	r.play("e4 e5")
	r.pass(7 * time.Second)
	r.quit()

	r = launch(t, r.dir).asLeft()
	r.pass(time.Second)
	want(t, "moves", r.moves(), "e4 e5")
	want(t, "White's clock before any key", r.report().Clocks[0], 53000)
	r.press(event.Tab)
	r.pass(time.Second)
	want(t, "White's clock after one", r.report().Clocks[0], 52000)
	want(t, "notice", r.notice(), "")
}

func TestOldGamesAreKeptAndBlankOnesAreNot(t *testing.T) {
	r := hotseat(t, "")
	r.play("e4")
	r.click("new", "mode-hotseat", "start", "new", "start")
	r.play("d4")
	r.click("undo", "new", "start")
	want(t, "after three new games", r.saved(), "* | e4 *")
	for range 2 {
		r.quit()
		r = launch(t, r.dir).begin(play.Hotseat, "")
	}
	want(t, "after two restarts", r.saved(), "* | e4 *")
	r.press('g')
	r.click("game-1", "resume")
	want(t, "after resuming", r.saved(), "e4 *")
	r.click("new", "mode-hotseat", "start")
	r.paste(annotatedGame)
	want(t, "after a replay", r.saved(), "e4 *")
}

func TestAnotherProgramsGameIsNeverBlank(t *testing.T) {
	r := hotseat(t, "")
	r.play("e4")
	want(t, "saved", r.saved(), "e4 *")
	want(t, "flush", r.library.Flush(), nil)
	r.file("games/planned.pgn", "[White \"Ann\"]\n[Black \"Bob\"]\n\n*\n")
	r.press('g')
	for _, c := range r.report().Controls {
		if strings.HasPrefix(c.Label, "Ann") {
			r.click(c.ID, "resume")
		}
	}
	want(t, "White", r.u.session.Table().Game().Name(rules.White), "Ann")
	r.paste(annotatedGame)
	want(t, "saved", r.saved(), "* | e4 *")
}

func TestFinishedGameSurvivesUndo(t *testing.T) {
	r := hotseat(t, "")
	r.play(foolsMate)
	r.click("undo", "undo", "undo", "undo", "new", "mode-hotseat", "start")
	r.play(foolsMate)
	r.click("undo")
	r.play("d5")
	want(t, "saved", r.saved(), "f3 e5 g4 Qh4# 0-1 | f3 e5 g4 Qh4# 0-1 | f3 e5 g4 d5 *")
}

func TestDeletingTheGameOnTheTable(t *testing.T) {
	r := hotseat(t, "", clocked)
	r.play("e4 e5")
	r.press('g')
	r.click("game-0")
	button, _ := r.control("delete")
	for range 2 {
		r.tapAt(button.Rect.Center())
		r.rest()
	}
	want(t, "saved after a double click", r.saved(), "e4 e5 *")
	closeTo(r, "game")
	r.click("delete", "confirm", "close")
	want(t, "moves", r.moves(), "")
	r.quit()
	want(t, "saved", launch(t, r.dir).asLeft().saved(), "")
}

func closeTo(r *rig, dialog string) {
	for r.dialog() != dialog && r.dialog() != "" {
		r.press(event.Escape)
	}
}

func TestTwoCopies(t *testing.T) {
	first := hotseat(t, "")
	first.play("e4")
	want(t, "flush", first.library.Flush(), nil)
	second := launch(t, first.dir).asLeft()
	want(t, "the second copy's screen", screenOf(second), home.Name)
	second.click("my-games", "game-0", "resume")
	wantIn(t, "resuming", second.notice(), "another window")
	second.click("dismiss", "delete", "confirm")
	wantIn(t, "deleting", second.notice(), "another window")

	first.paste(annotatedGame)
	want(t, "flush", first.library.Flush(), nil)
	second.click("game-0", "resume")
	want(t, "moves once the first copy has let go", second.moves(), "e4")
}

func TestCommentary(t *testing.T) {
	r := hotseat(t, "")
	r.paste(annotatedGame)
	want(t, "at the start", r.note(), "Club night.\nBefore the game.")
	r.click("next")
	wantIn(t, "after a move", r.note(), "explanation.\nInstead: 1. d4 d5 (or 1… Nf6) 2. c4 (A gambit.)")
	r.click("next")
	want(t, "with only a command", r.note(), "")
	r.click("first", "autoplay")
	r.await("the last move", time.Second, r.live)
}

func TestSearchingAFile(t *testing.T) {
	r := hotseat(t, "")
	r.file("club.pgn", "[White \"Ann\"]\n1. d4 *\n"+annotatedGame+"[White \"Bob\"]\n1. c4 e5 2. Ke3 *\n")
	r.press('o')
	r.play("club.pgn")
	r.write("muller")
	r.press(event.Enter)
	want(t, "moves", r.moves(), "e4 e5 Nf3")
	r.click("pause", "file-games")
	want(t, "the search is kept", r.has("entry-0") && !r.has("entry-1"), true)
	r.play("bob")
	want(t, "moves before the fault", r.moves(), "c4 e5")
	wantIn(t, "notice", r.notice(), "Ke3")
}

func TestPositionFiles(t *testing.T) {
	utf16 := "\xff\xfe" + strings.Join(strings.Split(promotionFEN+"\r\n", ""), "\x00") + "\x00"
	for _, content := range []string{promotionFEN, "\ufeff" + promotionFEN + "\n", utf16} {
		r := hotseat(t, "")
		r.send(event.Event{Kind: event.Drop, Path: r.file("position.fen", content)})
		r.rest()
		r.click("start")
		want(t, "position", r.report().FEN, promotionFEN)
	}
}

func TestBadInputLeavesTheGame(t *testing.T) {
	r := hotseat(t, "")
	r.play("e4")
	check := func(what string) {
		r.rest()
		want(t, "a notice for "+what, r.notice() != "", true)
		want(t, "after "+what, r.moves()+r.dialog(), "e4")
		r.click("dismiss")
	}
	for _, text := range []string{"", "hello world", "8/8/8/8/8/8/8/8 w - - 0 1", "1. e5", `[Variant "Crazyhouse"] 1. e4 *`} {
		r.paste(text)
		check("pasting " + text)
	}
	for _, path := range []string{r.dir, filepath.Join(r.dir, "missing.pgn"), r.file("empty.pgn", "")} {
		r.send(event.Event{Kind: event.Drop, Path: path})
		check("dropping " + path)
	}
}

func TestSavingAndCopying(t *testing.T) {
	r := hotseat(t, "")
	r.paste(annotatedGame)
	r.press('c')
	wantIn(t, "copied game", r.clipboard, "1. d4 d5")
	r.send(event.Event{Kind: event.KeyDown, Key: 'c', Ctrl: true, Shift: true})
	want(t, "copied position", r.clipboard, rules.Start().FEN())

	path := r.file("Ann vs. Bob.pgn", "precious")
	content := func() string { return r.read(path) }
	r.press('s')
	r.write("Ann vs. Bob")
	r.press(event.Enter, event.Enter)
	want(t, "file after cancelling", content(), "precious")
	r.press(event.Enter)
	r.click("confirm")
	wantIn(t, "file", content(), "A gambit.")
	want(t, "dialog", r.dialog(), "")

	r.press(event.F12)
	r.u.session.Flush()
	shots := r.find("*.png")
	want(t, "screenshots", len(shots), 1)
}

// BenchmarkOpenMyGames times from the key to the listed games, in a copy that has just started.
func BenchmarkOpenMyGames(b *testing.B) {
	const games = 10000
	r := hotseat(b, "")
	r.play("e4")
	want(b, "flush", r.library.Flush(), nil)
	text := longGame(80)
	for i := range games - 1 {
		r.file(fmt.Sprintf("games/%05d.pgn", i), text)
	}
	r.press('g') // builds the index
	r.quit()
	for b.Loop() {
		b.StopTimer()
		r = launch(b, r.dir).begin(play.Hotseat, "")
		b.StartTimer()
		r.press('g')
		b.StopTimer()
		want(b, "listed", r.has("game-5"), true)
		r.quit()
		b.StartTimer()
	}
}

// BenchmarkFrame shows that a frame's cost does not grow with the game.
func BenchmarkFrame(b *testing.B) {
	for _, plies := range []int{20, 2000} {
		b.Run(fmt.Sprint(plies, " plies"), func(b *testing.B) {
			r := hotseat(b, "")
			r.paste(longGame(plies))
			for b.Loop() {
				r.pass(time.Millisecond)
				r.report()
			}
		})
	}
}

func TestAFileCanBeReplacedWhileAnotherQuestionWasOpen(t *testing.T) {
	r := hotseat(t, "")
	r.play("e4 e5")
	path := r.file("old.pgn", "1. d4 *")
	r.press(event.Left)
	r.click("play-on")
	r.press('s')
	r.write("old.pgn")
	r.click("choose", "confirm")
	r.u.session.Flush()
	wantIn(t, "the file", r.read(path), "1. e4 e5")
	want(t, "dialog", r.dialog(), "")
}
