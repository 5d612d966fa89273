package league

import "grandmastergrid/rules"

// ActionKind is what an Action does.
type ActionKind uint8

// The kinds of Action.
const (
	Pass ActionKind = iota // also spares the marked pieces, or declines the extra move
	Move                   // castling is the king's move
	Purchase
	Execution
	Surrender
)

// Action is one choice (L57). Squares that it has no use for are NoSquare.
type Action struct {
	Kind     ActionKind
	From, To rules.Square // a Purchase has only To
	Victim   rules.Square // of a side capture, an Execution or a Surrender
	Piece    rules.Kind   // bought, or promoted to
}
