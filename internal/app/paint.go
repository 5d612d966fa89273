package app

import (
	"encoding/json"
	"fmt"
	"image"
	"os"
	"slices"
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/platform/crash"
	"grandmastergrid/internal/ui"
	"grandmastergrid/render"
)

// Quality is the player's choice of tier.
type Quality string

// The qualities.
const (
	Auto Quality = "auto" // full at rest, and in motion the best that keeps up
	Fast Quality = "fast"
	Full Quality = "full"
)

const (
	slowFrame  = 24 * time.Millisecond
	slowRun    = 4                      // that many slow frames in a row lower the tier
	settleTime = 180 * time.Millisecond // how long a drag must rest to get a full frame
)

// painter remembers what the window shows, so that nothing is drawn twice.
type painter struct {
	unit    float32 // window coordinates to an interface unit
	world   draw.World
	quads   []draw.Quad
	summary ui.Summary
	rough   bool // the world was drawn below the resting tier
	drawnAt time.Time
	movedAt time.Time

	slow       bool // full frames do not keep up
	slowFrames int
	patch      func(image.Rectangle, []byte) // nil unless a whole swap is costly, and can be avoided

	frames, calls int
	shots         []func(*image.RGBA)
}

func (a *app) tier(moving bool) render.Tier {
	switch {
	case a.Quality == Fast && moving:
		return render.Fast
	case a.Quality == Fast:
		return render.Resting
	case a.Quality == Auto && moving && a.slow && len(a.shots) == 0:
		return render.Shadowed
	}
	return render.Full
}

func (a *app) paint() error {
	start, frame := time.Now(), a.ui.Frame()
	changed := !frame.World.Equal(&a.world)
	if changed {
		a.movedAt = start
	}
	moving := a.ui.Moving() || a.ui.Dragging() && start.Sub(a.movedAt) < settleTime
	tier := a.tier(moving && (changed || a.rough))
	rough := tier != a.tier(false)
	summary := a.ui.Summary()
	summary.Still = summary.Still && !rough
	shown := !changed && rough == a.rough && !a.window.damaged && len(a.shots) == 0
	if shown && summary == a.summary && slices.Equal(frame.Quads, a.quads) {
		if moving {
			a.drawnAt = start
		}
		return nil
	}

	if !shown || !a.retouch(frame) {
		a.calls = a.renderer.Draw(frame, a.window.pixels, tier)
		for _, take := range a.shots {
			take(a.renderer.Capture(a.window.pixels))
		}
		a.window.SwapBuffers()
	}
	if tier == render.Full && changed && moving {
		a.judgeSpeed(time.Since(start))
	}
	a.world.Set(&frame.World)
	a.quads = append(a.quads[:0], frame.Quads...)
	a.summary, a.rough, a.drawnAt, a.shots, a.window.damaged = summary, rough, start, nil, false
	if a.frames++; a.frames == 1 {
		a.warmUp()
	}
	return a.inspect()
}

// retouch redraws just the part of the interface that changed, and reports whether it could.
func (a *app) retouch(frame *draw.Frame) bool {
	area := draw.Change(a.quads, frame.Quads).Intersect(image.Rectangle{Max: a.window.pixels})
	small := 4*area.Dx()*area.Dy() < a.window.pixels.X*a.window.pixels.Y
	if a.patch == nil || area.Empty() || !small || frame.Atlas.Refilled() || !a.renderer.Keeps(&frame.World, a.window.pixels) {
		return false
	}
	a.calls = a.renderer.Retouch(frame, a.window.pixels, area)
	a.patch(area, a.renderer.Read(a.window.pixels, area))
	return true
}

func (a *app) judgeSpeed(took time.Duration) {
	if a.slowFrames++; took < slowFrame {
		a.slowFrames = 0
	}
	a.slow = a.slow || a.slowFrames >= slowRun
}

// warmUp does, after the first frame, what would otherwise delay it or a later one.
func (a *app) warmUp() {
	a.window.setIcon()
	go crash.Try(func() { _, _ = a.games.List() }) // fills the list's cache; My games reports any trouble
}

// inspect replaces the inspection file. It need not survive a power cut, so it is not synced.
func (a *app) inspect() error {
	if a.Inspect == "" {
		return nil
	}
	report := a.ui.Report(a.unit)
	report.Summary, report.Frames, report.DrawCalls = a.summary, a.frames, a.calls
	report.Window = [2]int{a.window.size.X, a.window.size.Y}
	text, err := json.Marshal(report)
	if err == nil {
		err = os.WriteFile(a.Inspect+".tmp", append(text, '\n'), 0o644)
	}
	if err == nil {
		err = os.Rename(a.Inspect+".tmp", a.Inspect)
	}
	if err != nil && a.frames == 1 {
		return fmt.Errorf("cannot write the --inspect file (%w); name one in a folder that you can write to", err)
	}
	return nil // later, a reader that holds the file open on Windows must not end the game
}
