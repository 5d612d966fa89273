// Package layers holds the tests that read the source: imports point one way, the model reads no
// clock, no type is too large, no header hides work, and the manual has no broken link.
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

const moduleRoot = "../.."

// A source is a parsed Go file, named by its path in the module.
type source struct {
	*ast.File
	name      string
	positions *token.FileSet
}

func (s source) dir() string { return path.Dir(s.name) }

func (s source) isTest() bool { return strings.HasSuffix(s.name, "_test.go") }

func (s source) line(node ast.Node) int { return s.positions.Position(node.Pos()).Line }

// sources parses the module's code for every system and build tag, tests included.
func sources(t *testing.T) []source {
	t.Helper()
	var files []source
	positions := token.NewFileSet()
	err := fs.WalkDir(os.DirFS(moduleRoot), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && holdsNoCode(name):
			return fs.SkipDir
		case path.Ext(name) != ".go":
			return nil
		}
		file, err := parser.ParseFile(positions, path.Join(moduleRoot, name), nil, parser.SkipObjectResolution)
		files = append(files, source{file, name, positions})
		return err
	})
	if err != nil || len(files) == 0 {
		t.Fatalf("read %d files: %v", len(files), err)
	}
	return files
}

func holdsNoCode(dir string) bool {
	hidden := dir != "." && strings.ContainsAny(dir[:1], "._")
	return hidden || dir == "bin" || dir == "dist"
}

// among reports whether dir is one of the folders, which are separated by spaces, or lies below one.
func among(folders, dir string) bool {
	return slices.ContainsFunc(strings.Fields(folders), func(folder string) bool {
		return dir == folder || strings.HasPrefix(dir, folder+"/")
	})
}
