package play

import (
	"cmp"
	"fmt"

	"grandmastergrid/internal/engine/opponent"
	league "grandmastergrid/internal/league/engine"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Mode is who sits at the board. Its values are stored with games and settings.
type Mode string

// The modes.
const (
	Computer Mode = "ai"
	Hotseat  Mode = "hotseat"
	Online   Mode = "online"
	Replay   Mode = "replay" // nobody: the game is only being looked at
)

// Engine names the program that plays for the computer. It is never a path, so that no stored game
// can make us run something.
type Engine string

// The engines.
const (
	BuiltIn   Engine = "built-in"
	Stockfish Engine = "stockfish"
	Other     Engine = "other"  // the one named in the settings
	Arena     Engine = "league" // the only one that plays League
)

// The limits of a Strength.
const (
	Levels   = 10 // of the built-in engine
	MaxDepth = 20
)

// Strength is how the computer plays.
type Strength struct {
	Engine Engine
	Level  int
	Depth  int // replaces Level unless 0
	Elo    int // an outside engine's limit, or 0
	Seed   uint64
}

// Ranked reports whether this is a plain level of the built-in engine.
func (s Strength) Ranked() bool { return s.Engine == BuiltIn && s.Depth == 0 }

// ArenaLevel spreads League's three levels over the ten.
func (s Strength) ArenaLevel() league.Level {
	switch {
	case s.Level <= 3:
		return league.Easy
	case s.Level <= 6:
		return league.Medium
	}
	return league.Advanced
}

// String describes the strength in a few words.
func (s Strength) String() string {
	switch {
	case s.Engine == Arena:
		return s.ArenaLevel().String()
	case s.Elo > 0:
		return fmt.Sprintf("Elo limit %d", s.Elo)
	case s.Depth > 0:
		return fmt.Sprintf("Depth %d", s.Depth)
	}
	return opponent.LevelName(s.Level)
}

// Setup is what is settled before the first move.
type Setup struct {
	Mode     Mode
	Side     rules.Color // the person's; in hotseat, the first player's
	Names    [2]string   // of that person, then of the other; empty for the defaults
	Strength Strength
	Ticket   online.Ticket // the person's seat in an online game
	Clock    rules.TimeControl
	Start    variant.Position // which also settles the variant; nil for the usual game of chess
}

// Alone reports whether one person sits at this screen, and plays Side.
func (s *Setup) Alone() bool { return s.Mode == Computer || s.Mode == Online }

// Person reports whether a person at this screen plays the side.
func (s *Setup) Person(side rules.Color) bool {
	return s.Mode == Hotseat || s.Alone() && side == s.Side
}

// Name returns what a side's player is called.
func (s *Setup) Name(side rules.Color) string {
	seat := side ^ s.Side
	switch {
	case s.Mode == Replay:
		return cmp.Or(s.Names[seat], side.String())
	case s.Mode == Hotseat:
		return cmp.Or(s.Names[seat], [...]string{"Player 1", "Player 2"}[seat])
	case seat == 0:
		return cmp.Or(s.Names[seat], "You")
	case s.Mode == Online:
		return "Friend"
	case s.Strength.Engine == Stockfish:
		return "Stockfish"
	case s.Strength.Engine == Other:
		return "UCI engine"
	}
	return "Computer"
}
