// Package analysis streams an engine's best lines for a position, as they deepen. The built-in
// engine serves, or any UCI engine with the built-in one standing by.
package analysis

import (
	"context"
	"runtime"
	"sync"
	"time"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/engine/outside"
	"grandmastergrid/internal/engine/uci"
	"grandmastergrid/rules"
)

// MostLines is how many lines a search can find.
const MostLines = 5

// graceTime is how long an outside engine may take beyond its time before it counts as hung.
const graceTime = 5 * time.Second

// Request is a position, with the moves that led to it, and how far to search it.
type Request struct {
	Start *rules.Position
	Moves []rules.Move // a zero Move passes

	Lines int
	Depth int           // 0 for no limit but the time
	Time  time.Duration // must be positive
}

// Analyst keeps an engine from one search to the next, and uses no processor time between them.
// Any goroutine may use it, and searches take turns.
type Analyst struct {
	open     context.Context // until Close
	close    context.CancelFunc
	fallback *outside.Fallback

	turn    sync.Mutex // guards the rest
	outside outside.Engine
	builtIn *engine.Engine // made on first use
}

// New returns at once, and starts nothing. The path is that of an outside engine, or empty.
func New(path string) *Analyst {
	a := &Analyst{
		fallback: outside.NewFallback(path, "the built-in one analyses"),
		outside:  outside.Engine{Path: path, Options: []outside.Option{outside.NoBook}},
	}
	a.open, a.close = context.WithCancel(context.Background())
	return a
}

// UsesOutside reports whether the lines come from an outside engine.
func (a *Analyst) UsesOutside() bool { return a.fallback.UsesOutside() }

// Notice returns a sentence for the player, once, after the outside engine has failed. Otherwise it returns "".
func (a *Analyst) Notice() string { return a.fallback.Notice() }

// Close ends any search and the outside engine's process, and frees the built-in engine's memory.
func (a *Analyst) Close() {
	a.close()
	a.turn.Lock()
	defer a.turn.Unlock()
	a.outside.Close()
	a.builtIn = nil
}

// Search thinks until a limit is reached. It reports the lines, best first, a few times a second
// while they change, and never after it has returned. A position without a legal move has none.
// It fails only if it is cancelled or the request has an illegal move.
func (a *Analyst) Search(ctx context.Context, r Request, report func([]Line)) error {
	g, position, err := r.replay()
	if err != nil || len(g.Position.LegalMoves()) == 0 {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(a.open, cancel)()
	a.turn.Lock()
	defer a.turn.Unlock()
	if err := a.open.Err(); err != nil {
		return err
	}

	found := startFeed(position, report)
	defer found.finish()
	if a.fallback.UsesOutside() && ctx.Err() == nil {
		a.searchOutside(ctx, g, r, found)
	}
	if !a.fallback.UsesOutside() && ctx.Err() == nil {
		a.searchBuiltIn(ctx, g, r, found)
	}
	return ctx.Err()
}

// searchOutside gives the engine up if it fails. Its start outlives a cancelled search, or else a
// player who steps through a game would never let a slow engine get ready.
func (a *Analyst) searchOutside(ctx context.Context, g *board.Game, r Request, found *feed) {
	starting, cancel := context.WithTimeout(a.open, uci.StartTime)
	defer cancel()
	if err := a.outside.Ready(starting); err != nil {
		a.giveUp(err)
		return
	}
	best, err := a.outside.Search(ctx, g, outside.Query{
		Limits: uci.Go{Depth: r.Depth, MoveTime: r.Time}, StopAfter: r.Time + graceTime/10, Timeout: r.Time + graceTime,
		Lines: r.Lines, Scored: true, Progress: found.put,
	})
	switch {
	case ctx.Err() != nil:
		a.outside.Stop(a.open)
	case err != nil:
		a.giveUp(err)
		found.replace(0, nil)
	case found.empty():
		found.put(1, 0, best)
	}
}

func (a *Analyst) giveUp(cause error) {
	a.outside.Close()
	if a.open.Err() == nil {
		a.fallback.GiveUp(cause)
	}
}

func (a *Analyst) searchBuiltIn(ctx context.Context, g *board.Game, r Request, found *feed) {
	if a.builtIn == nil {
		// One core is left for drawing.
		a.builtIn = engine.New(engine.Options{Hash: 16, Threads: min(runtime.GOMAXPROCS(0)-1, 4)})
	}
	a.builtIn.Search(ctx, g, engine.Limits{
		Depth: r.Depth, MoveTime: r.Time, Lines: r.Lines,
		Progress: func(result engine.Result) {
			for i := range result.Lines {
				result.Lines[i].Score = engine.CommonScale(result.Lines[i].Score)
			}
			found.replace(result.Depth, result.Lines)
		},
	})
}

// replay returns the request's game on the engine's board, and its last position as the rules have it.
func (r Request) replay() (*board.Game, *rules.Position, error) {
	start, err := board.ParseFEN(r.Start.FEN())
	if err != nil {
		return nil, nil, err
	}
	g := board.NewGame(start)
	for _, m := range r.Moves {
		if err := g.PlayText(m.String()); err != nil {
			return nil, nil, err
		}
	}
	position, err := rules.ParseFEN(g.Position.FEN())
	return g, position, err
}
