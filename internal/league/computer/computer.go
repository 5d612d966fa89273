// Package computer seats League's engine at the table.
package computer

import (
	"context"
	"time"

	"grandmastergrid/internal/league/engine"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/variant"
)

// How long the engine thinks about an action, and about the offer of a draw.
const (
	actTime    = 2 * time.Second
	assessTime = 300 * time.Millisecond
)

// New returns the opponent that a setup asks for.
func New(setup play.Setup) play.Seat {
	return seat{level: setup.Strength.LeagueLevel(), seed: setup.Strength.Seed}
}

type seat struct {
	level engine.Level
	seed  uint64
}

func (s seat) Act(ctx context.Context, r play.Request) (play.Reply, error) {
	limits := engine.Limits{Level: s.level, Time: actTime, Seed: s.seed + uint64(r.End().Ply()), Hunt: true}
	if r.Remaining > 0 {
		limits.Time = max(min(actTime, r.Remaining/40+r.Increment/2, r.Remaining/4), time.Millisecond)
	}
	return choose(ctx, r, limits)
}

func (seat) Assess(ctx context.Context, r play.Request) (play.Reply, error) {
	return choose(ctx, r, engine.Limits{Level: engine.Advanced, Time: assessTime})
}

func (seat) Close() {}

func choose(ctx context.Context, r play.Request, limits engine.Limits) (play.Reply, error) {
	choice, err := engine.Choose(ctx, variant.LeagueOf(r.End().After), limits)
	return play.Reply{Action: variant.Action(choice.Action.String()), Score: choice.Score}, err
}
