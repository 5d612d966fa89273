package boardview

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/game"
	"grandmastergrid/rules"
)

// Ink is one of the colours that shapes are drawn in.
type Ink struct {
	Color    game.Color
	ID, Name string
	Shade    draw.Color
}

// Inks lists them, the usual one first.
var Inks = []Ink{
	{game.Green, "ink-green", "Green", draw.Hex(0x55d152)},
	{game.Red, "ink-red", "Red", draw.Hex(0xf0483e)},
	{game.Blue, "ink-blue", "Blue", draw.Hex(0x3d86f5)},
	{game.Yellow, "ink-yellow", "Yellow", draw.Hex(0xffc21f)},
}

// InkOf returns the Ink of a colour.
func InkOf(color game.Color) Ink {
	for _, ink := range Inks {
		if ink.Color == color {
			return ink
		}
	}
	return Inks[0]
}

// pressColor is the colour that a press draws in: by the keys that are held, or else the pen's.
func pressColor(e event.Event, pen game.Color) game.Color {
	shifted := e.Shift || e.Ctrl
	switch {
	case shifted && e.Alt:
		return game.Yellow
	case shifted:
		return game.Red
	case e.Alt:
		return game.Blue
	}
	return InkOf(pen).Color
}

// drawShape hands a finished shape to the screen that keeps them, or else sketches it.
func (s *selection) drawShape(shape game.Shape) {
	switch {
	case !s.state.KeepsShapes:
		s.sketch(rules.Move{From: shape.From, To: shape.To})
	case !s.state.Covered && shape.From != rules.NoSquare && shape.To != rules.NoSquare:
		s.emit(Choice{Kind: Drew, Shape: shape})
	}
}

// penTap is how the keyboard draws: the first square begins a shape, and the second ends it.
func (s *selection) penTap(sq rules.Square) {
	if s.begun.Color == 0 {
		s.begun = game.Shape{Color: s.state.Pen, From: sq}
		s.env.Notices.Announce("Drawing from " + sq.String())
		return
	}
	s.drawShape(game.Shape{Color: s.state.Pen, From: s.begun.From, To: sq})
	s.begun = game.Shape{}
}

// appendShapes adds the screen's shapes, and the one being drawn, to marks.
func (v *View) appendShapes(marks []draw.Annotation) []draw.Annotation {
	s := &v.selection
	p := &v.pointer
	add := func(color game.Color, from, to rules.Square) {
		marks = append(marks, draw.Annotation{Move: rules.Move{From: from, To: to}, Color: InkOf(color).Shade})
	}
	for _, shape := range s.state.Shapes {
		add(shape.Color, shape.From, shape.To)
	}
	if s.state.KeepsShapes && p.isSketching() {
		add(p.color, p.pressed, p.hover)
	}
	if s.begun.Color != 0 {
		add(s.state.Pen, s.begun.From, v.cursor.at())
	}
	return marks
}
