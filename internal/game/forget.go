package game

import (
	"slices"
	"strings"

	"grandmastergrid/internal/game/record"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// Forget takes out of g whatever an edit took out of another copy: all that before has and after
// lacks. What g has gained from elsewhere stays, so a deleted move stays if g has more to say
// about it, or after it, than before did.
func (g *Game) Forget(before, after *Game) {
	if !g.SameStart(before) || !g.SameStart(after) {
		return
	}
	g.Tags = slices.DeleteFunc(g.Tags, func(tag pgn.Tag) bool {
		return before.Tags.Get(tag.Name) == tag.Value && after.Tags.Get(tag.Name) != tag.Value
	})
	if g.Result == before.Result && g.Result != after.Result {
		g.Result = rules.Undecided
	}
	g.forgetNode(g.root, before.root, after.root)
}

func (g *Game) forgetNode(n, before, after *Node) {
	ours, kept := pair(n, before), pair(after, before)
	reviewed, reviewLine := n.Next(), n.reviewLine()
	for i, child := range before.children {
		switch {
		case ours[i] == nil:
		case kept[i] != nil:
			g.forgetNode(ours[i], child, kept[i])
		case holds(child, ours[i]):
			g.remove(ours[i])
			if ours[i] == reviewed && reviewLine != nil {
				g.remove(reviewLine)
			}
		}
	}
	forgetAnnotations(n, before, after)
}

func forgetAnnotations(n, before, after *Node) {
	n.Preface = forgetText(n.Preface, before.Preface, after.Preface)
	n.Shapes = forgetItems(n.Shapes, before.Shapes, after.Shapes)
	if before.HasClock && n.Clock == before.Clock {
		n.Clock, n.HasClock = after.Clock, after.HasClock
	}
	if before.Comment == after.Comment && slices.Equal(before.Glyphs, after.Glyphs) {
		return
	}
	text, glyphs, review := record.Cut(n.Comment, n.Glyphs)
	textBefore, _, reviewBefore := record.Cut(before.Comment, before.Glyphs)
	textAfter, _, reviewAfter := record.Cut(after.Comment, after.Glyphs)
	n.Comment = forgetText(text, textBefore, textAfter)
	n.Glyphs = forgetItems(glyphs, before.Glyphs, after.Glyphs)
	reviewRemoved := reviewBefore.Seal != "" && reviewAfter.Seal == ""
	if review.Seal != "" && !reviewRemoved {
		n.Comment, n.Glyphs = review.Put(n.Comment, n.Glyphs)
	}
}

func forgetText(text, before, after string) string {
	if before == "" || before == after {
		return text
	}
	return strings.TrimSpace(strings.Replace(padded(text), padded(before), " ", 1))
}

func forgetItems[T comparable](items, before, after []T) []T {
	return slices.DeleteFunc(items, func(item T) bool {
		return slices.Contains(before, item) && !slices.Contains(after, item)
	})
}

// RemoveReview takes off the main line all that a review wrote, and leaves every other note.
func (g *Game) RemoveReview() {
	for _, node := range g.MainLine() {
		if line := node.parent.reviewLine(); line != nil {
			g.remove(line)
		}
		node.Comment, node.Glyphs, _ = record.Cut(node.Comment, node.Glyphs)
	}
}
