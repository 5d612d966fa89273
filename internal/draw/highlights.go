package draw

import "grandmastergrid/rules"

// Squares is a set of squares.
type Squares uint64

// Has is false for NoSquare.
func (s Squares) Has(sq rules.Square) bool { return sq >= 0 && s>>sq&1 != 0 }

// Add puts a square in the set.
func (s *Squares) Add(sq rules.Square) { *s |= 1 << sq }

// Highlights is what the interface wants marked on the board.
type Highlights struct {
	Selected, Hover, Cursor, Check rules.Square
	Targets                        Squares // where the selected piece may go
	Selectable                     Squares
	Dragging                       bool // the selected piece follows Pointer
	Pointer                        Point
	Last, Premove, Hint            rules.Move   // the zero Move is none; a Hint to NoSquare marks only its piece
	Sketches                       []rules.Move // arrows; circles where From is To
	Annotations                    []Annotation
	Lit                            Squares // in the colour of a selection
	Unlabelled                     bool    // the coordinates are hidden, whatever the settings say
	Lamp                           Color   // tints all light by its alpha
	Mood                           Color   // tints the backdrop by its alpha

	// The rest is League's.
	Choices Squares     // the pieces among which the player must pick now
	Danger  Squares     // those of Targets where a monster would destroy the piece
	Doomed  Squares     // the pieces that the hovered target would capture
	Ghost   rules.Piece // a purchase being placed, shown on Hover or Cursor if that is in Targets
}

// Annotation is an arrow in a colour of its own, or a circle where From is To.
type Annotation struct {
	Move  rules.Move
	Color Color
}

// NoHighlights marks nothing.
func NoHighlights() Highlights {
	return Highlights{Selected: rules.NoSquare, Hover: rules.NoSquare, Cursor: rules.NoSquare, Check: rules.NoSquare}
}
