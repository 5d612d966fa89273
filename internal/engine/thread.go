package engine

import (
	"context"
	"sync/atomic"
	"time"

	"grandmastergrid/internal/engine/board"
)

// frame is a thread's state at one ply of the line being searched.
type frame struct {
	position   board.Position
	lastMove   board.Move     // the move that led here; zero for a pass
	after      [3]*replies    // to the moves one, two and four plies back
	threats    board.Bitboard // what the other side attacks
	eval       int            // noScore in check
	killer     board.Move
	excluded   board.Move // left out, to test whether it is the only good move
	verifying  bool       // a null move's result, so nothing is pruned outright
	doubles    int        // double extensions on the way here
	reversible int        // plies back to which a repetition is possible
	pickers    [2]picker  // the second serves while a move is excluded
	tried      [32]board.Move
	line       [maxPly]board.Move
	lineLen    int
}

// lookBack is how many keys of the game can matter before fifty moves draw it.
const lookBack = 100

// thread is one searcher. All that it needs is allocated with it.
type thread struct {
	table     *table
	evaluator Evaluator
	history   history
	stack     [maxPly + 2]frame
	keys      [lookBack + maxPly + 2]uint64 // the game's, then the line's from lookBack on
	roots     []root

	ctx       context.Context
	limits    Limits
	deadline  time.Time // zero for none
	stopped   bool
	depth     int // of the iteration in progress
	deepest   int // ply reached
	nodes     uint64
	nextPoll  uint64
	published atomic.Uint64 // nodes, for other threads to read
}

func (t *thread) prepare(ctx context.Context, g *board.Game, limits Limits, deadline time.Time) {
	t.ctx = ctx
	t.limits = limits
	t.deadline = deadline
	t.stopped = false
	t.nodes = 0
	t.nextPoll = 0
	t.deepest = 0
	t.published.Store(0)
	f := &t.stack[0]
	f.position = g.Position
	f.killer = 0
	t.stack[1].killer = 0
	f.reversible = min(int(g.Position.Halfmoves), len(g.Keys), lookBack)
	copy(t.keys[lookBack-f.reversible:], g.Keys[len(g.Keys)-f.reversible:])
	t.keys[lookBack] = g.Position.Key
	none := &t.history.continuation[0][0]
	f.after = [3]*replies{none, none, none}
	if n := len(g.Moves); n > 0 {
		f.lastMove = g.Moves[n-1]
		f.after[0] = &t.history.continuation[g.Position.At(f.lastMove.To())][f.lastMove.To()]
	} else {
		f.lastMove = 0
	}
}

// poll decides whether to stop, about twice a millisecond. Only cancelling
// interrupts the first iteration, so a limit always leaves a move worth playing.
func (t *thread) poll() {
	const interval = 512
	t.published.Store(t.nodes)
	t.nextPoll = t.nodes + interval
	spent := !t.deadline.IsZero() && time.Now().After(t.deadline)
	if most := t.limits.Nodes; most > 0 {
		t.nextPoll = min(t.nextPoll, most)
		spent = spent || t.nodes >= most
	}
	// A crowded board can make even the first iteration last.
	const firstIteration = 20000
	t.stopped = t.stopped || t.ctx.Err() != nil || spent && (t.depth > 1 || t.nodes > firstIteration)
}

// play makes m, or passes, from the position at ply into the next frame.
func (t *thread) play(ply int, m board.Move) *frame {
	f := &t.stack[ply]
	next := &t.stack[ply+1]
	next.position = f.position
	next.lastMove = m
	next.doubles = f.doubles
	if m == 0 {
		next.position.Pass()
		next.after[0] = &t.history.continuation[0][0]
		next.reversible = 0
	} else {
		next.position.Play(m)
		next.after[0] = &t.history.continuation[f.position.At(m.From())][m.To()]
		next.reversible = min(f.reversible+1, int(next.position.Halfmoves))
	}
	next.after[1] = f.after[0]
	next.after[2] = t.stack[max(ply-1, 0)].after[1]
	t.keys[lookBack+ply+1] = next.position.Key
	t.nodes++
	if t.nodes >= t.nextPoll {
		t.poll()
	}
	return next
}

// drawn counts one repetition inside the search as a draw, since whoever allowed
// it can allow another, but needs the full three with positions already played.
func (t *thread) drawn(ply int) bool {
	f := &t.stack[ply]
	p := &f.position
	if p.Halfmoves >= 100 {
		moves := &f.pickers[1].list
		p.Legal(moves)
		return p.Checkers == 0 || moves.Len > 0
	}
	seen := false
	for back := 4; back <= f.reversible; back += 2 {
		if t.keys[lookBack+ply-back] == p.Key {
			if seen || back < ply {
				return true
			}
			seen = true
		}
	}
	return p.Dead()
}

// evaluate returns the evaluator's score, from the table if it is there.
func (t *thread) evaluate(f *frame, known entry) int {
	if known != 0 && known.eval() != noScore {
		return known.eval()
	}
	return clampEval(t.evaluator.Evaluate(&f.position))
}

func clampEval(score int) int { return min(max(score, -MaxEval), MaxEval) }

// extendLine makes m, then the next frame's line, the best line from f.
func (f *frame) extendLine(m board.Move, next *frame) {
	f.line[0] = m
	f.lineLen = 1 + copy(f.line[1:], next.line[:next.lineLen])
}
