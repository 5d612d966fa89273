// Package outside runs another program's chess engine for the opponent, the coach and the analysis
// board. It starts the engine, checks its answers, and gives it up for the built-in one if it fails.
package outside

import (
	"context"
	"errors"
	"strconv"
	"time"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/engine/uci"
)

// stopTime is how long an engine may take to end a search that was abandoned.
const stopTime = time.Second

var (
	errIllegal = errors.New("illegal move")
	errNoScore = errors.New("no score")
)

// Option is a UCI option. An engine that does not offer it is not sent it.
type Option struct{ Name, Value string }

// NoBook makes an engine search every position, since a book move comes without a score.
var NoBook = Option{"OwnBook", "false"}

// Engine is one process, for one goroutine at a time. It starts nothing before Ready.
type Engine struct {
	Path    string
	Options []Option

	client    *uci.Client
	searching bool // a search was abandoned, and may still be running
	stale     bool // it remembers what it should not
	lines     int  // that it is set to find
}

// Ready stops a search that was abandoned, and starts the engine if it is not running or will not
// stop. It takes as long as ctx allows.
func (e *Engine) Ready(ctx context.Context) error {
	e.Stop(ctx)
	if e.client == nil {
		if err := e.start(ctx); err != nil {
			return err
		}
	}
	if !e.stale {
		return nil
	}
	e.stale = false
	return e.client.NewGame(ctx)
}

func (e *Engine) start(ctx context.Context) (err error) {
	e.client, err = uci.Start(ctx, e.Path)
	if err != nil {
		return err
	}
	e.stale = true
	e.lines = 1
	for _, option := range e.Options {
		if err := e.client.SetIfOffered(ctx, option.Name, option.Value); err != nil {
			return err
		}
	}
	return nil
}

// Stop ends a search that was abandoned, and the process too if it goes on thinking.
func (e *Engine) Stop(ctx context.Context) {
	if !e.searching {
		return
	}
	e.searching = false
	ctx, cancel := context.WithTimeout(ctx, stopTime)
	defer cancel()
	if e.client.Stop(ctx) != nil {
		e.Close()
	}
}

// Forget makes the answers after the next Ready independent of the earlier ones.
func (e *Engine) Forget() { e.stale = true }

// Close ends the process. Ready would start another.
func (e *Engine) Close() {
	if e.client != nil {
		e.client.Close()
	}
	e.client = nil
	e.searching = false
}

// Query is how to search.
type Query struct {
	Limits    uci.Go
	StopAfter time.Duration // if positive, when an engine that is still thinking is told to answer
	Timeout   time.Duration // when it counts as hung
	Lines     int           // how many to find, if it can find several
	Scored    bool          // a move without an evaluation is a failure

	// Progress, unless nil, hears of each line whose first move is legal. Ranks begin at 1.
	Progress func(rank, depth int, line engine.Line)
}

// Search returns the best line, which has at least one move. The engine must be Ready.
func (e *Engine) Search(ctx context.Context, g *board.Game, q Query) (engine.Line, error) {
	ctx, cancel := context.WithTimeout(ctx, q.Timeout)
	defer cancel()
	if err := e.setLines(ctx, max(q.Lines, 1)); err != nil {
		return engine.Line{}, err
	}
	answer, err := e.client.Stream(ctx, g, q.Limits, q.StopAfter, func(info uci.Info) {
		if q.Progress == nil || info.Rank > e.lines {
			return
		}
		if moves := info.Legal(g.Position); len(moves) > 0 {
			q.Progress(info.Rank, info.Depth, engine.Line{Moves: moves, Score: info.Score})
		}
	})
	if err != nil {
		e.searching = true
		return engine.Line{}, err
	}
	line := engine.Line{Moves: answer.Legal(g.Position), Score: answer.Score}
	switch {
	case len(line.Moves) == 0:
		return engine.Line{}, errIllegal
	case q.Scored && len(answer.Line) == 0 && answer.Score == 0:
		return engine.Line{}, errNoScore
	}
	return line, nil
}

func (e *Engine) setLines(ctx context.Context, lines int) error {
	if err := ctx.Err(); err != nil || lines == e.lines {
		return err
	}
	if err := e.client.SetIfOffered(ctx, "MultiPV", strconv.Itoa(lines)); err != nil {
		return err
	}
	e.lines = lines
	return nil
}
