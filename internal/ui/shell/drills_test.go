package shell

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/event"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/train/drill"
	"grandmastergrid/rules"
)

func openDrill(r *rig, id string) *rig {
	showDrill(r.u.screens, drill.ByID(id))
	r.rest()
	return r
}

func openSquares(r *rig) *rig {
	showSquares(r.u.screens)
	r.rest()
	return r
}

func drillMove(r *rig, move string) {
	r.play("/" + move)
	r.pass(time.Second)
	r.rest()
}

func hintedMove(r *rig) string {
	r.click("hint", "hint", "hint")
	return strings.TrimSuffix(strings.Fields(r.report().Announcement)[1], ".")
}

func finishDrill(r *rig) {
	for r.phase() == play.Player {
		drillMove(r, hintedMove(r))
	}
}

func hangTheQueen(r *rig) { drillMove(r, hangingMove(r)) }

// hangingMove puts a piece where it can be taken.
func hangingMove(r *rig) string {
	p, err := rules.ParseFEN(r.report().FEN)
	want(r, "reading the position", err, nil)
	for _, m := range p.Moves() {
		next, err := p.Play(m)
		want(r, "playing a legal move", err, nil)
		for _, reply := range next.Moves() {
			if reply.To == m.To {
				return m.String()
			}
		}
	}
	r.Fatal("the queen cannot be given away")
	return ""
}

func TestADrillSaysWhenTheWinIsGoneAndIsTakenUpAgain(t *testing.T) {
	r := openDrill(hotseat(t, ""), "queen")
	hangTheQueen(r)
	wantIn(t, "announcement", r.report().Announcement, "The win is gone. The queen hangs")
	r.press(event.Space)
	want(t, "moves", r.moves(), "")
	drillMove(r, hintedMove(r))
	wantNoAllocations(r, func() { frame(r) })
	position := r.report().FEN
	r.quit()

	r = openDrill(launch(t, r.dir).asLeft(), "queen")
	want(t, "position", r.report().FEN, position)
	finishDrill(r)
	wantIn(t, "announcement", r.report().Announcement, "Checkmate.")
	want(t, "stars", r.u.session.Progress.Profile().Drills.Endgames["queen"].Stars, 1)
	r.press(event.Space)
	want(t, "moves", r.moves(), "")
	want(t, "phase", r.phase(), play.Player)
}

// Philidor's tables take seconds, so the first frame all but certainly comes before them.
func TestAnEmptyBoardIsReportedAsEmpty(t *testing.T) {
	r := hotseat(t, "")
	showDrill(r.u.screens, drill.ByID("philidor"))
	r.pass(0)
	want(t, "fault while a drill is set up", brokenInvariant(r), "")
	openSquares(r)
	want(t, "fault among the squares", brokenInvariant(r), "")
	want(t, "position", r.report().FEN, "8/8/8/8/8/8/8/8 w - - 0 1")
}

func TestAPressBeforeADrillsReplyCounts(t *testing.T) {
	r := openDrill(hotseat(t, ""), "rook")
	r.write("/" + hintedMove(r))
	r.send(event.Event{Kind: event.KeyDown, Key: event.Enter})
	want(t, "phase", r.phase(), play.Thinking)
	after := r.shown().After
	king := after.Board().King(after.Turn().Other()).String()
	r.tapAt(r.aim(king))
	want(t, "selected", r.report().Selected, king)
	want(t, "plies", len(r.report().Moves), 2)
}

func TestSquaresAreFoundAgainstTheClock(t *testing.T) {
	r := openSquares(hotseat(t, ""))
	r.click("black", "start")
	want(t, "coordinates hidden", r.u.board.Marks().Unlabelled, true)
	for range 3 {
		_, asked, _ := strings.Cut(r.report().Announcement, "Find ")
		r.tap(asked[:2])
	}
	wantNoAllocations(r, func() { frame(r) })
	r.click("pause")
	r.pass(time.Minute)
	r.press(event.Escape)
	want(t, "still running after the menu", r.has("stop"), true)
	r.pass(30 * time.Second)
	wantIn(t, "announcement", r.report().Announcement, "Your best yet. You got 3 right.")
	want(t, "best", r.u.session.Progress.Profile().Drills.Squares["find-black"], 3)
}

func TestSquaresAreNamedByKeyboard(t *testing.T) {
	r := openSquares(hotseat(t, ""))
	r.click("name", "start")
	for range 20 {
		var column, row int
		question := strings.TrimPrefix(r.report().Announcement, "Right. ")
		_, err := fmt.Sscanf(question, "Column %d from the left, row %d from you.", &column, &row)
		want(t, "reading "+question, err, nil)
		r.write(rules.SquareAt(column-1, row-1).String())
	}
	want(t, "best", r.u.session.Progress.Profile().Drills.Squares["name-white"], 20)
	want(t, "side after typing f", r.u.board.Camera.Side(), rules.White)
}
