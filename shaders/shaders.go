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
	var source strings.Builder
	source.WriteString("#version 410 core\n")
	for _, macro := range macros {
		source.WriteString("#define " + macro + "\n")
	}
	for _, part := range [...]string{"common.glsl", name} {
		if err := include(&source, part); err != nil {
			return "", err
		}
	}
	return source.String(), nil
}

// include appends a file, with the files that its #include lines name in their place.
func include(source *strings.Builder, name string) error {
	text, err := files.ReadFile(name)
	if err != nil {
		return err
	}
	source.WriteString("#line 1\n")
	for line := range strings.Lines(string(text)) {
		quoted, isInclude := strings.CutPrefix(line, "#include ")
		if !isInclude {
			source.WriteString(line)
			continue
		}
		if err := include(source, strings.Trim(quoted, "\"\r\n")); err != nil {
			return err
		}
	}
	return nil
}
