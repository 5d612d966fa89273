package e2e

import (
	"image"
	"os/exec"
	"strings"
	"testing"

	"grandmastergrid/internal/e2e/rig"
)

func TestFailureToOpenIsOneSentence(t *testing.T) {
	display := rig.NewDisplay(t, image.Pt(800, 600)).Env()
	for _, c := range []struct {
		name          string
		env           []string
		cause, remedy string
	}{
		{"no display", rig.NoSound(t), "No display", "DISPLAY"},
		{"old OpenGL", append(display, "MESA_GL_VERSION_OVERRIDE=3.3"), "OpenGL 4.1", "update"},
	} {
		t.Run(c.name, func(t *testing.T) {
			cmd := exec.Command(rig.Binary(t), "--data-dir", t.TempDir())
			cmd.Env = c.env
			p := rig.Spawn(t, cmd)
			status := p.Wait()
			said := p.Stderr()
			if status != 1 || strings.Count(said, "\n") != 1 || !strings.HasSuffix(said, ".\n") || p.Stdout() != "" {
				t.Errorf("status %d\nstdout: %s\nstderr: %s", status, p.Stdout(), said)
			}
			mentions(t, p.Stderr(), c.cause, c.remedy)
		})
	}
}

func TestPlayGoesOnWhenTheReaderOfAnnouncementsHasGone(t *testing.T) {
	// The script becomes the game, writing to a pipe whose only reader it has closed.
	script := write(t, t.TempDir(), "game", `#!/bin/sh
mkfifo "$0.pipe"
exec 3<>"$0.pipe" >"$0.pipe" 3<&-
exec "$GAME" "$@"
`)
	g := rig.Options{Binary: script, Env: []string{"GAME=" + rig.Binary(t)}}.Start(t, quick("--mode", "hotseat", "--announce")...)
	g.Play("e2e4")
	g.Quit()
}
