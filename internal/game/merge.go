package game

import (
	"slices"
	"strings"

	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Merge adds every move, variation, comment, glyph, shape, clock and tag of other that g lacks.
// The two must have the same start. Merging again changes nothing.
func (g *Game) Merge(other *Game) {
	for _, tag := range other.Tags {
		if g.Tags.Get(tag.Name) == "" {
			g.Tags.Set(tag.Name, tag.Value)
		}
	}
	if g.Result == rules.Undecided {
		g.Result = other.Result
	}
	mergeNode(g.root, other.root)
}

func mergeNode(n, other *Node) {
	n.Preface = mergeText(n.Preface, other.Preface)
	n.Comment = mergeText(n.Comment, other.Comment)
	n.Glyphs = union(n.Glyphs, other.Glyphs)
	n.Shapes = union(n.Shapes, other.Shapes)
	if !n.HasClock {
		n.Clock, n.HasClock = other.Clock, other.HasClock
	}
	seen := map[variant.Action]int{}
	for _, theirs := range other.children {
		ours := n.nthChild(theirs.Action, seen[theirs.Action])
		seen[theirs.Action]++
		if ours == nil {
			theirs.copyTo(n)
		} else {
			mergeNode(ours, theirs)
		}
	}
}

func (n *Node) nthChild(action variant.Action, skip int) *Node {
	for _, child := range n.children {
		if child.Action != action {
			continue
		}
		if skip == 0 {
			return child
		}
		skip--
	}
	return nil
}

func mergeText(ours, theirs string) string {
	if strings.Contains(ours, theirs) {
		return ours
	}
	if strings.Contains(theirs, ours) {
		return theirs
	}
	return ours + " " + theirs
}

func union[T comparable](ours, theirs []T) []T {
	for _, item := range theirs {
		if !slices.Contains(ours, item) {
			ours = append(ours, item)
		}
	}
	return ours
}
