package game

import (
	"slices"
	"strings"

	"grandmastergrid/internal/game/record"
	"grandmastergrid/internal/variant"
)

// SameStart reports whether two games begin in the same position of the same variant.
func (g *Game) SameStart(other *Game) bool {
	a, b := g.root.After, other.root.After
	return variant.SameStart(a, b) && a.FEN() == b.FEN()
}

// SameMoves reports whether two games have the same start and the same main line.
func (g *Game) SameMoves(other *Game) bool {
	sameAction := func(a, b *Node) bool { return a.Action == b.Action }
	return g.SameStart(other) && slices.EqualFunc(g.MainLine(), other.MainLine(), sameAction)
}

// HasMainLineOf reports whether every move of other's main line is in g, if only as a variation.
func (g *Game) HasMainLineOf(other *Game) bool {
	return g.SameStart(other) && hasLine(g.root, other.root.Next())
}

func hasLine(n, first *Node) bool {
	if first == nil {
		return true
	}
	return slices.ContainsFunc(n.children, func(child *Node) bool {
		return child.Action == first.Action && hasLine(child, first.Next())
	})
}

// Holds reports whether g has every move, comment, glyph and shape of other, and a clock wherever
// other has one. What a review wrote into other does not count, and neither do the tags.
func (g *Game) Holds(other *Game) bool {
	return g.SameStart(other) && holds(g.root, other.root)
}

func holds(n, other *Node) bool {
	if n.Action != other.Action || !holdsAnnotations(n, other) {
		return false
	}
	reviewLine := other.reviewLine()
	for _, theirs := range other.children {
		held := func(ours *Node) bool { return holds(ours, theirs) }
		if theirs != reviewLine && !slices.ContainsFunc(n.children, held) {
			return false
		}
	}
	return true
}

func holdsAnnotations(n, other *Node) bool {
	ourText, _, _ := record.Cut(n.Comment, nil)
	theirText, theirGlyphs, _ := record.Cut(other.Comment, other.Glyphs)
	return holdsText(n.Preface, other.Preface) && holdsText(ourText, theirText) &&
		holdsAll(n.Glyphs, theirGlyphs) && holdsAll(n.Shapes, other.Shapes) && (n.HasClock || !other.HasClock)
}

// NotesFollow reports whether the line after n has a comment, a glyph, a shape or a variation. What a
// review wrote does not count.
func (n *Node) NotesFollow() bool {
	bare := &Node{HasClock: true}
	for at := n; at.Next() != nil; at = at.Next() {
		variations := len(at.children) - 1
		if at.reviewLine() != nil {
			variations--
		}
		if variations > 0 || !holdsAnnotations(bare, at.Next()) {
			return true
		}
	}
	return false
}

// holdsText reports whether part stands in text as whole words.
func holdsText(text, part string) bool {
	return part == "" || text == part || strings.Contains(padded(text), padded(part))
}

// padded puts one space around and between words.
func padded(text string) string { return " " + strings.Join(strings.Fields(text), " ") + " " }

func holdsAll[T comparable](items, wanted []T) bool {
	return !slices.ContainsFunc(wanted, func(item T) bool { return !slices.Contains(items, item) })
}

// reviewLine returns the child that begins the variation which a review gave to n's main move, or
// nil. A variation that has been edited since is its editor's.
func (n *Node) reviewLine() *Node {
	if len(n.children) < 2 {
		return nil
	}
	review, _ := record.Parse(n.Next().Comment)
	if review.Variation == "" {
		return nil
	}
	for _, line := range n.children[1:] {
		if record.Fingerprint(lineFrom(line)) == review.Variation {
			return line
		}
	}
	return nil
}
