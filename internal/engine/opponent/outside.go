package opponent

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"strconv"
	"time"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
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

var errIllegal = errors.New("illegal move")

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

// outside is an outside engine, which gets ready in the background.
type outside struct {
	config Config
	ready  chan struct{} // the two fields below belong to prepare until this is closed
	client *uci.Client
	err    error
}

// prepare returns at once. In the background it stops a search that was abandoned, and starts the
// engine if it is not running or will not stop.
func (o *outside) prepare(ctx context.Context) {
	o.ready = make(chan struct{})
	go func() {
		defer crash.Guard()
		defer close(o.ready)
		if o.client != nil && o.stop(ctx) == nil {
			return
		}
		if o.client != nil {
			o.client.Close()
		}
		o.err = o.start(ctx)
	}()
}

func (o *outside) stop(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, answerTime)
	defer cancel()
	return o.client.Stop(ctx)
}

func (o *outside) start(ctx context.Context) (err error) {
	ctx, cancel := context.WithTimeout(ctx, startTime)
	defer cancel()
	o.client, err = uci.Start(ctx, o.config.Engine)
	if err != nil {
		return err
	}
	if o.config.Elo > 0 {
		if err := o.client.SetIfOffered(ctx, "UCI_LimitStrength", "true"); err != nil {
			return err
		}
		if err := o.client.SetIfOffered(ctx, "UCI_Elo", strconv.Itoa(o.config.Elo)); err != nil {
			return err
		}
	}
	return o.client.NewGame(ctx)
}

// wait returns nil once the engine can search.
func (o *outside) wait(ctx context.Context) error {
	select {
	case <-o.ready:
		return o.err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// search keeps the time itself rather than trusting the engine with the
// clock, so that enough is left for the built-in engine if this one hangs.
func (o *outside) search(ctx context.Context, g *board.Game, clock engine.Clock) (engine.Line, error) {
	think := outsideTime
	grace := answerTime
	if clock.Remaining > 0 {
		target, _ := clock.Budget()
		think = min(target, clockedTime)
		grace = min(2*answerTime, (clock.Remaining-think)/2)
	}
	ctx, cancel := context.WithTimeout(ctx, think+grace)
	defer cancel()

	limits := uci.Go{Depth: o.config.Depth, MoveTime: max(think, 1)}
	if limits.Depth == 0 && o.config.Elo == 0 {
		limits.Depth = outsideDepths[o.config.Level-1]
	}
	answer, err := o.client.Search(ctx, g, limits, limits.MoveTime+grace/10)
	if err != nil {
		return engine.Line{}, err
	}
	line := engine.Line{Moves: answer.Legal(g.Position), Score: answer.Score}
	if len(line.Moves) == 0 {
		return engine.Line{}, errIllegal
	}
	return line, nil
}

// close waits for prepare, whose context must have ended if it is still at work.
func (o *outside) close() {
	<-o.ready
	if o.client != nil {
		o.client.Close()
	}
}

func takeoverNotice(config Config, err error) string {
	fault := uci.Fault(err)
	if errors.Is(err, errIllegal) {
		fault = "played an illegal move"
	}
	return fmt.Sprintf("The engine %s %s, so the built-in engine (%s) takes over.",
		filepath.Base(config.Engine), fault, LevelName(config.Level))
}
