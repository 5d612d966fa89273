package shell

import (
	"slices"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/screen/editor"
	"grandmastergrid/rules"
)

func TestSelection(t *testing.T) {
	for _, c := range []struct{ name, taps, selected, targets, moves string }{
		{"own piece", "g1", "g1", "f3 h3", ""},
		{"opponent's piece", "e7", "", "", ""},
		{"piece with no move", "a1", "", "", ""},
		{"switch", "g1 e2", "e2", "e3 e4", ""},
		{"same piece again", "g1 g1", "", "", ""},
		{"elsewhere", "g1 b6", "", "", ""},
		{"target", "g1 f3", "", "", "Nf3"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := hotseat(t, "")
			r.tap(strings.Fields(c.taps)...)
			want(t, "selected", r.report().Selected, c.selected)
			want(t, "targets", strings.Join(r.report().Targets, " "), c.targets)
			want(t, "moves", r.moves(), c.moves)
		})
	}
}

func TestDragging(t *testing.T) {
	r := hotseat(t, "")
	r.drag("e2", "e6")
	want(t, "after an illegal drop", r.moves()+r.report().Selected, "")
	want(t, "refusal heard", slices.Contains(r.sounds, cue.Refused), true)
	want(t, "yaw after dragging a piece", r.report().Camera.Yaw, 0)
	r.drag("e2", "e4")
	want(t, "moves", r.moves(), "e4")
	want(t, "yaw for Black", r.report().Camera.Yaw, 180)

	r.tap("d7")
	r.drag("a5", "d5")
	want(t, "moves after a drag from an empty square", r.moves(), "e4")
	want(t, "orbited", r.report().Camera.Yaw != 180, true)
}

func TestCastling(t *testing.T) {
	for to, move := range map[string]string{"g1": "O-O", "h1": "O-O", "c1": "O-O-O", "a1": "O-O-O"} {
		tapped := hotseat(t, castlingFEN)
		dragged := hotseat(t, castlingFEN)
		tapped.tap("e1", to)
		dragged.drag("e1", to)
		want(t, "tapping "+to, tapped.moves(), move)
		want(t, "dragging to "+to, dragged.moves(), move)
	}
	r := hotseat(t, strings.Replace(castlingFEN, "KQkq", "-", 1))
	r.tap("e1", "h1")
	want(t, "with no right to castle", r.moves()+r.report().Selected, "h1")
}

func TestPromotion(t *testing.T) {
	r := hotseat(t, promotionFEN)
	r.tap("a7", "a8")
	r.press(event.Escape)
	want(t, "phase after Esc", r.phase(), play.Player)
	r.tap("a7", "a8")
	r.click("promote-r")
	r.play("a1")
	want(t, "dialog for a typed move", r.dialog(), boardview.PromotionName)
	r.shortcut("n")
	want(t, "moves", r.moves(), "a8=R a1=N")

	r = hotseat(t, promotionFEN, func(s *store.Settings) { s.AutoQueen = true })
	r.drag("a7", "a8")
	r.play("a1")
	want(t, "with auto-queen", r.moves(), "a8=Q a1=Q+")
}

func TestSketches(t *testing.T) {
	r := hotseat(t, "")
	sketch := func(from, to string) int {
		r.dragAt(r.aim(from), r.aim(to), true)
		return len(r.u.board.Marks().Sketches)
	}
	want(t, "an arrow", sketch("e2", "e4"), 1)
	want(t, "which is", r.u.board.Marks().Sketches[0].String(), "e2e4")
	want(t, "and a circle", sketch("d5", "d5"), 2)
	want(t, "the arrow again", sketch("e2", "e4"), 1)
	r.tap("a5")
	want(t, "after a tap", len(r.u.board.Marks().Sketches), 0)
	want(t, "moves", r.moves(), "")
}

func TestPremoves(t *testing.T) {
	r := computer(t, func(s *store.Settings) { s.Premoves = false })
	r.play("e4")
	r.tap("g1", "f3")
	r.answer()
	want(t, "plies with premoves off", len(r.report().Moves), 2)

	r = computer(t, func(s *store.Settings) { s.Premoves = true })
	for i, c := range []struct {
		name, taps string
		plies      int
	}{{"called off", "b1 c3 h5", 2}, {"illegal", "a1 a7", 4}, {"legal", "g1 f3", 7}} {
		r.play([]string{"e3", "d3", "c3"}[i])
		r.tap(strings.Fields(c.taps)...)
		r.answer()
		want(t, "plies after a premove that is "+c.name, len(r.report().Moves), c.plies)
	}
	want(t, "the premove", r.report().Moves[6], "Nf3")
}

func TestHintLastsUntilSomethingElseIsChosen(t *testing.T) {
	r := hotseat(t, "")
	for name, end := range map[string]func(rules.Move){
		"another piece": func(m rules.Move) { r.tap(rules.SquareAt((m.From.File()+1)%8, 1).String()) },
		"Esc":           func(rules.Move) { r.press(event.Escape, event.Escape) },
		"a move":        func(m rules.Move) { r.tap(m.To.String()); r.click("undo") },
	} {
		r.tapAt(draw.Point{1, 1})
		r.hint()
		hint := r.u.board.Marks().Hint
		wantIn(t, "announcement", r.report().Announcement, "Expected: 1.\u00a0"+rules.Start().SAN(hint))
		r.pass(time.Minute)
		r.tap(hint.From.String())
		want(t, "hint with its piece selected", r.u.board.Marks().Hint, hint)
		end(hint)
		want(t, "hint after "+name, r.u.board.Marks().Hint, rules.Move{})
		want(t, "dialog after "+name, r.dialog(), "")
	}
}

func TestEditor(t *testing.T) {
	r := hotseat(t, "")
	r.press('e')
	r.click("clear")
	want(t, "Play with no kings", r.has("play"), false)
	for _, place := range [][2]string{{"white-king", "e1"}, {"black-king", "e8"}, {"white-rook", "a4"}, {"black-pawn", "h5"}} {
		r.click("brush-" + place[0])
		r.tap(place[1])
	}
	r.drag("a4", "a4")
	r.tap("c6")
	r.drag("a4", "b4")
	r.dragAt(r.aim("h5"), draw.Point{1, 1}, false)
	r.click("turn-black", "play", "close")
	want(t, "dialog after leaving the card", r.dialog(), editor.Name)
	r.click("play", "mode-hotseat", "start")
	want(t, "position", r.report().FEN, "4k3/8/2p5/8/1R6/8/8/4K3 b - - 0 1")
	want(t, "dialog", r.dialog(), "")
}
