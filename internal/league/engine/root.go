package engine

import (
	"context"
	"slices"
	"time"

	"grandmastergrid/internal/league/engine/eval"
	"grandmastergrid/rules/league"
)

// Won is the least score of a forced mate.
const Won = mate - 1000

const (
	mate     = 30_000 // less one for each turn until it
	infinity = mate + 1000
	maxPly   = 96 // actions, not turns
)

type search struct {
	plan
	ctx     context.Context
	visited int
	stopped bool

	evaluator eval.Evaluator
	frames    [maxPly + 1]frame
	seen      []uint64 // the keys at which earlier turns began, in the game and then in this line
	table     table
	history   [2][64 + 8][64]int32 // by side, origin or kind bought, and destination
}

// frame holds what one ply needs, so that the search stops allocating once its lists have grown.
type frame struct {
	node      league.Node
	actions   []league.Action
	ranks     []int32
	hazards   eval.Hazards
	killers   [2]league.Action
	bounty    int  // what the action that led here earned
	nullMoved bool // the line came here by a null move
}

// option is an action at the root, and the random bonus that it drew.
type option struct {
	action league.Action
	noise  int
}

func newSearch(ctx context.Context, p plan, root league.Node, earlier []uint64) *search {
	s := &search{plan: p, ctx: ctx, seen: earlier, table: make(table, 1<<p.tableBits)}
	s.evaluator.Weights = p.weights
	s.frames[0].node = root
	s.evaluator.Begin(&s.frames[0].node)
	if root.Phase == league.MainPhase {
		s.seen = append(s.seen, root.Key())
	}
	return s
}

// deepen searches one turn deeper at a time. The best option so far is always the first, so an
// unfinished round can only improve on the last.
func (s *search) deepen(options []option) Choice {
	root := &s.frames[0].node
	slices.SortStableFunc(options, func(a, b option) int { return gain(root, b.action) - gain(root, a.action) })
	best := Choice{options[0].action, s.evaluator.Score(root)}
	for depth := 1; depth <= s.depth; depth++ {
		alpha := -infinity
		for i, o := range options {
			floor := alpha - o.noise
			s.play(0, o.action)
			score := floor + 1
			reduction := s.reduction(0, depth, i/2, false)
			if reduction > 0 && gain(root, o.action) == 0 {
				score = s.child(0, depth-reduction, floor, floor+1)
			}
			if i > 0 && score > floor {
				score = s.child(0, depth, floor, floor+1)
			}
			if score > floor {
				score = s.child(0, depth, floor, infinity)
			}
			if s.stopped {
				return best
			}
			noisyScore := score
			if abs(score) < Won {
				noisyScore += o.noise
			}
			if noisyScore > alpha {
				alpha = noisyScore
				best = Choice{o.action, score}
				copy(options[1:], options[:i])
				options[0] = o
			}
		}
		if mate-abs(best.Score) <= depth {
			break
		}
	}
	return best
}

// mustStop counts a node and reports whether the search has to stop.
func (s *search) mustStop() bool {
	s.visited++
	if s.visited%128 == 0 {
		outOfNodes := s.nodes > 0 && s.visited > s.nodes
		outOfTime := !s.deadline.IsZero() && time.Now().After(s.deadline)
		s.stopped = s.stopped || outOfNodes || outOfTime || s.ctx.Err() != nil
	}
	return s.stopped
}

func abs(n int) int { return max(n, -n) }
