package coach

import (
	"context"
	"runtime"
	"slices"
	"time"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/engine/eval"
	"grandmastergrid/internal/engine/outside"
)

// effort limits one search. The built-in engine counts nodes, which gives the same
// answer on any machine. An outside one gets a depth, as a search that is cut
// short may report a mere bound, and a time in case that depth is beyond it.
type effort struct {
	nodes int
	depth int
	time  time.Duration
	// clearNodes, unless zero, are enough for the built-in engine once one move is clearly winning.
	clearNodes int
}

var (
	briefSearch  = effort{nodes: 4000, depth: 6, time: 20 * time.Millisecond}
	firstSearch  = effort{nodes: 40000, depth: 10, time: 100 * time.Millisecond}
	secondSearch = effort{nodes: 200000, depth: 14, time: 320 * time.Millisecond}
	hintSearch   = effort{nodes: 300000, depth: 14, time: 500 * time.Millisecond, clearNodes: 100000}
)

// scaled returns a percentage of the effort.
func (e effort) scaled(percent int) effort {
	e.nodes = max(e.nodes*percent/100, 1)
	e.clearNodes = e.clearNodes * percent / 100
	e.time = e.time * time.Duration(percent) / 100
	return e
}

// analyst searches for one goroutine, until ctx ends. What it returns after
// that is legal but meaningless.
type analyst struct {
	coach   *Coach
	builtIn *engine.Engine // made on first use
	outside outside.Engine // started on first use
}

func (a *analyst) close() { a.outside.Close() }

// forget makes the next answers independent of the earlier ones.
func (a *analyst) forget() {
	a.outside.Forget()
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
	next := g.After(m)
	stuck := len(next.Position.LegalMoves()) == 0
	switch {
	case stuck && next.Position.Checkers != 0:
		return engine.Line{Moves: []board.Move{m}, Score: engine.MateScore(1)}
	case stuck || next.Drawn():
		return engine.Line{Moves: []board.Move{m}}
	}
	return precede(m, a.best(ctx, next, e))
}

// precede puts a move before the line that answers it, and scores the whole for that move's side.
func precede(m board.Move, reply engine.Line) engine.Line {
	line := engine.Line{Moves: append([]board.Move{m}, reply.Moves...), Score: -reply.Score}
	moves, mate := engine.MateIn(reply.Score)
	if mate && reply.Score < 0 {
		line.Score = engine.MateScore(1 - moves)
	} else if mate {
		line.Score = engine.MateScore(-moves)
	}
	return line
}

// rival returns the best line that does not begin with a move. It is empty if there is none.
func (a *analyst) rival(ctx context.Context, g *board.Game, m board.Move, e effort) engine.Line {
	others := slices.DeleteFunc(g.Position.LegalMoves(), func(other board.Move) bool { return other == m })
	if len(others) == 0 {
		return engine.Line{}
	}
	line, answered := a.askOutside(ctx, g, e)
	switch {
	case !answered:
		return a.askBuiltIn(ctx, g, others, e)
	case line.Moves[0] == m:
		// Few engines can leave a move out, so the built-in one names the runner-up.
		runnerUp := a.askBuiltIn(ctx, g, others, firstSearch).Moves[0]
		return a.after(ctx, g, runnerUp, e)
	}
	return line
}

// askBuiltIn gives its score on the scale of other engines, for which the formula for Win% is made.
func (a *analyst) askBuiltIn(ctx context.Context, g *board.Game, only []board.Move, e effort) engine.Line {
	line := a.searchBuiltIn(ctx, g, only, e)
	line.Score = engine.CommonScale(line.Score)
	return line
}

func (a *analyst) searchBuiltIn(ctx context.Context, g *board.Game, only []board.Move, e effort) engine.Line {
	if a.builtIn == nil {
		a.builtIn = engine.New(engine.Options{Hash: 2, NewEvaluator: func() engine.Evaluator { return new(yielding) }})
	}
	e = e.scaled(a.coach.config.Percent)
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var iterations []engine.Line
	limits := engine.Limits{Nodes: uint64(e.nodes), Moves: only, Brisk: len(only) != 1}
	limits.Progress = func(r engine.Result) {
		iterations = append(iterations, r.Lines[0])
		if e.clearNodes > 0 && r.Nodes >= uint64(e.clearNodes) && clearlyWinning(iterations) {
			stop()
		}
	}
	line := a.builtIn.Search(ctx, g, limits).Lines[0]
	return withFullLine(line, iterations)
}

// clearlyWinning reports whether a search's last iterations agree on a move that wins, and on about how much.
func clearlyWinning(iterations []engine.Line) bool {
	const (
		agreeing = 5
		winning  = 150 // centipawns
		drift    = 100
	)
	last := iterations[len(iterations)-1]
	if len(iterations) < agreeing || last.Score < winning || last.Score > engine.MaxEval {
		return false
	}
	differs := func(l engine.Line) bool { return l.Moves[0] != last.Moves[0] || l.Score < last.Score-drift }
	return !slices.ContainsFunc(iterations[len(iterations)-agreeing:], differs)
}

// withFullLine mends the result of an iteration that was cut short, which may have a new score and
// little of a line to show for it.
func withFullLine(line engine.Line, iterations []engine.Line) engine.Line {
	if len(iterations) == 0 || line.Score > engine.MaxEval {
		return line
	}
	finished := iterations[len(iterations)-1]
	if len(line.Moves) < len(finished.Moves) && line.Moves[0] == finished.Moves[0] {
		line.Moves = finished.Moves
	}
	return line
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
