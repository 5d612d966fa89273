// Package engine finds chess moves: an alpha-beta search over package board,
// with package eval at its leaves, and ten levels of strength on top.
package engine

import (
	"context"
	"slices"
	"sync"
	"time"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/engine/eval"
	"grandmastergrid/internal/engine/human"
	"grandmastergrid/internal/platform/crash"
)

// MaxDepth is the deepest iteration.
const MaxDepth = 100

// Evaluator is all that the search knows of evaluation, and so the place where
// a neural network would go. Successive positions differ by few pieces, which an
// incremental evaluator can find by comparing their bitboards.
type Evaluator interface {
	// Evaluate returns centipawns for the side on move. It must not allocate.
	Evaluate(*board.Position) int
}

// Options sizes an engine. The zero value is the smallest.
type Options struct {
	Hash         int // MiB
	Threads      int
	NewEvaluator func() Evaluator // called once for each thread; nil for eval.Classical
}

// Engine searches one position at a time, and remembers what it learns for the
// next. With one thread and no time limit, it is deterministic.
type Engine struct {
	table   table
	threads []*thread
	people  *human.Model // made when Play first needs it
}

// Result is the outcome of a search, or of one of its iterations.
type Result struct {
	Lines   []Line // best first; none if there is no legal move
	Depth   int
	Deepest int // the furthest ply reached
	Nodes   uint64
	Time    time.Duration

	// Difficulty is how hard a person would find the choice: 0 for a forced move or an obvious
	// recapture, 1 when many moves compete. Only Play sets it.
	Difficulty float64
}

// Line is a move, the play expected after it, and its score for the mover.
type Line struct {
	Moves []board.Move
	Score int
}

// New allocates an engine: the hash table, and about 4 MiB for each thread.
func New(o Options) *Engine {
	e := &Engine{table: newTable(max(o.Hash, 1))}
	for range max(o.Threads, 1) {
		t := &thread{table: &e.table, roots: make([]root, 0, board.MaxMoves)}
		if o.NewEvaluator != nil {
			t.evaluator = o.NewEvaluator()
		} else {
			t.evaluator = new(eval.Classical)
		}
		e.threads = append(e.threads, t)
	}
	return e
}

// Forget makes the engine as it was when new.
func (e *Engine) Forget() {
	clear(e.table.buckets)
	e.table.age = 0
	for _, t := range e.threads {
		t.history = history{}
	}
}

// Search looks for the best move in the game's current position. Whenever it
// stops, even cancelled at once, it returns a legal move if there is one.
//
// Extra threads search the same position and help only by what they leave in
// the shared table (Lazy SMP).
func (e *Engine) Search(ctx context.Context, g *board.Game, limits Limits) Result {
	began := time.Now()
	e.table.age = (e.table.age + 1) % ages
	main := e.threads[0]
	main.prepare(ctx, g, limits, limits.deadline(began))
	main.listRoots()
	if len(main.roots) == 0 {
		return Result{}
	}

	helping, stopHelpers := context.WithCancel(ctx)
	var helpers sync.WaitGroup
	for _, t := range e.threads[1:] {
		t.prepare(helping, g, Limits{Moves: limits.Moves}, time.Time{})
		helpers.Go(func() {
			defer crash.Guard()
			t.listRoots()
			t.deepen(began, func(int) {})
		})
	}
	depth := main.deepen(began, func(depth int) {
		if limits.Progress != nil {
			limits.Progress(e.result(depth, began))
		}
	})
	stopHelpers()
	helpers.Wait()
	return e.result(depth, began)
}

func (e *Engine) result(depth int, began time.Time) Result {
	main := e.threads[0]
	r := Result{Depth: depth, Deepest: main.deepest, Nodes: main.nodes, Time: time.Since(began)}
	for _, t := range e.threads[1:] {
		r.Nodes += t.published.Load()
	}
	for i := range min(max(main.limits.Lines, 1), len(main.roots)) {
		root := &main.roots[i]
		r.Lines = append(r.Lines, Line{slices.Clone(root.line[:root.lineLen]), root.score})
	}
	return r
}
