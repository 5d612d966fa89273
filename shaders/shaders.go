// Package shaders embeds the game's GLSL 4.10 programs.
package shaders

import (
	"embed"
	"strings"
)

//go:embed *.glsl *.vert *.frag
var files embed.FS

// Source returns the shader in the named file, such as "piece.vert", ready to compile, with
// the given macros defined.
func Source(name string, macros ...string) (string, error) {
	parts := []string{"common.glsl", name}
	if strings.HasPrefix(name, "piece") {
		parts = []string{"common.glsl", "piece.glsl", name}
	}
	var source strings.Builder
	source.WriteString("#version 410 core\n")
	for _, macro := range macros {
		source.WriteString("#define " + macro + "\n")
	}
	for _, part := range parts {
		text, err := files.ReadFile(part)
		if err != nil {
			return "", err
		}
		source.Write(text)
		source.WriteString("#line 1\n")
	}
	return source.String(), nil
}
