package e2e

import (
	"slices"
	"strings"
	"testing"

	"grandmastergrid/internal/e2e/rig"
)

const (
	audible = .005 // of full scale
	noSound = "No sound device is available"
)

func aloud(args ...string) []string {
	return slices.DeleteFunc(quick(args...), func(arg string) bool { return arg == "--mute" })
}

func loud(c rig.Clip) bool { return c.Peak() > audible }

func TestMusicPlaysUntilTheDeviceGoes(t *testing.T) {
	sound := rig.NewSound(t)
	g := rig.Options{Sound: sound}.Start(t, aloud("--mode", "hotseat")...)
	sound.WaitFor("music", 0, loud)

	sound.Kill()
	g.WaitNotice(noSound)
	g.Play("e2e4")
}

func TestMoveIsHeard(t *testing.T) {
	sound := rig.NewSound(t)
	data := t.TempDir()
	write(t, data, "settings.toml", "version = 1\nmusic_volume = 0\n")
	g := rig.Options{Sound: sound, DataDir: data}.Start(t, aloud("--mode", "hotseat")...)
	if clip := sound.Since(0); loud(clip) {
		t.Fatalf("a sound peaked at %v before anything was done", clip.Peak())
	}
	g.Enter("e4") // typed, so that nothing is selected aloud
	if clip := sound.WaitFor("the move", 0, loud); clip.Peak() >= 1 {
		t.Errorf("the move peaks at %v", clip.Peak())
	}
}

func TestMissingSoundDeviceIsSaidOnce(t *testing.T) {
	g := rig.Start(t, aloud("--mode", "hotseat", "--announce")...)
	waitSaid(t, g, noSound)
	g.Play("e2e4", "d7d5", "e4d5")
	g.Quit()
	out := g.Stdout()
	err := g.Stderr()
	if strings.Count(out, noSound) != 1 || !strings.HasPrefix(err, noSound) || strings.Count(err, "\n") != 1 {
		t.Errorf("want it said once, and nothing else on standard error:\nstdout: %s\nstderr: %s", out, err)
	}
}
