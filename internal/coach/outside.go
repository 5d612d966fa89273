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

// graceTime is how long an outside engine may take beyond its time before it counts as hung.
const graceTime = 5 * time.Second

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
		a.close()
		if ctx.Err() == nil {
			a.coach.dropOutside(err)
		}
	}
	return line, err == nil
}

// prepareOutside starts the engine if it is not running, and clears it if it is stale.
func (a *analyst) prepareOutside(ctx context.Context) (err error) {
	ctx, cancel := context.WithTimeout(ctx, uci.StartTime)
	defer cancel()
	if a.outside == nil {
		a.outside, err = uci.Start(ctx, a.coach.config.Engine)
		if err != nil {
			return err
		}
		a.stale = true
		// A book move comes without a score.
		if err := a.outside.SetIfOffered(ctx, "OwnBook", "false"); err != nil {
			return err
		}
	}
	if !a.stale {
		return nil
	}
	a.stale = false
	return a.outside.NewGame(ctx)
}

func (a *analyst) searchOutside(ctx context.Context, g *board.Game, e effort) (line engine.Line, err error) {
	if err := a.prepareOutside(ctx); err != nil {
		return line, err
	}
	e = e.scaled(a.coach.config.Percent)
	ctx, cancel := context.WithTimeout(ctx, e.time+graceTime)
	defer cancel()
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

// dropOutside gives the outside engine up for good, and words the notice.
func (c *Coach) dropOutside(cause error) {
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
