package play

import (
	"slices"
	"time"

	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// Game is a setup and the moves made from it. Only a Table changes one.
type Game struct {
	Setup
	line    []variant.Ply // the moves played, then those that Redo would bring back
	played  int
	ending  rules.Outcome    // how the line ends off the board, if it does: a flag, say
	ended   bool             // the ending is in force
	clocks  [2]time.Duration // as they stood when last stopped
	tags    pgn.Tags
	comment string // before the first move
}

// NewGame returns a game with no moves, begun at the given time.
func NewGame(setup Setup, now time.Time) *Game {
	if setup.Start == nil {
		setup.Start = variant.ChessPosition{Position: rules.Start()}
	}
	g := &Game{Setup: setup}
	g.tags = pgn.Tags{{Name: "Event", Value: "Casual game"}, {Name: "Site", Value: "Grandmaster Grid"},
		{Name: "Date", Value: now.Format("2006.01.02")}, {Name: "Round", Value: "-"}}
	g.rewind(0)
	return g
}

// Branch returns a new game with another setup that starts with the first plies of this one.
func (g *Game) Branch(plies int, setup Setup, now time.Time) *Game {
	setup.Start = g.Start
	branch := NewGame(setup, now)
	branch.line, branch.comment = slices.Clone(g.line[:plies]), g.comment
	if g.Mode == Replay {
		for i := range branch.line {
			branch.line[i].HasClock = false // those were other people's clocks
		}
	}
	branch.rewind(plies)
	return branch
}

// Moves returns the moves played. Callers do not modify them.
func (g *Game) Moves() []variant.Ply { return g.line[:g.played] }

// After returns the position after that many plies.
func (g *Game) After(plies int) variant.Position {
	if plies == 0 {
		return g.Start
	}
	return g.line[plies-1].After
}

// Comment returns what was written about the position after that many plies.
func (g *Game) Comment(plies int) string {
	if plies == 0 {
		return g.comment
	}
	return g.line[plies-1].Comment
}

// Position returns the latest position.
func (g *Game) Position() variant.Position { return g.After(g.played) }

// Outcome returns how the game stands.
func (g *Game) Outcome() rules.Outcome {
	if g.ended || g.Mode == Online {
		return g.ending
	}
	return g.Position().Outcome()
}

// Remote reports whether a server is judging the game, which is over only once the server says so.
func (g *Game) Remote() bool { return g.Mode == Online && !g.ended }

// Usual reports whether the game is standard chess from the usual array.
func (g *Game) Usual() bool {
	start := variant.Chess(g.Start)
	return start != nil && start.Setup() == rules.Start().Setup()
}

// Timed reports whether the game has clocks.
func (g *Game) Timed() bool { return g.Clock.Base > 0 }

// ticking is true once both sides have moved.
func (g *Game) ticking() bool {
	turns := 0
	for ply := 1; ply <= g.played && turns < 2; ply++ {
		if g.OpensTurn(ply) {
			turns++
		}
	}
	return g.Timed() && turns == 2
}

// OpensTurn reports whether a turn begins after that many plies.
func (g *Game) OpensTurn(plies int) bool {
	return plies == 0 || g.After(plies).Turn() != g.After(plies-1).Turn()
}

// ClocksAfter returns the clocks as they stood after that many plies.
func (g *Game) ClocksAfter(plies int) [2]time.Duration {
	clocks := [2]time.Duration{g.Clock.Base, g.Clock.Base}
	for i := range plies {
		if m := &g.line[i]; m.HasClock {
			clocks[g.After(i).Actor()] = m.Clock
		}
	}
	return clocks
}

// rewind goes to any point of the line, backwards or forwards.
func (g *Game) rewind(plies int) {
	g.played, g.ended, g.clocks = plies, false, g.ClocksAfter(plies)
}

// add plays a move, forgetting whatever had been undone.
func (g *Game) add(step variant.Step) {
	m := variant.Ply{Step: step}
	if side := g.Position().Actor(); g.Timed() {
		if g.ticking() && g.OpensTurn(g.played) {
			g.clocks[side] += g.Clock.Increment
		}
		m.Clock, m.HasClock = g.clocks[side].Round(time.Millisecond), true
	}
	g.line, g.ending = append(g.line[:g.played], m), rules.Outcome{}
	g.played++
}

func (g *Game) end(outcome rules.Outcome) {
	g.line, g.ending, g.ended = g.line[:g.played], outcome, true
}

// Copy returns the game's first plies, which another goroutine may keep.
func (g *Game) Copy(plies int) *variant.Game {
	return &variant.Game{Start: g.Start, Comment: g.comment, Line: slices.Clone(g.line[:plies])}
}

func (g *Game) request() Request {
	r := Request{Game: g.Copy(g.played)}
	if g.Timed() {
		r.Remaining, r.Increment = max(g.clocks[g.Position().Actor()], time.Millisecond), g.Clock.Increment
	}
	return r
}
