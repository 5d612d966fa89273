package coach

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os/exec"
	"path/filepath"
	"time"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/uci"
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
	return legalPart(g.Position, answer)
}

// legalPart returns an answer's line as far as it can be played.
func legalPart(p board.Position, answer uci.Answer) (engine.Line, error) {
	if _, legal := p.ParseMove(answer.Move); !legal {
		return engine.Line{}, errIllegal
	}
	if len(answer.Line) == 0 && answer.Score == 0 { // every move would seem as good as any other
		return engine.Line{}, errNoLine
	}
	if len(answer.Line) == 0 || answer.Line[0] != answer.Move {
		answer.Line = []string{answer.Move}
	}
	g := board.NewGame(p)
	for _, text := range answer.Line {
		m, legal := g.Position.ParseMove(text)
		if !legal {
			break
		}
		g.Play(m)
	}
	return engine.Line{Moves: g.Moves, Score: answer.Score}, nil
}

func (c *Coach) usesOutside() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.config.Engine != "" && !c.failed
}

// dismiss gives the outside engine up for good, and words the notice.
func (c *Coach) dismiss(cause error) {
	fault := "could not be started"
	for words, causes := range map[string][]error{
		"was not found":          {fs.ErrNotExist, exec.ErrNotFound},
		"did not answer in time": {context.DeadlineExceeded},
		"stopped running":        {uci.ErrExited},
		"gave an illegal move":   {errIllegal},
		"gave no evaluation":     {errNoLine},
	} {
		for _, known := range causes {
			if errors.Is(cause, known) {
				fault = words
			}
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.failed {
		c.failed = true
		c.notice = fmt.Sprintf("The engine %s %s, so the coach uses the built-in one.", filepath.Base(c.config.Engine), fault)
	}
}
