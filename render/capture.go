package render

import (
	"image"
	"slices"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"grandmastergrid/internal/draw"
)

// Image draws a frame at the Full tier and returns it. The window, and the world that is kept for it,
// stay as they are. A frame with no glyphs needs no atlas.
func (r *Renderer) Image(f *draw.Frame, size image.Point) *image.RGBA {
	if size.X <= 0 || size.Y <= 0 {
		return &image.RGBA{}
	}
	defer gl.BindFramebuffer(gl.FRAMEBUFFER, 0)
	r.drawPictures(f.Pictures)
	c := newCanvas(size, Full)
	defer c.release()
	r.drawWorld(&f.World, c.target, Full)
	result := newTextureTarget(size, gl.RGBA)
	defer result.release()
	r.show(&c, result, result.bounds())
	r.drawQuads(f, result)
	return r.Capture(size)
}

// Capture returns what Draw last painted. Call it before swapping buffers.
func (r *Renderer) Capture(size image.Point) *image.RGBA {
	bottomUp := image.NewRGBA(image.Rectangle{Max: size})
	gl.ReadPixels(0, 0, int32(size.X), int32(size.Y), gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&bottomUp.Pix[0]))
	shot := image.NewRGBA(bottomUp.Rect)
	for y := range size.Y {
		copy(shot.Pix[y*shot.Stride:][:shot.Stride], bottomUp.Pix[(size.Y-1-y)*shot.Stride:])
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
