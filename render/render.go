// Package render draws a frame's display lists. It is the only package that calls OpenGL, and all of
// it must run on the thread that holds the context.
package render

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"grandmastergrid/internal/draw"
)

// Tier trades looks for speed.
type Tier uint8

// The tiers, cheapest first.
const (
	Fast     Tier = iota // contact shadows only
	Resting              // the same, for a world that is worth keeping
	Shadowed             // also the cast shadows of the pieces that rest
	Full                 // all cast shadows, and multisampling
)

// Renderer owns every OpenGL object.
type Renderer struct {
	programs              programs
	screen                array
	squares, marks, quads array
	meshes                []*mesh
	view                  uint32
	uniforms              []uniforms
	colors                []draw.Color
	atlas, labels         uint32

	shadows shadowMap
	slab    [1]draw.Instance

	samples, picture target     // the world as drawn, and the same resolved
	pictured         draw.World // what picture shows
	kept             Tier       // and how well
	touched          []draw.Quad
	read             []byte

	calls int
}

// New prepares drawing in the current OpenGL 4.1 core context.
func New() (*Renderer, error) {
	if err := gl.Init(); err != nil {
		return nil, fmt.Errorf("the driver lacks %w", err)
	}
	r := &Renderer{}
	for _, p := range r.programs.list() {
		var err error
		if *p.id, err = link(p.vertex+".vert", p.fragment+".frag", p.macros); err != nil {
			r.Close()
			return nil, err
		}
	}
	r.screen = newArray(0)
	r.squares = newArray(0, 4)
	r.marks = newArray(0, 3, 3, 3, 4, 4, 1)
	r.quads = newArray(0, 4, 4, 4, 4, 3)
	r.view = newBuffer()
	gl.PixelStorei(gl.UNPACK_ALIGNMENT, 1)
	r.shadows = newShadowMap()
	gl.BlendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE)
	return r, nil
}

// Device names the graphics hardware, and reports whether it is really the CPU.
func (r *Renderer) Device() (name string, software bool) {
	name = gl.GoStr(gl.GetString(gl.RENDERER))
	for _, sign := range []string{"llvmpipe", "softpipe", "swiftshader", "software"} {
		software = software || strings.Contains(strings.ToLower(name), sign)
	}
	return name, software
}

// Draw paints the frame into the window's back buffer and returns the number of draw calls it took.
// A world drawn at Resting or Full is kept, and costs only a copy for as long as it stays the same.
func (r *Renderer) Draw(f *draw.Frame, size image.Point, tier Tier) int {
	r.calls = 0
	window := target{size: size}
	r.setUniforms(&f.World.Setting, size)
	switch {
	case r.kept >= tier && r.Keeps(&f.World, size):
		r.picture.copyTo(window)
	case tier == Resting || tier == Full:
		r.keep(&f.World, size, tier)
		r.picture.copyTo(window)
	default:
		r.drawWorld(&f.World, window, tier)
	}
	window.bind()
	r.drawQuads(f.Quads, f.Atlas)
	return r.calls
}

func (r *Renderer) keep(w *draw.World, size image.Point, tier Tier) {
	if r.picture.size != size || r.kept != tier {
		var samples int32
		if tier == Full {
			samples = 4
		}
		r.samples.release()
		r.picture.release()
		r.samples, r.picture, r.kept = newCanvas(size, samples), newPicture(size, 0), tier
	}
	r.drawWorld(w, r.samples, tier)
	r.samples.copyTo(r.picture)
	r.pictured.Set(w)
}

// Keeps reports whether the world is the one that Draw has kept.
func (r *Renderer) Keeps(w *draw.World, size image.Point) bool {
	return r.picture.size == size && r.pictured.Equal(w)
}

// Retouch is Draw for one area of a frame whose world the renderer Keeps.
func (r *Renderer) Retouch(f *draw.Frame, size image.Point, area image.Rectangle) int {
	gl.Enable(gl.SCISSOR_TEST)
	defer gl.Disable(gl.SCISSOR_TEST)
	gl.Scissor(int32(area.Min.X), int32(size.Y-area.Max.Y), int32(area.Dx()), int32(area.Dy()))
	part := *f
	r.touched = draw.AppendTouching(r.touched[:0], f.Quads, area)
	part.Quads = r.touched
	return r.Draw(&part, size, r.kept)
}

func (r *Renderer) drawQuads(quads []draw.Quad, atlas *draw.Atlas) {
	sheet := atlas.Image
	if r.atlas == 0 {
		r.atlas = newTexture(sheet.Rect.Size(), nil, gl.NEAREST)
	}
	gl.BindTexture(gl.TEXTURE_2D, r.atlas)
	if rows := atlas.Dirty; !rows.Empty() {
		gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, int32(rows.Min.Y), int32(sheet.Stride), int32(rows.Dy()),
			gl.RED, gl.UNSIGNED_BYTE, unsafe.Pointer(&sheet.Pix[rows.Min.Y*sheet.Stride]))
		atlas.Dirty = image.Rectangle{}
	}
	gl.Enable(gl.BLEND)
	strips(r, r.programs.quad, r.quads, quads)
	gl.Disable(gl.BLEND)
}

// Capture returns what Draw last painted. Call it before swapping buffers.
func (r *Renderer) Capture(size image.Point) *image.RGBA {
	upended, shot := image.NewRGBA(image.Rectangle{Max: size}), image.NewRGBA(image.Rectangle{Max: size})
	gl.ReadPixels(0, 0, int32(size.X), int32(size.Y), gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&upended.Pix[0]))
	for y := range size.Y {
		copy(shot.Pix[y*shot.Stride:][:shot.Stride], upended.Pix[(size.Y-1-y)*shot.Stride:])
	}
	for i := 3; i < len(shot.Pix); i += 4 {
		shot.Pix[i] = 255
	}
	return shot
}

// Read returns an area of what was last painted, as BGRA rows from the top, valid until the next call.
func (r *Renderer) Read(size image.Point, area image.Rectangle) []byte {
	stride := 4 * area.Dx()
	r.read = slices.Grow(r.read[:0], stride*area.Dy())[:stride*area.Dy()]
	for y := range area.Dy() {
		gl.ReadPixels(int32(area.Min.X), int32(size.Y-1-area.Min.Y-y), int32(area.Dx()), 1,
			gl.BGRA, gl.UNSIGNED_BYTE, unsafe.Pointer(&r.read[y*stride]))
	}
	return r.read
}

// Finish waits until all drawing is done, and returns the first OpenGL error since the last call.
func (r *Renderer) Finish() error {
	gl.Finish()
	if code := gl.GetError(); code != gl.NO_ERROR {
		return fmt.Errorf("OpenGL error %#x", code)
	}
	return nil
}

// Close frees every OpenGL object.
func (r *Renderer) Close() {
	for _, p := range r.programs.list() {
		gl.DeleteProgram(*p.id)
	}
	for _, a := range []*array{&r.screen, &r.squares, &r.marks, &r.quads} {
		a.release()
	}
	r.shadows.release()
	r.samples.release()
	r.picture.release()
	for _, m := range r.meshes {
		m.release()
	}
	gl.DeleteBuffers(1, &r.view)
	gl.DeleteTextures(1, &r.atlas)
	gl.DeleteTextures(1, &r.labels)
}
