package seat

import (
	"context"
	"time"

	"grandmastergrid/internal/league/engine"
	"grandmastergrid/internal/league/sentences"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/variant"
)

// How long League's engine thinks about an action, a hint and the offer of a draw.
const (
	actTime    = 2 * time.Second
	hintTime   = 800 * time.Millisecond
	assessTime = 300 * time.Millisecond
)

type arena struct {
	level engine.Level
	seed  uint64
}

func (a arena) Act(ctx context.Context, r play.Request) (play.Reply, error) {
	limits := engine.Limits{Level: a.level, Time: actTime, Seed: a.seed + uint64(len(r.Line))}
	if r.Remaining > 0 {
		limits.Time = max(min(actTime, r.Remaining/40+r.Increment/2, r.Remaining/4), time.Millisecond)
	}
	return choose(ctx, r.Game, limits)
}

func (arena) Assess(ctx context.Context, r play.Request) (play.Reply, error) {
	return choose(ctx, r.Game, engine.Limits{Level: engine.Advanced, Time: assessTime})
}

func (arena) Close() {}

func choose(ctx context.Context, g *variant.Game, limits engine.Limits) (play.Reply, error) {
	choice, err := engine.Choose(ctx, variant.LeagueOf(g.Last()), limits)
	return play.Reply{Action: variant.Action(choice.Action.String()), Score: choice.Score}, err
}

// ArenaHint finds a good action in a game of League, and says what it does and why.
func ArenaHint(ctx context.Context, g *variant.Game) play.Hint {
	choice, err := engine.Choose(ctx, variant.LeagueOf(g.Last()), engine.Limits{Level: engine.Advanced, Time: hintTime})
	if err != nil {
		return play.Hint{}
	}
	text := sentences.Advice(variant.LeagueOf(g.Last()), choice.Action, choice.Score >= engine.Won)
	return play.Hint{Action: variant.Action(choice.Action.String()), Text: "Hint: " + text}
}
