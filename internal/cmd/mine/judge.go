package main

import (
	"context"
	"time"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/engine/outside"
	"grandmastergrid/internal/engine/uci"
)

// standard says when a move is the only good one, in centipawns on Stockfish's scale.
type standard struct {
	leastBest, mostSecond, leastGap int
}

var (
	// final asks for a wider gap than the two pawns that are promised, so that a check at another
	// depth still finds those.
	final = standard{leastBest: 220, mostSecond: 170, leastGap: 260}
	// strict is wider still, so that few of the costly final searches are wasted.
	strict = standard{leastBest: 240, mostSecond: 150, leastGap: 290}
	// lenient is for the built-in engine, which should refuse only what strict surely would.
	lenient = standard{leastBest: 180, mostSecond: 170, leastGap: 200}
)

// accepts takes the best lines of a position: two, unless it has one legal move.
func (s standard) accepts(lines []engine.Line) bool {
	best := lines[0].Score
	if len(lines) == 1 {
		return best >= s.leastBest
	}
	second := lines[1].Score
	return best >= s.leastBest && second <= s.mostSecond && best-second >= s.leastGap
}

// judge is a search and the standard that its results are held to.
type judge struct {
	standard
	bestTwo func(context.Context, *board.Game) ([]engine.Line, error)
}

func ownJudge(e *engine.Engine, nodes uint64) judge {
	return judge{lenient, func(ctx context.Context, g *board.Game) ([]engine.Line, error) {
		lines := e.Search(ctx, g, engine.Limits{Nodes: nodes, Lines: 2}).Lines
		for i := range lines {
			lines[i].Score = engine.CommonScale(lines[i].Score)
		}
		return lines, ctx.Err()
	}}
}

func stockfishJudge(e *outside.Engine, depth int, s standard) judge {
	return judge{s, func(ctx context.Context, g *board.Game) ([]engine.Line, error) {
		if err := e.Ready(ctx); err != nil {
			return nil, err
		}
		lines := make([]engine.Line, min(2, len(g.Position.LegalMoves())))
		_, err := e.Search(ctx, g, outside.Query{
			Limits: uci.Go{Depth: depth}, Lines: 2, Timeout: 10 * time.Minute,
			Progress: func(rank, _ int, line engine.Line) { lines[rank-1] = line },
		})
		return lines, err
	}}
}
