// Package app is the window and its frame loop. It joins the interface to the renderer, the input,
// the sound and the disk. Everything here runs on the main thread.
package app

import (
	"cmp"
	"fmt"
	"image"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"grandmastergrid/input"
	"grandmastergrid/internal/engine/opponent"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/glyph"
	"grandmastergrid/internal/platform/crash"
	"grandmastergrid/internal/platform/speech"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/store/library"
	"grandmastergrid/internal/theme"
	"grandmastergrid/internal/ui/shell"
	"grandmastergrid/internal/words"
	"grandmastergrid/render"
)

// Options is what the command line can say about a run.
type Options struct {
	Size          image.Point // zero for the remembered one
	Quality       Quality
	Mute          bool
	ReducedMotion bool
	Place         theme.Place // empty for the stored one
	DataDir       string      // empty for the user's own folders
	Inspect       string
	Seed          uint64
	Announce      io.Writer // nil for none
	Stderr        io.Writer

	// Begin puts the first game on the table.
	Begin func(*shell.Shell)
}

func (o Options) remembersSize() bool { return o.Size == image.Point{} }

// app puts the parts together, and runs the frame loop over them.
type app struct {
	options   Options
	mail      mailbox
	window    *window
	input     *input.Source
	renderer  *render.Renderer
	painter   *painter
	sound     *sound
	announcer *announcer
	clipboard *clipboardRequests
	games     *library.Library
	host      *host
	ui        *shell.Shell

	inputAt   time.Time     // of the last input
	stirAt    time.Time     // of the next step of ambient motion
	unit      float32       // window coordinates to an interface unit
	unhandled []event.Event // input that waits for a paste
	ticked    bool          // the last wait was a long one, and ran to its end
	waiting   bool          // the main thread is inside GLFW's wait for events
	heldErr   error         // from a frame drawn in there
}

// Run opens the window and plays until it is closed. After a panic it still saves the game, and
// its error says where the report is.
func Run(options Options) (err error) {
	// Unless it is caught, writing to a reader that has gone would end the game.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	a := &app{options: options}
	watch, report := crash.Start(userFolders(options.DataDir).crashes, a.mail.quit, a.complain)
	defer func() { err = cmp.Or(watch.Stop(), err) }()
	defer crash.Guard()
	if report != "" {
		a.mail.post("The game crashed last time, and left a report in " + report)
	}
	if err := a.open(); err != nil {
		return err
	}
	stopSignals := a.mail.quitOnSignal()
	defer stopSignals() // after close, so that a second signal cannot cut the last save short
	defer a.close()
	defer crash.Guard() // the report comes first, in case closing is what cannot be done
	return a.loop()
}

func (a *app) open() error {
	folders := userFolders(a.options.DataDir)
	file, settings := store.Open(folders.settings, a.mail.post)
	if err := a.openGraphics(settings); err != nil {
		file.Close()
		return err
	}
	a.mail.setOpen(true)
	glyph.UseSystemFonts(folders.cache, a.mail.wake)
	a.input = input.Listen(a.window.handle)
	a.games = library.Open(folders.games, a.mail.post)
	a.sound = &sound{}
	if !a.options.Mute {
		a.sound = openSound(a.options.Seed, a.soundFailed)
	}
	a.announcer = newAnnouncer(a.options.Announce)
	a.clipboard = &clipboardRequests{mail: &a.mail}
	a.host = &host{
		mail: &a.mail, window: a.window, painter: a.painter, sound: a.sound, announcer: a.announcer, clipboard: a.clipboard,
		file: file, settings: settings,
	}
	a.host.applySound()

	a.ui = shell.New(a.host, shell.Config{
		Session: session.Config{
			Library: a.games, Stockfish: opponent.FindStockfish(), Seed: a.options.Seed, Now: time.Now,
			Documents: folders.documents, Pictures: folders.pictures, Hosted: folders.hosted, Progress: folders.progress,
			Resignations: folders.resignations,
		},
		CanSpeak: speech.Available(), ReducedMotion: a.options.ReducedMotion, Place: a.options.Place,
	}, settings, time.Now())
	a.fit()
	a.options.Begin(a.ui)
	return nil
}

func (a *app) openGraphics(settings store.Settings) (err error) {
	a.window, err = openWindow(a.options.Size, settings)
	if err != nil {
		return err
	}
	a.renderer, err = render.New()
	if err != nil {
		glfw.Terminate()
		return noOpenGL(err)
	}
	a.painter = newPainter(a.options.Quality, a.window, a.renderer)
	return nil
}

func (a *app) close() {
	a.window.handle.Hide()
	// If this panics, earlier moves must still reach the disk.
	crash.Try(func() {
		if err := a.ui.Close(time.Now()); err != nil {
			a.complain(err)
		}
	})
	if err := a.games.Close(); err != nil {
		a.complain(err)
	}
	a.host.file.Close()
	a.clipboard.reading.Stop()
	a.announcer.close()
	a.sound.close()
	a.input.Close()
	a.mail.setOpen(false)
	a.renderer.Close()
	a.probeEnd()
	a.clipboard.terminateGLFW()
}

func (a *app) soundFailed(err error) {
	a.complain(err)
	a.mail.post(err.Error())
}

func (a *app) complain(err error) { fmt.Fprintln(a.options.Stderr, words.Sentence(err.Error())) }
