package variant

import (
	"cmp"
	"time"

	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// Game is a recorded game of any variant.
type Game struct {
	Tags    pgn.Tags
	Start   Position
	Comment string // stands before the first action
	Line    []Ply
	Result  rules.Result
}

// Ply is a step with what its record says about it.
type Ply struct {
	Step
	Clock    time.Duration // the actor's time left afterwards, if HasClock
	HasClock bool

	Preface, Comment string
	NAGs             []uint8
	Variations       []pgn.Line
}

// FromPGN reads a game of any variant from the form in which games are stored. After a fault it
// also returns as much of the game as it could read.
func FromPGN(stored *pgn.Game) (*Game, error) {
	if Of(stored) == League {
		return unwrapLeague(stored)
	}
	p := ChessPosition{cmp.Or(stored.Start, rules.Start())}
	g := &Game{Tags: stored.Tags, Start: p, Comment: stored.Comment, Result: stored.Result}
	for i := range stored.Moves {
		m := &stored.Moves[i]
		g.Line = append(g.Line, Ply{p.step(m), m.Clock, m.HasClock, m.Preface, m.Comment, m.NAGs, m.Variations})
		p.Position = m.Position
	}
	return g, nil
}

// PGN returns the form in which games are stored.
func (g *Game) PGN() *pgn.Game {
	start := Chess(g.Start)
	if start == nil {
		return g.wrapLeague()
	}
	stored := &pgn.Game{Tags: g.Tags, Start: start, Comment: g.Comment, Result: g.Result}
	for i := range g.Line {
		p := &g.Line[i]
		stored.Moves = append(stored.Moves, pgn.Move{
			Move: p.Action.Move(), SAN: p.Name, Position: Chess(p.After), Clock: p.Clock, HasClock: p.HasClock,
			Preface: p.Preface, Comment: p.Comment, NAGs: p.NAGs, Variations: p.Variations,
		})
	}
	return stored
}

// After returns the position after that many plies.
func (g *Game) After(plies int) Position {
	if plies == 0 {
		return g.Start
	}
	return g.Line[plies-1].After
}

// Last returns the position at the end.
func (g *Game) Last() Position { return g.After(len(g.Line)) }
