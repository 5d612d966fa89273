// Package engine is the computer player of League: see docs/dev/league-engine.md.
package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"time"

	"grandmastergrid/internal/league/engine/eval"
	"grandmastergrid/rules/league"
)

// Level is how well the computer plays.
type Level uint8

// The levels.
const (
	Easy     Level = iota // at random
	Medium                // looks two turns ahead, and further to mate
	Advanced              // as well as it can in the time
)

// String returns "Easy", "Medium" or "Advanced".
func (l Level) String() string {
	if l > Advanced {
		return fmt.Sprint("level ", uint8(l))
	}
	return [...]string{"Easy", "Medium", "Advanced"}[l]
}

// Limits says how to choose.
type Limits struct {
	Level Level
	Time  time.Duration // for Advanced, which takes at most 2 s if it is 0; the others need a tenth of a second at most
	Seed  uint64        // with the position, decides the choice of Easy and Medium
	Hunt  bool          // go for monsters and the sword more keenly than the result alone would justify

	Nodes   int           // if not 0, it replaces Time, and the seed decides Advanced's choice too
	Weights *eval.Weights // nil for the fitted ones
}

// Choice is what the computer would do.
type Choice struct {
	Action league.Action
	Score  int // in centipawns for the actor; beyond ±Won it is a forced mate
}

const defaultTime = 2 * time.Second

// Choose returns an action for the side that has to act. It fails only if the game is over, the level
// is unknown or the context ends.
func Choose(ctx context.Context, p *league.Position, l Limits) (Choice, error) {
	actions := p.Actions()
	switch {
	case len(actions) == 0:
		return Choice{}, errors.New("the game is over")
	case l.Level > Advanced:
		return Choice{}, fmt.Errorf("there is no %v in League", l.Level)
	case ctx.Err() != nil:
		return Choice{}, ctx.Err()
	}
	node, earlier := p.Node()
	random := rand.New(rand.NewPCG(l.Seed, node.Key()+uint64(node.Turn)))
	weights := cmp.Or(l.Weights, eval.Fitted)
	if l.Level == Easy {
		evaluator := eval.Evaluator{Weights: weights}
		return Choice{actions[random.IntN(len(actions))], evaluator.Score(&node)}, nil
	}

	plan := medium(&node)
	if l.Level == Advanced {
		plan = advanced(l, node.Phase)
	}
	plan.weights = weights
	plan.hunts = l.Hunt && mayHunt(&node)
	if len(actions) == 1 {
		plan.depth = 1
	}
	options := make([]option, len(actions))
	for i, a := range actions {
		options[i] = option{a, random.IntN(plan.noise + 1)}
	}
	choice := newSearch(ctx, plan, node, earlier).deepen(options)
	if ctx.Err() != nil {
		return Choice{}, ctx.Err()
	}
	return choice, nil
}

// plan is what a level allows a search.
type plan struct {
	depth, nodes int       // no limit of nodes if 0
	deadline     time.Time // none if zero
	noise        int       // up to so many centipawns are added at random to each action's score
	tableBits    int
	selective    bool // whether unpromising actions are searched less deeply, or not at all
	hunts        bool // whether actions earn bounties
	weights      *eval.Weights
}

// medium looks two turns ahead. Once the enemy is down to king and pawns it looks further, so as to mate.
func medium(n *league.Node) plan {
	if hasPiece(n, n.Actor()) && !hasPiece(n, n.Actor().Other()) {
		return plan{depth: maxPly / 2, nodes: 20_000, noise: 3, tableBits: 14, selective: true}
	}
	return plan{depth: 2, nodes: 30_000, noise: 20, tableBits: 10}
}

func advanced(l Limits, phase league.Phase) plan {
	p := plan{depth: maxPly / 2, noise: 3, selective: true}
	divisor := 1
	if phase != league.MainPhase { // The rest of a turn has few choices, and should not drag.
		divisor = 4
	}
	if l.Nodes > 0 {
		p.nodes = max(1, l.Nodes/divisor)
		p.tableBits = min(bits.Len(uint(p.nodes)), 19)
		return p
	}
	budget := cmp.Or(l.Time, defaultTime) / time.Duration(divisor)
	p.deadline = time.Now().Add(budget)
	p.tableBits = 19
	if budget < defaultTime/4 {
		p.tableBits = 16
	}
	return p
}
