package ui

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// boardStop is the board's place in the Tab order. While it has the focus, the arrows move a cursor.
const boardStop = "board"

func (u *UI) cursor() rules.Square {
	if u.hand.cursor == rules.NoSquare {
		u.hand.cursor = rules.SquareAt(4, 1+5*int(u.side))
	}
	return u.hand.cursor
}

// moveCursor goes the way that the arrow points on screen, from wherever the board is seen.
func (u *UI) moveCursor(way draw.Point) {
	yaw, _, _ := u.scene.Camera()
	for range int(yaw/90+.5) % 4 {
		way = draw.Point{-way[1], way[0]}
	}
	at := u.cursor()
	u.c.UseKeyboard()
	u.hand.cursor = rules.SquareAt(max(0, min(at.File()+int(way[0]), 7)), max(0, min(at.Rank()+int(way[1]), 7)))
}

// cursorLabel is what the board's stop is announced as. It says the same until the cursor or the
// selection moves, so that it never talks over a move.
func (u *UI) cursorLabel() string {
	h := &u.hand
	if u.c.Focus() != boardStop {
		h.described = rules.Move{From: rules.NoSquare}
		return "Board"
	}
	now := rules.Move{From: u.cursor(), To: h.selected}
	if now.From != h.described.From || now.To != h.described.To && now.To != rules.NoSquare {
		h.description = words.Square(u.boardInView(), now.From)
		if now.From == now.To {
			h.description += ", selected"
		} else if h.targets.Has(now.From) {
			h.description += ", legal move"
		}
		if tip := u.arena.squareTip(now.From); tip != "" {
			h.description += ". " + tip
		}
	}
	h.described = now
	return h.description
}
