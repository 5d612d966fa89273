package e2e

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"grandmastergrid/internal/e2e/rig"
)

func reelPaths(t *testing.T, g *rig.Game) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(g.DataDir, "screenshots", "*"))
	check(t, err)
	return paths
}

// waitForReel waits for as long as a reel moves its bar on, and returns the file.
func waitForReel(t *testing.T, g *rig.Game) []byte {
	t.Helper()
	for s := g.WaitDialog("reel"); s.Dialog == "reel"; {
		drawn := s.Frames
		s = g.WaitFor("the reel's progress", func(s rig.State) bool { return s.Frames > drawn })
	}
	g.WaitNotice("Reel saved")
	paths := reelPaths(t, g)
	if len(paths) != 1 {
		t.Fatalf("the files are %q", paths)
	}
	file, err := os.ReadFile(paths[0])
	check(t, err)
	return file
}

// meanDifference is over two pictures' channels, in levels.
func meanDifference(a, b *image.RGBA) int {
	sum := 0
	for i := range a.Pix {
		sum += max(int(a.Pix[i])-int(b.Pix[i]), int(b.Pix[i])-int(a.Pix[i]))
	}
	return sum / len(a.Pix)
}

func TestAReelCanBeCancelledAndThenSaved(t *testing.T) {
	g := hotseat(t)
	g.Enter(strings.Fields("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7")...)
	g.WaitDialog("game-over")
	g.Press("reel", "cancel")
	g.WaitDialog("game-over")
	if paths := reelPaths(t, g); len(paths) > 0 {
		t.Fatalf("a cancelled reel left %q", paths)
	}

	g.Press("reel")
	file := waitForReel(t, g)
	g.WaitDialog("game-over")
	reel, err := gif.DecodeAll(bytes.NewReader(file))
	check(t, err)
	first := image.NewRGBA(reel.Image[0].Rect)
	draw.Draw(first, first.Rect, reel.Image[0], image.Point{}, draw.Src)
	shown := image.NewRGBA(first.Rect)
	hundredths := 0
	farthest := 0
	for i, frame := range reel.Image {
		draw.Draw(shown, shown.Rect, frame, image.Point{}, draw.Over)
		hundredths += reel.Delay[i]
		farthest = max(farthest, meanDifference(shown, first))
	}
	if len(file) > 8_000_000 || hundredths > 1500 || len(reel.Image) < 80 || reel.LoopCount != 0 {
		t.Errorf("%d bytes, %d hundredths of a second, %d frames, loop count %d", len(file), hundredths, len(reel.Image), reel.LoopCount)
	}
	if jolt := meanDifference(shown, first); farthest < 20 || jolt > farthest/3 {
		t.Errorf("the picture goes %d levels from the first frame, and loops from %d", farthest, jolt)
	}
}

func TestAKeyMomentOpensTheReviewAtItsMove(t *testing.T) {
	g := hotseat(t)
	g.Enter(strings.Fields("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7")...)
	g.Press(labelled(g, "Nf6, Blunder"))
	s := g.WaitDialog("review")
	expect(t, s, "the position after Nf6", strings.HasPrefix(s.FEN, "r1bqkb1r/pppp1ppp/2n2n2/4p2Q/"))
}
