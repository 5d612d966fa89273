package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"grandmastergrid/internal/engine/opponent"
	"grandmastergrid/internal/game"
	league "grandmastergrid/internal/league/engine"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/timecontrol"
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
	BuiltIn      Engine = "built-in"
	Stockfish    Engine = "stockfish"
	Other        Engine = "other"  // the one named in the settings
	LeagueEngine Engine = "league" // the only one that plays League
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
	Rival  rival.ID // who plays at that level, or empty for the plain level
}

// RivalStrength returns how a rival plays.
func RivalStrength(r *rival.Rival, seed uint64) Strength {
	return Strength{Engine: BuiltIn, Level: r.Level, Seed: seed, Rival: r.ID}
}

// Ranked reports whether this is a plain level of the built-in engine.
func (s Strength) Ranked() bool { return s.Engine == BuiltIn && s.Depth == 0 && s.Rival == "" }

// LeagueLevel spreads League's three levels over the ten.
func (s Strength) LeagueLevel() league.Level {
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
	case s.Engine == LeagueEngine:
		return s.LeagueLevel().String()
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
	// EnginePath is the program that plays as Other in this game only. It is never stored with the moves.
	EnginePath string
	Ticket     online.Ticket       // the person's seat in an online game
	Clock      timecontrol.Control // by side
	Start      variant.Position    // which also settles the variant; nil for the usual game of chess
}

// UseEngine has a program play this game to a depth, whatever engine the settings name.
func (s *Setup) UseEngine(path string, depth int) {
	s.EnginePath = path
	s.Strength.Engine = Other
	s.Strength.Depth = depth
	s.Strength.Rival = ""
}

// Rival returns the opponent if it is a rival, and otherwise nil.
func (s *Setup) Rival() *rival.Rival {
	if s.Mode != Computer {
		return nil
	}
	return rival.ByID(s.Strength.Rival)
}

// Alone reports whether one person sits at this screen, and plays Side.
func (s *Setup) Alone() bool { return s.Mode == Computer || s.Mode == Online && !s.Watching() }

// Watching reports whether the game is two others', seen through their server.
func (s *Setup) Watching() bool { return s.Mode == Online && s.Ticket.Watching() }

// Person reports whether a person at this screen plays the side.
func (s *Setup) Person(side rules.Color) bool {
	return s.Mode == Hotseat || s.Alone() && side == s.Side
}

// seat returns 0 for the side of the person, or in hotseat of the first player, and 1 for the other.
func (s *Setup) seat(side rules.Color) int {
	if side == s.Side {
		return 0
	}
	return 1
}

// Usual reports whether the game is standard chess from the usual array.
func (s *Setup) Usual() bool {
	start := variant.Chess(s.Start)
	return start != nil && start.Setup() == rules.Start().Setup()
}

// Timed reports whether the game has clocks.
func (s *Setup) Timed() bool { return s.Clock.Timed() }

// LowTime returns the time under which a side's clock warns: an eighth of what it began with, from 10 to 30 seconds.
func (s *Setup) LowTime(side rules.Color) time.Duration {
	return max(10*time.Second, min(s.Clock[side][0].Time/8, 30*time.Second))
}

// ClocksAt returns the clocks as they stood after a move. A move that was not timed took no time and
// earned no increment, but it counts towards a time control.
// A game keeps no delays, so each is whole, even in the middle of a turn of League. That is no gain for a
// player who undoes, since one more Undo gives back the whole turn's time.
func (s *Setup) ClocksAt(node *game.Node) timecontrol.Clocks {
	clocks := s.Clock.Start()
	for _, move := range node.Line() {
		action := clockAction(move)
		left := clocks[action.By].Left
		clocks = s.Clock.Press(clocks, action)
		switch {
		case move.HasClock:
			left = move.Clock
		case action.OpensTurn:
			left += s.Clock[action.By].AddedAt(clocks[action.By].Moves)
		}
		clocks[action.By].Left = left
	}
	return clocks
}

func clockAction(move *game.Node) timecontrol.Action {
	before := move.Parent()
	return timecontrol.Action{By: before.After.Actor(), OpensTurn: before.OpensTurn(), EndsTurn: move.OpensTurn()}
}

// What players are called who have given no name.
const (
	NamelessFriend    = "Friend"
	namelessPerson    = "You"
	namelessFirst     = "Player 1"
	namelessSecond    = "Player 2"
	namelessComputer  = "Computer"
	namelessStockfish = "Stockfish"
	namelessEngine    = "UCI engine"
)

var standInNames = []string{NamelessFriend, namelessPerson, namelessFirst, namelessSecond, namelessComputer, namelessStockfish, namelessEngine}

// Name returns what a side's player is called.
func (s *Setup) Name(side rules.Color) string {
	seat := s.seat(side)
	switch {
	case s.Mode == Replay, s.Watching():
		return cmp.Or(s.Names[seat], side.String())
	case s.Mode == Hotseat:
		return cmp.Or(s.Names[seat], [...]string{namelessFirst, namelessSecond}[seat])
	case seat == 0:
		return cmp.Or(s.Names[seat], namelessPerson)
	case s.Mode == Online:
		return cmp.Or(s.Names[seat], NamelessFriend)
	case s.Rival() != nil:
		return s.Rival().Name
	case s.Strength.Engine == Stockfish:
		return namelessStockfish
	case s.Strength.Engine == Other:
		return namelessEngine
	}
	return namelessComputer
}

// Nameless returns a copy in which no person has a name. What the first release announced by colour is
// worded from it, since programs read announcements.
func (s *Setup) Nameless() *Setup {
	nameless := *s
	nameless.Names = [2]string{}
	return &nameless
}

// OwnName returns the name of a person or a rival, or "" where Name has only a stand-in. Of a stored
// game's "Carlsen, Magnus" or "Pip (Beginner)", it is the first part.
func (s *Setup) OwnName(side rules.Color) string {
	name := s.Name(side)
	if s.Mode == Replay {
		name, _, _ = strings.Cut(name, ",")
		name, _, _ = strings.Cut(name, " (")
	}
	isName := func(standIn string) bool { return strings.EqualFold(standIn, name) }
	if slices.ContainsFunc(standInNames, isName) {
		return ""
	}
	return name
}
