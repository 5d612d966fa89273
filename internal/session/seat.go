package session

import (
	"context"

	"grandmastergrid/internal/engine/opponent"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/variant"
)

// ChessSeat returns the computer for a game of chess. The path is that of its outside engine, if any.
func ChessSeat(s play.Strength, enginePath string) play.Seat {
	seat := chessSeat{opponent.New(opponent.Config{Level: s.Level, Depth: s.Depth, Elo: s.Elo, Seed: s.Seed, Engine: enginePath})}
	if enginePath != "" {
		return outsideSeat{seat}
	}
	return seat
}

// rivalSeat returns a rival, which resigns a hopeless game only if it may.
func rivalSeat(r *rival.Rival, seed uint64, mayResign bool) play.Seat {
	return chessSeat{opponent.New(opponent.Config{Rival: r, Seed: seed, MayResign: mayResign})}
}

type chessSeat struct{ computer *opponent.Computer }

func (c chessSeat) Act(ctx context.Context, r play.Request) (play.Reply, error) {
	return playReply(c.computer.Move(ctx, opponentRequest(r)))
}

func (chessSeat) Assess(ctx context.Context, r play.Request) (play.Reply, error) {
	return playReply(opponent.Analyse(ctx, opponentRequest(r)))
}

func (c chessSeat) Close() { c.computer.Close() }

// outsideSeat is a chessSeat whose engine is another program, and so takes time to start.
type outsideSeat struct{ chessSeat }

func (o outsideSeat) Start(ctx context.Context) error { return o.computer.Ready(ctx) }

func opponentRequest(r play.Request) opponent.Request {
	request := opponent.Request{Start: variant.Chess(r.Root().After), Remaining: r.Remaining, Increment: r.Increment, MovesToGo: r.MovesToGo}
	for _, node := range r.MainLine() {
		request.Moves = append(request.Moves, node.Action.Move())
	}
	return request
}

func playReply(reply opponent.Reply, err error) (play.Reply, error) {
	return play.Reply{
		Action: variant.Action(reply.Move.String()), Score: reply.Score, Notice: reply.Notice,
		Difficulty: reply.Difficulty, Resigns: reply.Resigns,
	}, err
}
