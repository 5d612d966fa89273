package boardview

import (
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

const (
	castlingFEN  = "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1"
	promotionFEN = "8/P6k/8/8/8/8/8/4K3 w - - 0 1"
	// A capture by the pawn is a battle, and its step forward is not.
	rookAttackedFEN = "k7/8/8/3p4/4R3/8/8/7K b - - 0 1"
	// Black is about to recapture the queen on d8.
	recaptureFEN = "rnbQkbnr/ppp2ppp/8/4p3/4P3/8/PPP2PPP/RNB1KBNR b KQkq - 0 4"
)

func TestEveryWayOfChoosingGivesTheSameAction(t *testing.T) {
	for name, choose := range map[string]func(*rig){
		"taps":   func(r *rig) { r.tap("e2 e4") },
		"a drag": func(r *rig) { r.grab("e2", "e4"); r.drop("e4") },
		"typing": func(r *rig) { r.write("e4"); r.press(event.Enter) },
		"the cursor": func(r *rig) {
			r.view.Focus()
			r.press(event.Enter, event.Up, event.Up, event.Enter)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := board(t, "")
			choose(r)
			r.wantActed("e2e4")
		})
	}
}

func TestOnlyTheActionsGivenCanComeOut(t *testing.T) {
	r := board(t, "")
	r.tap("e2 e5 e7 e5 a1 a3")
	r.write("e5")
	r.press(event.Enter)
	r.state.Covered = true
	r.set()
	r.tap("e2 e4")
	r.wantActed("")
}

func TestAKingCastlesOntoItsRook(t *testing.T) {
	r := board(t, castlingFEN)
	r.tap("e1 h1 e1 a1")
	r.wantActed("e1g1 e1c1")
}

func TestAPromotionWaitsForItsPiece(t *testing.T) {
	r := board(t, promotionFEN)
	r.tap("a7 a8")
	if !r.view.Promoting() {
		t.Fatal("no piece is asked for")
	}
	r.press(event.Escape)
	r.tap("a7 a8")
	r.state.Covered = true
	r.set()
	if r.view.Promoting() {
		t.Error("the question outlives a dialog")
	}
	r.wantActed("")

	r.state.Covered = false
	r.set()
	r.tap("a7 a8")
	r.write("n")
	r.state.AutoQueen = true
	r.set()
	r.tap("a7 a8")
	r.wantActed("a7a8n a7a8q")
}

func TestADragDuringABattleCountsAsItWouldAtRest(t *testing.T) {
	for elapsed := time.Duration(0); elapsed < 2*time.Second; elapsed += 100 * time.Millisecond {
		r := board(t, recaptureFEN)
		from, to := r.at("f1"), r.at("c4")
		r.play("e8d8")
		r.pass(elapsed)
		r.send(event.Event{Kind: event.Press, At: from},
			event.Event{Kind: event.Drag, From: from, At: to, Delta: to.Sub(from)},
			event.Event{Kind: event.DragEnd, From: from, At: to})
		r.wantActed("f1c4")
		r.wantCameraAtRest()
	}
}

func TestADragFromOnesOwnPieceNeverTurnsTheCamera(t *testing.T) {
	for name, c := range map[string]struct {
		fen, from string
		premoves  bool
	}{
		"a piece that cannot move": {"", "a1", false},
		"on the other's turn":      {recaptureFEN, "f1", false},
		"as a premove":             {recaptureFEN, "f1", true},
	} {
		t.Run(name, func(t *testing.T) {
			r := board(t, c.fen)
			r.state.Premoves = c.premoves
			r.set()
			r.grab(c.from, "c4")
			r.drop("c4")
			r.wantCameraAtRest()
			r.wantActed("")
			if got := len(r.premoves) == 1; got != c.premoves {
				t.Errorf("premoves: %q", r.premoves)
			}
		})
	}
}

func TestAPieceHeldWhileTheOtherSideMovesIsPlayed(t *testing.T) {
	for _, premoves := range []bool{false, true} {
		r := board(t, recaptureFEN)
		r.state.Premoves = premoves
		r.set()
		r.grab("f1", "c4")
		r.play("e8d8")
		r.pass(200 * time.Millisecond)
		r.drop("c4")
		r.wantActed("f1c4")
		r.wantCameraAtRest()
	}
}

func TestTypedPremoves(t *testing.T) {
	const fen = "4k3/1P6/8/8/2P5/8/1P3P2/R1B1K2R b KQ - 0 1"
	for text, want := range map[string]string{
		"f4": "f2f4", "cxd5": "c4d5", "c4c5": "c4c5", "bc3": "b2c3", "Be3": "c1e3", "be3": "c1e3",
		"O-O": "e1g1", "0-0-0": "e1c1", "b8=N": "b7b8n", "b8": "b7b8", "Rhg1": "h1g1", "Rg1": "h1g1", "Rb1+": "a1b1",
		"Nf3": "", "Rd1": "", "f5": "",
	} {
		r := board(t, fen)
		r.state.Premoves = true
		r.set()
		r.write("/" + text)
		r.press(event.Enter)
		if got := strings.Join(r.premoves, " "); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
		if refused := r.env.Notices.Shown() != ""; refused != (want == "") {
			t.Errorf("%s: the notice is %q", text, r.env.Notices.Shown())
		}
	}
}

func TestAnAnswerIsChosenByOneTap(t *testing.T) {
	r := board(t, "")
	r.state.Answers = map[rules.Square]variant.Action{rules.SquareAt(3, 4): "answer"}
	r.state.Asking = true
	r.set()
	r.tap("e2 e4 d5")
	r.wantActed("answer")
}

// The picture during a scene is not the one that a press picks from, so the player may have aimed at any piece.
func TestAPressOnTheBoardThatEndsASceneNeverTurnsTheCamera(t *testing.T) {
	for name, from := range map[string]string{"the piece that is being captured": "d8", "an empty square": "a5"} {
		t.Run(name, func(t *testing.T) {
			r := board(t, recaptureFEN)
			r.play("e8d8")
			r.pass(300 * time.Millisecond)
			r.grab(from, "h3")
			r.drop("h3")
			r.wantCameraAtRest()
		})
	}
}

func TestADragBesideTheBoardDuringASceneTurnsOnlyARestingCamera(t *testing.T) {
	for action, wantTurn := range map[variant.Action]bool{"d5d4": true, "d5e4": false} {
		r := board(t, rookAttackedFEN)
		r.play(action)
		r.pass(100 * time.Millisecond)
		corner := draw.Point{2, 2}
		way := draw.Point{200, 0}
		r.send(event.Event{Kind: event.Press, At: corner},
			event.Event{Kind: event.Drag, From: corner, At: corner.Add(way), Delta: way},
			event.Event{Kind: event.DragEnd, From: corner, At: corner.Add(way)})
		r.pass(time.Minute)
		if yaw, _, _ := r.view.Camera.Angles(); (yaw != 0) != wantTurn {
			t.Errorf("during %s: the camera is at %g degrees", action, yaw)
		}
	}
}

func TestAPieceCapturedUnderThePointerDoesNotTurnTheCamera(t *testing.T) {
	r := board(t, rookAttackedFEN)
	from := r.at("e4")
	to := r.at("h4")
	r.send(event.Event{Kind: event.Press, At: from})
	r.play("d5e4")
	r.send(event.Event{Kind: event.Drag, From: from, At: to, Delta: to.Sub(from)})
	r.drop("h4")
	r.wantActed("")
	r.wantCameraAtRest()
}

func TestADragFromAnEmptySquareAtRestTurnsTheCamera(t *testing.T) {
	r := board(t, recaptureFEN)
	r.play("e8d8")
	r.tap("a5")
	r.grab("a5", "h5")
	r.drop("h5")
	if yaw, _, _ := r.view.Camera.Angles(); yaw == 0 {
		t.Error("the camera has not turned")
	}
}
