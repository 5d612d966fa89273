package e2e

import (
	"image"
	"reflect"
	"testing"
	"time"

	"grandmastergrid/internal/e2e/rig"
)

func TestOrbitZoomAndReset(t *testing.T) {
	g := rig.Start(t, animated("--mode", "hotseat")...)
	home := g.WaitStill().Camera

	// It begins on a legal target, where a tap would move.
	g.ClickSquare("e2")
	target := g.Square("e4")
	g.Drag(rig.Left, target, target.Add(image.Pt(90, 0)))
	s := g.WaitStill()
	expect(t, s, "an orbit and no move", !faces(s, 0) && s.FEN == startFEN && s.Selected == "e2")

	g.Wheel(target, 2)
	near := g.WaitStill()
	expect(t, near, "the wheel to zoom in", near.Camera.Distance < s.Camera.Distance)
	g.Holding("ctrl", func() { g.Wheel(target, -4) })
	far := g.WaitStill()
	expect(t, far, "Ctrl and the wheel to zoom out", far.Camera.Distance > s.Camera.Distance)

	g.Key("r")
	g.WaitFor("the first view", func(s rig.State) bool {
		return s.Still && faces(s, 0) && s.Camera.Pitch == home.Pitch && s.Camera.Distance == home.Distance
	})
}

func TestBoardFitsThroughResizes(t *testing.T) {
	// An island may take up to 15% of the bare board's size.
	for place, percent := range map[string]int{"plain": 100, "garden": 85} {
		t.Run(place, func(t *testing.T) { checkBoardFits(t, hotseat(t, "--place", place), percent) })
	}
}

func checkBoardFits(t *testing.T, g *rig.Game, percent int) {
	t.Helper()
	for _, step := range []struct {
		size image.Point
		move string
	}{{image.Pt(400, 720), "a2a4"}, {image.Pt(1000, 420), "h7h5"}} {
		g.Resize(step.size.X, step.size.Y)
		s := g.WaitStill()
		board := image.Rectangle{}
		for name := range s.Squares {
			at := g.Square(name)
			board = board.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
			for _, c := range s.Controls {
				expect(t, s, c.ID+" to leave "+name+" free", !at.In(c.Bounds()))
			}
		}
		expect(t, s, "the whole board in the window", len(s.Squares) == 64 && board.In(image.Rectangle{Max: step.size}))
		least := step.size.Mul(percent).Div(100)
		expect(t, s, "the board to fill the shorter side", board.Dx() > least.X*2/3 || board.Dy() > least.Y/2)
		g.Play(step.move)
	}
}

func TestPickingAtDisplayScaleTwo(t *testing.T) {
	data := t.TempDir()
	write(t, data, "settings.toml", "version = 1\nwindow_width = 720\nwindow_height = 400\n")
	g := rig.Options{DPI: 192, Screen: image.Pt(1600, 900), DataDir: data}.Start(t, "--mode", "hotseat", "--quality", "fast", "--reduced-motion", "--mute")
	s := g.WaitStill()
	expect(t, s, "a window of twice the size", s.Size() == image.Pt(1440, 800))
	for _, c := range s.Controls {
		expect(t, s, c.ID+" at twice the least size", min(c.Rect[2], c.Rect[3]) >= 88)
	}
	g.Play("h2h4", "b8a6")
	g.Press("undo")
	g.WaitMoves("h4")
}

func TestWindowOpensNoLargerThanTheScreen(t *testing.T) {
	screen := image.Pt(800, 500)
	g := rig.Options{DPI: 192, Screen: screen}.Start(t, "--quality", "fast", "--reduced-motion", "--mute")
	s := g.WaitStill()
	expect(t, s, "a window that fills the screen", s.Size() == screen)
}

func TestRestingFrameIsCheapAndDrawnOnce(t *testing.T) {
	// Every kind of piece, a check, a selection and its targets, at the best quality.
	g := rig.Start(t, animated("--mode", "hotseat", "--quality", "full", "--fen", "rnbqk1nr/pppp1ppp/8/4p3/1b1P4/8/PPP1PPPP/RNBQKBNR w KQkq - 0 3")...)
	g.ClickSquare("b1")
	s := g.WaitStill()
	expect(t, s, "1 to 24 draw calls", s.Selected == "b1" && s.DrawCalls >= 1 && s.DrawCalls <= 24)

	time.Sleep(2 * time.Second) // a slow machine can only make this easier to pass
	g.Sync()
	if drawn := g.State().Frames - s.Frames; drawn != 0 {
		t.Errorf("%d frames were drawn while the game was left alone", drawn)
	}
}

func TestMinimisedGamePlaysOnWithoutDrawing(t *testing.T) {
	engine := newSlowEngine(t)
	g := rig.Start(t, animated("--engine", engine.path, "--clock", patientClock, "--announce")...)
	g.Play("e2e4")
	engine.waitAsked()
	g.Minimise(true)
	before := g.State()
	engine.release()
	waitSaid(t, g, "Black pawn to e5.")
	g.Sync()
	s := g.State()
	expect(t, s, "no new frame", s.Frames == before.Frames)
	g.Minimise(false)
	g.WaitMoves("e4 e5")
}

// A software renderer shows only the changed part of the interface.
func TestRetouchedWindowEqualsOneDrawnWhole(t *testing.T) {
	// At full quality, showing the samples that were kept is a draw call too.
	for quality, calls := range map[string]int{"fast": 1, "full": 2} {
		t.Run(quality, func(t *testing.T) { compareRetouch(t, hotseat(t, "--quality", quality), calls) })
	}
}

func compareRetouch(t *testing.T, g *rig.Game, calls int) {
	t.Helper()
	g.WaitStill()
	g.Sync()
	before := g.Screenshot()
	g.Key("Tab", "Tab", "Tab")
	s := g.WaitStill()
	g.Sync()
	retouched := g.Screenshot()
	expect(t, s, "the focus to show", !reflect.DeepEqual(retouched, before))
	expect(t, s, "only the interface to be drawn", s.DrawCalls == calls)

	g.Resize(600, 400)
	g.Resize(s.Size().X, s.Size().Y)
	g.WaitStill()
	g.Sync()
	expect(t, s, "the same pixels after a whole frame", reflect.DeepEqual(g.Screenshot(), retouched))
}

func TestResizeMayOvertakeARetouch(t *testing.T) {
	g := hotseat(t, "--quality", "full")
	hands := g.Hands()
	resize := func(width, height int) {
		hands.Resize(image.Pt(width, height))
		for range 3 { // by the last answer, the new size has been drawn
			if !hands.Sync(time.Minute) {
				t.Fatalf("the game stopped answering:\n%s", g.Stderr())
			}
		}
	}
	for i := range 20 {
		resize(480, 360)
		time.Sleep(20 * time.Millisecond) // so that the key finds the game waiting
		hands.Key("Tab")
		time.Sleep(time.Duration(i) * 50 * time.Microsecond)
		resize(300, 40)
	}
}
