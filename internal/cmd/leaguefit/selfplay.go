package main

import (
	"context"
	"math/rand/v2"
	"slices"

	"grandmastergrid/internal/league/engine"
	"grandmastergrid/internal/league/engine/eval"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// A game stops early when it has no more to teach.
const (
	decisiveScore = 1100 // centipawns
	decisiveRun   = 4    // actions in a row
	mostActions   = 200
	mostQuiet     = 40 // turns without progress, which count as a draw
)

type game struct {
	steps  []step
	result float64 // White's, from 0 to 1
	slain  int
}

type step struct {
	node  league.Node
	score int  // the search's, for White
	calm  bool // nothing is about to be won, so the evaluation alone should have known the score
}

func selfPlay(ctx context.Context, w *eval.Weights, nodes int, random *rand.Rand) (game, error) {
	limits := engine.Limits{Level: engine.Advanced, Nodes: nodes, Weights: w, Seed: random.Uint64()}
	p, err := opening(ctx, limits, random)
	if err != nil {
		return game{}, err
	}
	var g game
	decided := 0
	for !p.Outcome().Over() && p.State().Quiet < mostQuiet {
		choice, err := engine.Choose(ctx, p, limits)
		if err != nil {
			return game{}, err
		}
		node, _ := p.Node()
		p, err = p.Play(choice.Action)
		if err != nil {
			return game{}, err
		}
		score := choice.Score * sign(node.Actor())
		calm := node.Phase == league.MainPhase && !node.InCheck() && count(p, league.Captured, league.Promoted, league.Slain) == 0
		g.steps = append(g.steps, step{node, score, calm})
		g.slain += count(p, league.Slain)
		decided++
		if max(score, -score) < decisiveScore {
			decided = 0
		}
		if decided == decisiveRun || len(g.steps) == mostActions {
			g.result = expectation(float64(score))
			return g, nil
		}
	}
	g.result = 0.5
	if winner, won := p.Outcome().Result.Winner(); won {
		g.result = float64(1 - winner)
	}
	return g, nil
}

// opening plays a few turns at random. Half of the time it goes on in haste, and then hands out gifts.
func opening(ctx context.Context, limits engine.Limits, random *rand.Rand) (*league.Position, error) {
	const randomTurns = 4
	gifted := random.IntN(2) == 0
	turns := randomTurns
	if gifted {
		turns += 6 + random.IntN(50)
	}
	limits.Nodes /= 4
	limits.Nodes++
	p := league.Start(random.Uint64())
	for !p.Outcome().Over() {
		state := p.State()
		if state.Turn > turns && state.Phase == league.MainPhase && !state.Shielded {
			if gifted {
				return withGifts(state, random).Position()
			}
			break
		}
		limits.Level = engine.Advanced
		if state.Turn <= randomTurns {
			limits.Level = engine.Easy
		}
		choice, err := engine.Choose(ctx, p, limits)
		if err != nil {
			return nil, err
		}
		p, err = p.Play(choice.Action)
		if err != nil {
			return nil, err
		}
	}
	return p, nil
}

// withGifts hands out prizes and wounds monsters by lot. A side that has earned a prize was often winning
// already, so only a prize that comes by chance shows its own worth.
func withGifts(s league.State, random *rand.Rand) league.State {
	for i := range s.Sides {
		side := &s.Sides[i]
		side.Stacks = max(0, random.IntN(7)-2)
		side.Gold += max(0, random.IntN(12)-6)
		side.Charges += max(0, random.IntN(6)-3)
		switch random.IntN(10) {
		case 0:
			side.ElderUntil = s.Turn + 5
		case 1, 2:
			side.BaronUntil = s.Turn + 7
		}
		if monster := &s.Monsters[i]; monster.Kind != league.NoMonster {
			monster.HP = 1 + random.IntN(monster.Kind.FullHP())
			monster.LastHit = s.Turn - 1
		}
	}
	return s
}

// count returns how many events of some kinds led to a position.
func count(p *league.Position, kinds ...league.EventKind) (n int) {
	for _, e := range p.Events() {
		if slices.Contains(kinds, e.Kind) {
			n++
		}
	}
	return n
}

// sign is 1 for White and -1 for Black.
func sign(c rules.Color) int { return 1 - 2*int(c) }
