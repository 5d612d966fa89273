package game

import (
	"slices"
	"strings"

	"grandmastergrid/internal/game/record"
	"grandmastergrid/rules"
)

// Merge adds every move, variation, comment, glyph, shape, clock and tag of other that g lacks.
// Where both have reviewed a move, other's review replaces g's. The nodes of g stay in it, but for
// the variations of a replaced review. Merging again changes nothing, and neither does merging a
// game with another start.
func (g *Game) Merge(other *Game) { merger{game: g, takeReviews: true}.merge(other) }

// MergeOlder is Merge, except that where both have reviewed a move, g keeps its own review.
func (g *Game) MergeOlder(other *Game) { merger{game: g}.merge(other) }

type merger struct {
	game        *Game
	takeReviews bool
}

func (m merger) merge(other *Game) {
	g := m.game
	if !g.SameStart(other) {
		return
	}
	for _, tag := range other.Tags {
		ours := g.Tags.Get(tag.Name)
		if ours == "" || (IsUnknown(ours) && !IsUnknown(tag.Value)) {
			g.Tags.Set(tag.Name, tag.Value)
		}
	}
	if g.Result == rules.Undecided {
		g.Result = other.Result
	}
	m.mergeNode(g.root, other.root)
}

// IsUnknown reports whether a tag's value says nothing, as "?" and "????.??.??" do.
func IsUnknown(tagValue string) bool { return strings.Trim(tagValue, "?.") == "" }

func (m merger) mergeNode(ours, theirs *Node) {
	m.mergeAnnotations(ours, theirs)
	replaced := m.dropReplacedReviewLine(ours, theirs)
	for i, partner := range pair(ours, theirs) {
		child := theirs.children[i]
		switch {
		case child == replaced:
		case partner == nil:
			child.copyTo(ours)
		default:
			m.mergeNode(partner, child)
		}
	}
}

func (m merger) mergeAnnotations(ours, theirs *Node) {
	ours.Preface = mergeText(ours.Preface, theirs.Preface)
	ours.Shapes = union(ours.Shapes, theirs.Shapes)
	if !ours.HasClock && theirs.HasClock {
		ours.Clock = theirs.Clock
		ours.HasClock = true
	}

	ourText, ourGlyphs, ourReview := record.Cut(ours.Comment, ours.Glyphs)
	theirText, theirGlyphs, theirReview := record.Cut(theirs.Comment, theirs.Glyphs)
	text := mergeText(ourText, theirText)
	glyphs := union(ourGlyphs, theirGlyphs)
	review := ourReview
	if theirReview.Seal != "" && (m.takeReviews || ourReview.Seal == "") {
		review = theirReview
	}
	switch {
	case review.Seal == "":
		ours.Comment, ours.Glyphs = text, glyphs
	case text != ourText || len(glyphs) != len(ourGlyphs) || review.String() != ourReview.String():
		ours.Comment, ours.Glyphs = review.Put(text, glyphs)
	}
}

// dropReplacedReviewLine deals with the variation of a review that gives way to the other game's, of
// the main move after the two nodes. It deletes ours, or returns theirs to be left out.
func (m merger) dropReplacedReviewLine(ours, theirs *Node) *Node {
	if m.takeReviews {
		line := replacedReviewLine(ours, theirs)
		if line != nil {
			m.game.remove(line)
		}
		return nil
	}
	return replacedReviewLine(theirs, ours)
}

// replacedReviewLine returns the review's variation among older's children, if newer has a review
// of the same move without that variation.
func replacedReviewLine(older, newer *Node) *Node {
	line := older.reviewLine()
	if line == nil {
		return nil
	}
	oldReview, _ := record.Parse(older.Next().Comment)
	for _, child := range newer.children {
		newReview, ok := record.Parse(child.Comment)
		if ok && child.Action == older.Next().Action && newReview.Variation != oldReview.Variation {
			return line
		}
	}
	return nil
}

// mergeText joins two texts, unless one holds the other.
func mergeText(ours, theirs string) string {
	switch {
	case holdsText(ours, theirs):
		return ours
	case holdsText(theirs, ours):
		return theirs
	}
	return ours + " " + theirs
}

// union does not change either slice.
func union[T comparable](ours, theirs []T) []T {
	for _, item := range theirs {
		if !slices.Contains(ours, item) {
			ours = append(slices.Clip(ours), item)
		}
	}
	return ours
}
