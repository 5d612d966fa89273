// Package render draws a frame's display lists: any meshes with materials, marks among them, and the
// interface's quads over both. It is the only package that calls OpenGL, and all of it must run on the
// thread that holds the context.
package render

import (
	"fmt"
	"image"
	"strings"

	"github.com/go-gl/gl/v4.1-core/gl"

	"grandmastergrid/internal/draw"
)

// Tier trades looks for speed.
type Tier uint8

// The tiers, cheapest first.
const (
	Fast     Tier = iota // contact shadows only
	Resting              // the same, for a world that is worth keeping
	Shadowed             // also glows, and the cast shadows of the meshes that rest
	Full                 // all cast shadows, reflections and multisampling
)

// Renderer owns every OpenGL object.
type Renderer struct {
	programs                             programCache
	empty, lines, contacts, marks, quads array
	meshes                               meshCache
	merged                               mergedBatch
	uniformBuffer                        uint32
	atlas                                uint32
	labels                               labelTexture
	pictures                             pictureSheet
	shadows                              shadowMap

	kept      canvas
	keptWorld draw.World // what that shows

	// These are only storage, so that a frame allocates nothing.
	uniforms          []uniforms
	lineList          []lineEnd
	markList          []draw.Mark
	quadList, touched []draw.Quad
	read              []byte

	calls int
}

// New prepares drawing in the current OpenGL 4.1 core context.
func New() (*Renderer, error) {
	if err := gl.Init(); err != nil {
		return nil, fmt.Errorf("the driver lacks %w", err)
	}
	r := &Renderer{programs: programCache{ids: map[program]uint32{}}}
	if !r.programs.use(quadProgram) {
		return nil, r.programs.err
	}
	if _, software := r.Device(); software {
		keepHeap()
	}
	r.empty = newArray(0)
	r.lines = newArray(0)
	describe(0, 0, 3, 4)
	r.contacts = newArray(0, 2, 3)
	r.marks = newArray(0, 3, 3, 3, 4, 4, 1, 1)
	r.quads = newArray(0, 4, 4, 4, 4, 4)
	r.merged = newMergedBatch()
	r.uniformBuffer = newBuffer()
	gl.PixelStorei(gl.UNPACK_ALIGNMENT, 1)
	r.pictures.restart(1) // it grows when a picture is first shown
	r.shadows = newShadowMap()
	blendFrom(gl.SRC_ALPHA)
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
	r.drawPictures(f.Pictures)
	window := target{size: size}
	switch {
	case r.kept.tier >= tier && r.Keeps(&f.World, size):
		r.show(&r.kept, window, window.bounds())
	case tier == Resting || tier == Full:
		r.keep(&f.World, size, tier)
		r.show(&r.kept, window, window.bounds())
	default:
		r.drawWorld(&f.World, window, tier)
	}
	window.bind()
	r.drawQuads(f, window)
	if tier == Full || tier == Resting {
		r.programs.releaseCompiler()
	}
	return r.calls
}

func (r *Renderer) keep(w *draw.World, size image.Point, tier Tier) {
	if r.kept.size != size || r.kept.tier != tier {
		r.kept.release()
		r.kept = newCanvas(size, tier)
	}
	r.drawWorld(w, r.kept.target, tier)
	r.keptWorld.Set(w)
}

// Keeps reports whether the world is the one that Draw has kept.
func (r *Renderer) Keeps(w *draw.World, size image.Point) bool {
	return r.kept.size == size && r.keptWorld.Equal(w)
}

// Retouch is Draw for one area of a frame whose world the renderer Keeps.
func (r *Renderer) Retouch(f *draw.Frame, size image.Point, area image.Rectangle) int {
	r.drawPictures(f.Pictures) // before the scissor can cut them
	gl.Enable(gl.SCISSOR_TEST)
	defer gl.Disable(gl.SCISSOR_TEST)
	gl.Scissor(int32(area.Min.X), int32(size.Y-area.Max.Y), int32(area.Dx()), int32(area.Dy()))
	r.touched = draw.AppendTouching(r.touched[:0], f.Quads, area)
	part := *f
	part.Quads = r.touched
	return r.Draw(&part, size, r.kept.tier)
}

// Finish waits until all drawing is done, and returns the first OpenGL error since the last call.
func (r *Renderer) Finish() error {
	gl.Finish()
	if code := gl.GetError(); code != gl.NO_ERROR {
		return fmt.Errorf("OpenGL error %#x", code)
	}
	return r.Err()
}

// Err returns the first shader that the driver has refused. What needs that shader is not drawn.
func (r *Renderer) Err() error { return r.programs.err }

// Close frees every OpenGL object.
func (r *Renderer) Close() {
	r.programs.release()
	r.empty.release()
	r.lines.release()
	r.contacts.release()
	r.marks.release()
	r.quads.release()
	r.meshes.releaseFrom(0)
	r.merged.release()
	r.labels.release()
	r.pictures.release()
	r.shadows.release()
	r.kept.release()
	gl.DeleteBuffers(1, &r.uniformBuffer)
	gl.DeleteTextures(1, &r.atlas)
}
