package layers

import (
	"go/ast"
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
	{"players", "data", "internal/engine internal/coach internal/highlight internal/league/engine internal/online"},
	{"table", "players", "internal/play"},
	{"services", "table", "internal/seat internal/words internal/league/sentences internal/store internal/session"},
	{"scene", "data", "scene"},
	{"interface", "scene", "internal/ui"},
	{"devices", "data", "render input audio internal/platform/speech internal/platform/haptic internal/platform/clipboard"},
	{"program", "devices", "internal/app"},
	{"commands", "program", "cmd internal/pgntool internal/cmd internal/e2e"},
}

// timeless packages are given the time, so that their tests need not wait.
const timeless = "rules models scene internal/variant internal/game internal/play internal/words internal/ui"

func layerOf(dir string) int {
	return slices.IndexFunc(layers, func(l layer) bool { return among(l.packages, dir) })
}

func TestImportsPointOneWay(t *testing.T) {
	for _, file := range slices.DeleteFunc(sources(t), source.isTest) {
		own := layerOf(file.dir())
		if own < 0 {
			t.Errorf("%s is in no layer", file.name)
			continue
		}
		highest := slices.IndexFunc(layers, func(l layer) bool { return l.name == layers[own].on })
		for _, spec := range file.Imports {
			dir, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "grandmastergrid/")
			other := layerOf(dir)
			if ours && other != own && other > highest {
				t.Errorf("%s, in the layer %q, imports %s", file.name, layers[own].name, dir)
			}
		}
	}
}

func TestTheModelReadsNoClock(t *testing.T) {
	clockReaders := []string{"Now", "Since", "Until", "Sleep", "After"}
	for _, file := range sources(t) {
		if file.isTest() || !among(timeless, file.dir()) {
			continue
		}
		for node := range ast.Preorder(file.File) {
			selector, ok := node.(*ast.SelectorExpr)
			if !ok {
				continue
			}
			pkg, ok := selector.X.(*ast.Ident)
			if ok && pkg.Name == "time" && slices.Contains(clockReaders, selector.Sel.Name) {
				t.Errorf("%s calls time.%s", file.name, selector.Sel.Name)
			}
		}
	}
}
