// Package app is the window and its frame loop. It joins the interface to the renderer, the input,
// the sound and the disk. Everything here runs on the main thread.
package app

import (
	"cmp"
	"image"
	"io"
	"os"
	"os/signal"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"grandmastergrid/audio"
	"grandmastergrid/input"
	"grandmastergrid/internal/engine/opponent"
	"grandmastergrid/internal/platform/crash"
	"grandmastergrid/internal/platform/haptic"
	"grandmastergrid/internal/platform/speech"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/store/library"
	"grandmastergrid/internal/ui"
	"grandmastergrid/render"
)

// Options is what the command line can say about a run.
type Options struct {
	Size          image.Point // zero for the remembered one
	Quality       Quality
	Mute          bool
	ReducedMotion bool
	DataDir       string // empty for the user's own folders
	Inspect       string
	Seed          uint64
	Announce      io.Writer // nil for none
	Stderr        io.Writer

	// Begin puts the first game on the table.
	Begin func(*ui.UI)
}

type app struct {
	Options
	window   *window
	source   *input.Source
	renderer *render.Renderer
	ui       *ui.UI
	player   *audio.Player
	voice    *speech.Voice
	haptic   *haptic.Device
	file     *store.File
	games    *library.Library
	settings store.Settings
	ticked   bool // the last wait was a long one, and ran to its end
	painter
	probe

	quitting atomic.Bool
	mail     sync.Mutex // guards the two below
	notices  []string
	running  bool // GLFW may be woken
}

// Run opens the window and plays until it is closed. After a panic it still saves the game, and
// its error says where the report is.
func Run(options Options) (err error) {
	// Unless it is caught, writing to a reader that has gone would end the game.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	a := &app{Options: options}
	watch, report := crash.Start(userFolders(a.DataDir).crashes, a.Quit, a.complain)
	defer func() { err = cmp.Or(watch.Stop(), err) }()
	defer crash.Guard()
	if report != "" {
		a.Post("The game crashed last time, and left a report in " + report)
	}
	if err := a.open(); err != nil {
		return err
	}
	defer a.quitOnSignal()() // outlasts close, so that a second signal cannot cut the last save short
	defer a.close()
	defer crash.Guard() // the report comes first, in case closing is what cannot be done
	for !a.window.ShouldClose() && !a.quitting.Load() {
		if err := a.step(); err != nil {
			return err
		}
		a.wait()
	}
	return nil
}

func (a *app) open() error {
	folders := userFolders(a.DataDir)
	a.file, a.settings = store.Open(folders.settings, a.Post)
	var err error
	if a.window, err = openWindow(a.Size, &a.settings); err != nil {
		a.file.Close()
		return err
	}
	if a.renderer, err = render.New(); err != nil {
		a.file.Close()
		glfw.Terminate()
		return noOpenGL(err)
	}
	a.setRunning(true)
	a.source = input.Listen(a.window.Window)
	a.games = library.Open(folders.games, a.Post)
	if !a.Mute {
		a.player, a.haptic = audio.Open(a.Seed, a.soundFailed), haptic.Open()
	}
	a.applySenses()
	if _, a.slow = a.renderer.Device(); a.slow {
		a.patch = a.window.patcher()
	}
	a.ui = ui.New(a, ui.Config{
		Library: a.games, Stockfish: opponent.FindStockfish(), Documents: folders.documents, Pictures: folders.pictures, Hosted: folders.hosted,
		CanSpeak: speech.Available(), ReducedMotion: a.ReducedMotion, Seed: a.Seed,
	}, a.settings, time.Now())
	a.fit()
	a.Begin(a.ui)
	return nil
}

func (a *app) close() {
	a.window.Hide()
	crash.Try(func() { a.ui.Close(time.Now()) }) // if it fails, earlier moves must still reach the disk
	if err := a.games.Close(); err != nil {
		a.complain(err)
	}
	a.file.Close()
	a.voice.Close()
	a.player.Close()
	a.haptic.Close()
	a.source.Close()
	a.setRunning(false)
	a.renderer.Close()
	a.probeEnd()
	glfw.Terminate()
}

// step takes in all that has happened, and draws if that changed anything.
func (a *app) step() error {
	a.fit()
	a.ui.Update(time.Now())
	for _, notice := range a.takeNotices() {
		a.ui.Notify(notice)
	}
	for _, e := range a.source.Drain() {
		if a.probeEvent(&e) {
			a.ui.Handle(e)
		}
	}
	a.fit()
	a.ui.Update(time.Now())
	a.window.point(a.ui.Pointing())
	a.followMusic()
	hidden := a.window.hidden() // asked once, since the answer can change at any moment
	defer a.probeFrame(hidden)
	if hidden {
		return nil
	}
	return a.paint()
}

// fit tells the interface and the input how large things are.
func (a *app) fit() {
	if a.window.measure(); a.window.pixels.X == 0 || a.window.pixels.Y == 0 {
		return
	}
	a.unit = a.ui.Resize(point(a.window.pixels), a.window.scale) * float32(a.window.size.X) / float32(a.window.pixels.X)
	a.source.SetScale(a.unit)
	if size := a.window.plainSize(); a.Size == (image.Point{}) && !a.settings.Fullscreen {
		a.ui.Remember(func(s *store.Settings) { s.Width, s.Height = size.X, size.Y })
	}
}

// wait sleeps until the next frame is due or something happens. While things move it also keeps
// the pace, since not every display has a vertical sync to wait for.
func (a *app) wait() {
	next := a.drawnAt.Add(a.window.interval)
	if !a.ticked || a.ui.Moving() { // a tick needs no pacing, and each waking costs the runtime dear
		time.Sleep(time.Until(next))
	}
	a.ticked = false
	due := a.ui.Due()
	switch {
	case a.ui.Moving():
		due = next
		if a.window.hidden() {
			due = time.Now().Add(a.window.interval)
		}
	case a.rough && !a.window.hidden(): // a hidden window is never drawn, so it would stay due
		due = a.drawnAt.Add(settleTime)
	}
	switch left := time.Until(due); {
	case due.IsZero():
		glfw.WaitEvents()
	case left > 0:
		glfw.WaitEventsTimeout(left.Seconds())
		a.ticked = left > a.window.interval && !time.Now().Before(due)
	default:
		glfw.PollEvents()
	}
}
