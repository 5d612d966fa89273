package play

import (
	"context"
	"time"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/variant"
)

// Seat is a computer player. Each question is asked on a goroutine of its own.
type Seat interface {
	// Act chooses an action, which the rules then judge as they would a click.
	Act(context.Context, Request) (Reply, error)
	// Assess says how the game stands, in answer to the offer of a draw.
	Assess(context.Context, Request) (Reply, error)
	Close()
}

// SlowSeat is a Seat that needs time to start, as an outside engine does.
type SlowSeat interface {
	Seat
	// Start returns once the seat can answer, and fails only if cancelled. No clock is charged for it.
	Start(context.Context) error
}

// Request is a question about the position at the end of a game's main line.
type Request struct {
	*game.Game
	// The actor's clock. Remaining is 0 if there is none. A delay counts in both, since it can be
	// spent now and comes again with each move.
	Remaining, Increment time.Duration
	MovesToGo            int // until time is added, or 0
}

// Reply is a seat's answer.
type Reply struct {
	Action variant.Action
	Score  int    // centipawns for the actor
	Notice string // one sentence for the player, once, when the built-in engine took over

	// Only a rival gives these.
	Difficulty float64 // how hard the choice was, from 0 to 1
	Resigns    bool    // it would rather resign than take the action
}
