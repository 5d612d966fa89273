//go:build probe

package render

import (
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// Objects counts the OpenGL objects that exist, by asking the driver, which numbers them from 1.
func Objects() (count int) {
	const names = 1 << 14
	for _, exists := range []func(uint32) bool{gl.IsBuffer, gl.IsVertexArray, gl.IsTexture, gl.IsFramebuffer, gl.IsRenderbuffer, isLiveProgram, isLiveShader} {
		for name := range uint32(names) {
			if exists(name + 1) {
				count++
			}
		}
	}
	return count
}

// A deleted program lingers while it is in use, and a deleted shader while its program does.
func isLiveProgram(name uint32) bool { return gl.IsProgram(name) && !deleted(name, gl.GetProgramiv) }
func isLiveShader(name uint32) bool  { return gl.IsShader(name) && !deleted(name, gl.GetShaderiv) }

func deleted(name uint32, get func(uint32, uint32, *int32)) bool {
	var status int32
	get(name, gl.DELETE_STATUS, &status)
	return status == gl.TRUE
}

// Misuse causes an OpenGL error.
func Misuse() { gl.Enable(0) }

// Leak leaves a buffer of that many bytes with the driver.
func Leak(size int) {
	var buffer uint32
	gl.GenBuffers(1, &buffer)
	gl.BindBuffer(gl.COPY_WRITE_BUFFER, buffer)
	gl.BufferData(gl.COPY_WRITE_BUFFER, size, gl.Ptr(make([]byte, size)), gl.STATIC_DRAW)
}

// MeshObjects counts the objects that hold one copy of each mesh and program used so far. Each is
// made when it is first needed, which can be in any game; a second copy would be a leak, and is left out.
func (r *Renderer) MeshObjects() (count int) {
	const perMesh = 4 // an array and three buffers
	count = len(r.programs.ids)
	for i, m := range r.meshes {
		isCopy := func(earlier *mesh) bool { return earlier.form == m.form && slices.Equal(earlier.vertices, m.vertices) }
		if !slices.ContainsFunc(r.meshes[:i], isCopy) {
			count += perMesh
		}
	}
	return count
}
