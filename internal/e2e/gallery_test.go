package e2e

import (
	"image"
	"strings"
	"testing"

	"grandmastergrid/internal/e2e/rig"
)

func waitInFront(g *rig.Game, id string) rig.State {
	return g.WaitFor(id+" in front", func(s rig.State) bool {
		control, _ := s.Control("rival-" + id)
		return s.Still && strings.HasSuffix(control.Label, ", chosen")
	})
}

func TestANewPlayerChoosesARivalAndIsGreeted(t *testing.T) {
	g := rig.Start(t, quick("--announce")...)
	waitHome(g)
	g.Press("new")
	first, _ := waitInFront(g, "pip").Control("rival-pip")
	g.Key("Right")
	waitInFront(g, "tansy")
	g.Wheel(first.Centre(), -1)
	waitInFront(g, "zaza")
	g.Press("start")
	waitTurn(g, 0)
	g.Play("e2e4")
	waitTurn(g, 2)
	g.WaitFor("the greeting", func(rig.State) bool { return strings.Contains(g.Stdout(), "Zaza says: ") })
}

func TestPictureOfTheGallery(t *testing.T) {
	path := picturePath(t, "gallery.png")
	g := rig.Options{Screen: image.Pt(1280, 720)}.Start(t, "--mute", "--reduced-motion", "--size", "1280x720")
	g.Press("new")
	waitInFront(g, "pip")
	savePicture(g, path)
}
