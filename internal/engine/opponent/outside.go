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
)

// The range of Stockfish's Elo limit, which is not a human rating. An engine with
// a narrower range gets the nearest value that it offers.
const (
	MinElo = 1350
	MaxElo = 2850
)

// With no clock, an outside engine thinks for at most outsideTime and has
// answerTime more to answer. Starting up comes out of the same total.
const (
	outsideTime = 1400 * time.Millisecond
	answerTime  = 1000 * time.Millisecond
)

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

// askOutside keeps the time itself rather than trusting the engine with the
// clock, so that enough is left for the built-in engine if this one hangs.
func (c *Computer) askOutside(ctx context.Context, g *board.Game, clock engine.Clock) (engine.Line, error) {
	began := time.Now()
	think, grace := outsideTime, answerTime
	if clock.Remaining > 0 {
		target, _ := clock.Budget()
		think = min(target, clockedTime)
		grace = min(2*answerTime, (clock.Remaining-think)/2)
	}
	ctx, cancel := context.WithTimeout(ctx, think+grace)
	defer cancel()
	if c.outside == nil {
		if err := c.startOutside(ctx); err != nil {
			return engine.Line{}, err
		}
	}

	limits := uci.Go{Depth: c.config.Depth, MoveTime: max(think-time.Since(began), think/8, 1)}
	if limits.Depth == 0 && c.config.Elo == 0 {
		limits.Depth = outsideDepths[c.config.Level-1]
	}
	answer, err := c.outside.Search(ctx, g, limits, limits.MoveTime+grace/10)
	if err != nil {
		return engine.Line{}, err
	}
	line := engine.Line{Moves: answer.Legal(g.Position), Score: answer.Score}
	if len(line.Moves) == 0 {
		return engine.Line{}, errIllegal
	}
	return line, nil
}

func (c *Computer) startOutside(ctx context.Context) (err error) {
	if c.outside, err = uci.Start(ctx, c.config.Engine); err != nil {
		return err
	}
	if c.config.Elo > 0 {
		for _, option := range [][2]string{{"UCI_LimitStrength", "true"}, {"UCI_Elo", strconv.Itoa(c.config.Elo)}} {
			if !c.outside.Has(option[0]) {
				continue
			}
			if err := c.outside.Set(ctx, option[0], option[1]); err != nil {
				return err
			}
		}
	}
	return c.outside.NewGame(ctx)
}

func (c *Computer) dismissOutside() {
	if c.outside != nil {
		c.outside.Close()
		c.outside = nil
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
