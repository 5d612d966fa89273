package app

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/platform/cpu"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/ui/shell"
)

const (
	warmUpFrames = 10
	benchTime    = 4 * time.Second
)

// emptyCorner is a place in the window where a drag turns the camera.
var emptyCorner = draw.Point{2, 2}

// Bench orbits the start position under the whole interface, as fast as it can, and writes what a
// frame costs as "name value" lines. It uses the default settings and stores nothing.
func Bench(options Options, out io.Writer) (err error) {
	began := time.Now()
	dir, err := os.MkdirTemp("", "grandmaster-grid-bench")
	if err != nil {
		return fmt.Errorf("cannot make a scratch folder (%w); check TMPDIR", err)
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	options.DataDir = dir
	options.Mute = true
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

	// The first press only ends the pieces' arrival.
	for _, kind := range [...]event.Kind{event.Press, event.Tap, event.Press} {
		a.ui.Handle(event.Event{Kind: kind, At: emptyCorner})
	}
	for range warmUpFrames {
		if err := a.orbit(); err != nil {
			return err
		}
	}
	start := readUsage()
	var frames, calls int
	for time.Since(start.at) < benchTime {
		if err := a.orbit(); err != nil {
			return err
		}
		frames++
		calls = max(calls, a.painter.calls)
	}
	end := readUsage()

	n := float64(frames)
	wall := end.at.Sub(start.at).Seconds()
	device, _ := a.renderer.Device()
	lines := []string{
		"device " + device,
		fmt.Sprintf("size %dx%d", a.window.pixels.X, a.window.pixels.Y),
		fmt.Sprintf("quality %s", options.Quality),
		fmt.Sprintf("frames %d", frames),
		fmt.Sprintf("cpu_ms_per_frame %.2f", (end.cpu-start.cpu).Seconds()*1000/n),
		fmt.Sprintf("wall_ms_per_frame %.2f", wall*1000/n),
		fmt.Sprintf("frames_per_second %.1f", n/wall),
		fmt.Sprintf("draw_calls %d", calls),
		fmt.Sprintf("allocations_per_frame %.1f", float64(end.allocations-start.allocations)/n),
		fmt.Sprintf("first_frame_ms %d", firstFrame.Milliseconds()),
	}
	_, err = fmt.Fprintln(out, strings.Join(lines, "\n"))
	return err
}

// orbit drags the camera on a little, and waits until that frame is drawn.
func (a *app) orbit() error {
	glfw.PollEvents()
	a.ui.Handle(event.Event{Kind: event.Drag, At: emptyCorner, From: emptyCorner, Delta: draw.Point{5, 0}})
	began := time.Now()
	if err := a.step(); err != nil {
		return err
	}
	if a.painter.movedAt.Before(began) {
		return errors.New("the board was not drawn again, so there is nothing to measure; keep the window in view")
	}
	return a.renderer.Finish()
}

// usage is what the whole process has used up to a moment.
type usage struct {
	at          time.Time
	cpu         time.Duration
	allocations uint64
}

func readUsage() usage {
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return usage{at: time.Now(), cpu: cpu.Time(), allocations: memory.Mallocs}
}
