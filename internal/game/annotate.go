package game

import (
	"regexp"
	"slices"
	"strings"
)

// commands are the parts of a comment that are meant for programs.
var commands = regexp.MustCompile(`\[%[^\]]*\]`)

// Prose returns a comment's words, one space apart, without what is meant for programs.
func Prose(comment string) string {
	if strings.Contains(comment, "[%") {
		comment = commands.ReplaceAllString(comment, "")
	}
	return tidy(comment)
}

// SetComment replaces the words of the comment at the cursor, and keeps its commands. With amend it
// is part of the last edit, which must have been at the same move.
func (e *Editor) SetComment(text string, amend bool) { e.setProse(&e.game.cursor.Comment, text, amend) }

// SetPreface is SetComment for the comment that stands before the move.
func (e *Editor) SetPreface(text string, amend bool) { e.setProse(&e.game.cursor.Preface, text, amend) }

func (e *Editor) setProse(comment *string, text string, amend bool) {
	text = tidy(strings.ReplaceAll(text, "[%", "[ %")) // what was typed must not be read back as a command
	if text == Prose(*comment) {
		return
	}
	changed := tidy(strings.Join(append(commands.FindAllString(*comment, -1), text), " "))
	if amend {
		*comment = changed
		e.version++
		return
	}
	e.edit(func() { *comment = changed })
}

// glyphKind tells the glyphs that judge a move from those that judge a position. Any other is a kind of its own.
func glyphKind(glyph uint8) uint8 {
	switch {
	case glyph >= 1 && glyph <= 6:
		return 1
	case glyph >= 10 && glyph <= 21:
		return 10
	}
	return glyph
}

// ToggleGlyph gives the move at the cursor a glyph, in place of any of its kind, or takes it away.
func (e *Editor) ToggleGlyph(glyph uint8) {
	n := e.game.cursor
	if n.parent == nil {
		return
	}
	sameKind := func(other uint8) bool { return glyphKind(other) == glyphKind(glyph) }
	glyphs := slices.DeleteFunc(slices.Clone(n.Glyphs), sameKind)
	if !slices.Contains(n.Glyphs, glyph) {
		glyphs = append(glyphs, glyph)
		slices.Sort(glyphs)
	}
	e.edit(func() { n.Glyphs = glyphs })
}

// ToggleShape draws a shape at the cursor, in place of one of another colour, or rubs it out.
func (e *Editor) ToggleShape(shape Shape) {
	n := e.game.cursor
	samePlace := func(other Shape) bool { return other.From == shape.From && other.To == shape.To }
	shapes := slices.DeleteFunc(slices.Clone(n.Shapes), samePlace)
	if !slices.Contains(n.Shapes, shape) {
		shapes = append(shapes, shape)
	}
	e.edit(func() { n.Shapes = shapes })
}

// ClearShapes rubs out every shape at the cursor.
func (e *Editor) ClearShapes() {
	if n := e.game.cursor; len(n.Shapes) > 0 {
		e.edit(func() { n.Shapes = nil })
	}
}
