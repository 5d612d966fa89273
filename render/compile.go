package render

import (
	"fmt"
	"strings"

	"github.com/go-gl/gl/v4.1-core/gl"

	"grandmastergrid/shaders"
)

// link builds a program. Its View block keeps the default binding 0, and its samplers unit 0.
func link(vertex, fragment string, macros []string) (uint32, error) {
	vertexShader, err := compile(gl.VERTEX_SHADER, vertex, macros)
	if err != nil {
		return 0, err
	}
	defer gl.DeleteShader(vertexShader)
	fragmentShader, err := compile(gl.FRAGMENT_SHADER, fragment, macros)
	if err != nil {
		return 0, err
	}
	defer gl.DeleteShader(fragmentShader)

	id := gl.CreateProgram()
	gl.AttachShader(id, vertexShader)
	gl.AttachShader(id, fragmentShader)
	gl.LinkProgram(id)
	log, failed := failure(id, gl.LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog)
	gl.DetachShader(id, vertexShader)
	gl.DetachShader(id, fragmentShader)
	if failed {
		gl.DeleteProgram(id)
		return 0, fmt.Errorf("linking %s: %s", fragment, log)
	}
	return id, nil
}

func compile(kind uint32, name string, macros []string) (uint32, error) {
	source, err := shaders.Source(name, macros...)
	if err != nil {
		return 0, err
	}
	shader := gl.CreateShader(kind)
	text, free := gl.Strs(source + "\x00")
	defer free()
	gl.ShaderSource(shader, 1, text, nil)
	gl.CompileShader(shader)
	log, failed := failure(shader, gl.COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog)
	if failed {
		gl.DeleteShader(shader)
		return 0, fmt.Errorf("compiling %s: %s", name, log)
	}
	return shader, nil
}

// failure returns the first line of the driver's complaint about a shader or program.
func failure(object, status uint32, get func(uint32, uint32, *int32), getLog func(uint32, int32, *int32, *uint8)) (string, bool) {
	var ok, length int32
	get(object, status, &ok)
	if ok == gl.TRUE {
		return "", false
	}
	log := make([]byte, 1024)
	getLog(object, int32(len(log)), &length, &log[0])
	line, _, _ := strings.Cut(string(log[:length]), "\n")
	return line, true
}
