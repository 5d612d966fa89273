package shell

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/event"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/session/gamefile"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/train/practice"
	"grandmastergrid/internal/train/puzzle"
	"grandmastergrid/internal/ui/boardview"
)

// White mates with Qe8+ Rxe8 Rxe8#. Qe6 would lose the queen.
const backRankRow = ",2r3k1/p4ppp/8/8/8/8/4QPPP/4R1K1 b - - 0 1,a7a6 e2e8 c8e8 e1e8,"

// Black wins a rook with Nc2+.
const forkRow = "fork1,4k3/6pp/8/8/3n4/8/7P/R3K3 w - - 0 1,h2h3 d4c2 e1d2 c2a1,900,,,,fork short\n"

// backRankPuzzles are alike but for their IDs and ratings.
func backRankPuzzles() puzzle.Set {
	var rows strings.Builder
	for i := range 40 {
		fmt.Fprintf(&rows, "mate%d%s%d,,,,mate mateIn2 backRankMate sacrifice endgame\n", i, backRankRow, 500+25*i)
	}
	set, err := puzzle.ReadAll(strings.NewReader(rows.String()))
	if err != nil {
		panic(err)
	}
	return set
}

func openPuzzles(r *rig) *rig {
	set := backRankPuzzles()
	r.u.screens.puzzles.builtIn = func() puzzle.Set { return set }
	r.u.BeginPuzzles(nil)
	r.rest()
	return r
}

func atPuzzle(t testing.TB) *rig {
	return openPuzzles(launch(t, t.TempDir()))
}

func puzzlePrompt(r *rig) string { return r.u.screens.puzzles.shown().Prompt().String() }

func puzzleProgress(r *rig) *progress.Puzzles { return &r.u.session.Progress.Profile().Puzzles }

func dropFile(r *rig, name, content string) {
	r.send(event.Event{Kind: event.Drop, Path: r.file(name, content)})
	r.rest()
}

// trainAWhile leaves a rating's history, strong and weak themes, and mistakes that are due.
func trainAWhile(r *rig) {
	set, now := backRankPuzzles(), r.now
	r.u.session.Progress.Change(func(p *progress.Profile) {
		for i, missed := range set[:12] {
			p.Puzzles.Rate(1200, []string{"endgame", "mateIn2"}, true)
			p.Puzzles.Rate(900+i, []string{"endgame", "backRankMate"}, false)
			p.Puzzles.Schedule(progress.KeptPuzzle{ID: missed.ID, FEN: missed.FEN, Moves: missed.MovesText(), Played: "e2e6", Against: longName}, now)
		}
	})
	openPuzzles(r)
}

func TestAPuzzleIsSolvedAndExplained(t *testing.T) {
	r := atPuzzle(t)
	want(t, "state", fmt.Sprint(r.report().Screen, " ", r.phase(), " ", r.moves()), "puzzle player a6")
	want(t, "announcement", r.report().Announcement, "Black pawn to a6. White to move. Find the best move. "+
		"White: king g1, queen e2, rook e1, pawns f2, g2, h2. Black: king g8, rook c8, pawns a6, f7, g7, h7.")
	wantNoAllocations(r, func() { r.pass(time.Millisecond) })
	r.play("Qe8")
	want(t, "moves", r.moves(), "a6 Qe8+ Rxe8")
	r.play("Rxe8")
	want(t, "phase", r.phase(), play.Over)
	wantIn(t, "explanation", r.report().Announcement, "Solved. Qe8+ gives up the queen and forces mate in 2")
	wantIn(t, "rating", r.report().Announcement, "Your puzzle rating is up")
	r.press(event.Enter)
	want(t, "the next", fmt.Sprint(r.phase(), " ", r.moves()), "player a6")
}

func TestAWrongMoveIsPunishedAndTakenBack(t *testing.T) {
	r := atPuzzle(t)
	r.write("Qe6")
	r.send(event.Event{Kind: event.KeyDown, Key: event.Enter})
	want(t, "rated before the scene", puzzleProgress(r).Total, progress.Tally{Tried: 1})
	r.await("the punishment", 20*time.Millisecond, func() bool { return r.moves() == "a6 Qe6 fxe6" })
	wantIn(t, "prompt", puzzlePrompt(r), "Qe6 is not good enough")
	r.rest()
	want(t, "taken back", fmt.Sprint(r.phase(), " ", r.moves()), "player a6")
	r.play("h3")
	want(t, "prompt", puzzlePrompt(r), "Try again. h3 is good, but there is better.")
	r.play("Qe8 Rxe8")
	want(t, "tally", puzzleProgress(r).Total, progress.Tally{Tried: 1})
}

func TestNoPressIsLostInAPuzzle(t *testing.T) {
	r := atPuzzle(t)
	for _, name := range strings.Fields("e2 e6 e2 e8 e1 e8") {
		r.tapAt(r.aim(name)) // no time passes
	}
	want(t, "moves", r.moves(), "a6 Qe8+ Rxe8 Rxe8#")
}

func TestPuzzleHintsComeInSteps(t *testing.T) {
	r := atPuzzle(t)
	r.click("hint")
	wantIn(t, "idea", puzzlePrompt(r), "mate in 2")
	wantIn(t, "the price of more", puzzlePrompt(r), "counts as a miss")
	want(t, "rated after the idea", puzzleProgress(r).Total.Tried, 0)
	r.write("h")
	r.pass(boardview.HoldTime)
	r.pass(boardview.HoldTime)
	r.write("3")
	r.press(event.Escape)
	wantIn(t, "after h3, slowly typed", puzzlePrompt(r), "the back rank.")
	want(t, "rated after that", puzzleProgress(r).Total.Tried, 0)
	r.shortcut("h")
	wantIn(t, "piece", puzzlePrompt(r), "Move the queen on e2.")
	want(t, "rated after the piece", puzzleProgress(r).Total, progress.Tally{Tried: 1})
	r.click("hint")
	want(t, "arrow", r.u.board.Marks().Hint.String(), "e2e8")
	r.click("answer")
	want(t, "moves", r.moves(), "a6 Qe8+ Rxe8 Rxe8#")

	next, _ := r.control("next")
	r.tapAt(next.Rect.Center())
	r.await("the next", 0, func() bool { return r.has("answer") })
	r.tapAt(next.Rect.Center())
	want(t, "a double click gives nothing away", r.u.screens.puzzles.shown().Attempt().Missed, false)
}

func TestTheAnalysisBoardLeadsBackToThePuzzle(t *testing.T) {
	r := atPuzzle(t)
	r.play("Qe8")
	r.press('a')
	r.click("confirm")
	want(t, "state", r.report().Screen+" "+r.moves(), "analysis a6 Qe8+ Rxe8")
	want(t, "given up", puzzleProgress(r).Total, progress.Tally{Tried: 1})
	r.click("back-to-puzzle")
	r.play("Rxe8")
	want(t, "state", r.report().Screen+" "+r.moves(), "puzzle a6 Qe8+ Rxe8 Rxe8#")
	r.click("analyse", "back-to-puzzle", "next")
	want(t, "phase", r.phase(), play.Player)
}

func TestTakingAPuzzleElsewhereGivesItUp(t *testing.T) {
	for _, id := range []string{"editor", "save-as", "copy-pgn", "copy-fen"} {
		t.Run(id, func(t *testing.T) {
			r := atPuzzle(t)
			taken := func() bool { return r.clipboard != "" || r.report().Dialog == id }
			r.click("pause", id, "cancel")
			want(t, "taken after Cancel", taken(), false)
			want(t, "tally after Cancel", puzzleProgress(r).Total, progress.Tally{})
			r.click(id, "confirm")
			want(t, "taken", taken(), true)
			want(t, "tally", puzzleProgress(r).Total, progress.Tally{Tried: 1})
		})
	}
}

func TestASolvedPuzzleGoesToTheEditorForNothing(t *testing.T) {
	r := atPuzzle(t)
	r.play("Qe8 Rxe8")
	r.press('e')
	r.click("analyse")
	want(t, "screen", r.report().Screen, "analysis")
	want(t, "tally", puzzleProgress(r).Total, progress.Tally{Tried: 1, Solved: 1})
}

func TestAPuzzleAndAMissSurviveQuitting(t *testing.T) {
	r := atPuzzle(t)
	id := r.u.screens.puzzles.shown().Attempt().Puzzle.ID
	r.quit()
	r = launch(t, r.dir)
	r.u.screens.puzzles.seed = 77
	openPuzzles(r)
	want(t, "puzzle", r.u.screens.puzzles.shown().Attempt().Puzzle.ID, id)
	r.play("h3")
	r.quit()

	r = launch(t, r.dir)
	r.now = r.now.Add(time.Hour)
	openPuzzles(r)
	r.click("mistakes")
	want(t, "puzzle", r.u.screens.puzzles.shown().Attempt().Puzzle.ID, id)
	r.play("Qe8 Rxe8")
	r.click("next")
	want(t, "prompt", puzzlePrompt(r), "Nothing to go over. The next one comes back in a day.")
	want(t, "the board with no puzzle", r.report().FEN, "8/8/8/8/8/8/8/8 w - - 0 1")

	before := puzzleProgress(r).Repeats[0]
	r.click("early")
	r.play("Qe8 Rxe8")
	r.click("next")
	wantIn(t, "prompt", puzzlePrompt(r), "Nothing to go over")
	want(t, "clean answers after an early one", puzzleProgress(r).Repeats[0].Right, before.Right)
}

func TestARunEndsOnTimeAndSleepsMeanwhile(t *testing.T) {
	r := atPuzzle(t)
	r.click("run")
	want(t, "wakes before the first move", r.u.Due().IsZero(), true)
	for range 3 {
		r.play("Qe8 Rxe8")
	}
	r.play("h3")
	want(t, "another puzzle", fmt.Sprint(r.phase(), " ", r.moves()), "player a6")
	r.pass(r.u.Due().Sub(r.now))
	want(t, "sleep", r.u.Due().Sub(r.now), time.Second)
	r.press(event.Escape)
	r.pass(time.Hour)
	r.click("resume")
	want(t, "phase after a pause", r.phase(), play.Player)
	r.pass(practice.RunTime)
	r.press(event.Enter)
	want(t, "prompt", puzzlePrompt(r), "A new best. You solved 3 puzzles.")
	r.click("missed")
	wantIn(t, "prompt", puzzlePrompt(r), "You missed this one before")
}

func TestAPuzzleFileIsImportedOnce(t *testing.T) {
	r := hotseat(t, "")
	r.u.screens.puzzles.builtIn = backRankPuzzles
	content := "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes\n" + forkRow + "bad,8/8,e2e4,900\nworse\n"
	dropFile(r, "bills.csv", "Milk,2")
	want(t, "screen after a file of no puzzles", r.report().Screen, "game")
	dropFile(r, "mine.csv", content)
	wantIn(t, "notice", r.notice(), "Imported 1 puzzle from mine.csv. Skipped 2 bad rows, the first at line 3: ")
	want(t, "state", fmt.Sprint(r.moves(), " ", r.report().Camera.Yaw), "h3 180")

	r.click("dismiss", "modes", "built-in")
	want(t, "built in", r.moves(), "a6")
	dropFile(r, "mine.csv", content)
	want(t, "the same file", r.notice()+r.moves(), "h3")
	dropFile(r, "notes.txt", "Buy milk")
	wantIn(t, "notice", r.notice(), "Could not import notes.txt: it is not a puzzle CSV")
	want(t, "the puzzle stays", r.moves(), "h3")
	dropFile(r, "game.pgn", "1. d4 *")
	want(t, "games still open", r.report().Screen, "replay")
}

func TestACancelledImportChangesNothing(t *testing.T) {
	r := atPuzzle(t)
	// No frame passes, so the import cannot have been collected.
	r.u.screens.puzzles.importFile(gamefile.Text("more.csv", []byte("no puzzles")))
	r.u.Handle(event.Event{Kind: event.KeyDown, Key: event.Escape})
	r.rest()
	want(t, "state", r.notice()+" "+r.moves(), "The import is cancelled. a6")
	want(t, "on the imported puzzles", puzzleProgress(r).Imported, false)
}

func TestAWeakThemeIsTrainedWithATap(t *testing.T) {
	r := launch(t, t.TempDir())
	trainAWhile(r)
	r.click("themes")
	weak, _ := r.control("theme-backRankMate")
	strong, _ := r.control("theme-mateIn2")
	want(t, "the weak one comes first", weak.Rect.Y < strong.Rect.Y, true)
	wantIn(t, "label", weak.Label, "0 of 12 solved")
	r.click("theme-backRankMate")
	r.play("Qe8 Rxe8")
	want(t, "tally", puzzleProgress(r).Themes["backRankMate"], progress.Tally{Tried: 13, Solved: 1})
}

func TestAnErrorInAReviewedGameComesBack(t *testing.T) {
	r := hotseat(t, "")
	r.u.session.Progress.Change(func(p *progress.Profile) { p.Name = "Ada" })
	r.paste(`[White "ada"] [Black "Bo"] 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qd1 Bc5 0-1`)
	r.shortcut("h")
	r.await("the review", 0, func() bool { return len(puzzleProgress(r).Candidates) > 0 })
	openPuzzles(r)
	r.await("the check", 0, func() bool { return len(puzzleProgress(r).Candidates) == 0 })
	r.click("mistakes")
	want(t, "prompt", puzzlePrompt(r), "White to move. Against Bo you played Qd1 here. Find a better move.")
	r.play("Qxf7")
	want(t, "prompt", puzzlePrompt(r), "Solved. Qxf7# gives checkmate, with the bishop on c4 guarding the queen.")
}
