package coach

import (
	"context"
	"runtime"
	"slices"
	"time"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/engine/eval"
	"grandmastergrid/internal/engine/uci"
)

// effort limits one search. The built-in engine counts nodes, which gives the same
// answer on any machine. An outside one gets a depth, as a search that is cut
// short may report a mere bound, and a time in case that depth is beyond it.
type effort struct {
	nodes int
	depth int
	time  time.Duration
}

var (
	firstSearch  = effort{40000, 10, 100 * time.Millisecond}
	secondSearch = effort{180000, 14, 320 * time.Millisecond}
	hintSearch   = effort{250000, 14, 500 * time.Millisecond}
)

// scaled returns a percentage of the effort.
func (e effort) scaled(percent int) effort {
	return effort{max(e.nodes*percent/100, 1), e.depth, e.time * time.Duration(percent) / 100}
}

// analyst searches for one goroutine, until ctx ends. What it returns after
// that is legal but meaningless.
type analyst struct {
	coach   *Coach
	builtIn *engine.Engine // made on first use
	outside *uci.Client    // started on first use
	stale   bool           // the outside engine remembers another question
}

func (a *analyst) close() {
	if a.outside != nil {
		a.outside.Close()
		a.outside = nil
	}
}

// forget makes the next answers independent of the earlier ones.
func (a *analyst) forget() {
	a.stale = true
	if a.builtIn != nil {
		a.builtIn.Forget()
	}
}

// best returns the best line in a position that has a legal move.
func (a *analyst) best(ctx context.Context, g *board.Game, e effort) engine.Line {
	if line, ok := a.askOutside(ctx, g, e); ok {
		return line
	}
	return a.askBuiltIn(ctx, g, nil, e)
}

// after returns the line that begins with a move, scored for the mover.
func (a *analyst) after(ctx context.Context, g *board.Game, m board.Move, e effort) engine.Line {
	line := engine.Line{Moves: []board.Move{m}}
	next := extended(g, m)
	stuck := len(next.Position.LegalMoves()) == 0
	switch {
	case stuck && next.Position.Checkers != 0:
		line.Score = engine.MateScore(1)
	case !stuck && !next.Drawn():
		reply := a.best(ctx, next, e)
		line.Moves = append(line.Moves, reply.Moves...)
		line.Score = -reply.Score
		moves, mate := engine.MateIn(reply.Score)
		if mate && reply.Score < 0 {
			line.Score = engine.MateScore(1 - moves)
		} else if mate {
			line.Score = engine.MateScore(-moves)
		}
	}
	return line
}

// rival returns the best line that does not begin with a move, if there is one.
func (a *analyst) rival(ctx context.Context, g *board.Game, m board.Move, e effort) (engine.Line, bool) {
	others := slices.DeleteFunc(g.Position.LegalMoves(), func(other board.Move) bool { return other == m })
	if len(others) == 0 {
		return engine.Line{}, false
	}
	line, outside := a.askOutside(ctx, g, e)
	switch {
	case !outside:
		return a.askBuiltIn(ctx, g, others, e), true
	case line.Moves[0] == m:
		// Few engines can leave a move out, so the built-in one names the runner-up.
		runnerUp := a.askBuiltIn(ctx, g, others, firstSearch).Moves[0]
		return a.after(ctx, g, runnerUp, e), true
	}
	return line, true
}

func (a *analyst) askBuiltIn(ctx context.Context, g *board.Game, only []board.Move, e effort) engine.Line {
	if a.builtIn == nil {
		a.builtIn = engine.New(engine.Options{Hash: 2, NewEvaluator: func() engine.Evaluator { return new(yielding) }})
	}
	nodes := e.scaled(a.coach.config.Percent).nodes
	return a.builtIn.Search(ctx, g, engine.Limits{Nodes: uint64(nodes), Moves: only}).Lines[0]
}

// yielding evaluates as usual, but often offers its processor to others. With a
// search on every core, the frame loop would else wait 10 ms at a time for one.
type yielding struct {
	eval.Classical
	calls uint8
}

func (y *yielding) Evaluate(p *board.Position) int {
	y.calls++
	if y.calls == 0 {
		runtime.Gosched()
	}
	return y.Classical.Evaluate(p)
}
