package shaders

import (
	"io/fs"
	"os/exec"
	"path"
	"strings"
	"testing"
)

// Mesa accepts newer GLSL than macOS does, so only the reference compiler can hold us to 4.10.
func TestEveryShaderIsGLSL410(t *testing.T) {
	if _, err := exec.LookPath("glslangValidator"); err != nil {
		t.Skip("glslangValidator is not installed")
	}
	names, err := fs.Glob(files, "*.[vf]*")
	if err != nil || len(names) == 0 {
		t.Fatal("no shaders", err)
	}
	for _, name := range names {
		for _, macros := range [][]string{nil, {"UNSHADOWED", "PAINTED", "QUICK", "BENT", "PICTURES"}} {
			source, err := Source(name, macros...)
			if err != nil {
				t.Fatal(err)
			}
			validate := exec.CommandContext(t.Context(), "glslangValidator", "--stdin", "-S", path.Ext(name)[1:])
			validate.Stdin = strings.NewReader(source)
			if out, err := validate.CombinedOutput(); err != nil {
				t.Errorf("%s %v: %s", name, macros, out)
			}
		}
	}
}
