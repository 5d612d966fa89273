// Package layers holds the test that keeps imports pointing one way.
package layers

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

// layer is a set of packages, each with all below its folder. They may import one another, and the
// layers up to the one that they stand on.
type layer struct {
	name, on string
	packages string
}

var layers = []layer{
	{"basics", "", "rules shaders internal/version internal/platform/cpu internal/platform/crash internal/task internal/ease internal/cue"},
	{"data", "basics", "models internal/draw internal/event internal/theme internal/glyph internal/variant internal/game"},
	{"players", "data", "internal/engine internal/coach internal/league/engine internal/online internal/pgntool"},
	{"table", "players", "internal/play"},
	{"services", "table", "internal/seat internal/words internal/league/sentences internal/store"},
	{"scene", "data", "scene"},
	{"interface", "scene", "internal/ui"},
	{"devices", "data", "render input audio internal/platform/speech internal/platform/haptic internal/platform/clipboard"},
	{"program", "devices", "internal/app"},
	{"commands", "program", "cmd internal/cmd internal/e2e"},
}

// timeless packages are given the time, so that their tests need not wait.
const timeless = "rules models scene internal/variant internal/game internal/play internal/words internal/ui"

func among(packages, dir string) bool {
	return slices.ContainsFunc(strings.Fields(packages), func(p string) bool { return dir == p || strings.HasPrefix(dir, p+"/") })
}

func layerOf(dir string) int {
	return slices.IndexFunc(layers, func(l layer) bool { return among(l.packages, dir) })
}

// eachFile parses the code for every system and build tag, tests apart.
func eachFile(t *testing.T, visit func(name string, file *ast.File)) {
	t.Helper()
	files := 0
	err := fs.WalkDir(os.DirFS("../.."), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && name != "." && (strings.ContainsAny(name[:1], "._") || name == "bin" || name == "dist") {
			return fs.SkipDir
		}
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../../"+name, nil, parser.SkipObjectResolution)
		if files++; err == nil {
			visit(name, file)
		}
		return err
	})
	if err != nil || files == 0 {
		t.Fatalf("read %d files: %v", files, err)
	}
}

func TestImportsPointOneWay(t *testing.T) {
	eachFile(t, func(name string, file *ast.File) {
		own := layerOf(path.Dir(name))
		if own < 0 {
			t.Errorf("%s is in no layer", name)
			return
		}
		highest := slices.IndexFunc(layers, func(l layer) bool { return l.name == layers[own].on })
		for _, spec := range file.Imports {
			dir, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "grandmastergrid/")
			if other := layerOf(dir); ours && other != own && other > highest {
				t.Errorf("%s, in the layer %q, imports %s", name, layers[own].name, dir)
			}
		}
	})
}

func TestTheModelReadsNoClock(t *testing.T) {
	eachFile(t, func(name string, file *ast.File) {
		ast.Inspect(file, func(n ast.Node) bool {
			if s, ok := n.(*ast.SelectorExpr); ok && among(timeless, path.Dir(name)) {
				if pkg, ok := s.X.(*ast.Ident); ok && pkg.Name == "time" && slices.Contains([]string{"Now", "Since", "Until", "Sleep", "After"}, s.Sel.Name) {
					t.Errorf("%s calls time.%s", name, s.Sel.Name)
				}
			}
			return true
		})
	})
}
