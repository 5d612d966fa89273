package game

import (
	"strings"
	"unicode"

	"grandmastergrid/internal/variant"
)

// Normalize changes the moves as storing the game and reading it back would, without replaying
// them, so that it can be compared with a game that was read.
func (g *Game) Normalize() {
	if g.Variant() == variant.League {
		g.keepOnlyMainLine()
		return
	}
	for n := range g.Nodes() {
		// In PGN, only a variation sets a comment on one move apart from the preface of the next.
		next := n.Next()
		if next != nil && len(n.Alternatives()) == 0 {
			n.Comment += " " + next.Preface
			next.Preface = ""
		}
		comment, shapes := cutShapes(tidy(n.Comment))
		n.Comment = comment
		n.Shapes = append(n.Shapes, shapes...)
		n.Preface = tidy(n.Preface)
	}
}

// keepOnlyMainLine leaves what a League record can hold.
func (g *Game) keepOnlyMainLine() {
	for n := g.root; n != nil; n = n.Next() {
		for len(n.children) > 1 {
			g.remove(n.children[1])
		}
		*n = Node{Step: n.Step, Clock: n.Clock, HasClock: n.HasClock, parent: n.parent, children: n.children, ply: n.ply}
	}
}

// tidy leaves one space between words.
func tidy(text string) string {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	return strings.Join(strings.FieldsFunc(text, isGap), " ")
}
