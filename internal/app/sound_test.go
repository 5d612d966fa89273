package app

import (
	"go/ast"
	"go/parser"
	"go/token"
	"testing"

	"grandmastergrid/audio"
)

// The kinds are counted in the source, since a new one at the end would otherwise go unnoticed.
func TestEveryCueHasASoundOfItsOwn(t *testing.T) {
	file, err := parser.ParseFile(token.NewFileSet(), "../cue/cue.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	kinds := 0
	for _, decl := range file.Decls {
		if group, ok := decl.(*ast.GenDecl); ok && group.Tok == token.CONST {
			kinds += len(group.Specs)
		}
	}
	distinct := map[audio.Sound]bool{}
	for _, sound := range sounds {
		distinct[sound] = true
	}
	if len(distinct) != kinds {
		t.Errorf("%d kinds of cue have %d sounds", kinds, len(distinct))
	}
}
