package main

import (
	"context"
	"fmt"
	"io"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/engine/book"
	"grandmastergrid/internal/rival"
)

const (
	longestGame = 300 // plies, after which a game counts as drawn
	// A side that is this far behind by its own search for so many moves running has lost. That ends
	// only games from level 5 up, since weaker players throw such leads away.
	lostScore, lostMoves, reliableLevel = -800, 3, 5
)

type match struct {
	games     int
	seed      uint64
	fullNodes uint64
	log       io.Writer // gets a line for every game
}

func (m *match) run(ctx context.Context, r *rival.Rival) *tally {
	var t tally
	e := engine.New(engine.Options{})
	for i := range m.games {
		side := board.Color(i % 2)
		g, points := m.play(ctx, e, r, side, m.seed+uint64(i))
		t.add(ctx, e, g, side, points)
		fmt.Fprintf(m.log, "%s\t%s\t%g\t%s\n", r.Name, [...]string{"White", "Black"}[side], points, board.Line(g.Moves))
	}
	return &t
}

// play returns a game in which the rival has one side, and the rival's points.
func (m *match) play(ctx context.Context, e *engine.Engine, r *rival.Rival, side board.Color, seed uint64) (*board.Game, float64) {
	var limits engine.Limits
	if r.Level == engine.FullStrength {
		limits.Nodes = m.fullNodes
	}
	g := board.NewGame(board.Start())
	var movesLost [2]int
	for {
		p := &g.Position
		stuck := len(p.LegalMoves()) == 0
		lost := stuck && p.Checkers != 0 || r.Level >= reliableLevel && movesLost[p.Turn] >= lostMoves
		switch {
		case lost && p.Turn == side:
			return g, 0
		case lost:
			return g, 1
		case stuck || g.Drawn() || len(g.Moves) >= longestGame:
			return g, .5
		}
		var line engine.Line
		if p.Turn == side {
			line = r.Move(ctx, e, g, seed, limits).Lines[0]
		} else {
			line = plainMove(ctx, e, g, r.Level, seed, limits)
		}
		movesLost[p.Turn]++
		if line.Score > lostScore {
			movesLost[p.Turn] = 0
		}
		g.Play(line.Moves[0])
	}
}

// plainMove plays as a plain level does in the game: from the book, and then by itself.
func plainMove(ctx context.Context, e *engine.Engine, g *board.Game, level int, seed uint64, limits engine.Limits) engine.Line {
	if entry, found := book.Choose(g, level, seed); found {
		return engine.Line{Moves: []board.Move{entry.Move}, Score: entry.Score}
	}
	return e.Play(ctx, g, level, seed, limits).Lines[0]
}
