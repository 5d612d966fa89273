package layers

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"slices"
	"testing"
)

const mostMethods = 60

func TestNoTypeHasTooManyMethods(t *testing.T) {
	// A method with one version for each system counts once.
	methods := map[string]map[string]bool{}
	for _, file := range sources(t) {
		for _, decl := range file.Decls {
			method, ok := decl.(*ast.FuncDecl)
			if !ok || method.Recv == nil {
				continue
			}
			receiver := path.Join(file.dir(), namesIn(method.Recv.List[0].Type)[0])
			if methods[receiver] == nil {
				methods[receiver] = map[string]bool{}
			}
			methods[receiver][method.Name.Name] = true
		}
	}
	for receiver, names := range methods {
		if len(names) > mostMethods {
			t.Errorf("%s has %d methods, and may have %d", receiver, len(names), mostMethods)
		}
	}
}

func TestNoHeaderHidesWork(t *testing.T) {
	for _, file := range sources(t) {
		for node := range ast.Preorder(file.File) {
			if hidesWork(node) {
				t.Errorf("%s:%d: give the statement in this header a line of its own", file.name, file.line(node))
			}
		}
	}
}

func TestHiddenWorkIsRecognised(t *testing.T) {
	for statement, want := range map[string]bool{
		"if save(); ok {}":                              true,
		"if n++; n > 3 {}":                              true,
		"if x = f(); x > 0 {}":                          true,
		"if x += 2; x > 0 {}":                           true,
		"if c <- 1; ok {}":                              true,
		"if x := f(); ok { use(x) }":                    true,
		"if x := f(); y.x {}":                           true,
		"switch save(); x {}":                           true,
		"switch x := f(); { case ok: use(x) }":          true,
		"switch save(); x.(type) {}":                    true,
		"if ok {}":                                      false,
		"if err := f(); err != nil {}":                  false,
		"if v, ok := m[k]; ok { use(v) }":               false,
		"switch x := f(); x {}":                         false,
		"switch x := f(); { case ok: case x > 0: g() }": false,
		"switch x := f(); x.(type) {}":                  false,
	} {
		file, err := parser.ParseFile(token.NewFileSet(), "", fmt.Sprintf("package p; func _() { %s }", statement), 0)
		if err != nil {
			t.Fatal(err)
		}
		if got := hidesWork(file.Decls[0].(*ast.FuncDecl).Body.List[0]); got != want {
			t.Errorf("%s: got %v, want %v", statement, got, want)
		}
	}
}

// hidesWork reports whether a node is an if or a switch whose header does more than to declare what
// it then tests.
func hidesWork(node ast.Node) bool {
	init, conditions := header(node)
	if init == nil {
		return false
	}
	declaration, ok := init.(*ast.AssignStmt)
	if !ok || declaration.Tok != token.DEFINE {
		return true
	}
	var tested []string
	for _, condition := range conditions {
		tested = append(tested, namesIn(condition)...)
	}
	return !slices.ContainsFunc(declaration.Lhs, func(name ast.Expr) bool {
		return slices.Contains(tested, name.(*ast.Ident).Name)
	})
}

// header returns the statement that opens an if or a switch, and all that it tests.
func header(node ast.Node) (init ast.Stmt, conditions []ast.Node) {
	switch node := node.(type) {
	case *ast.IfStmt:
		return node.Init, []ast.Node{node.Cond}
	case *ast.TypeSwitchStmt:
		return node.Init, []ast.Node{node.Assign}
	case *ast.SwitchStmt:
		if node.Tag != nil {
			conditions = append(conditions, node.Tag)
		}
		for _, clause := range node.Body.List {
			for _, condition := range clause.(*ast.CaseClause).List {
				conditions = append(conditions, condition)
			}
		}
		return node.Init, conditions
	}
	return nil, nil
}

// namesIn lists the identifiers in a node, but not the fields and methods that it selects.
func namesIn(root ast.Node) (names []string) {
	ast.Inspect(root, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.SelectorExpr:
			names = append(names, namesIn(node.X)...)
			return false
		case *ast.Ident:
			names = append(names, node.Name)
		}
		return true
	})
	return names
}
