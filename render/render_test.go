package render

import (
	"image"
	"image/color"
	"runtime"
	"strings"
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/e2e/rig"
	"grandmastergrid/models"
	"grandmastergrid/rules"
)

var (
	windowSize = image.Pt(200, 200)

	black = draw.Hex(0)
	white = draw.Hex(0xffffff)
	red   = draw.Hex(0xff0000)
	green = draw.Hex(0x00ff00)
	blue  = draw.Hex(0x0000ff)
)

// openRenderer returns a renderer for a window on a private display. Only the test's own goroutine may use it.
func openRenderer(t *testing.T) *Renderer {
	t.Helper()
	for _, variable := range rig.NewDisplay(t, windowSize).Env() {
		if name, ok := strings.CutPrefix(variable, "DISPLAY="); ok {
			t.Setenv("DISPLAY", name)
		}
	}
	runtime.LockOSThread()
	t.Cleanup(runtime.UnlockOSThread)
	check(t, glfw.Init())
	t.Cleanup(glfw.Terminate)
	glfw.WindowHint(glfw.ContextVersionMajor, 4)
	glfw.WindowHint(glfw.ContextVersionMinor, 1)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	window, err := glfw.CreateWindow(windowSize.X, windowSize.Y, t.Name(), nil, nil)
	check(t, err)
	window.MakeContextCurrent()
	r, err := New()
	check(t, err)
	t.Cleanup(func() {
		r.Close()
		check(t, r.Finish())
	})
	return r
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// emptyWorld looks down at the origin from +Z, under a sky of one colour.
func emptyWorld(sky draw.Color) draw.World {
	eye := mgl32.Vec3{0, 5, 8}
	view := mgl32.Perspective(.5, 1, 1, 50).Mul4(mgl32.LookAtV(eye, mgl32.Vec3{}, mgl32.Vec3{0, 1, 0}))
	return draw.World{Setting: draw.Setting{ViewProjection: view, Eye: eye, Light: draw.Daylight(), Sky: draw.Sky{Inner: sky, Outer: sky}}}
}

func floor(material draw.Material, color draw.Color) draw.Instance {
	return draw.Instance{Mesh: models.Tile(), Model: mgl32.Scale3D(3, 1, 3), Material: material, Color: color, Edge: color}
}

func king(color draw.Color) draw.Instance {
	return draw.Instance{Mesh: models.Piece(models.Classic, rules.King), Model: mgl32.Ident4(), Color: color}
}

// colorAt draws a world at a tier, and returns the pixel where a point of it appears.
func colorAt(r *Renderer, w draw.World, tier Tier, point mgl32.Vec3) color.RGBA {
	r.Draw(&draw.Frame{World: w}, windowSize, tier)
	p := mgl32.TransformCoordinate(point, w.ViewProjection)
	return r.Capture(windowSize).RGBAAt(int((1+p[0])/2*float32(windowSize.X)), int((1-p[1])/2*float32(windowSize.Y)))
}

func isNear(got color.RGBA, want draw.Color) bool {
	const tolerance = 6
	return mgl32.Abs(float32(got.R)-255*want.R) < tolerance &&
		mgl32.Abs(float32(got.G)-255*want.G) < tolerance &&
		mgl32.Abs(float32(got.B)-255*want.B) < tolerance
}

func TestBakedMeshesShowTheirPaintWithAccentHazeAndFade(t *testing.T) {
	r := openRenderer(t)
	mesh := *models.Tile()
	mesh.Paint = []mgl32.Vec3{{1, 0, 0}, {1, 0, 0}, {1, 0, 0}, {1, 0, 0}}
	mesh.Accent = []float32{1, 1, 1, 1}
	mesh.Group = []uint8{5, 5, 5, 5}
	for _, c := range []struct {
		name   string
		change func(*draw.World)
		want   draw.Color
	}{
		{"plain", func(*draw.World) {}, red},
		{"accent", func(w *draw.World) { w.Instances[0].Accent = green.Fade(.5) }, draw.Hex(0xff8000)},
		{"haze", func(w *draw.World) { w.Haze = draw.Haze{Far: 1, Most: .25} }, red.Mix(blue, .25)},
		{"fade", func(w *draw.World) { w.Instances[0].Color.A = .5 }, red.Mix(blue, .5)},
		{"its group half faded", func(w *draw.World) { w.Instances[0].Faded[5] = .5 }, red.Mix(blue, .5)},
		{"its group gone", func(w *draw.World) { w.Instances[0].Faded[5] = 1 }, blue},
		{"another group faded", func(w *draw.World) { w.Instances[0].Faded[1] = .5 }, red},
	} {
		for tier := range Full + 1 {
			w := emptyWorld(blue)
			w.Instances = []draw.Instance{floor(draw.Baked, white)}
			w.Instances[0].Mesh = &mesh
			w.Wind.Time = float32(tier) // so that a world kept from a better tier cannot stand in
			c.change(&w)
			if got := colorAt(r, w, tier, mgl32.Vec3{}); !isNear(got, c.want) {
				t.Errorf("%s at tier %d: got %v, want %s", c.name, tier, got, c.want)
			}
		}
	}
}

func TestEachTierAddsItsEffects(t *testing.T) {
	r := openRenderer(t)
	grey := draw.Hex(0x808080)
	halo := draw.Mark{Center: mgl32.Vec3{-1, .01, 1}, U: mgl32.Vec3{.3, 0, 0}, V: mgl32.Vec3{0, 0, -.3}, Color: grey, Additive: 1}
	for _, c := range []struct {
		name  string
		add   func(*draw.World)
		at    mgl32.Vec3
		least Tier
	}{
		{"contact", func(w *draw.World) {
			w.Contacts = []draw.Contact{{At: mgl32.Vec2{-1, 1}, Radius: .3, Soft: .1, Strength: 1}}
		}, halo.Center, Fast},
		{"shadow", func(w *draw.World) { w.Light.Slant = mgl32.Vec2{-1.2, 0} }, mgl32.Vec3{-.7, 0, 0}, Shadowed},
		{"reflection", func(w *draw.World) { w.Mirror = draw.Mirror{Half: mgl32.Vec2{1.5, 1.5}, Strength: 1} }, mgl32.Vec3{0, -.4, 0}, Full},
		{"glow", func(w *draw.World) { w.Glows = []draw.Mark{halo} }, halo.Center, Shadowed},
	} {
		for _, tier := range []Tier{Fast, Shadowed, Full} {
			w := emptyWorld(blue)
			w.Instances = []draw.Instance{floor(draw.Floor, grey), king(red)}
			w.Wind.Time = float32(tier) // so that a world kept from a better tier cannot stand in
			without := colorAt(r, w, tier, c.at)
			c.add(&w)
			with := colorAt(r, w, tier, c.at)
			if !isNear(without, grey) || isNear(with, grey) != (tier < c.least) {
				t.Errorf("%s at tier %d changes %v into %v", c.name, tier, without, with)
			}
		}
	}
}

func TestABentMeshIsDrawnWhereItsPointsAre(t *testing.T) {
	r := openRenderer(t)
	w := emptyWorld(blue)
	bent := king(red)
	bent.Bend = mgl32.Vec2{1.2, .3}
	w.Instances = []draw.Instance{bent}
	neck := mgl32.Vec3{0, .9, 0}
	for _, tier := range []Tier{Fast, Full} {
		if got := colorAt(r, w, tier, bent.Point(neck)); isNear(got, blue) {
			t.Errorf("tier %d shows the sky where the neck should be", tier)
		}
		if got := colorAt(r, w, tier, neck); !isNear(got, blue) {
			t.Errorf("tier %d shows %v where the neck was", tier, got)
		}
	}
}

// framed shows pictures side by side, each 40 pixels square.
func framed(pictures ...*draw.Picture) *draw.Frame {
	f := &draw.Frame{World: emptyWorld(black), Pictures: pictures}
	for i := range pictures {
		box := draw.Rect{X: float32(40 * i), W: 40, H: 40}
		f.Quads = append(f.Quads, draw.Quad{Area: box, Box: box, Left: white, Right: white, Radius: 12, Picture: float32(i + 1)})
	}
	return f
}

func TestAPictureIsDrawnOnceAndShownUprightWithRoundCorners(t *testing.T) {
	r := openRenderer(t)
	picture := &draw.Picture{World: emptyWorld(blue), Size: image.Pt(40, 40)}
	ground := floor(draw.Baked, green)
	ground.Model = mgl32.Translate3D(0, 0, 3).Mul4(mgl32.Scale3D(9, 1, 6))
	picture.World.Instances = []draw.Instance{ground}
	first := r.Draw(framed(picture), windowSize, Fast)
	again := r.Draw(framed(picture), windowSize, Fast)
	if again != 2 || first <= again {
		t.Errorf("it took %d calls and then %d, want only the sky's and the quads' the second time", first, again)
	}
	shot := r.Capture(windowSize)
	for at, want := range map[image.Point]draw.Color{{20, 0}: blue, {20, 39}: green, {1, 1}: black, {41, 20}: black} {
		if got := shot.RGBAAt(at.X, at.Y); !isNear(got, want) {
			t.Errorf("at %v: got %v, want %s", at, got, want)
		}
	}
}

func TestPicturesSurviveTheSheetFillingUpAndGrowing(t *testing.T) {
	r := openRenderer(t)
	colors := []draw.Color{red, green, blue, white}
	var all []*draw.Picture
	for _, color := range colors {
		all = append(all, &draw.Picture{World: emptyWorld(color), Size: image.Pt(600, 500)})
	}
	for _, span := range [][2]int{{0, 2}, {1, 3}, {0, 4}} {
		r.Draw(framed(all[span[0]:span[1]]...), windowSize, Fast)
		shot := r.Capture(windowSize)
		for i, want := range colors[span[0]:span[1]] {
			if got := shot.RGBAAt(40*i+20, 20); !isNear(got, want) {
				t.Errorf("pictures %v: number %d is %v, want %s", span, i, got, want)
			}
		}
	}
}

func TestAnImageIsTheFrameAndLeavesTheWindowAlone(t *testing.T) {
	r := openRenderer(t)
	shown := &draw.Frame{World: emptyWorld(red)}
	r.Draw(shown, windowSize, Full)
	other := framed(&draw.Picture{World: emptyWorld(green), Size: image.Pt(40, 40)})
	got := r.Image(other, image.Pt(300, 90))
	if got.Rect.Size() != image.Pt(300, 90) || !isNear(got.RGBAAt(20, 20), green) || !isNear(got.RGBAAt(299, 89), black) {
		t.Errorf("the image is %v, from %v to %v", got.Rect, got.RGBAAt(20, 20), got.RGBAAt(299, 89))
	}
	if !r.Keeps(&shown.World, windowSize) || !isNear(r.Capture(windowSize).RGBAAt(20, 20), red) {
		t.Error("the window has changed")
	}
}

func TestEveryProgramLinks(t *testing.T) {
	r := openRenderer(t)
	all := []program{
		quickSkyProgram, skyProgram, lineProgram, shadowProgram, blurProgram, resolveProgram, contactProgram, markProgram,
		labelProgram, badgeProgram, quadProgram, pictureQuadProgram, {"reflection", "plain", bent},
	}
	for material := range draw.Material(draw.Materials) {
		for _, d := range []detail{{}, {perPixel: true, shadows: true}} {
			all = append(all, materialProgram(material, &mesh{source: models.Tile()}, d))
			all = append(all, materialProgram(material, &mesh{source: models.Sword().Mesh, batch: batch{bent: true}}, d))
		}
	}
	for _, p := range all {
		if !r.programs.use(p) {
			t.Fatal(p, r.Err())
		}
	}
}

func TestARefusedShaderIsReported(t *testing.T) {
	r := openRenderer(t)
	r.drawGenerated(program{"tile", "plain", 0}, 3, 1) // their colours differ in type
	if err := r.Finish(); err == nil || !strings.Contains(err.Error(), "plain.frag") {
		t.Errorf("got %v, want the shader's name", err)
	}
	r.programs.err = nil
}
