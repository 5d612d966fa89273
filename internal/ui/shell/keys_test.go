package shell

import (
	"slices"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/event"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/ui/screen/newgame"
)

func fixedCamera(s *store.Settings) { s.TurnCamera = false }

func TestTypedMovesAreNotShortcuts(t *testing.T) {
	for _, pause := range []time.Duration{0, 2 * boardview.HoldTime, boardview.LateTime - time.Millisecond} {
		r := hotseat(t, "", fixedCamera)
		for move := range strings.FieldsSeq("Nf3 f5 h4 nf6 rh3 h7h6 Rg3 f4") {
			r.write(move[:1])
			r.pass(pause)
			r.play(move[1:])
		}
		want(t, "moves", r.moves(), "Nf3 f5 h4 Nf6 Rh3 h6 Rg3 f4")
		want(t, "dialog", r.dialog(), "")
		want(t, "yaw", r.report().Camera.Yaw, 0)
	}
}

func TestMistypedMovesChangeNothing(t *testing.T) {
	r := hotseat(t, "", fixedCamera)
	r.play("e4 e5")
	for _, move := range []string{"Ne5", "na4", "Rf3", "rf3", "f6", "h8", "Ke3", "zz"} {
		r.play(move)
		wantIn(t, "notice after "+move, r.notice(), "Cannot play that")
		want(t, "after "+move, r.moves()+r.dialog(), "e4 e5")
		want(t, "yaw after "+move, r.report().Camera.Yaw, 0)
	}
	r.play("d4")
	want(t, "notice after a good move", r.notice(), "")

	r = computer(t)
	r.play("e4 Nf3")
	want(t, "notice out of turn", r.notice(), "It is not your move.")
	want(t, "moves", r.moves(), "e4")
}

func TestShortcuts(t *testing.T) {
	r := hotseat(t, "", fixedCamera)
	r.shortcut("f")
	want(t, "yaw after F", r.report().Camera.Yaw, 180)
	r.play("e4")
	r.shortcut("u")
	want(t, "moves after U", r.moves(), "")
	r.shortcut("y")
	want(t, "moves after Y", r.moves(), "e4")
	for range ruleset.HintMove {
		r.shortcut("h")
	}
	r.await("the hint", 0, func() bool { return strings.Contains(r.u.Summary().Announcement, "Expected: 1...\u00a0") })
	r.shortcut("N")
	want(t, "dialog after N", r.dialog(), newgame.Name)
	r.press(event.Escape)

	r.write("n")
	r.pass(boardview.HoldTime)
	r.press(event.Escape)
	r.play("f6")
	want(t, "a pawn move just after leaving the card", r.moves(), "e4 f6")
}

func TestBoardCursor(t *testing.T) {
	r := hotseat(t, "")
	r.press(event.Up)
	want(t, "announcement", r.report().Announcement, "E2, white pawn.")
	r.press(event.Enter, event.Up, event.Up)
	want(t, "announcement", r.report().Announcement, "E4, empty, legal move.")
	r.press(event.Enter)
	want(t, "announcement", r.report().Announcement, "White pawn to e4. Black to move.")
	// The board has turned, and the arrows with it.
	r.press(event.Down, event.Down, event.Down, event.Right, event.Enter, event.Up, event.Up, event.Enter)
	want(t, "moves", r.moves(), "e4 d5")
}

func tabTo(r *rig, id string) {
	r.Helper()
	for range 40 {
		r.press(event.Tab)
		if r.report().Focus == id {
			return
		}
	}
	r.Fatalf("Tab never reaches %s", id)
}

func TestFocusIsTrappedAndRestored(t *testing.T) {
	r := hotseat(t, "")
	tabTo(r, "pause")
	r.press(event.Enter)
	want(t, "focus in the menu", r.report().Focus, "resume")
	tabTo(r, "help")
	r.press(event.Space)
	var round []string
	for range 6 {
		r.press(event.Tab)
		round = append(round, r.report().Focus)
	}
	want(t, "a round of Tab", strings.Join(round, " "), "tab-pointer tab-analysis tab-rules tab-league close tab-keys")
	r.send(event.Event{Kind: event.KeyDown, Key: event.Tab, Shift: true})
	want(t, "focus after Shift+Tab", r.report().Focus, "close")
	r.press(event.Escape)
	want(t, "focus back in the menu", r.report().Focus, "help")
	r.press(event.Escape)
	want(t, "focus back on the panel", r.report().Focus, "pause")
}

func TestEscapeLeavesEveryScreen(t *testing.T) {
	for _, screen := range everyScreen {
		if screen.dialog == "" {
			continue
		}
		r := hotseat(t, "")
		screen.reach(r)
		layers := r.u.env.Stack.Dialogs()
		// The first Esc only stops a line being shown, and a reel leads back to the result card.
		if r.has("back") || r.u.board.Promoting() || r.label("why") == "Back to game" || r.dialog() == "reel" {
			layers++
		}
		for range layers {
			r.press(event.Escape)
		}
		want(t, "dialog after "+screen.name, r.dialog(), "")
		want(t, "held after "+screen.name, isHeld(r), false)
	}
}

func TestAnnouncements(t *testing.T) {
	r := hotseat(t, "")
	r.said = nil
	r.play("e4 f5 exf5 g5 Qh5")
	r.press(event.Tab)
	for _, sentence := range []string{
		"White pawn to e4. Black to move.", "White pawn takes pawn on f5. Black to move.",
		"White queen to h5.", "Checkmate by White. White wins.", "Review.",
	} {
		at := slices.Index(r.said, sentence)
		if at < 0 {
			t.Fatalf("%q is not in %q", sentence, r.said)
		}
		r.said = r.said[at+1:]
	}
	want(t, "a bare start", launch(t, t.TempDir()).asLeft().report().Announcement, "Grandmaster Grid. Home.")
	r = hotseat(t, "")
	r.play("e4 f5 Qh5")
	want(t, "check", r.report().Announcement, "White queen to h5. Black is in check.")
}

func TestPagingScrollsALongComment(t *testing.T) {
	r := hotseat(t, "")
	r.paste(annotatedGame)
	r.press(event.Right)
	before := slices.Clone(r.u.env.Widgets.Quads)
	r.press(event.PageDown)
	want(t, "same picture a page down", slices.Equal(before, r.u.env.Widgets.Quads), false)
	r.press(event.PageUp)
	want(t, "same picture a page up again", slices.Equal(before, r.u.env.Widgets.Quads), true)
}

func TestCastlingIsTypedWithLettersOrZerosAtAnyPace(t *testing.T) {
	for _, text := range []string{"O-O", "o-o", "0-0"} {
		for _, pause := range []time.Duration{0, 2 * time.Second} {
			r := hotseat(t, castlingFEN)
			r.write(text[:1])
			r.pass(pause)
			r.play(text[1:])
			want(t, text, r.moves()+r.dialog(), "O-O")
		}
	}
}
