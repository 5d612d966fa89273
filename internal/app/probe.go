//go:build probe

package app

import (
	"fmt"
	"os"
	"path"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"go.uber.org/goleak"

	"grandmastergrid/internal/event"
	"grandmastergrid/render"
)

// probe checks the game from inside for the soak test, in builds with the tag "probe". It prints each fault
// that it finds on standard error, and each kind of game on standard output. Ctrl+K prints a census
// there too, and Ctrl+J commits the fault that GRID_FAULT names. No control that a pattern in
// GRID_FORBID matches can be pressed.
var probe struct {
	playing string
	leaked  []byte // by the fault "memory"
}

var forbidden = strings.Fields(os.Getenv("GRID_FORBID"))

func isForbidden(id string) bool {
	return slices.ContainsFunc(forbidden, func(pattern string) bool {
		matched, err := path.Match(pattern, id)
		return matched || err != nil // a pattern that is malformed must not let a control through
	})
}

func (a *app) found(format string, args ...any) {
	fmt.Fprintf(a.options.Stderr, "probe: "+format+"\n", args...)
}

// probeEvent reports whether the interface may have the event.
func (a *app) probeEvent(e *event.Event) bool {
	switch {
	case e.Key == 'j':
		a.commit(os.Getenv("GRID_FAULT"))
	case e.Key == 'k':
		debug.FreeOSMemory()
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		fmt.Println("census", memory.HeapAlloc, runtime.NumGoroutine(), render.Objects()-a.renderer.MeshObjects(), a.ui.Working())
	case len(forbidden) > 0:
		return a.ui.Fence(e, isForbidden)
	}
	return true
}

func (a *app) probeFrame(hidden bool) {
	if err := a.renderer.Finish(); err != nil {
		a.found("%v", err)
	}
	picture := &a.painter.world
	if hidden {
		picture = nil
	}
	if err := a.ui.Mismatch(picture); err != nil {
		a.found("the position shown is not the model's, in %+v: %v", a.ui.Summary(), err)
	}
	if now := a.ui.Playing(); now != probe.playing {
		probe.playing = now
		fmt.Println("playing", now)
	}
}

// probeEnd runs once all is closed but the OpenGL context.
func (a *app) probeEnd() {
	if left := render.Objects(); left > 0 {
		a.found("%d OpenGL objects leaked", left)
	}
	if err := goleak.Find(
		goleak.IgnoreAnyFunction("grandmastergrid/internal/app.(*mailbox).quitOnSignal.func1"), // outlasts this on purpose
		goleak.IgnoreAnyFunction("grandmastergrid/internal/glyph.(*systemFonts).search"),       // a scan cannot be cancelled
		goleak.IgnoreAnyFunction("github.com/hajimehoshi/oto/v2/internal/mux.(*Mux).loop"),     // oto cannot be closed
		goleak.IgnoreAnyFunction("github.com/hajimehoshi/oto/v2.(*context).readAndWrite"),
	); err != nil {
		a.found("goroutines leaked: %v", err)
	}
}
