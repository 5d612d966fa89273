package boardview

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// Stop is the board's place in the Tab order. While it has the focus, the arrows move a cursor.
const Stop = "board"

// cursor is the keyboard's place on the board.
type cursor struct {
	env       *ui.Env
	camera    *Camera
	selection *selection

	square      rules.Square
	described   rules.Move // the cursor and the selection, when last put into words
	description string
}

func (c *cursor) shown() bool { return c.env.Widgets.Focus() == Stop }

// at returns the cursor's square, which at first is that of the near side's king's pawn.
func (c *cursor) at() rules.Square {
	if c.square == rules.NoSquare {
		c.square = rules.SquareAt(4, 1+5*int(c.camera.Side()))
	}
	return c.square
}

// move goes the way that an arrow points on screen, from wherever the board is seen.
func (c *cursor) move(way draw.Point) {
	yaw, _, _ := c.camera.Angles()
	for range int(yaw/90+.5) % 4 {
		way = draw.Point{-way[1], way[0]}
	}
	file := c.at().File() + int(way[0])
	rank := c.at().Rank() + int(way[1])
	c.square = rules.SquareAt(max(0, min(file, 7)), max(0, min(rank, 7)))
	c.env.Widgets.UseKeyboard()
}

// label is what the board's stop is announced as. It says the same until the cursor or the selection
// moves, so that it never talks over a move.
func (c *cursor) label() string {
	if !c.shown() {
		c.described = rules.Move{From: rules.NoSquare}
		return "Board"
	}
	now := rules.Move{From: c.at(), To: c.selection.selected}
	moved := now.From != c.described.From
	selected := now.To != c.described.To && now.To != rules.NoSquare
	if moved || selected {
		c.description = c.describe(now.From)
	}
	c.described = now
	return c.description
}

func (c *cursor) describe(sq rules.Square) string {
	s := c.selection
	text := words.Square(s.state.Layout.Board, sq)
	if sq == s.selected {
		text += ", selected"
	} else if s.targets.Has(sq) {
		text += ", legal move"
	}
	if s.state.Explain == nil {
		return text
	}
	return words.Join(". ", text, s.state.Explain(sq))
}
