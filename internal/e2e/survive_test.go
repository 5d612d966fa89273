package e2e

import (
	"image"
	"testing"

	"grandmastergrid/internal/e2e/rig"
)

func TestGamePlaysOnInAWindowOfOnePixel(t *testing.T) {
	g := rig.Start(t, animated("--mode", "hotseat", "--size", "1x1", "--quality", "auto")...)
	g.Enter("e4", "d5")
	g.Resize(720, 480)
	g.Play("e4d5")
	g.Resize(1, 1) // in the middle of the battle
	g.Click(image.Point{})
	g.Wheel(image.Point{}, 2)
	g.Key("F1", "Escape")
	g.Enter("Qxd5")
	g.Resize(720, 480)
	g.Play("b1c3")
	g.WaitMoves("e4 d5 exd5 Qxd5 Nc3")
	g.Quit()
	if g.Stderr() != "" {
		t.Error(g.Stderr())
	}
}

func TestSoundServerGoesInTheMiddleOfABattle(t *testing.T) {
	sound := rig.NewSound(t)
	g := rig.Options{Sound: sound}.Start(t, "--size", "720x480", "--quality", "fast", "--mode", "hotseat")
	sound.WaitFor("music", 0, loud)
	g.Enter("e4", "d5", "exd5")
	sound.Kill()
	g.WaitNotice(noSound)
	g.Enter("Qxd5", "Nc3")
	g.Restart(quick()...) // which also proves that it quits cleanly
	g.WaitMoves("e4 d5 exd5 Qxd5 Nc3")
}
