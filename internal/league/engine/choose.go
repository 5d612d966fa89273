// Package engine is the computer player of League: see docs/league-engine.md.
package engine

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"grandmastergrid/rules/league"
)

// Level is how well the computer plays.
type Level uint8

// The levels.
const (
	Easy     Level = iota // at random
	Medium                // looks two turns ahead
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
	Time  time.Duration // for Advanced, which takes at most 2 s if it is 0; the others need a few milliseconds
	Seed  uint64        // with the position, decides the choice of Easy and Medium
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
	if l.Level == Easy {
		return Choice{actions[random.IntN(len(actions))], evaluate(&node)}, nil
	}

	plan := plan{depth: 2, nodes: 30_000, noise: 20, tableBits: 10}
	if l.Level == Advanced {
		plan = advanced(l.Time, node.Phase)
	}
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
}

func advanced(budget time.Duration, phase league.Phase) plan {
	if budget == 0 {
		budget = defaultTime
	}
	if phase != league.MainPhase { // The rest of a turn has few choices, and should not drag.
		budget /= 4
	}
	p := plan{depth: maxPly / 2, deadline: time.Now().Add(budget), noise: 3, tableBits: 19, selective: true}
	if budget < defaultTime/4 {
		p.tableBits = 16
	}
	return p
}
