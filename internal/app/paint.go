package app

import (
	"image"
	"slices"
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui/shell"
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
	slowRun    = 4                      // that many slow frames in a row lower the tier
	settleTime = 180 * time.Millisecond // how long a drag must rest to get a full frame
)

// painter draws frames. It remembers what the window shows, so that nothing is drawn twice.
type painter struct {
	quality  Quality
	window   *window
	renderer *render.Renderer
	// drawImage is the renderer's Image, bound once so that handing it out allocates nothing.
	drawImage func(*draw.Frame, image.Point) *image.RGBA

	world    draw.World
	quads    []draw.Quad
	pictures []*draw.Picture
	summary  shell.Summary
	pixels   image.Point
	rough    bool // the world was drawn below the resting tier
	drawnAt  time.Time
	movedAt  time.Time

	software   bool
	judgedAt   pace // the monitor's, when slow was decided
	slow       bool // full frames do not keep up
	slowFrames int
	patch      func(image.Rectangle, []byte) // nil unless a whole swap is costly, and can be avoided

	prepared      bool // for battles
	frames, calls int
	shots         []func(*image.RGBA)
}

func newPainter(quality Quality, w *window, renderer *render.Renderer) *painter {
	p := &painter{quality: quality, window: w, renderer: renderer, drawImage: renderer.Image}
	_, p.software = renderer.Device()
	p.slow = p.software
	if p.software {
		p.patch = w.patcher()
	}
	return p
}

// screenshot hands over the next frame drawn.
func (p *painter) screenshot(take func(*image.RGBA)) { p.shots = append(p.shots, take) }

func (p *painter) tier(moving bool) render.Tier {
	switch {
	case p.quality == Fast && moving:
		return render.Fast
	case p.quality == Fast:
		return render.Resting
	case p.quality == Auto && moving && p.slow && len(p.shots) == 0:
		return render.Shadowed
	}
	return render.Full
}

// paint draws what the interface shows, and reports whether the window did not show it already.
func (p *painter) paint(u *shell.Shell) bool {
	start := time.Now()
	frame := u.Frame()
	p.followPace()
	changed := !frame.World.Equal(&p.world)
	if changed {
		p.movedAt = start
	}
	moving := u.Moving() || u.Dragging() && start.Sub(p.movedAt) < settleTime
	tier := p.tier(moving && (changed || p.rough))
	rough := tier != p.tier(false)
	summary := u.Summary()
	summary.Still = summary.Still && !rough
	shown := !changed && rough == p.rough && !p.window.damaged && len(p.shots) == 0 && slices.Equal(frame.Pictures, p.pictures)
	if shown && summary == p.summary && slices.Equal(frame.Quads, p.quads) {
		if moving {
			p.drawnAt = start
		}
		return false
	}

	if !shown || !p.retouch(frame) {
		p.followSize()
		p.calls = p.renderer.Draw(frame, p.window.pixels, tier)
		for _, take := range p.shots {
			take(p.renderer.Capture(p.window.pixels))
		}
		p.window.handle.SwapBuffers()
	}
	if tier == render.Full && changed && moving {
		p.judgeSpeed(time.Since(start))
	}
	p.world.Set(&frame.World)
	p.quads = append(p.quads[:0], frame.Quads...)
	p.pictures = append(p.pictures[:0], frame.Pictures...)
	p.summary = summary
	p.rough = rough
	p.drawnAt = start
	p.shots = nil
	p.window.damaged = false
	p.frames++
	return true
}

// followSize swaps once more after a resize. Mesa's software renderer looks at the window's size only
// when it first draws after a swap, and a retouch or an offscreen picture may have used that up.
func (p *painter) followSize() {
	if p.software && p.frames > 0 && p.pixels != p.window.pixels {
		p.window.handle.SwapBuffers()
	}
	p.pixels = p.window.pixels
}

// retouch redraws just the part of the interface that changed, and reports whether it could.
func (p *painter) retouch(frame *draw.Frame) bool {
	area := draw.Change(p.quads, frame.Quads).Intersect(image.Rectangle{Max: p.window.pixels})
	small := 4*area.Dx()*area.Dy() < p.window.pixels.X*p.window.pixels.Y
	if p.patch == nil || area.Empty() || !small || frame.Atlas.Refilled() || !p.renderer.Keeps(&frame.World, p.window.pixels) {
		return false
	}
	p.calls = p.renderer.Retouch(frame, p.window.pixels, area)
	p.patch(area, p.renderer.Read(p.window.pixels, area))
	return true
}

// followPace judges the speed afresh on a monitor with another refresh rate.
func (p *painter) followPace() {
	if p.judgedAt != p.window.pace {
		p.judgedAt = p.window.pace
		p.slow = p.software
		p.slowFrames = 0
	}
}

func (p *painter) judgeSpeed(took time.Duration) {
	p.slowFrames++
	if took < p.window.pace.slowFrame() {
		p.slowFrames = 0
	}
	p.slow = p.slow || p.slowFrames >= slowRun
}
