package coach

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/engine/uci"
)

// patience is how long an outside engine may take beyond its time, starting up
// included, before it counts as hung.
const patience = 5 * time.Second

var (
	errIllegal = errors.New("illegal move")
	errNoLine  = errors.New("no line")
)

// askOutside reports false if the built-in engine must answer instead.
func (a *analyst) askOutside(ctx context.Context, g *board.Game, e effort) (engine.Line, bool) {
	if !a.coach.usesOutside() || ctx.Err() != nil {
		return engine.Line{}, false
	}
	line, err := a.searchOutside(ctx, g, e)
	if err != nil {
		if a.close(); ctx.Err() == nil {
			a.coach.dismiss(err)
		}
	}
	return line, err == nil
}

func (a *analyst) searchOutside(ctx context.Context, g *board.Game, e effort) (line engine.Line, err error) {
	e = e.scaled(a.coach.config.Percent)
	ctx, cancel := context.WithTimeout(ctx, e.time+patience)
	defer cancel()
	if a.outside == nil {
		if a.outside, err = uci.Start(ctx, a.coach.config.Engine); err != nil {
			return line, err
		}
		if a.stale = true; a.outside.Has("OwnBook") { // a book move comes without a score
			if err := a.outside.Set(ctx, "OwnBook", "false"); err != nil {
				return line, err
			}
		}
	}
	if a.stale {
		if err := a.outside.NewGame(ctx); err != nil {
			return line, err
		}
		a.stale = false
	}
	// No stop is sent, as a late one would cut the next search short.
	answer, err := a.outside.Search(ctx, g, uci.Go{Depth: e.depth, MoveTime: e.time}, 0)
	if err != nil {
		return line, err
	}
	moves := answer.Legal(g.Position)
	switch {
	case len(moves) == 0:
		return line, errIllegal
	case len(answer.Line) == 0 && answer.Score == 0: // every move would seem as good as any other
		return line, errNoLine
	}
	return engine.Line{Moves: moves, Score: answer.Score}, nil
}

func (c *Coach) usesOutside() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.config.Engine != "" && !c.failed
}

// dismiss gives the outside engine up for good, and words the notice.
func (c *Coach) dismiss(cause error) {
	fault := uci.Fault(cause)
	switch {
	case errors.Is(cause, errIllegal):
		fault = "gave an illegal move"
	case errors.Is(cause, errNoLine):
		fault = "gave no evaluation"
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.failed {
		c.failed = true
		c.notice = fmt.Sprintf("The engine %s %s, so the coach uses the built-in one.", filepath.Base(c.config.Engine), fault)
	}
}
