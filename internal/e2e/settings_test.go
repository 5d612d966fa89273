package e2e

import (
	"image"
	"testing"

	"grandmastergrid/internal/e2e/rig"
)

func TestSettingsAndWindowSizeSurviveARestart(t *testing.T) {
	data := t.TempDir()
	args := []string{"--quality", "fast", "--mute", "--reduced-motion", "--mode", "hotseat"}
	write(t, data, "settings.toml", "version = 1\nwindow_width = 720\nwindow_height = 400\n")
	g := rig.Options{DataDir: data}.Start(t, args...)
	g.Resize(760, 560)
	g.Press("pause", "settings", "theme-classic", "pieces-modern", "view-top", "tab-play", "auto-queen")
	g.CloseWindow()
	if status := g.Wait(); status != 0 {
		t.Fatalf("closing the window gave status %d", status)
	}

	g.Restart(append(args, "--fen", "7k/P7/8/8/8/8/8/K7 w - - 0 1")...)
	s := g.WaitStill()
	expect(t, s, "the same window, seen from above", s.Size() == image.Pt(760, 560) && s.Camera.Pitch > 85)
	g.Play("a7a8")
	g.WaitMoves("a8=Q+")

	g.Restart(quick()...)
	g.Quit()
	mentions(t, read(data+"/settings.toml"), "theme = 'classic'", "pieces = 'modern'", "window_width = 760") // --size is for one run
}

func TestDamagedSettingsAreSetAside(t *testing.T) {
	const damaged = "version = 1\nmusic_volume = loud\nview = 'top'\n"
	data := t.TempDir()
	write(t, data, "settings.toml", damaged)
	g := rig.Options{DataDir: data}.Start(t, quick("--mode", "hotseat", "--announce")...)
	waitSaid(t, g, "set aside as settings.damaged-1.toml")
	s := g.WaitStill()
	expect(t, s, "the good setting to be kept", s.Camera.Pitch > 85)
	if kept := read(data + "/settings.damaged-1.toml"); kept != damaged {
		t.Errorf("the file set aside holds %q", kept)
	}
}
