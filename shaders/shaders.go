// Package shaders embeds the game's GLSL 4.10 programs.
package shaders

import "embed"

//go:embed *.glsl *.vert *.frag
var files embed.FS

// Source returns the shader in the named file, such as "piece.vert", ready to compile.
func Source(name string) (string, error) {
	common, err := files.ReadFile("common.glsl")
	if err != nil {
		return "", err
	}
	body, err := files.ReadFile(name)
	return string(common) + "#line 1\n" + string(body), err
}
