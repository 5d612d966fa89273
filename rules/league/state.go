// Package league is the League variant as a pure model. Comments cite its rules, which
// docs/league-rules.md numbers L1 to L58.
package league

import "grandmastergrid/rules"

// State is a position as plain data (L4).
type State struct {
	Seed     uint64
	Turn     int // counts both sides' turns, from 1
	Phase    Phase
	Board    rules.Board
	Status   [64]Status // of the piece on each square
	Sides    [2]Side
	Monsters [2]Monster   // in the Dragon's lair on h4, and in the one on a5
	Sword    rules.Square // or NoSquare
	Shielded bool         // Divine Right covers the mover's king this turn
	Quiet    int          // turns since the last progress

	advance advance // the en passant record
}

// advance is a pawn's move of two or more squares (L15). The zero value is none.
type advance struct {
	pawn, passed set
}

// Phase is the part of a turn in which somebody has to choose (L5).
type Phase uint8

// The phases.
const (
	MainPhase      Phase = iota
	SurrenderPhase       // the only one in which the mover's opponent acts
	ExecutionPhase
	ExtraPhase
)

// Status is what a piece carries.
type Status struct {
	Energy, Marks    uint8
	Stunned, Exposed bool
	HeraldUntil      int16 // the buff's last turn, or 0
}

// Side is what a player has apart from pieces.
type Side struct {
	Gold, Charges, Stacks  int
	ElderUntil, BaronUntil int     // the buff's last turn, or 0
	Castling               [2]bool // on the king's side, and on the queen's
}

// MonsterKind names a monster.
type MonsterKind uint8

// The monsters.
const (
	NoMonster MonsterKind = iota
	Dragon
	Herald
	Baron
)

// Monster is one that lives. The zero value is an empty lair.
type Monster struct {
	Kind    MonsterKind
	HP      int
	LastHit int // the turn, or 0
}

// String returns "Dragon", "Herald" or "Baron".
func (k MonsterKind) String() string { return [...]string{"", "Dragon", "Herald", "Baron"}[k] }

// Lair returns the square that the monster lives on (L39).
func (k MonsterKind) Lair() rules.Square {
	if k == Dragon {
		return rules.SquareAt(7, 3)
	}
	return rules.SquareAt(0, 4)
}

// FullHP returns the hit points that the monster spawns with.
func (k MonsterKind) FullHP() int { return [...]int{0, 5, 5, 10}[k] }

// Guards reports whether a square is in the monster's zone.
func (k MonsterKind) Guards(sq rules.Square) bool {
	files := sq.File() - k.Lair().File()
	ranks := sq.Rank() - k.Lair().Rank()
	return k != NoMonster && files*files <= 1 && ranks*ranks <= 1
}
