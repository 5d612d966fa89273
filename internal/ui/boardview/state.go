// Package boardview is the 3D board as a component. A position, the legal actions and marks go in; a
// chosen action comes out. Tapping, dragging, typing, the keyboard's cursor, promotion and the camera
// live here, and it knows no table, clock or mode.
package boardview

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// State is what a screen wants the board to show and to allow.
type State struct {
	Layout   draw.Layout
	Position variant.Position // nil for pieces that are only set out
	// Step led from Before to Position. If the board is showing Before, the step is played out.
	Before    variant.Position
	Step      *variant.Step
	Cinematic bool // a capture in it may take its time

	Actions   []variant.Action // those that may be chosen now
	Sides     [2]bool          // a person at this screen plays that side, now or on a later turn
	Premoves  bool             // their pieces may be given a move for later
	AutoQueen bool
	Free      bool // any piece may be carried anywhere, as in an editor

	// Answers are actions that a tap on one square chooses.
	Answers map[rules.Square]variant.Action
	Asking  bool // no piece can be picked up until one of them is chosen, or the question is called off

	Covered   bool // a dialog is in the way, so only the camera answers
	Replaying bool // moves are being played by themselves, and Space is not for skipping

	// Shapes are drawn in their colours. With KeepsShapes, one that the player draws comes out as a
	// Choice, where it would otherwise be a sketch that lasts until the next tap.
	Shapes      []game.Shape
	KeepsShapes bool
	Pen         game.Color // unless zero, every press and the keyboard's cursor draw, and no piece is picked up

	// Marks are drawn along with the board's own: the selection, the cursor, the hover and a check.
	Marks draw.Highlights
	// Explain, unless nil, adds to what the keyboard's cursor says of a square.
	Explain func(rules.Square) string
}

// ChoiceKind is what the player did on the board.
type ChoiceKind uint8

// The kinds of Choice.
const (
	Acted    ChoiceKind = iota // chose Action
	Premoved                   // chose Move for later; the zero Move calls it off
	Selected                   // picked up the piece on Move.From
	Pending                    // made Move, and has still to say in which way
	Missed                     // tapped or dropped on Move.To to no effect, with Move.From selected
	Placed                     // on a Free board: put the piece from Move.From, if any, on Move.To
	Drew                       // drew Shape
)

// Choice is what comes out of the board. Either square of its Move may be NoSquare.
type Choice struct {
	Kind    ChoiceKind
	Action  variant.Action
	Move    rules.Move
	Shape   game.Shape
	Refused bool // Missed: the board has sounded a refusal already
	Dropped bool // Missed: it was a drop, and not a tap
}

// piecesOf returns the squares of the pieces of the given sides.
func piecesOf(board *rules.Board, sides [2]bool) (squares draw.Squares) {
	for sq, piece := range board {
		if piece.Kind != rules.NoKind && sides[piece.Color] {
			squares.Add(rules.Square(sq))
		}
	}
	return squares
}

// options returns the pieces that can be picked up, and where the one on from can go.
func (s *State) options(from rules.Square) (selectable, targets draw.Squares) {
	switch {
	case s.Covered || s.Asking || s.Pen != 0:
	case s.Free:
		selectable = piecesOf(&s.Layout.Board, [2]bool{true, true})
	case s.Premoves:
		selectable = piecesOf(&s.Layout.Board, s.Sides)
		if selectable.Has(from) {
			targets = reach(s.Position, from)
		}
	default:
		for _, action := range s.Actions {
			m := action.Move()
			if m.From == m.To {
				continue
			}
			selectable.Add(m.From)
			if m.From == from {
				targets.Add(m.To)
			}
		}
	}
	return selectable, targets
}

func reach(p variant.Position, from rules.Square) (squares draw.Squares) {
	for _, to := range variant.Reach(p, from) {
		squares.Add(to)
	}
	return squares
}

// destination turns a king's own rook into the square that castling with it takes the king to.
func (s *State) destination(from, to rules.Square) rules.Square {
	if s.Position == nil || from == rules.NoSquare {
		return to
	}
	for _, castling := range s.Position.Castlings(s.Layout.Board[from].Color) {
		if castling.King.From == from && castling.Rook.From == to {
			return castling.King.To
		}
	}
	return to
}
