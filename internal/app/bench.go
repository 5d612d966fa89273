package app

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/platform/cpu"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/ui/shell"
)

// Bench orbits the start position under the whole interface, as fast as it can, and writes what a
// frame costs as "name value" lines. It uses the default settings and stores nothing.
func Bench(options Options, out io.Writer) error {
	const warmUp, least = 10, 4 * time.Second
	began := time.Now()
	dir, err := os.MkdirTemp("", "grandmaster-grid-bench")
	if err != nil {
		return fmt.Errorf("cannot make a scratch folder (%w); check TMPDIR", err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	options.DataDir, options.Mute = dir, true
	options.Begin = func(u *shell.Shell) { u.Begin(store.Defaults().Choices, nil, "") }
	a := &app{options: options}
	if err := a.open(); err != nil {
		return err
	}
	defer a.close()
	glfw.SwapInterval(0)
	if err := a.step(); err != nil {
		return err
	}
	firstFrame := time.Since(began)

	corner := draw.Point{2, 2}
	a.ui.Handle(event.Event{Kind: event.Press, At: corner})
	var start time.Time
	var startCPU time.Duration
	var before, after runtime.MemStats
	frames := -warmUp
	for ; frames <= 0 || time.Since(start) < least; frames++ {
		if frames == 0 {
			runtime.ReadMemStats(&before)
			start, startCPU = time.Now(), cpu.Time()
		}
		glfw.PollEvents()
		a.ui.Handle(event.Event{Kind: event.Drag, At: corner, From: corner, Delta: draw.Point{5, 0}})
		if err := a.step(); err != nil {
			return err
		}
		if err := a.renderer.Finish(); err != nil {
			return err
		}
	}
	wall, used, n := time.Since(start), cpu.Time()-startCPU, float64(frames)
	runtime.ReadMemStats(&after)
	device, _ := a.renderer.Device()
	_, err = fmt.Fprintf(out, "device %s\nsize %dx%d\nquality %s\nframes %d\ncpu_ms_per_frame %.2f\nwall_ms_per_frame %.2f\n"+
		"frames_per_second %.1f\ndraw_calls %d\nallocations_per_frame %.1f\nfirst_frame_ms %d\n",
		device, a.window.pixels.X, a.window.pixels.Y, options.Quality, frames, used.Seconds()*1000/n, wall.Seconds()*1000/n,
		n/wall.Seconds(), a.painter.calls, float64(after.Mallocs-before.Mallocs)/n, firstFrame.Milliseconds())
	return err
}
