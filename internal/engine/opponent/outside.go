package opponent

import (
	"context"
	"os/exec"
	"strconv"
	"time"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/engine/outside"
	"grandmastergrid/internal/engine/uci"
	"grandmastergrid/internal/platform/crash"
)

// The range of Stockfish's Elo limit, which is not a human rating. An engine with
// a narrower range gets the nearest value that it offers.
const (
	MinElo = 1350
	MaxElo = 2850
)

// With no clock, an outside engine thinks for at most outsideTime and has
// answerTime more to answer.
const (
	outsideTime = 1400 * time.Millisecond
	answerTime  = 1000 * time.Millisecond
)

// startTime is a variable so that a test need not wait it out.
var startTime = uci.StartTime

// outsideDepths turns a level into a depth when neither depth nor Elo is given.
var outsideDepths = [engine.FullStrength]int{1, 2, 3, 5, 6, 8, 10, 12, 15, 20}

// FindStockfish returns the path of Stockfish, from PATH or else /usr/games, or
// an empty string if it is not installed.
func FindStockfish() string {
	for _, name := range []string{"stockfish", "/usr/games/stockfish"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// outsidePlayer is an outside engine, which gets ready in the background.
type outsidePlayer struct {
	config Config
	ready  chan struct{} // the two fields below belong to prepare until this is closed
	engine outside.Engine
	err    error
}

func newOutsidePlayer(config Config) *outsidePlayer {
	o := &outsidePlayer{config: config, engine: outside.Engine{Path: config.Engine}}
	if config.Elo > 0 {
		o.engine.Options = []outside.Option{{Name: "UCI_LimitStrength", Value: "true"}, {Name: "UCI_Elo", Value: strconv.Itoa(config.Elo)}}
	}
	return o
}

// prepare returns at once, and makes the engine ready in the background.
func (o *outsidePlayer) prepare(ctx context.Context) {
	o.ready = make(chan struct{})
	go func() {
		defer crash.Guard()
		defer close(o.ready)
		o.engine.Stop(ctx)
		ctx, cancel := context.WithTimeout(ctx, startTime)
		defer cancel()
		o.err = o.engine.Ready(ctx)
	}()
}

// wait returns nil once the engine can search.
func (o *outsidePlayer) wait(ctx context.Context) error {
	select {
	case <-o.ready:
		return o.err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// search keeps the time itself rather than trusting the engine with the
// clock, so that enough is left for the built-in engine if this one hangs.
func (o *outsidePlayer) search(ctx context.Context, g *board.Game, clock engine.Clock) (engine.Line, error) {
	think := outsideTime
	grace := answerTime
	if clock.Remaining > 0 {
		target, _ := clock.Budget()
		think = min(target, clockedTime)
		grace = min(2*answerTime, (clock.Remaining-think)/2)
	}

	limits := uci.Go{Depth: o.config.Depth, MoveTime: max(think, 1)}
	if limits.Depth == 0 && o.config.Elo == 0 {
		limits.Depth = outsideDepths[o.config.Level-1]
	}
	return o.engine.Search(ctx, g, outside.Query{Limits: limits, StopAfter: limits.MoveTime + grace/10, Timeout: think + grace})
}

// close waits for prepare, whose context must have ended if it is still at work.
func (o *outsidePlayer) close() {
	<-o.ready
	o.engine.Close()
}
