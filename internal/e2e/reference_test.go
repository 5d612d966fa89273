package e2e

import (
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"grandmastergrid/internal/e2e/rig"
)

var renew = flag.Bool("renew", false, "replace the reference images with what the window shows now")

// Two pictures are alike unless more than strayPixels differ by more than shadeTolerance in red,
// green or blue. This leaves room for the rounding of another processor or another version of Mesa.
const (
	shadeTolerance = 16
	strayPixels    = 12
)

// startForReference opens a window in which nothing depends on the time or on the machine's speed.
func startForReference(t *testing.T, size string, args ...string) *rig.Game {
	t.Helper()
	flags := []string{"--size", size, "--quality", "full", "--mute", "--reduced-motion"}
	options := rig.Options{
		Screen: image.Pt(1000, 900),
		Env:    []string{"PATH="}, // the engines and voices that are installed must make no difference
	}
	return options.Start(t, append(flags, args...)...)
}

func TestReferenceStartAndSelectionAndDialog(t *testing.T) {
	g := startForReference(t, "960x600", "--mode", "hotseat")
	g.WaitPhase("player")
	compareWithReference(t, g, "start")

	g.Enter("e4", "d5", "exd5", "Qxd5")
	g.ClickSquare("d1")
	g.WaitFor("the queen to be selected", func(s rig.State) bool { return s.Selected == "d1" })
	compareWithReference(t, g, "selected")

	g.Press("pause", "settings")
	g.WaitDialog("settings")
	compareWithReference(t, g, "dialog")
}

func TestReferenceReview(t *testing.T) {
	g := startForReference(t, "960x600", absolute(t, "../released/testdata/review.pgn"))
	g.Press("review")
	g.Press("move-6")
	waitToHear(g, "blunder")
	compareWithReference(t, g, "review")
}

func TestReferenceLeague(t *testing.T) {
	g := startForReference(t, "960x600", absolute(t, "testdata/crowded.league"))
	g.Press("play-on", "mode-hotseat", "start")
	g.WaitPhase("player")
	compareWithReference(t, g, "league")
}

func TestReferencePortrait(t *testing.T) {
	g := startForReference(t, "480x840", "--mode", "hotseat")
	g.Enter("e4", "f5", "Qh5")
	g.WaitMoves("e4 f5 Qh5+")
	compareWithReference(t, g, "portrait")
}

// The smallest changes that matter must be well outside the tolerance.
func TestReferenceToleranceCatchesSmallChanges(t *testing.T) {
	g := startForReference(t, "960x600", "--mode", "hotseat")
	hint, ok := g.WaitPhase("player").Control("hint")
	expect(t, g.State(), "a button for a hint", ok)
	want := settledScreenshot(g)

	label := hint.Bounds().Inset(8)
	pawn := image.Rect(-12, -12, 12, 12)
	for name, change := range map[string]struct{ to, from image.Rectangle }{
		"a label moved by a pixel":            {label, label.Add(image.Pt(1, 0))},
		"a pawn replaced by its empty square": {pawn.Add(g.Square("d2")), pawn.Add(g.Square("d4"))},
	} {
		got := image.NewRGBA(want.Bounds())
		draw.Draw(got, got.Rect, want, image.Point{}, draw.Src)
		draw.Draw(got, change.to, want, change.from.Min, draw.Src)
		if count, _ := difference(got, want); count <= 4*strayPixels {
			t.Errorf("%s: only %d pixels differ", name, count)
		}
	}
}

// Only a part of the window is drawn for a hover, which must not leave the next frame at the old size.
func TestShrinkingAfterAHoverRedrawsTheWindow(t *testing.T) {
	g := startForReference(t, "720x480", "--mode", "hotseat")
	outside := image.Pt(990, 890)
	g.Hover(outside)
	want := settledScreenshot(g)

	g.Resize(800, 600)
	hint, ok := g.WaitStill().Control("hint")
	expect(t, g.State(), "a button for a hint", ok)
	for _, p := range []image.Point{hint.Bounds().Min.Add(image.Pt(8, 8)), outside} {
		before := g.State().Frames
		g.Hover(p)
		g.WaitFor("the button to change", func(s rig.State) bool { return s.Frames > before })
	}
	g.Resize(720, 480)
	if count, _ := difference(settledScreenshot(g), want); count > strayPixels {
		t.Errorf("%d pixels differ from the first picture at this size", count)
	}
}

func TestThePointerIsInNoPicture(t *testing.T) {
	g := startForReference(t, "720x480")
	g.Press("settings", "close") // the server paints no pointer until the game has chosen one
	g.Hover(image.Pt(990, 890))
	want := settledScreenshot(g)
	g.Hover(image.Pt(700, 450))
	if count, _ := difference(settledScreenshot(g), want); count > strayPixels {
		t.Errorf("%d pixels differ with the pointer over the sky", count)
	}
}

func referencePath(name string) string { return filepath.Join("testdata", "reference", name+".png") }

// compareWithReference fails unless the window at rest looks like the named image.
func compareWithReference(t *testing.T, g *rig.Game, name string) {
	t.Helper()
	g.Hover(g.State().Size().Add(image.Pt(30, 30))) // outside the window, so that nothing is hovered over
	g.WaitFor("rest, with no notice", func(s rig.State) bool { return s.Still && s.Notice == "" })
	got := settledScreenshot(g)
	if *renew {
		writeImage(t, referencePath(name), got)
		return
	}
	want := readImage(t, referencePath(name))
	count, marked := difference(got, want)
	if count <= strayPixels {
		return
	}
	dir, err := os.MkdirTemp("", "grandmaster-grid-reference-")
	check(t, err)
	writeImage(t, filepath.Join(dir, name+"-got.png"), got)
	writeImage(t, filepath.Join(dir, name+"-diff.png"), marked)
	t.Errorf("%d pixels differ from %s: see %s. If that is meant, run `make references`.", count, referencePath(name), dir)
}

// settledScreenshot takes a picture before and after which the game drew no new frame.
func settledScreenshot(g *rig.Game) (picture image.Image) {
	g.WaitFor("a frame that stays", func(before rig.State) bool {
		g.Sync()
		picture = g.Screenshot()
		g.Sync()
		return before.Still && g.State().Frames == before.Frames
	})
	return picture
}

// difference counts the pixels that differ, and marks them in red on a dimmed copy of want.
func difference(got, want image.Image) (count int, marked *image.RGBA) {
	marked = image.NewRGBA(got.Bounds().Union(want.Bounds()))
	both := got.Bounds().Intersect(want.Bounds())
	for y := range marked.Rect.Dy() {
		for x := range marked.Rect.Dx() {
			a := color.RGBAModel.Convert(got.At(x, y)).(color.RGBA)
			b := color.RGBAModel.Convert(want.At(x, y)).(color.RGBA)
			if image.Pt(x, y).In(both) && near(a.R, b.R) && near(a.G, b.G) && near(a.B, b.B) {
				marked.SetRGBA(x, y, color.RGBA{R: b.R / 3, G: b.G / 3, B: b.B / 3, A: 255})
				continue
			}
			count++
			marked.SetRGBA(x, y, color.RGBA{R: 255, A: 255})
		}
	}
	return count, marked
}

func near(a, b uint8) bool { return max(a, b)-min(a, b) <= shadeTolerance }

func readImage(t *testing.T, path string) image.Image {
	t.Helper()
	file, err := os.Open(path)
	check(t, err)
	defer file.Close()
	picture, err := png.Decode(file)
	check(t, err)
	return picture
}

func writeImage(t *testing.T, path string, picture image.Image) {
	t.Helper()
	file, err := os.Create(path)
	check(t, err)
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	check(t, encoder.Encode(file, picture))
	check(t, file.Close())
}

func absolute(t *testing.T, path string) string {
	t.Helper()
	path, err := filepath.Abs(path)
	check(t, err)
	return path
}
