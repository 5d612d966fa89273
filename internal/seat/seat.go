// Package seat puts the computer of each variant in a seat at the table.
package seat

import (
	"context"

	"grandmastergrid/internal/engine/opponent"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/variant"
)

// Computer returns the opponent that a setup asks for. The path is that of its outside engine, if any.
func Computer(setup play.Setup, enginePath string) play.Seat {
	s := setup.Strength
	if setup.Start.Variant() == variant.League {
		return arena{s.ArenaLevel(), s.Seed}
	}
	return chess{opponent.New(opponent.Config{Level: s.Level, Depth: s.Depth, Elo: s.Elo, Seed: s.Seed, Engine: enginePath})}
}

type chess struct{ *opponent.Computer }

func (c chess) Act(ctx context.Context, r play.Request) (play.Reply, error) {
	return ask(ctx, c.Move, r)
}

func (chess) Assess(ctx context.Context, r play.Request) (play.Reply, error) {
	return ask(ctx, opponent.Analyse, r)
}

func ask(ctx context.Context, search func(context.Context, opponent.Request) (opponent.Reply, error), r play.Request) (play.Reply, error) {
	request := opponent.Request{Start: variant.Chess(r.Start), Remaining: r.Remaining, Increment: r.Increment}
	for i := range r.Line {
		request.Moves = append(request.Moves, r.Line[i].Action.Move())
	}
	reply, err := search(ctx, request)
	return play.Reply{Action: variant.Action(reply.Move.String()), Score: reply.Score, Notice: reply.Notice}, err
}
