package e2e

import (
	"image"
	"os/exec"
	"regexp"
	"strconv"
	"testing"

	"grandmastergrid/internal/e2e/rig"
)

func TestTheRenderBenchmarkOrbitsWithinItsDrawCalls(t *testing.T) {
	display := rig.NewDisplay(t, image.Pt(800, 600))
	for quality, most := range map[string]int{"fast": 16, "full": 24} {
		cmd := exec.Command(rig.Binary(t), "bench", "render", "--size", "640x400", "--quality", quality)
		cmd.Env = display.Env()
		p := rig.Spawn(t, cmd)
		status := p.Wait()
		found := regexp.MustCompile(`(?m)^draw_calls (\d+)$`).FindStringSubmatch(p.Stdout())
		if status != 0 || found == nil {
			t.Fatalf("%s: status %d\nstdout: %s\nstderr: %s", quality, status, p.Stdout(), p.Stderr())
		}
		calls, err := strconv.Atoi(found[1])
		check(t, err)
		if calls > most {
			t.Errorf("%s takes %d draw calls, and may take %d", quality, calls, most)
		}
	}
}
