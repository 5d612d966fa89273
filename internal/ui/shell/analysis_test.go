package shell

import (
	"context"
	"os"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/game/gametest"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/ui/explorerview"
	"grandmastergrid/internal/ui/screen/analysis"
	"grandmastergrid/rules"
)

// analyse opens the analysis board, and pastes a game or a position into it unless the text is empty.
func analyse(r *rig, text string) *rig {
	r.Helper()
	r.press('a')
	if text != "" {
		r.paste(text)
	}
	want(r, "screen", screenOf(r), analysis.Name)
	return r
}

// withoutEngine spares the processor in tests that are not about the lines.
func withoutEngine(r *rig) *rig {
	r.click("engine")
	return r
}

func analysisOf(r *rig) *analysis.Screen { return r.u.env.Stack.Bottom().(*analysis.Screen) }

func awaitLines(r *rig) []LineReport {
	r.Helper()
	r.await("the lines", 0, func() bool { return len(analysisOf(r).Lines()) > 0 })
	return r.report().Lines
}

func awaitLimit(r *rig) {
	r.Helper()
	r.await("the search to end", 0, func() bool { return !analysisOf(r).Searching() })
}

// exploreForEver explores a file that takes until it is cancelled to read.
func exploreForEver(r *rig) {
	analyse(r, "")
	endless := func(ctx context.Context, progress func(float32)) (*session.Database, error) {
		progress(.4)
		<-ctx.Done()
		return nil, ctx.Err()
	}
	r.u.screens.analysis.explorer.Explore(&explorerview.Source{Name: "games.pgn", Indexer: endless})
	r.write("o")
	r.pass(time.Second)
}

func withCtrl(r *rig, keys ...event.Key) {
	for _, key := range keys {
		r.send(event.Event{Kind: event.KeyDown, Key: key, Ctrl: true})
		r.rest()
	}
}

func tree(r *rig) string { return gametest.Moves(r, r.u.screens.record()) }

// newest returns the moves, with all their notes, of the first entry in My games.
func newest(r *rig) string {
	r.Helper()
	entries, err := r.library.List()
	if err != nil || len(entries) == 0 {
		r.Fatalf("My games holds %d: %v", len(entries), err)
	}
	g, err := r.library.Load(entries[0].ID)
	if err != nil {
		r.Fatal(err)
	}
	return gametest.Moves(r, g)
}

func labelOf(r *rig, id string) string {
	control, _ := r.control(id)
	return control.Label
}

func TestEveryEditIsSavedAndCanBeUndone(t *testing.T) {
	r := atHome(t)
	r.click("analysis")
	withoutEngine(r)
	want(t, "before the first edit", r.saved(), "")
	for _, step := range []struct {
		do   func()
		want string
	}{
		{func() { r.play("e4"); r.drag("e7", "e5") }, "1. e4 e5 *"},
		{func() { r.press(event.Left); r.play("c5 Nf3") }, "1. e4 e5 (1... c5 2. Nf3) *"},
		{func() { r.shortcut("1") }, "1. e4 e5 (1... c5 2. Nf3 $1) *"},
		{func() { r.shortcut("t"); r.write("Open"); r.pass(time.Second) }, "1. e4 e5 (1... c5 2. Nf3 $1 {Open}) *"},
		{func() { r.write(" it"); r.press(event.Enter) }, "1. e4 e5 (1... c5 2. Nf3 $1 {Open it}) *"},
		{func() { r.shortcut("u") }, "1. e4 e5 (1... c5 2. Nf3 $1) *"},
		{func() { r.click("promote") }, "1. e4 c5 (1... e5) 2. Nf3 $1 *"},
		{func() { r.click("move-2", "delete") }, "1. e4 e5 *"},
		{func() { r.click("undo", "undo") }, "1. e4 e5 (1... c5 2. Nf3 $1) *"},
		{func() { r.press('y') }, "1. e4 c5 (1... e5) 2. Nf3 $1 *"},
	} {
		step.do()
		want(t, "on the board", tree(r), step.want)
		want(t, "in My games", newest(r), step.want)
	}
	want(t, "entries", r.saved(), "e4 c5 Nf3 *")

	r.quit()
	r = launch(t, r.dir).asLeft()
	want(t, "an analysis is not resumed", screenOf(r), "home")
	r.click("my-games", "game-0", "analyse")
	withoutEngine(r).play("d6")
	want(t, "it goes on", r.saved(), "e4 c5 Nf3 d6 *")
}

func TestACommentBeforeAVariationCanBeEdited(t *testing.T) {
	r := withoutEngine(analyse(atHome(t), "1. e4 ({Slower} 1. d4) 1-0"))
	r.click("variation-2", "comment")
	r.write("Solid")
	r.send(event.Event{Kind: event.KeyDown, Key: event.Tab, Shift: true})
	r.write(" is")
	r.press(event.Enter)
	want(t, "both comments", newest(r), "1. e4 ({Slower is} 1. d4 {Solid}) 1-0")
	r.shortcut("u")
	want(t, "undone", newest(r), "1. e4 ({Slower} 1. d4) 1-0")
}

func TestEnterFinishesACommentWithoutChangingIt(t *testing.T) {
	r := withoutEngine(analyse(atHome(t), "1. e4 {Best by test} *"))
	r.click("comment")
	withCtrl(r, 'a')
	r.press(event.Enter)
	want(t, "with all of it chosen", tree(r)+r.report().Dialog, "1. e4 {Best by test} *")
	r.click("comment")
	r.paste(strings.Repeat("a", 5000))
	r.press(event.Enter)
	want(t, "the dialog, with no room for another letter", r.report().Dialog, "")
}

func TestKeysPressedWhileTypingAMoveLeaveTheGameAlone(t *testing.T) {
	r := analyse(atHome(t), "1. e4 e5 *")
	awaitLines(r)
	r.write("Nf")
	r.press(event.Delete, event.Space)
	want(t, "the game", tree(r), "1. e4 e5 *")
}

func TestTheKeysWalkTheTree(t *testing.T) {
	r := withoutEngine(analyse(atHome(t), "1. e4 e5 (1... c5 {Sharp} 2. Nf3 (2. c3 d5) d6) (1... e6) 2. Nf3 Nc6 1-0"))
	at := func(name string) {
		t.Helper()
		want(t, "the move shown", r.shown().Name, name)
	}
	withCtrl(r, event.Right)
	at("e5")
	wantIn(t, "announcement", r.u.Summary().Announcement, "Instead: c5, e6.")
	withCtrl(r, event.Down)
	wantIn(t, "announcement", r.u.Summary().Announcement, "In a variation. Sharp.")
	r.press(event.Right)
	withCtrl(r, event.Down)
	r.press(event.End)
	at("d5")
	withCtrl(r, event.Left, event.Left, event.Up, event.Up)
	at("e6")
	r.press(event.Home, event.End)
	at("Nc6")
	r.click("variation-5")
	at("c3")
	want(t, "walking saves nothing", r.saved(), "")
}

func TestShapesAreDrawnByMouseTouchAndKeyboard(t *testing.T) {
	r := withoutEngine(analyse(atHome(t), "1. e4 {[%csl Gd5]} *"))
	want(t, "marks read", len(r.u.board.Marks().Annotations), 1)
	r.dragAt(r.aim("g8"), r.aim("f6"), true)
	for square, keys := range map[string]event.Event{"a3": {Shift: true}, "b3": {Alt: true}, "c3": {Ctrl: true, Alt: true}} {
		keys.Kind = event.Press
		keys.At = r.aim(square)
		keys.Secondary = true
		r.send(keys, event.Event{Kind: event.Tap, At: keys.At, Secondary: true})
	}
	r.tap("h5")
	r.click("pen", "ink-blue")
	r.drag("d7", "d6")
	r.press(event.Up, event.Enter, event.Up, event.Enter)
	for _, shape := range []string{"Gd5", "Gg8f6", "Ra3", "Bb3", "Yc3", "Bd7d6", "Be2e3"} {
		wantIn(t, "the file", newest(r), shape)
	}
	r.click("clear", "pen")
	r.drag("d7", "d6")
	want(t, "after drawing", newest(r), "1. e4 d6 *")
}

func TestAnOpenedFileIsNeverChanged(t *testing.T) {
	const text = "1. e4 e5 1-0\n"
	r := withoutEngine(analyse(atHome(t), ""))
	path := r.file("game.pgn", text)
	r.send(event.Event{Kind: event.Drop, Path: path})
	r.rest()
	r.press(event.End)
	r.play("Nf3")
	want(t, "the copy", newest(r), "1. e4 e5 (1... e5 2. Nf3) 1-0")
	r.quit()
	kept, err := os.ReadFile(path)
	if err != nil || string(kept) != text {
		t.Errorf("the file holds %q, %v", kept, err)
	}
}

func TestAGameOfMyOwnTakesNotesAndKeepsItsMoves(t *testing.T) {
	r := hotseat(t, "")
	r.play(foolsMate)
	r.click("view-board")
	r.press(event.Left, event.Left, 'a')
	want(t, "the position shown", r.shown().Name, "e5")
	withoutEngine(r).play("e4")
	want(t, "entries", r.saved(), "f3 e5 g4 Qh4# 0-1")
	wantIn(t, "the game", newest(r), "(2. e4)")
	r.shortcut("m")
	want(t, "entries", r.saved(), "f3 e5 e4 * | f3 e5 g4 Qh4# 0-1")
	wantIn(t, "notice", r.notice(), "stays as it was played")
}

func TestAGameInPlayWaitsWhileItIsAnalysed(t *testing.T) {
	r := hotseat(t, "", clocked)
	r.play("e4 e5")
	withoutEngine(analyse(r, "")).play("Qh5")
	r.pass(time.Hour)
	r.click("pause", "back-to-game")
	want(t, "the game", r.moves()+" "+string(r.phase()), "e4 e5 player")
	want(t, "entries", r.saved(), "e4 e5 * | e4 e5 Qh5 *")
}

func TestAReviewBringsItsLinesAndTheMovesTried(t *testing.T) {
	r := hotseat(t, "")
	r.review()
	r.press(event.Left)
	r.play("Nf3")
	r.click("analyse")
	want(t, "the move shown", screenOf(r)+" "+r.shown().Name, "analysis Nf3")
	wantIn(t, "the game", newest(r), "[%grid ")
	want(t, "one entry", strings.Contains(r.saved(), "|"), false)
}

func TestAnalysisIsRefusedWithAReason(t *testing.T) {
	r := hotseat(t, "")
	r.league(crowded)
	r.press('a')
	wantIn(t, "League", r.notice(), "for standard chess")

	r = hotseat(t, "")
	invite(r)
	r.press('a')
	wantIn(t, "online", r.notice(), "during an online game")
	want(t, "screen", r.u.screens.analysing(), false)
}

func TestLinesStreamPlayAndStop(t *testing.T) {
	r := analyse(atHome(t), "r5k1/5ppp/8/8/8/8/5PPP/1R4K1 w - - 0 1")
	want(t, "lines", len(awaitLines(r)), 3)
	want(t, "the arrow", r.u.board.Marks().Annotations[0].Move, analysisOf(r).Lines()[0].Moves[0])
	awaitLimit(r)
	r.pass(time.Second)
	want(t, "nothing is due at the limit", r.u.Due().IsZero() && !r.u.Moving(), true)
	r.click("deeper")
	want(t, "searching deeper", analysisOf(r).Searching(), true)
	r.click("engine-settings")
	want(t, "searching behind a dialog", analysisOf(r).Searching(), false)
	r.click("lines-2", "close")
	awaitLimit(r)

	second := r.report().Lines[1].Moves
	r.click("line-1")
	want(t, "the line played", r.moves(), strings.Join(second[:min(len(second), 8)], " "))
	want(t, "the move shown", r.shown().Name, second[0])
	r.click("undo")
	r.play("Rb7")
	want(t, "Black's best", awaitLines(r)[0].Score, "#-2")
	r.shortcut("u")
	r.play("Rb3 Ra2")
	r.shortcut("x")
	wantIn(t, "the threat", awaitLines(r)[0].Moves[0], "Ra1+")
	r.press(event.Escape)
	awaitLines(r)
	r.press(event.Space)
	want(t, "Space plays the best move", r.shown().Name, "Rb8#")

	screen := analysisOf(r)
	r.click("pause", "home")
	want(t, "searching after leaving", screen.Searching() || r.report().Lines != nil, false)
}

func TestTheEnginesChoicesOutlastTheRun(t *testing.T) {
	r := analyse(atHome(t), "")
	r.click("engine-settings", "lines-2", "engine-built-in", "close", "engine")
	r.quit()
	kept := r.stored
	r = analyse(launch(t, r.dir, func(s *store.Settings) { *s = kept }).asLeft(), "")
	want(t, "the switch", labelOf(r, "engine"), "Engine, off")
	want(t, "the engine", r.u.settings.AnalysisEngine, play.BuiltIn)
	r.click("engine")
	want(t, "lines", len(awaitLines(r)), 2)
}

func TestThereIsNoThreatOnceTheGameHasEnded(t *testing.T) {
	for _, fen := range []string{"7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", "7k/6Q1/6K1/8/8/8/8/8 b - - 0 1"} {
		r := analyse(atHome(t), fen)
		r.shortcut("x")
		wantIn(t, fen, r.notice(), "The game has ended")
		want(t, "Threat can be pressed", r.has("threat"), false)
	}
}

func TestAMissingEngineGivesWayToTheBuiltInOne(t *testing.T) {
	r := launch(t, t.TempDir())
	r.u.BeginAnalysis(nil, rules.White, r.dir+"/missing")
	want(t, "lines", len(awaitLines(r)), 3)
	wantIn(t, "notice", r.notice(), "missing was not found")
}

func TestPlayOnAndSetUpFromAnyMove(t *testing.T) {
	r := withoutEngine(analyse(atHome(t), "1. e4 (1. d4 d5) e5 1-0"))
	r.click("variation-2", "more", "editor")
	r.tap("d4")
	r.click("analyse")
	wantIn(t, "the position set up", r.report().FEN, "8/8/8/8/PPP1PPPP/RNBQKBNR b")

	r.paste("1. e4 (1. d4 d5) e5 1-0")
	r.click("variation-2", "play-on", "start")
	g := r.u.session.Table().Game()
	want(t, "the game", r.moves(), "d4")
	want(t, "Black is the player's", g.Mode == play.Computer && g.Side == rules.Black, true)
}

const clubGames = `[White "Ann"] [Black "Ben"] 1. d4 Nf6 2. c4 e6 3. Nc3 1-0

[White "Ben"] [Black "Ann"] 1. c4 e6 2. d4 Nf6 3. Nf3 1/2-1/2

[White "Cat"] [Black "Ann"] 1. d4 e6 2. c4 Nf6 3. Nf3 0-1
`

func TestTheExplorerFollowsTranspositionsAndFilters(t *testing.T) {
	r := withoutEngine(analyse(atHome(t), ""))
	r.file("club.pgn", clubGames)
	r.click("explorer", "explorer-open", "file-0")
	want(t, "at the start", labelOf(r, "explored-0"), "d4, 2 games: White won 1, drew 0 and lost 1")
	r.click("explored-0")
	r.play("Nf6 c4 e6")
	want(t, "by any order", labelOf(r, "explored-0"), "Nf3, 2 games: White won 0, drew 1 and lost 1")

	r.click("explorer-source", "as-white")
	r.write("ben")
	r.click("done", "explorer-games")
	wantIn(t, "Ben as White", labelOf(r, "explorer-games"), "1 game")
	r.click("explored-0")
	want(t, "his game", r.moves()+" at "+r.shown().Name, "c4 e6 d4 Nf6 Nf3 at Nf6")
}

func TestTheExplorerReadsMyGames(t *testing.T) {
	r := hotseat(t, "")
	r.play(foolsMate)
	r.click("rematch")
	withoutEngine(analyse(r, "")).shortcut("o")
	want(t, "my move", labelOf(r, "explored-0"), "f3, 1 game: White won 0, drew 0 and lost 1")
	reviewed := newest(r)
	r.click("explored-1", "next", "comment", "glyph-6", "done")
	want(t, "no copy is made", r.saved(), "f3 e5 g4 Qh4# 0-1")
	want(t, "the note is in the game itself", newest(r), strings.Replace(reviewed, "1. f3", "1. f3 $6", 1))
}

func TestReadingAFileCanBeCancelled(t *testing.T) {
	r := atHome(t)
	exploreForEver(r)
	r.click("explorer-cancel")
	want(t, "it can be begun again", r.has("explorer-retry"), true)
}

func largeAnalysis(t testing.TB) *rig {
	r := launch(t, t.TempDir())
	r.u.BeginAnalysis(nil, rules.White, "")
	r.u.screens.showAnalysis(analysed{game: gametest.Grow(t, 5000)})
	r.rest()
	return r
}

func frame(r *rig) {
	r.u.Update(r.now)
	r.u.Frame()
	r.u.Summary()
	r.u.Music()
}

func TestASteadyFrameOfAnalysisAllocatesNothing(t *testing.T) {
	r := analyse(atHome(t), annotatedGame+annotatedGame)
	r.click("entry-0", "explorer", "next")
	r.dragAt(r.aim("g8"), r.aim("f6"), true)
	awaitLimit(r)
	if err := r.library.Flush(); err != nil {
		t.Fatal(err)
	}
	corner := draw.Point{2, 2}
	r.send(event.Event{Kind: event.Press, At: corner})
	wantNoAllocations(r, func() {
		r.u.Handle(event.Event{Kind: event.Drag, At: corner, Delta: draw.Point{1, 0}})
		frame(r)
	})
}

// BenchmarkAnalysis times the main thread with 5,000 moves in the tree, and the writing that it leaves to another.
func BenchmarkAnalysis(b *testing.B) {
	r := withoutEngine(largeAnalysis(b))
	r.press(event.End)
	flush := func() {
		if err := r.library.Flush(); err != nil {
			b.Fatal(err)
		}
	}
	edit := func() {
		r.u.Handle(event.Event{Kind: event.Text, Rune: '1'})
		frame(r)
	}
	b.Run("frame", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			frame(r)
		}
	})
	b.Run("step", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			r.u.Handle(event.Event{Kind: event.KeyDown, Key: []event.Key{event.Left, event.Right}[i%2]})
			frame(r)
		}
	})
	b.Run("edit", func(b *testing.B) {
		for b.Loop() {
			edit()
			b.StopTimer()
			flush()
			b.StartTimer()
		}
	})
	b.Run("edit and write", func(b *testing.B) {
		for b.Loop() {
			edit()
			flush()
		}
	})
}

func TestTheCommentOnAGameSettlesAtOnceInALowWindow(t *testing.T) {
	r := hotseat(t, "")
	r.press('a')
	r.click("comment")
	r.resize(draw.Point{720, 400}, 1)
	want(t, "dialog", r.dialog(), "comment")
	want(t, "another layout is needed", r.u.env.Widgets.Stale, false)
}
