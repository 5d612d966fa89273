package play

import (
	"context"
	"time"

	"grandmastergrid/internal/variant"
)

// Seat is a player who is not at this screen. Each question is asked on a goroutine of its own.
type Seat interface {
	// Act chooses an action, which the rules then judge as they would a click.
	Act(context.Context, Request) (Reply, error)
	// Assess says how the game stands, in answer to the offer of a draw.
	Assess(context.Context, Request) (Reply, error)
	Close()
}

// Request is a question about the end of a game so far.
type Request struct {
	*variant.Game

	// The actor's clock. Remaining is 0 if there is none.
	Remaining, Increment time.Duration
}

// Reply is a seat's answer.
type Reply struct {
	Action variant.Action
	Score  int    // centipawns for the actor
	Notice string // one sentence for the player, once, when the built-in engine took over
}
