package game

import (
	"slices"
	"time"

	"grandmastergrid/internal/variant"
)

// Node is an action with the position that it leaves and what was said about it. The root stands
// for the start: of its Step it has only After, and its Comment comes before the first move.
type Node struct {
	variant.Step
	Clock    time.Duration // the actor's time left afterwards, if HasClock
	HasClock bool
	Preface  string  // a comment before the move, as at the start of a variation
	Comment  string  // the comment after the move, without its clock and shapes
	Glyphs   []uint8 // numeric annotation glyphs: 1 is "!", 2 is "?"
	Shapes   []Shape

	parent   *Node
	children []*Node
	ply      int
}

// Path leads from the root to a node: at each step, which child to take. The root's is empty.
// Promoting or deleting a line changes the paths of its neighbours.
type Path []int

// Parent returns the node before, or nil for the root.
func (n *Node) Parent() *Node { return n.parent }

// Children returns the actions recorded in n's position, the main one first. The caller must not
// change the slice.
func (n *Node) Children() []*Node { return n.children }

// Next returns the first child, or nil at the end of a line.
func (n *Node) Next() *Node {
	if len(n.children) == 0 {
		return nil
	}
	return n.children[0]
}

// Child returns the first child that plays the action, or nil.
func (n *Node) Child(action variant.Action) *Node {
	for _, child := range n.children {
		if child.Action == action {
			return child
		}
	}
	return nil
}

// Ply counts the actions from the root to n.
func (n *Node) Ply() int { return n.ply }

// Path returns the way from the root to n.
func (n *Node) Path() Path {
	path := make(Path, n.ply)
	for at := n; at.parent != nil; at = at.parent {
		path[at.ply-1] = at.index()
	}
	return path
}

// Line returns the nodes from the first move to n. The root is not among them.
func (n *Node) Line() []*Node {
	line := make([]*Node, n.ply)
	for at := n; at.parent != nil; at = at.parent {
		line[at.ply-1] = at
	}
	return line
}

// End follows first children from n to the end of its line.
func (n *Node) End() *Node {
	for n.Next() != nil {
		n = n.Next()
	}
	return n
}

// Alternatives returns the variations played instead of n. Only a first child has any, so a walk
// that lists them after each move meets every node once.
func (n *Node) Alternatives() []*Node {
	if n.parent == nil || n.parent.children[0] != n {
		return nil
	}
	return n.parent.children[1:]
}

// OpensTurn reports whether a turn begins in n's position. A turn of League can have several actions.
func (n *Node) OpensTurn() bool {
	return n.parent == nil || n.After.Turn() != n.parent.After.Turn()
}

// OnMainLine reports whether first children alone lead from the root to n.
func (n *Node) OnMainLine() bool { return n.branch() == nil }

// Contains reports whether other is n or follows it.
func (n *Node) Contains(other *Node) bool {
	for other != nil && other.ply > n.ply {
		other = other.parent
	}
	return other == n
}

// branch returns the first move of the innermost variation that holds n, or nil on the main line.
func (n *Node) branch() *Node {
	for at := n; at.parent != nil; at = at.parent {
		if at.parent.Next() != at {
			return at
		}
	}
	return nil
}

func (n *Node) index() int { return slices.Index(n.parent.children, n) }

// adopt makes a node without children the last child of n.
func (n *Node) adopt(child *Node) *Node {
	child.parent = n
	child.ply = n.ply + 1
	n.children = append(n.children, child)
	return child
}

// moveFirst makes n its parent's first child. The others keep their order.
func (n *Node) moveFirst() {
	siblings := n.parent.children
	copy(siblings[1:], siblings[:n.index()])
	siblings[0] = n
}

// detach takes n and all that follows it out of the tree.
func (n *Node) detach() {
	isN := func(sibling *Node) bool { return sibling == n }
	n.parent.children = slices.DeleteFunc(slices.Clone(n.parent.children), isN)
}

// copyTo returns a deep copy of n and all that follows it, made the last child of parent if there is one.
// Steps are shared, since they never change.
func (n *Node) copyTo(parent *Node) *Node {
	clone := *n
	clone.Glyphs = slices.Clone(n.Glyphs)
	clone.Shapes = slices.Clone(n.Shapes)
	clone.children = nil
	if parent != nil {
		parent.adopt(&clone)
	}
	for _, child := range n.children {
		child.copyTo(&clone)
	}
	return &clone
}
