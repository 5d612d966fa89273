package e2e

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"grandmastergrid/internal/e2e/rig"
)

var (
	desktopSize = image.Pt(900, 640)
	windowSize  = image.Pt(720, 480)
)

// underOpenbox plays hotseat under a window manager, at the size that the settings remember.
func underOpenbox(t *testing.T) *rig.Game {
	t.Helper()
	args := []string{"--mode", "hotseat", "--quality", "fast", "--mute", "--reduced-motion"}
	g := rig.Options{Screen: desktopSize}.Start(t, args...)
	g.Resize(windowSize.X, windowSize.Y)
	g.Quit()

	// GLFW looks for a window manager only as it starts.
	cmd := exec.Command("openbox", "--sm-disable", "--startup", "echo ready")
	cmd.Env = g.Env()
	manager := rig.Spawn(t, cmd)
	rig.Eventually(t, "openbox", func() bool { return strings.Contains(manager.Stdout(), "ready") })
	g.Restart(args...)
	waitSize(g, windowSize)
	return g
}

func waitSize(g *rig.Game, size image.Point) {
	g.WaitFor(fmt.Sprint("a window of ", size), func(s rig.State) bool { return s.Size() == size })
}

// hold keeps a key down for long enough that the server repeats it many times.
func hold(g *rig.Game, key string, meanwhile func()) {
	g.Holding(key, func() {
		for range 75 {
			time.Sleep(20 * time.Millisecond)
			meanwhile()
		}
	})
}

// connect is another program on the game's display, with a window of its own.
func connect(t *testing.T, g *rig.Game) (*xgb.Conn, xproto.Window) {
	t.Helper()
	var display string
	for _, variable := range g.Env() {
		if name, found := strings.CutPrefix(variable, "DISPLAY="); found {
			display = name
		}
	}
	conn, err := xgb.NewConnDisplay(display)
	check(t, err)
	t.Cleanup(conn.Close)
	window, err := xproto.NewWindowId(conn)
	check(t, err)
	root := xproto.Setup(conn).DefaultScreen(conn).Root
	const magenta = 0xff00ff
	check(t, xproto.CreateWindowChecked(conn, 0, window, root, 0, 0, uint16(desktopSize.X), uint16(desktopSize.Y), 0,
		xproto.WindowClassInputOutput, 0, xproto.CwBackPixel, []uint32{magenta}).Check())
	return conn, window
}

// ownAndHang takes a selection for a program that never answers.
func ownAndHang(t *testing.T, g *rig.Game, selection string) *xgb.Conn {
	t.Helper()
	conn, window := connect(t, g)
	atom, err := xproto.InternAtom(conn, false, uint16(len(selection)), selection).Reply()
	check(t, err)
	check(t, xproto.SetSelectionOwnerChecked(conn, window, atom.Atom, xproto.TimeCurrentTime).Check())
	return conn
}

func TestLeavingFullscreenRestoresTheSize(t *testing.T) {
	g := underOpenbox(t)
	// The window passes through several sizes, so the first right one proves nothing.
	settlesAt := func(size image.Point) {
		waitSize(g, size)
		time.Sleep(300 * time.Millisecond)
		g.Sync()
		waitSize(g, size)
	}
	for range 8 {
		g.Key("F11")
		settlesAt(desktopSize)
		g.Key("F11")
		settlesAt(windowSize)
	}
	g.Key("F11", "F11", "F11", "F11")
	settlesAt(windowSize)
	g.Key("F11")
	waitSize(g, desktopSize)
	g.Xdotool("key", "--delay", "0", "F11", "ctrl+q")
	g.Wait()
	mentions(t, read(filepath.Join(g.DataDir, "settings.toml")), "width = 720")
}

func TestOtherWindowsComeInFrontOfFullscreen(t *testing.T) {
	g := underOpenbox(t)
	g.Key("F11")
	waitSize(g, desktopSize)
	conn, other := connect(t, g)
	check(t, xproto.MapWindowChecked(conn, other).Check())
	g.Xdotool("windowactivate", "--sync", fmt.Sprint(other))
	rig.Eventually(t, "the other window to show", func() bool {
		red, green, blue, _ := g.Capture(image.Rect(400, 300, 401, 301)).At(0, 0).RGBA()
		return red == 0xffff && green == 0 && blue == 0xffff
	})
}

func TestHeldKeysActOnce(t *testing.T) {
	g := underOpenbox(t)
	before := g.WaitStill().Camera.Yaw
	flipped := false
	hold(g, "f", func() {
		now := faces(g.State(), before+180)
		expect(t, g.State(), "one flip", now || !flipped)
		flipped = now
	})
	expect(t, g.State(), "the board flipped", faces(g.WaitStill(), before+180))

	hold(g, "F12", func() {})
	full := false
	hold(g, "F11", func() {
		now := g.State().Size() == desktopSize
		expect(t, g.State(), "one change of size", now || !full)
		full = now
	})
	waitSize(g, desktopSize)
	g.Quit()
	pictures, err := filepath.Glob(filepath.Join(g.DataDir, "screenshots", "*.png"))
	if err != nil || len(pictures) != 1 {
		t.Errorf("want one screenshot, have %v, %v", pictures, err)
	}
}

func TestHeldBackspaceRepeats(t *testing.T) {
	g := hotseat(t)
	g.Type("Nf3")
	hold(g, "BackSpace", func() {})
	g.Enter("e4")
	g.WaitMoves("e4")
}

func TestHungClipboardOwnerGivesANotice(t *testing.T) {
	g := hotseat(t)
	owner := ownAndHang(t, g, "CLIPBOARD")
	g.Key("ctrl+v")
	g.WaitNotice("The program that holds the clipboard does not answer")
	g.Play("e2e4")

	g.Key("ctrl+v")
	owner.Close()
	process, err := os.FindProcess(g.PID())
	check(t, err)
	check(t, process.Signal(syscall.SIGTERM))
	if status := g.Wait(); status != 0 {
		t.Errorf("status %d", status)
	}
}

func TestHungClipboardManagerDoesNotStopQuitting(t *testing.T) {
	g := hotseat(t)
	ownAndHang(t, g, "CLIPBOARD_MANAGER")
	g.Key("ctrl+c")
	mentions(t, g.Clipboard(), "[Event ")
	g.Quit()
}

func TestPasteTakesLongTextsAndTheGamesOwnCopy(t *testing.T) {
	g := hotseat(t)
	g.Play("d2d4")
	g.Key("ctrl+c", "ctrl+v")
	g.WaitFor("the game's own copy", func(s rig.State) bool { return offers(s, "play-on") })

	// A text of this length is handed over in parts.
	g.SetClipboard("1. e4" + strings.Repeat(" \n", 2<<20) + "c5 *")
	g.Key("ctrl+v")
	g.WaitMoves("e4 c5")
}
