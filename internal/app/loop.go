package app

import (
	"log"
	"os"
	"runtime/debug"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"grandmastergrid/internal/platform/crash"
	"grandmastergrid/internal/store"
)

// loop runs frames until the window is closed or the game is told to quit.
func (a *app) loop() error {
	a.inputAt = time.Now()
	a.window.whileHeld(a.stepWhileHeld)
	for !a.window.handle.ShouldClose() && !a.mail.quitting.Load() {
		if err := a.step(); err != nil {
			return err
		}
		a.prepareBattles()
		a.wait()
	}
	return a.heldErr
}

// step takes in all that has happened, and draws if that changed anything.
func (a *app) step() error {
	a.update()
	a.handleInput()
	err := a.show()
	a.ui.DrawOffscreen(a.painter.drawImage)
	return err
}

// stepWhileHeld keeps the game going while the system holds the main thread inside wait, as Windows
// and macOS do for as long as the window is being dragged or resized.
func (a *app) stepWhileHeld() {
	if !a.waiting {
		return // the call comes from within a step, as on going fullscreen
	}
	a.waiting = false
	// A panic must not unwind through the system's own code.
	crash.Try(func() {
		a.update()
		if err := a.show(); err != nil {
			a.heldErr = err
			a.mail.quit()
		}
	})
	a.waiting = true
}

func (a *app) update() {
	a.fit()
	a.ui.Update(time.Now())
	for _, notice := range a.mail.takeNotices() {
		a.ui.Notify(notice)
	}
}

// handleInput gives the interface the player's input in order, with a paste where it was asked for.
func (a *app) handleInput() {
	paste, arrived := a.clipboard.takePaste()
	if arrived && a.probeEvent(&paste) {
		a.ui.Handle(paste)
	}
	a.unhandled = append(a.unhandled, a.input.Drain()...)
	handled := 0
	for handled < len(a.unhandled) && !a.clipboard.holdsInput() {
		e := &a.unhandled[handled]
		handled++
		a.inputAt = time.Now()
		if a.probeEvent(e) {
			a.ui.Handle(*e)
		}
	}
	a.unhandled = append(a.unhandled[:0], a.unhandled[handled:]...)
}

// show brings the picture, the cursor and the music up to date.
func (a *app) show() error {
	a.fit()
	a.ui.Update(time.Now())
	a.followAmbient()
	a.window.setPointing(a.ui.Pointing())
	hidden := a.window.hidden() // asked once, since the answer can change at any moment
	a.sound.follow(a.ui.Music(), hidden)
	defer a.probeFrame(hidden)
	if hidden || !a.painter.paint(a.ui) {
		return nil
	}
	if err := a.renderer.Err(); err != nil {
		return noOpenGL(err)
	}
	if a.painter.frames == 1 {
		a.warmUp()
	}
	return a.inspect()
}

// prepareBattles uses the first idle moment for what would otherwise stall the first battle.
func (a *app) prepareBattles() {
	idle := a.painter.summary.Still && !a.ui.Moving() && !a.window.hidden()
	animated := !a.options.ReducedMotion && !a.host.settings.ReducedMotion
	if idle && animated && !a.painter.prepared {
		a.painter.prepared = true
		a.renderer.Prepare(a.painter.world.Setting, a.window.pixels, a.painter.tier(true))
	}
}

// warmUp does, after the first frame, what would otherwise delay it or a later one.
func (a *app) warmUp() {
	a.window.setIcon()
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(25) // most of the heap is the engine's table and the meshes, which stay
	}
	a.ui.WarmUp()
	go crash.Try(func() {
		// This fills the list's cache. My games tells the player of any trouble.
		if _, err := a.games.List(); err != nil {
			log.Printf("the games cannot be listed: %v", err)
		}
	})
}

// fit tells the interface and the input how large things are.
func (a *app) fit() {
	w := a.window
	w.followMonitor()
	if w.pixels.X == 0 || w.pixels.Y == 0 {
		return
	}
	pixelsPerUnit := a.ui.Resize(point(w.pixels), w.scale)
	a.unit = pixelsPerUnit * float32(w.size.X) / float32(w.pixels.X)
	a.input.SetScale(a.unit)
	if a.options.remembersSize() && !a.host.settings.Fullscreen && !w.atFullscreenSize() {
		size := w.plainSize()
		a.ui.Remember(func(s *store.Settings) { s.Width, s.Height = size.X, size.Y })
	}
}

// wait sleeps until the next frame is due or something happens. While things move it also keeps
// the pace, since not every display has a vertical sync to wait for.
func (a *app) wait() {
	interval := a.window.pace.interval()
	next := a.painter.drawnAt.Add(interval)
	if !a.ticked || a.ui.Moving() { // a clock's tick needs no pacing, and each waking costs processor time
		time.Sleep(time.Until(next))
	}
	due := a.due(next)
	left := time.Until(due)
	a.ticked = false
	a.waiting = true
	switch {
	case due.IsZero():
		glfw.WaitEvents()
	case left > 0:
		glfw.WaitEventsTimeout(left.Seconds())
		a.ticked = left > interval && !time.Now().Before(due)
	default:
		glfw.PollEvents()
	}
	a.waiting = false
}

// due returns when the next step is needed even if nothing happens, or the zero Time for never.
func (a *app) due(nextFrame time.Time) time.Time {
	switch {
	case a.ui.Moving() && a.window.hidden(): // which is never drawn, so nextFrame stays in the past
		return time.Now().Add(a.window.pace.interval())
	case a.ui.Moving():
		return nextFrame
	case a.painter.rough && !a.window.hidden():
		return a.painter.drawnAt.Add(settleTime)
	}
	due := a.ui.Due()
	if a.ui.Stirring() && !a.window.hidden() && (due.IsZero() || a.stirAt.Before(due)) {
		return a.stirAt
	}
	return due
}
