package render

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// array is a vertex array with a buffer that is refilled for each draw.
type array struct{ id, stream uint32 }

// newArray leaves the array bound. The stream holds instance attributes, which start at location
// first and have the given numbers of floats.
func newArray(first uint32, sizes ...int32) array {
	a := array{stream: newBuffer()}
	gl.GenVertexArrays(1, &a.id)
	gl.BindVertexArray(a.id)
	gl.BindBuffer(gl.ARRAY_BUFFER, a.stream)
	describe(first, 1, sizes...)
	return a
}

func newBuffer() (id uint32) {
	gl.GenBuffers(1, &id)
	return id
}

// describe lays the bound buffer out as packed floats.
func describe(location, divisor uint32, sizes ...int32) {
	var stride, offset int32
	for _, size := range sizes {
		stride += size * 4
	}
	for _, size := range sizes {
		gl.EnableVertexAttribArray(location)
		gl.VertexAttribPointerWithOffset(location, size, gl.FLOAT, false, stride, uintptr(offset))
		gl.VertexAttribDivisor(location, divisor)
		location++
		offset += size * 4
	}
}

func (a *array) release() {
	gl.DeleteVertexArrays(1, &a.id)
	gl.DeleteBuffers(1, &a.stream)
}

// upload replaces a buffer's contents. As cgo demands, the data's whole allocation must hold no pointers.
func upload[T comparable](target, buffer uint32, data []T, usage uint32) {
	gl.BindBuffer(target, buffer)
	gl.BufferData(target, len(data)*int(unsafe.Sizeof(data[0])), unsafe.Pointer(unsafe.SliceData(data)), usage)
}

// drawStrips draws one four-cornered strip for each element.
func drawStrips[T comparable](r *Renderer, p program, a array, data []T) {
	if len(data) == 0 || !r.programs.use(p) {
		return
	}
	gl.BindVertexArray(a.id)
	upload(gl.ARRAY_BUFFER, a.stream, data, gl.STREAM_DRAW)
	gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, int32(len(data)))
	r.calls++
}

// drawGenerated draws strips whose vertices the shader makes up.
func (r *Renderer) drawGenerated(p program, vertices, strips int32) {
	if !r.programs.use(p) {
		return
	}
	gl.BindVertexArray(r.empty.id)
	gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, vertices, strips)
	r.calls++
}
