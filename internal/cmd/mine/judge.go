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
	// final asks for more than the two pawns that are promised, so that a check at another depth still finds those.
	final = standard{leastBest: 200, mostSecond: 190, leastGap: 235}
	// quick is for the shallow searches, which see less of a win than the final one will.
	quick = standard{leastBest: 180, mostSecond: 170, leastGap: 210}
)

// besideMate is how much better than mostSecond a move may be, and still be no match for a mate.
const besideMate = 100

// accepts takes the best lines of a position: two, unless it has one legal move.
func (s standard) accepts(lines []engine.Line) bool {
	best := lines[0].Score
	if len(lines) == 1 {
		return best >= s.leastBest
	}
	second := lines[1].Score
	if _, isMate := engine.MateIn(best); isMate {
		second -= besideMate
	}
	return best >= s.leastBest && second <= s.mostSecond && best-second >= s.leastGap
}

// judge is a search and the standard that its results are held to.
type judge struct {
	standard
	bestTwo func(context.Context, *board.Game) ([]engine.Line, error)
}

func ownJudge(e *engine.Engine, nodes uint64) judge {
	return judge{quick, func(ctx context.Context, g *board.Game) ([]engine.Line, error) {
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
