package ui

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/models"
	"grandmastergrid/rules"
)

// Diagram paints a small flat board in the middle of r, with a move marked unless that is the zero Move.
func (e *Env) Diagram(r draw.Rect, board *rules.Board, last rules.Move) {
	const frame = 2
	c := e.Widgets
	t := &c.Theme
	// Squares of whole pixels are all of one size.
	side := float32(int((min(r.W, r.H)-2*frame)*c.Scale/8)) / c.Scale
	r = r.Middle(8*side, 8*side)
	c.Fill(r.Inset(-frame, -frame), 2*frame, t.Dark.Mix(t.Panel, .5))

	// Both colours are middle tones, so that pieces this small stand out on either.
	colors := [2]draw.Color{t.Dark.Mix(t.Text, .1), t.Dark.Mix(t.Text, .4)}
	for i, piece := range board {
		sq := rules.Square(i)
		file := i % 8
		rank := i / 8
		at := draw.Rect{X: r.X + side*float32(file), Y: r.Y + side*float32(7-rank), W: side, H: side}
		color := colors[(file+rank)%2]
		if last.From != last.To && (sq == last.From || sq == last.To) {
			color = color.Mix(t.Highlight, .7)
		}
		c.Fill(at, 0, color)
		if piece.Kind != rules.NoKind {
			c.Figure(at, e.smallFigure(piece, side), min(side, .85*side+2))
		}
	}
}

// smallFigure outlines a white piece only where the outline would not fill its square.
func (e *Env) smallFigure(piece rules.Piece, side float32) widget.Figure {
	dark := e.Widgets.Theme.Edges[rules.Black]
	figure := widget.Figure{Mesh: models.Piece(models.Classic, piece.Kind), Color: dark}
	if piece.Color == rules.White {
		figure.Color = draw.Hex(0xffffff)
		if side >= 20 {
			figure.Edge = dark.Fade(.5)
		}
	}
	return figure
}
