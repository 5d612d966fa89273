package league

import "grandmastergrid/rules"

// EventKind is one thing that can follow from an action.
type EventKind uint8

// The kinds of Event. At is the square where it happens, and Piece is the piece there, or for an
// event of a monster the piece that caused it. From is NoSquare where it has no use. A move's events
// come in the order of this list, so a Direct capture is told after the capturer has moved onto At.
const (
	Moved    EventKind = iota // from From; castling gives the king's, then the rook's
	Captured                  // by the piece that now stands on From, in the way How
	Promoted                  // Piece is what the pawn became
	Bought                    // for Amount gold
	Paid                      // the piece earned its side Amount gold
	SwordTaken
	Energised // the bishop now has Amount energy
	Hit       // Monster lost Amount hit points to the piece on From
	Slain     // Monster, by the piece on From
	Stunned   // by the queen on From
	Marked    // by the bishop on From; the piece now has Amount marks
	Spared
	Exposed // Monster will destroy the piece if it ends another turn in a zone
	Bitten  // Monster destroyed the piece
	Healed  // Monster
	Crushed // Monster is about to spawn on the piece, and destroyed it
	Spawned // Monster
	SwordAppeared
	Shielded // Divine Right spent a charge on the king, at the start of the next turn
)

// Capture is a way to take a piece (L21, L27).
type Capture uint8

// The ways to capture.
const (
	Direct Capture = iota
	EnPassant
	Adjacent
	Energy
	Executed
	Surrendered
)

// Event is something that happened, for those who show or tell it.
type Event struct {
	Kind     EventKind
	At, From rules.Square
	Piece    rules.Piece
	Monster  MonsterKind
	How      Capture
	Amount   int
}
