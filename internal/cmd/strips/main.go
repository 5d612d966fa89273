// Command strips draws scenes as strips of frames, one row a scene, for judging motion.
//
//	go run ./internal/cmd/strips -o fights.png PxP RxQ mate
//
// A scene is a pairing such as NxB, or one of the names that -list prints. It needs a display.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	imagedraw "image/draw"
	"image/png"
	"log"
	"maps"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/theme"
	"grandmastergrid/models"
	"grandmastergrid/render"
	"grandmastergrid/scene"
)

// options is how the strips are drawn.
type options struct {
	look    scene.Look
	pitch   float32
	size    image.Point // of one frame
	times   []float64   // of the frames, in seconds
	columns int
}

func main() {
	runtime.LockOSThread() // OpenGL belongs to one thread.
	log.SetFlags(0)
	out := flag.String("o", "strips.png", "the picture to write")
	list := flag.Bool("list", false, "print the names of the scenes")
	style := flag.Int("style", 0, "the pieces: 0 classic, 1 modern, 2 minimalist")
	themeID := flag.String("theme", theme.All[0].ID, "the theme")
	pitch := flag.Float64("pitch", 54, "the player's pitch in degrees")
	width := flag.Int("width", 240, "of a frame, in pixels")
	height := flag.Int("height", 180, "of a frame, in pixels")
	at := flag.String("at", ".35,.52,.64,.9,1.05,1.25,1.45,1.75", "the times of the frames, in seconds")
	columns := flag.Int("columns", 8, "frames in a row")
	flag.Parse()
	if *list {
		fmt.Println(strings.Join(slices.Sorted(maps.Keys(stories)), "\n"))
		return
	}
	colors, ok := theme.Named(*themeID)
	if !ok || *style < 0 || *style > int(models.Minimalist) || min(*width, *height, *columns, flag.NArg()) < 1 {
		flag.Usage()
		os.Exit(2)
	}
	o := options{
		look:    scene.Look{Theme: colors, Style: models.Style(*style), Coordinates: true},
		pitch:   float32(*pitch),
		size:    image.Pt(*width, *height),
		columns: *columns,
	}
	for text := range strings.SplitSeq(*at, ",") {
		seconds, err := strconv.ParseFloat(text, 64)
		if err != nil {
			log.Fatalf("-at: %v", err)
		}
		o.times = append(o.times, seconds)
	}
	if err := run(&o, flag.Args(), *out); err != nil {
		log.Fatal(err)
	}
}

func run(o *options, names []string, out string) error {
	if err := openHiddenWindow(o.size); err != nil {
		return err
	}
	defer glfw.Terminate()
	renderer, err := render.New()
	if err != nil {
		return err
	}
	defer renderer.Close()

	rowsEach := (len(o.times) + o.columns - 1) / o.columns
	sheet := image.NewRGBA(image.Rect(0, 0, o.columns*o.size.X, len(names)*rowsEach*o.size.Y))
	for n, name := range names {
		story, err := storyNamed(name)
		if err != nil {
			return err
		}
		s := scene.New(o.look, o.pitch)
		window := draw.Point{float32(o.size.X), float32(o.size.Y)}
		s.Resize(window, draw.Rect{W: window[0], H: window[1]})
		c := clock{scene: s}
		if err := story.begin(&c); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		for i, seconds := range o.times {
			c.runTo(seconds)
			var frame draw.Frame
			s.Draw(&frame.World)
			corner := image.Pt(i%o.columns*o.size.X, (n*rowsEach+i/o.columns)*o.size.Y)
			imagedraw.Draw(sheet, image.Rectangle{corner, corner.Add(o.size)}, renderer.Image(&frame, o.size), image.Point{}, imagedraw.Src)
		}
	}
	var file bytes.Buffer
	if err := png.Encode(&file, sheet); err != nil {
		return err
	}
	return os.WriteFile(out, file.Bytes(), 0o644)
}

func openHiddenWindow(size image.Point) error {
	if err := glfw.Init(); err != nil {
		return err
	}
	glfw.WindowHint(glfw.Visible, glfw.False)
	glfw.WindowHint(glfw.ContextVersionMajor, 4)
	glfw.WindowHint(glfw.ContextVersionMinor, 1)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	window, err := glfw.CreateWindow(size.X, size.Y, "strips", nil, nil)
	if err != nil {
		return err
	}
	window.MakeContextCurrent()
	return nil
}

// clock steps a scene's time by hand.
type clock struct {
	scene      *scene.Scene
	now, start time.Time
}

const tick = 5 * time.Millisecond

// settle lets all motion end, and makes that moment time zero.
func (c *clock) settle() {
	for c.scene.Moving() {
		c.now = c.now.Add(50 * time.Millisecond)
		c.scene.Advance(c.now)
	}
	c.start = c.now
}

func (c *clock) runTo(seconds float64) {
	for c.now.Sub(c.start).Seconds() < seconds {
		c.now = c.now.Add(tick)
		c.scene.Advance(c.now)
	}
}
