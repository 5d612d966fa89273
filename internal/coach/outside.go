package coach

import (
	"context"
	"time"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/engine/outside"
	"grandmastergrid/internal/engine/uci"
)

// graceTime is how long an outside engine may take beyond its time before it counts as hung.
const graceTime = 5 * time.Second

// askOutside reports false if the built-in engine must answer instead.
func (a *analyst) askOutside(ctx context.Context, g *board.Game, e effort) (engine.Line, bool) {
	if !a.coach.fallback.UsesOutside() || ctx.Err() != nil {
		return engine.Line{}, false
	}
	line, err := a.searchOutside(ctx, g, e.scaled(a.coach.config.Percent))
	if err != nil {
		a.close()
		if ctx.Err() == nil {
			a.coach.fallback.GiveUp(err)
		}
	}
	return line, err == nil
}

func (a *analyst) searchOutside(ctx context.Context, g *board.Game, e effort) (engine.Line, error) {
	a.outside.Path = a.coach.config.Engine
	a.outside.Options = []outside.Option{outside.NoBook}
	starting, cancel := context.WithTimeout(ctx, uci.StartTime)
	defer cancel()
	if err := a.outside.Ready(starting); err != nil {
		return engine.Line{}, err
	}
	// No stop is sent, as a late one would cut the next search short.
	return a.outside.Search(ctx, g, outside.Query{Limits: uci.Go{Depth: e.depth, MoveTime: e.time}, Timeout: e.time + graceTime, Scored: true})
}
