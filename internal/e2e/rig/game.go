package rig

import (
	"cmp"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Options are a game's surroundings. The zero value has no sound device.
type Options struct {
	Screen  image.Point // 1280x900 unless given
	Sound   *Sound      // where its sound goes
	DataDir string      // a new, empty folder unless given
	Env     []string    // more variables, which override the rig's
	DPI     int         // the display's, if not 96
	Binary  string      // a program to run instead of a fresh build of the game
	Offline bool        // it can reach nothing over a network but itself
	// Neighbour, with Offline, runs the tests' own program in the game's network too: see AsNeighbour.
	Neighbour bool
}

// A Game is the running game, with a screen, a home and a data folder of its own.
type Game struct {
	*Process
	*Display
	DataDir string

	t       testing.TB
	binary  string
	offline bool
	env     []string
	inspect string
	window  string // its X id
	x       *client
	pings   uint32
}

// Start runs the game with the given arguments and no sound device.
func Start(t testing.TB, args ...string) *Game {
	t.Helper()
	return Options{}.Start(t, args...)
}

// Start runs the game, and returns once it has drawn a frame and has the keyboard. The seed is 1
// unless the arguments give another, so that no test is left to chance.
func (o Options) Start(t testing.TB, args ...string) *Game {
	t.Helper()
	display := NewDisplay(t, cmp.Or(o.Screen, image.Pt(1280, 900)))
	g := &Game{
		Display: display,
		DataDir: cmp.Or(o.DataDir, filepath.Join(display.dir, "data")),
		t:       t,
		x:       display.connect(),
		binary:  o.Binary,
		offline: o.Offline,
		inspect: filepath.Join(display.dir, "inspect.json"),
	}
	if o.DPI != 0 {
		g.x.setDPI(o.DPI)
	}
	if g.binary == "" {
		g.binary = Binary(t)
	}
	sound := alsaConfig(t, "")
	if o.Sound != nil {
		sound = o.Sound.route()
	}
	// Compiling shaders for the processor is most of a start.
	shaders := []string{"MESA_SHADER_CACHE_DIR=" + buildDir}
	g.env = slices.Concat(display.Env(), sound, shaders, o.Env)
	if o.Neighbour {
		g.env = append(g.env, neighbourVariable+"="+g.DataDir)
	}
	g.launch(args)
	return g
}

// Restart runs the game again with the same data and new arguments. If it is still running, it quits first.
func (g *Game) Restart(args ...string) {
	g.t.Helper()
	if g.Running() {
		g.Quit()
	}
	must(g.t, os.Remove(g.inspect))
	g.launch(args)
}

func (g *Game) launch(args []string) {
	g.t.Helper()
	own := []string{"--data-dir", g.DataDir, "--inspect", g.inspect, "--seed", "1"}
	cmd := exec.Command(g.binary, slices.Concat(own, args)...)
	cmd.Env = g.env
	cmd.Dir = g.dir
	if g.offline {
		takeOffline(g.t, cmd, privateNetwork())
	}
	// The pointer starts in the middle of the screen, where it would hover over something.
	g.Xdotool("mousemove", "0", "0")
	g.Process = Spawn(g.t, cmd)
	g.WaitFor("the first frame", func(State) bool { return true })
	g.await("a window", func() bool {
		ids, err := g.try("xdotool", "search", "--onlyvisible", "--name", "Grandmaster Grid")
		g.window, _, _ = strings.Cut(ids, "\n")
		return err == nil
	})
	g.Xdotool("windowmove", g.window, "0", "0", "windowfocus", "--sync", g.window)
	g.Sync()
}

// Quit presses Ctrl+Q, and fails the test unless the game then ends with status 0.
func (g *Game) Quit() {
	g.t.Helper()
	g.Key("ctrl+q")
	if status := g.Wait(); status != 0 {
		g.t.Fatalf("the game quit with status %d\nstderr: %s", status, g.Stderr())
	}
}

// State is what is on screen now.
func (g *Game) State() State {
	g.t.Helper()
	s, err := readState(g.inspect)
	must(g.t, err)
	return s
}

// WaitFor waits until the screen satisfies holds. If the game ends or takes too
// long, the test fails with the last state, the game's errors and a screenshot.
func (g *Game) WaitFor(what string, holds func(State) bool) State {
	g.t.Helper()
	var (
		s   State
		err error
		ok  bool
	)
	poll(func() bool {
		s, err = readState(g.inspect)
		ok = err == nil && holds(s)
		return ok || !g.Running()
	})
	if !ok {
		last := fmt.Sprint(err)
		if err == nil {
			last = fmt.Sprintf("%v\nscreenshot: %s", s, g.evidence())
		}
		g.t.Fatalf("waited in vain for %s (game running: %v)\n%s\nstderr: %s", what, g.Running(), last, g.Stderr())
	}
	return s
}

// WaitStill waits until nothing on screen is in motion.
func (g *Game) WaitStill() State {
	g.t.Helper()
	return g.WaitFor("everything to come to rest", func(s State) bool { return s.Still })
}

// WaitPhase waits until the game is at rest in the given phase.
func (g *Game) WaitPhase(phase string) State {
	g.t.Helper()
	return g.WaitFor("rest in phase "+phase, func(s State) bool { return s.Still && s.Phase == phase })
}

// WaitDialog waits until the named dialog is open and at rest, or with "" until none is.
func (g *Game) WaitDialog(name string) State {
	g.t.Helper()
	return g.WaitFor(fmt.Sprintf("rest with dialog %q", name), func(s State) bool { return s.Still && s.Dialog == name })
}

// WaitNotice waits until a notice with the given words is on screen.
func (g *Game) WaitNotice(words string) State {
	g.t.Helper()
	return g.WaitFor(fmt.Sprintf("the notice %q", words), func(s State) bool { return strings.Contains(s.Notice, words) })
}

// WaitMoves waits for rest with just these moves played, such as "e4 e5".
func (g *Game) WaitMoves(moves string) State {
	g.t.Helper()
	return g.WaitFor(fmt.Sprintf("rest after the moves %q", moves), func(s State) bool { return s.Still && strings.Join(s.Moves, " ") == moves })
}

// Screenshot is the window as it looks now.
func (g *Game) Screenshot() image.Image {
	g.t.Helper()
	return g.Capture(image.Rectangle{Max: g.State().Size()})
}

// SaveScreenshot writes the window to a PNG file.
func (g *Game) SaveScreenshot(path string) {
	g.t.Helper()
	file, err := os.Create(path)
	must(g.t, err)
	defer file.Close()
	must(g.t, png.Encode(file, g.Screenshot()))
}

// evidence saves a screenshot where it will outlast the test.
func (g *Game) evidence() string {
	g.t.Helper()
	dir, err := os.MkdirTemp("", "grandmaster-grid-failure-")
	must(g.t, err)
	path := filepath.Join(dir, "screen.png")
	g.SaveScreenshot(path)
	return path
}
