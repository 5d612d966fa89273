package gifenc

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func paint(size image.Point, at func(x, y int) color.RGBA) *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			picture.SetRGBA(x, y, at(x, y))
		}
	}
	return picture
}

func noise(size image.Point, random *rand.Rand) *image.RGBA {
	level := func() byte { return byte(random.IntN(256)) }
	return paint(size, func(_, _ int) color.RGBA { return color.RGBA{level(), level(), level(), 255} })
}

func encode(limit int, frames ...*image.RGBA) []byte {
	e := New(frames[0].Rect.Size(), 50*time.Millisecond, Limit{Bytes: limit, Frames: len(frames)})
	for _, frame := range frames {
		e.Add(frame, Moving)
	}
	return e.Finish()
}

// view returns the last picture that a viewer shows, and how long the file plays.
func view(t rapid.TB, file []byte) (last *image.RGBA, hundredths int) {
	decoded, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	if decoded.LoopCount != 0 {
		t.Fatalf("the loop count is %d", decoded.LoopCount)
	}
	last = image.NewRGBA(decoded.Image[0].Rect)
	for i, frame := range decoded.Image {
		draw.Draw(last, last.Rect, frame, image.Point{}, draw.Over)
		hundredths += decoded.Delay[i]
	}
	return last, hundredths
}

// Patterns of a few colours that lie far apart must come back exactly, whatever the dictionary goes through.
func TestAStandardDecoderReadsWhatWasAdded(t *testing.T) {
	colors := []color.RGBA{{0, 0, 0, 255}, {255, 255, 255, 255}, {200, 0, 0, 255}, {0, 200, 0, 255}, {0, 0, 200, 255}}
	rapid.Check(t, func(t *rapid.T) {
		size := image.Pt(rapid.IntRange(30, 160).Draw(t, "width"), rapid.IntRange(30, 160).Draw(t, "height"))
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 1))
		count := rapid.IntRange(1, len(colors)).Draw(t, "colours")
		first := paint(size, func(_, _ int) color.RGBA { return colors[random.IntN(count)] })
		second := paint(size, func(x, y int) color.RGBA {
			if random.IntN(4) > 0 {
				return first.RGBAAt(x, y)
			}
			return colors[random.IntN(count)]
		})
		if got, _ := view(t, encode(1<<20, first, second)); !bytes.Equal(got.Pix, second.Pix) {
			t.Fatal("the second frame differs")
		}
	})
}

func TestNoiseStaysWithinTheLimitAndKeepsItsTime(t *testing.T) {
	const count = 20
	size := image.Pt(64, 48)
	random := rand.New(rand.NewPCG(1, 2))
	var frames []*image.RGBA
	for range count {
		frames = append(frames, noise(size, random))
	}
	unlimited := len(encode(math.MaxInt32, frames...))
	for _, limit := range []int{unlimited / 10, unlimited / 3, unlimited - 1} {
		file := encode(limit, frames...)
		if _, hundredths := view(t, file); len(file) > limit || len(file) < limit/2 || hundredths != 5*count {
			t.Errorf("within %d bytes: %d bytes, and %d hundredths of a second", limit, len(file), hundredths)
		}
	}
}

func TestARepeatedFrameCostsNothing(t *testing.T) {
	frame := noise(image.Pt(64, 48), rand.New(rand.NewPCG(1, 2)))
	if once, thrice := len(encode(1<<20, frame)), len(encode(1<<20, frame, frame, frame)); once != thrice {
		t.Errorf("%d bytes once, and %d three times", once, thrice)
	}
}

// banding is the error in red that survives averaging over small patches, as the eye does, in levels.
func banding(got, source *image.RGBA) float64 {
	const patch = 4
	var squares, patches float64
	for y := 0; y < source.Rect.Dy(); y += patch {
		for x := 0; x < source.Rect.Dx(); x += patch {
			var sum float64
			for i := range patch * patch {
				sum += float64(got.RGBAAt(x+i%patch, y+i/patch).R) - float64(source.RGBAAt(x+i%patch, y+i/patch).R)
			}
			mean := sum / (patch * patch)
			squares += mean * mean
			patches++
		}
	}
	return math.Sqrt(squares / patches)
}

// The sky is such a gradient, and has few of the palette's entries to itself.
func TestDitheringHidesTheBandsOfAGradient(t *testing.T) {
	size := image.Pt(480, 64)
	random := rand.New(rand.NewPCG(1, 2))
	source := noise(size, random)
	sky := image.Rect(0, 0, size.X, 32)
	draw.Draw(source, sky, paint(size, func(x, _ int) color.RGBA {
		return color.RGBA{byte(40 + x/4), byte(90 + x/4), byte(110 + x/4), 255}
	}), image.Point{}, draw.Src)
	file := encode(1<<20, source)
	got, _ := view(t, file)

	decoded, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	nearest := image.NewPaletted(sky, decoded.Image[0].Palette[:transparent])
	draw.Draw(nearest, sky, source, image.Point{}, draw.Src)
	bare := image.NewRGBA(sky)
	draw.Draw(bare, sky, nearest, image.Point{}, draw.Src)
	source.Rect = sky
	if dithered, undithered := banding(got, source), banding(bare, source); dithered > undithered*2/3 {
		t.Errorf("bands of %.2f levels, against %.2f with the nearest colours alone", dithered, undithered)
	}
}
