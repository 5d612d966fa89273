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
	{"basics", "", "rules shaders internal/version internal/platform/cpu internal/platform/crash internal/task internal/memo internal/ease internal/cue internal/gifenc internal/glicko"},
	{"data", "basics", "models internal/draw internal/event internal/theme internal/glyph internal/variant internal/game internal/timecontrol"},
	{"players", "data", "internal/engine internal/rival internal/analysis internal/coach internal/highlight internal/league/engine internal/online"},
	{"table", "players", "internal/play"},
	{"services", "table", "internal/words internal/league/sentences internal/league/computer internal/store internal/explorer internal/train internal/session"},
	{"scene", "data", "scene"},
	{"components", "scene", "internal/ui"},
	{"screens", "components", "internal/ui/screen internal/league/panel"},
	{"shell", "screens", "internal/ui/shell"},
	{"devices", "data", "render input audio internal/platform/speech internal/platform/haptic internal/platform/clipboard"},
	{"program", "devices", "internal/app"},
	{"commands", "program", "cmd internal/pgntool internal/cmd internal/e2e"},
}

// timeless packages are given the time, so that their tests need not wait.
const timeless = "rules models scene internal/variant internal/game internal/timecontrol internal/play internal/words internal/session internal/league/panel internal/ui"

// diskless packages leave files and sockets to the session and the store.
const diskless = "rules models scene internal/variant internal/game internal/play internal/coach internal/rival internal/train internal/league internal/ui"

// layerOf returns the highest layer that lists a folder, or one that it lies in; or else -1.
func layerOf(dir string) int {
	for i, l := range slices.Backward(layers) {
		if among(l.packages, dir) {
			return i
		}
	}
	return -1
}

func TestTheInterfaceAndTheModelTouchNoFileOrSocket(t *testing.T) {
	for _, file := range slices.DeleteFunc(sources(t), source.isTest) {
		for _, spec := range file.Imports {
			imported := strings.Trim(spec.Path.Value, `"`)
			if file.Name.Name != "main" && among(diskless, file.dir()) && among("os net syscall io/ioutil", imported) {
				t.Errorf("%s imports %s", file.name, imported)
			}
		}
	}
}

// One line of wiring gives the interface League's ruleset.
func TestTheInterfaceDoesNotNameLeague(t *testing.T) {
	for _, file := range slices.DeleteFunc(sources(t), source.isTest) {
		if !among("internal/ui", file.dir()) {
			continue
		}
		ast.Inspect(file.File, func(n ast.Node) bool {
			name, ok := n.(*ast.Ident)
			if ok && strings.Contains(strings.ToLower(name.Name), "league") && name.Name != "leaguepanel" {
				t.Errorf("%s names %s", file.name, name.Name)
			}
			return true
		})
	}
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
