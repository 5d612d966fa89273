package render

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// array is a vertex array with a buffer of per-instance data that is refilled for each draw.
type array struct{ id, instances uint32 }

// newArray leaves the array bound. Its instance attributes start at location first and have the
// given numbers of floats.
func newArray(first uint32, sizes ...int32) array {
	var a array
	gl.GenVertexArrays(1, &a.id)
	a.instances = newBuffer()
	gl.BindVertexArray(a.id)
	gl.BindBuffer(gl.ARRAY_BUFFER, a.instances)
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
		location, offset = location+1, offset+size*4
	}
}

func (a *array) release() {
	gl.DeleteVertexArrays(1, &a.id)
	gl.DeleteBuffers(1, &a.instances)
}

// upload replaces a buffer's contents. As cgo demands, the data's whole allocation must hold no pointers.
func upload[T comparable](target, buffer uint32, data []T, usage uint32) {
	gl.BindBuffer(target, buffer)
	gl.BufferData(target, len(data)*int(unsafe.Sizeof(data[0])), unsafe.Pointer(unsafe.SliceData(data)), usage)
}

// strips draws one four-cornered strip for each element.
func strips[T comparable](r *Renderer, program uint32, a array, data []T) {
	if len(data) == 0 {
		return
	}
	gl.UseProgram(program)
	gl.BindVertexArray(a.id)
	upload(gl.ARRAY_BUFFER, a.instances, data, gl.STREAM_DRAW)
	gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, int32(len(data)))
	r.calls++
}
