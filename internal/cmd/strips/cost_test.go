package main

import (
	"image"
	"runtime"
	"strings"
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/e2e/rig"
	"grandmastergrid/internal/theme"
	"grandmastergrid/render"
	"grandmastergrid/scene"
)

// openRenderer returns a renderer on a private display. Only the caller's own goroutine may use it.
func openRenderer(t testing.TB, size image.Point) *render.Renderer {
	t.Helper()
	for _, variable := range rig.NewDisplay(t, size).Env() {
		if name, ok := strings.CutPrefix(variable, "DISPLAY="); ok {
			t.Setenv("DISPLAY", name)
		}
	}
	runtime.LockOSThread()
	t.Cleanup(runtime.UnlockOSThread)
	if err := openHiddenWindow(size); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(glfw.Terminate)
	renderer, err := render.New()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(renderer.Close)
	return renderer
}

func beginStory(t testing.TB, name string, size image.Point) *clock {
	t.Helper()
	s := scene.New(scene.Look{Theme: theme.All[0], Coordinates: true}, 54)
	window := draw.Point{float32(size.X), float32(size.Y)}
	s.Resize(window, draw.Rect{W: window[0], H: window[1]})
	c := &clock{scene: s}
	if err := stories[name].begin(c); err != nil {
		t.Fatal(err)
	}
	return c
}

func TestScenesKeepToTheirDrawCalls(t *testing.T) {
	const interfaceCalls = 1
	size := image.Pt(160, 100)
	renderer := openRenderer(t, size)
	for tier, limit := range map[render.Tier]int{render.Fast: 16, render.Full: 24} {
		for _, name := range []string{"crowd", "crowd-bishop", "hotseat", "mate", "resignation", "league-hit", "league-bite", "league-states", "league-baron"} {
			c := beginStory(t, name, size)
			most := 0
			for seconds := .1; c.scene.Busy(); seconds += .2 {
				c.runTo(seconds)
				var frame draw.Frame
				c.scene.Draw(&frame.World)
				most = max(most, renderer.Draw(&frame, size, tier)+interfaceCalls)
			}
			t.Logf("%s at tier %d: %d calls", name, tier, most)
			if most > limit || most < 10 {
				t.Errorf("%s at tier %d takes %d draw calls, want 10 to %d", name, tier, most, limit)
			}
		}
	}
}
