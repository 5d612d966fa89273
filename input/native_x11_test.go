//go:build linux && !wayland

package input

import (
	"image"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"grandmastergrid/input/internal/touch"
	"grandmastergrid/input/internal/touchtest"
	"grandmastergrid/input/internal/xinput"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/e2e/rig"
	"grandmastergrid/internal/event"
)

// A touchWindow is a real window on a private server.
type touchWindow struct {
	*Source
	*touchtest.Relay
	display *rig.Display
	id      uint32
}

func openTouchWindow(t *testing.T, minor uint16) touchWindow {
	runtime.LockOSThread() // on X11 any one thread can be GLFW's main thread
	display := rig.NewDisplay(t, image.Pt(400, 300))
	_, name, _ := strings.Cut(strings.Join(display.Env(), " "), "DISPLAY=")
	relay := touchtest.NewRelay(t, strings.Fields(name)[0], minor)
	t.Setenv("DISPLAY", relay.Display)
	if err := glfw.Init(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(glfw.Terminate)
	glfw.WindowHint(glfw.ClientAPI, glfw.NoAPI)
	w, err := glfw.CreateWindow(400, 300, "touch", nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	source := Listen(w)
	t.Cleanup(source.Close)
	return touchWindow{source, relay, display, uint32(w.GetX11Window())}
}

// until sleeps as the game does, and returns the gestures up to one of the given kind.
func (w touchWindow) until(t *testing.T, last event.Kind) (got []event.Event) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !slices.Contains(kindsOf(got), last); {
		glfw.WaitEventsTimeout(60)
		if time.Now().After(deadline) {
			t.Fatalf("nothing woke the loop after %v", got)
		}
		got = append(got, w.Drain()...)
	}
	return slices.DeleteFunc(got, func(e event.Event) bool { return e.Kind == event.Hover || e.Kind == event.Leave })
}

func (w touchWindow) expectTheMouse(t *testing.T) {
	t.Helper()
	w.display.Xdotool("mousemove", "50", "60", "click", "1")
	if got := w.until(t, event.Tap); len(got) != 2 || got[1].At != (draw.Point{50, 60}) {
		t.Errorf("a click gave %v", got)
	}
}

func TestX11TouchesAndPinchesWakeTheLoop(t *testing.T) {
	w := openTouchWindow(t, 4)
	w.expectTheMouse(t)

	w.Send(touchtest.Event{Type: touchtest.TouchBegin, ID: 1, First: true, X: 30, Y: 40})
	w.until(t, event.Press)
	w.Send(touchtest.Event{Type: touchtest.TouchEnd, ID: 1, First: true, X: 30, Y: 40})
	if got := w.until(t, event.Tap); len(got) != 1 || got[0].At != (draw.Point{30, 40}) {
		t.Errorf("a tap gave %v", got)
	}

	if !w.Selected(touchtest.PinchBegin) {
		t.Skip("pinches need Xvfb 21.1 or later")
	}
	w.Send(touchtest.Event{Type: touchtest.PinchBegin, Scale: 1}, touchtest.Event{Type: touchtest.PinchUpdate, Scale: 1.25, X: 7, Y: 8})
	if got := w.until(t, event.Pinch); len(got) != 1 || got[0].Factor != 1.25 || got[0].At != (draw.Point{7, 8}) {
		t.Errorf("a pinch gave %v", got)
	}
}

// The server gives a window's touches to one client at a time, which shows who has them.
func TestX11HoldsTheTouchesUntilClose(t *testing.T) {
	w := openTouchWindow(t, 4)
	free := func(window uint32) bool {
		stop, err := xinput.Listen(window, func(touch.Event) {})
		if err == nil {
			stop()
		}
		return err == nil
	}
	if free(w.id) || free(0x7654321) {
		t.Error("got the touches of a window that is taken or missing")
	}
	w.Close()
	rig.Eventually(t, "the touches to be free", func() bool { return free(w.id) })
	w.expectTheMouse(t)
}

func TestX11AsksAnOldServerOnlyForWhatItHas(t *testing.T) {
	for name, c := range map[string]struct {
		minor   uint16
		touches bool
	}{"2.1": {1, false}, "2.2": {2, true}, "2.3": {3, true}} {
		t.Run(name, func(t *testing.T) {
			w := openTouchWindow(t, c.minor)
			if touches, pinches := w.Selected(touchtest.TouchBegin), w.Selected(touchtest.PinchBegin); touches != c.touches || pinches {
				t.Errorf("asked for touches: %v, pinches: %v", touches, pinches)
			}
			w.expectTheMouse(t)
		})
	}
}

func TestX11LosingTheConnectionLetsGoOfTheFingers(t *testing.T) {
	w := openTouchWindow(t, 4)
	w.Send(touchtest.Event{Type: touchtest.TouchBegin, ID: 1, First: true})
	w.until(t, event.Press)
	w.Cut()
	w.until(t, event.Cancel)
	w.expectTheMouse(t)
}

func TestX11WithNoDisplay(t *testing.T) {
	t.Setenv("DISPLAY", "")
	if stop, err := xinput.Listen(1, nil); stop != nil || err == nil {
		t.Error("want an error")
	}
}
