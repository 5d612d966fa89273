// Package game holds a game of any variant as a tree that can be edited: a main line, variations,
// and each move's comments, glyphs, shapes and clock. One goroutine uses a game at a time; give
// another a [Game.Clone].
package game

import (
	"errors"
	"iter"
	"slices"

	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// Game is a tree of moves with a cursor.
type Game struct {
	Tags   pgn.Tags
	Result rules.Result
	Notes  []string // what reading skipped or had to decide, a sentence each; never written

	root, cursor *Node
}

// ErrNoNode is the error for a path that leads out of the tree.
var ErrNoNode = errors.New("the game has no such move")

// New returns a game with no moves.
func New(start variant.Position) *Game {
	root := &Node{Step: variant.Step{After: start}}
	return &Game{root: root, cursor: root}
}

// Root returns the node of the starting position.
func (g *Game) Root() *Node { return g.root }

// Cursor returns the node that is being looked at. It begins at the root.
func (g *Game) Cursor() *Node { return g.cursor }

// Seek moves the cursor to a node of this game. Nil leaves it where it is, so that
// Seek(Cursor().Next()) stops at the end of a line.
func (g *Game) Seek(n *Node) {
	if n != nil {
		g.cursor = n
	}
}

// At returns the node that a path leads to, or nil if there is none.
func (g *Game) At(path Path) *Node {
	n := g.root
	for _, i := range path {
		if i < 0 || i >= len(n.children) {
			return nil
		}
		n = n.children[i]
	}
	return n
}

// End returns the last node of the main line.
func (g *Game) End() *Node { return g.root.End() }

// MainLine returns the moves of the main line.
func (g *Game) MainLine() []*Node { return g.End().Line() }

// Variant returns the rules by which the game is played.
func (g *Game) Variant() variant.Name { return g.root.After.Variant() }

// Nodes yields the root and every move, each before its children.
func (g *Game) Nodes() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { walk(g.root, yield) }
}

func walk(n *Node, yield func(*Node) bool) bool {
	if !yield(n) {
		return false
	}
	for _, child := range n.children {
		if !walk(child, yield) {
			return false
		}
	}
	return true
}

// Unbegun reports whether the game is at its variant's start, with no move and no result.
func (g *Game) Unbegun() bool {
	start := variant.Chess(g.root.After)
	usual := start == nil || start.Setup() == rules.Start().Setup()
	return usual && g.root.Next() == nil && g.Result == rules.Undecided
}

// Add plays an action after the node at a path, as its last child. If the node already has a child
// with that action, it returns that child. The cursor stays.
func (g *Game) Add(path Path, action variant.Action) (*Node, error) {
	parent := g.At(path)
	if parent == nil {
		return nil, ErrNoNode
	}
	child := parent.Child(action)
	if child != nil {
		return child, nil
	}
	step, err := parent.After.Play(action)
	if err != nil {
		return nil, err
	}
	return parent.adopt(&Node{Step: step}), nil
}

// Promote puts the innermost variation that holds the node in the place of the line that it
// branches from. A node of the main line stays where it is.
func (g *Game) Promote(path Path) {
	n := g.At(path)
	if n != nil && !n.OnMainLine() {
		n.branch().moveFirst()
	}
}

// MakeMain promotes the node until it is on the main line.
func (g *Game) MakeMain(path Path) {
	for n := g.At(path); n != nil && n.parent != nil; n = n.parent {
		n.moveFirst()
	}
}

// Delete removes a node and all that follows it. A cursor among them moves up to the node before.
// The root cannot be deleted.
func (g *Game) Delete(path Path) {
	n := g.At(path)
	if n != nil && n.parent != nil {
		g.remove(n)
	}
}

func (g *Game) remove(n *Node) {
	if n.Contains(g.cursor) {
		g.cursor = n.parent
	}
	n.detach()
}

// Clone returns a deep copy, with its cursor at the same move. Another goroutine may keep it.
func (g *Game) Clone() *Game {
	clone := &Game{Tags: slices.Clone(g.Tags), Result: g.Result, Notes: slices.Clone(g.Notes), root: g.root.copyTo(nil)}
	clone.cursor = clone.root
	clone.Seek(clone.At(g.cursor.Path()))
	return clone
}

// Until returns a deep copy whose main line leads to the node and ends there, with the cursor at
// that end and no result. The variations along the way are kept.
func (g *Game) Until(n *Node) *Game {
	path := n.Path()
	clone := g.Clone()
	clone.Result = rules.Undecided
	clone.cursor = clone.At(path)
	clone.cursor.children = nil
	clone.MakeMain(path)
	return clone
}
