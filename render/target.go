package render

import (
	"image"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// target is a framebuffer and what it owns. The zero value with a size is the window.
type target struct {
	id, texture, color, depth uint32
	size                      image.Point
}

func newTarget(size image.Point) target {
	t := target{size: size}
	gl.GenFramebuffers(1, &t.id)
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.id)
	return t
}

// newTextureTarget returns a target that shaders can read. Its format is gl.RED or gl.RGBA.
func newTextureTarget(size image.Point, format uint32) target {
	t := newTarget(size)
	t.texture = newTexture(size, format, nil, gl.LINEAR)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, t.texture, 0)
	return t
}

// attach gives the target, which must be bound, a new buffer.
func (t target) attach(point, format uint32, samples int32) (id uint32) {
	gl.GenRenderbuffers(1, &id)
	gl.BindRenderbuffer(gl.RENDERBUFFER, id)
	gl.RenderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, int32(t.size.X), int32(t.size.Y))
	gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, point, gl.RENDERBUFFER, id)
	return id
}

// newTexture returns a bound texture of a byte for each channel. Pixels may be nil.
func newTexture(size image.Point, format uint32, pixels []byte, minify int32) (id uint32) {
	stored := int32(gl.R8)
	if format == gl.RGBA {
		stored = gl.RGBA8
	}
	gl.GenTextures(1, &id)
	gl.BindTexture(gl.TEXTURE_2D, id)
	gl.TexImage2D(gl.TEXTURE_2D, 0, stored, int32(size.X), int32(size.Y), 0, format, gl.UNSIGNED_BYTE,
		unsafe.Pointer(unsafe.SliceData(pixels)))
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, minify)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
	return id
}

func (t target) bind() {
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.id)
	gl.Viewport(0, 0, int32(t.size.X), int32(t.size.Y))
}

func (t target) bounds() image.Rectangle { return image.Rectangle{Max: t.size} }

func (t *target) release() {
	gl.DeleteFramebuffers(1, &t.id)
	gl.DeleteTextures(1, &t.texture)
	gl.DeleteRenderbuffers(1, &t.color)
	gl.DeleteRenderbuffers(1, &t.depth)
	*t = target{}
}
