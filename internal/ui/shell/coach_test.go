package shell

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/coachview"
	"grandmastergrid/internal/ui/screen/retry"
	"grandmastergrid/internal/ui/screen/review"
	"grandmastergrid/rules"
)

const scholarsMate = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7"

func (r *rig) book() {
	r.u.WarmUp()
	r.await("the book", 0, func() bool { return r.u.screens.openings.Book() != nil })
}

func (r *rig) verdict() *coach.Verdict { return r.u.env.Stack.Top().(*review.Screen).Verdict() }

func (r *rig) solved() bool { return r.u.env.Stack.Top().(*retry.Screen).Solved() }

func (r *rig) review() {
	r.play(scholarsMate)
	r.click("review")
}

func (r *rig) judged() {
	r.await("the verdict", 0, func() bool { return !strings.HasSuffix(r.note(), "…") })
}

func (r *rig) label(id string) string {
	c, _ := r.control(id)
	return c.Label
}

func TestTheOpeningIsNamedWhateverTheOrderOfMoves(t *testing.T) {
	r := hotseat(t, "")
	r.book()
	r.play("Nf3 Nc6 e4 e5 Bb5")
	want(t, "name", r.label("opening"), "Ruy Lopez")
	r.click("opening")
	first, _, _ := strings.Cut(r.label("line-0"), ",")
	want(t, "commonest way on", first, "a6")
	want(t, "arrows", len(r.u.board.Marks().Sketches), 4)
	r.click("line-0")
	want(t, "moves", r.moves(), "Nf3 Nc6 e4 e5 Bb5 a6")
}

func TestAReviewLabelsMovesAndTheGraphLeadsToThem(t *testing.T) {
	r := hotseat(t, "")
	r.review()
	graph, _ := r.control("graph")
	at := graph.Rect.Center()
	at[0] = graph.Rect.X + graph.Rect.W*6/7
	r.tapAt(at)
	r.rest()
	want(t, "ply", r.shown().Ply(), 6)
	v := r.verdict()
	want(t, "label of Nf6", v.Label, coach.Blunder)
	want(t, "arrow", r.u.board.Marks().Hint, v.Best.Move())
	wantIn(t, "announcement", r.report().Announcement, v.Best.SAN[0])
}

func TestAMoveTriedInAReviewLeavesTheGameAlone(t *testing.T) {
	r := hotseat(t, "")
	r.review()
	r.press(event.Left, event.Left)
	inGame := r.report().FEN
	r.tap("g7", "g6")
	r.judged()
	wantIn(t, "position", r.report().FEN, "2n3p1")
	wantIn(t, "note", r.note(), "Trying 3… g6. ")
	wantIn(t, "note", r.note(), "Best play then: 4. Q")
	tried := r.report().FEN
	r.send(event.Event{Kind: event.KeyDown, Key: 'c', Ctrl: true, Shift: true})
	want(t, "copied position", r.clipboard, tried)
	r.play("Qf3")
	r.judged()
	r.press(event.Left)
	want(t, "position after one step back", r.report().FEN, tried)
	r.click("back")
	want(t, "position after going back", r.report().FEN, inGame)
	want(t, "board", r.u.board.Scene().Layout().Board, r.shown().After.Board())
	want(t, "moves", r.moves(), scholarsMate+"#")
}

func TestRetryingAcceptsAnyGoodMove(t *testing.T) {
	r := hotseat(t, "")
	r.review()
	for r.click("retry"); r.shown().Ply() != 5; {
		r.click("retry")
	}
	want(t, "arrow that gives the answer away", r.u.board.Marks().Hint, rules.Move{})
	for move, good := range map[string]bool{"a6": false, "g6": true, "Qe7": true} {
		r.play(move)
		r.judged()
		want(t, move+" solves it", r.solved(), good)
		r.press(event.Left)
	}
	r.click("answer")
	r.judged()
	want(t, "the answer solves it", r.solved(), false)
	wantIn(t, "the answer", r.note(), "The answer is ")
	want(t, "called solved", strings.Contains(r.note(), "Solved"), false)
	r.click("retry")
	want(t, "still retrying after the last", r.u.env.Stack.Has(retry.Name), false)
}

func TestEnterGoesOnFromARetriedMistakeOnlyOnceItIsAnswered(t *testing.T) {
	r := hotseat(t, "")
	r.review()
	for r.click("retry"); r.shown().Ply() != 5; {
		r.click("retry")
	}
	r.play("a6")
	r.judged()
	r.press(event.Enter)
	want(t, "retrying after a bad move", r.u.env.Stack.Has(retry.Name), true)
	r.click("again")
	r.play("g6")
	r.judged()
	r.press(event.Enter)
	want(t, "retrying after the last is solved", r.u.env.Stack.Has(retry.Name), false)
}

func TestAReviewIsSavedWithItsGame(t *testing.T) {
	stored := func(r *rig) (reviewed, all int) {
		entries, err := r.library.List()
		want(t, "listing", err, nil)
		for _, e := range entries {
			g, err := r.library.Load(e.ID)
			want(t, "loading", err, nil)
			if _, ok := coach.Stored(g.PGN()); ok {
				reviewed++
			}
		}
		return reviewed, len(entries)
	}
	for name, reach := range map[string]func(*rig){
		"just played": func(r *rig) { r.play(scholarsMate) },
		"from My games": func(r *rig) {
			r.play(scholarsMate)
			r.press('g')
			r.click("game-0", "replay")
		},
		"pasted": func(r *rig) { r.paste("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0") },
	} {
		r := hotseat(t, "")
		reach(r)
		r.click("review", "close", "review")
		r.u.session.Flush()
		if reviewed, all := stored(r); reviewed != 1 || all != 1 {
			t.Errorf("%s: %d of %d stored games have a review", name, reviewed, all)
		}
	}
}

func TestAPawnTriedInAReviewMayBecomeAnyPiece(t *testing.T) {
	r := hotseat(t, "")
	r.paste(`[FEN "8/P6k/8/8/8/8/8/K6R b - - 0 1"] 1... Kg7 2. Rh2 *`)
	r.click("review")
	r.press(event.Left)
	r.tap("a7", "a8")
	r.click("promote-n")
	wantIn(t, "position", r.report().FEN, "N7/6k1")
}

func TestReviewingAFileLeavesTheUnfinishedGameToReturnTo(t *testing.T) {
	r := hotseat(t, "")
	r.play("e4 c5")
	for range 2 {
		r.paste("1. d4 d5 2. c4 e6 *")
		r.click("review", "close")
		r.u.session.Flush()
	}
	r.quit()
	r = launch(t, r.dir).asLeft()
	want(t, "moves", r.moves(), "e4 c5")
	entries, err := r.library.List()
	want(t, "listing", err, nil)
	want(t, "games stored", len(entries), 2)
}

func TestAReviewEndsWithItsGame(t *testing.T) {
	r := hotseat(t, "")
	r.review()
	r.press('g')
	r.click("game-0", "delete", "confirm")
	want(t, "review open", r.u.env.Stack.Has(coachview.Name), false)
	want(t, "games stored", r.saved(), "")
}

func TestClosingAReviewCancelsIt(t *testing.T) {
	r := hotseat(t, "")
	r.paste(longGame(200))
	r.write("h")
	r.pass(boardview.HoldTime)
	d := r.u.env.Stack.Top()
	want(t, "search running at first", d.Traits().Working, true)
	r.send(event.Event{Kind: event.KeyDown, Key: event.Escape})
	want(t, "search running", d.Traits().Working, false)
	want(t, "phase", r.phase(), play.Over)
}

func TestABrilliantMoveGetsAFlourish(t *testing.T) {
	r := hotseat(t, "")
	r.paste(`[FEN "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16"] 16. Qb8+ Nxb8 17. Rd8# 1-0`)
	r.click("review")
	r.sounds = nil
	r.press(event.Right)
	want(t, "label", r.verdict().Label, coach.Brilliant)
	want(t, "last sound", r.sounds[len(r.sounds)-1], cue.Promote)
}

func TestAHintComesInSteps(t *testing.T) {
	r := hotseat(t, "")
	r.play("e4 e5 Bc4 Nc6 Qh5 Nf6")
	h5, _ := rules.ParseSquare("h5")
	f7, _ := rules.ParseSquare("f7")
	for _, step := range []struct {
		says, button string
		mark         rules.Move
	}{
		{"You have mate in one.", "Show piece", rules.Move{}},
		{"You have mate in one. Move the queen on h5.", "Show move", rules.Move{From: h5, To: rules.NoSquare}},
		{"Qxf7# is checkmate.", "Hint", rules.Move{From: h5, To: f7}},
		{"Qxf7# is checkmate.", "Hint", rules.Move{From: h5, To: f7}},
	} {
		r.click("hint")
		r.await("the hint", 0, func() bool { return r.note() == step.says })
		want(t, "announcement", r.report().Announcement, step.says)
		want(t, "button", r.label("hint"), step.button)
		want(t, "mark", r.u.board.Marks().Hint, step.mark)
		if step.mark.To != f7 {
			r.tap("a2", "a2") // trying another piece keeps the step
		}
	}
}

// reviewAtFork opens a review at a move that allows Nc7+.
func reviewAtFork(r *rig) {
	r.paste(`[FEN "r3k3/pp1b1ppp/8/3N4/8/8/PP3PPP/3R2K1 b - - 0 20"] 20... h6 21. h3 *`)
	r.click("review")
	r.press(event.Home, event.Right)
}

func TestOneTapPlaysWhatPunishesAnErrorAndComesBack(t *testing.T) {
	r := hotseat(t, "")
	reviewAtFork(r)
	inGame := r.report().FEN
	sentence := r.note()
	wantIn(t, "sentence", sentence, "it lets Nc7+ fork the king and rook")
	r.click("why")
	wantIn(t, "position", r.report().FEN, "r3k3/ppNb1pp1")
	want(t, "marks", fmt.Sprint(r.u.board.Marks().Sketches), "[c7e8 e8e8 c7a8 a8a8]")
	want(t, "arrow of the better move", r.u.board.Marks().Hint, rules.Move{})
	want(t, "announcement", r.report().Announcement, "Nc7+ forks the king and rook.")
	r.await("the capture", 100*time.Millisecond, func() bool { return strings.HasPrefix(r.report().FEN, "N") })
	r.await("the game", 100*time.Millisecond, func() bool { return r.report().FEN == inGame })
	want(t, "sentence", r.note(), sentence)
	want(t, "moves", r.moves(), "h6 h3")
}

func TestTheKeysStepThroughWhatAMoveMissed(t *testing.T) {
	r := hotseat(t, "")
	reviewAtFork(r)
	before := r.report().FEN
	r.press(event.Right)
	inGame := r.report().FEN
	r.shortcut("w")
	want(t, "first position", r.report().FEN, before)
	r.press(event.Right)
	r.pass(time.Minute)
	r.pass(time.Minute)
	wantIn(t, "position once the player steps", r.report().FEN, "r3k3/ppNb1pp1")
	r.press(event.Escape)
	want(t, "position", r.report().FEN, inGame)
	want(t, "dialog", r.dialog(), coachview.Name)
}

func TestTheArrowButtonsStepThroughALineAsTheKeysDo(t *testing.T) {
	r := hotseat(t, "")
	reviewAtFork(r)
	r.press(event.Right) // to the last move, where Next is otherwise disabled
	inGame := r.report().FEN
	r.shortcut("w")
	first := r.report().FEN
	r.click("next")
	wantIn(t, "position after Next", r.report().FEN, "r3k3/ppNb1pp1")
	r.click("previous")
	want(t, "position after Previous", r.report().FEN, first)
	r.click("previous")
	want(t, "position before the line's start", r.report().FEN, inGame)
}

func TestAGameThatGoesOnAfterItsReviewShowsNoVerdicts(t *testing.T) {
	for name, goOn := range map[string]func(*rig){
		"after Undo":      func(r *rig) { r.shortcut("u"); r.play("Qf3") },
		"from a position": func(r *rig) { r.press(event.Left); r.play("Qf3"); r.click("confirm") },
	} {
		r := hotseat(t, "")
		r.review()
		r.click("close")
		want(t, "the blunder once reviewed", r.label("move-6"), "Nf6??")
		goOn(r)
		want(t, "the blunder "+name, r.label("move-6"), "Nf6")

		var text strings.Builder
		want(t, "exporting", r.u.screens.record().Export(&text), nil)
		wantIn(t, "the new game "+name, text.String(), "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qf3 *")
	}
}
