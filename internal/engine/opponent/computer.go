// Package opponent is the computer as a player: the built-in engine at a level
// or a depth, or an outside UCI engine with the built-in one standing by.
package opponent

import (
	"context"
	"runtime"
	"time"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/engine/book"
	"grandmastergrid/internal/engine/uci"
)

// Config says who the computer is. Numbers out of range are brought into it.
type Config struct {
	Level  int    // 1..10 of the built-in engine; also what takes over from a faulty outside engine
	Depth  int    // 1..20 for a custom depth (built-in or outside); 0 means by Level
	Engine string // path of an outside UCI engine, or empty
	Elo    int    // the outside engine's Elo limit, 0 for none
	Seed   uint64 // with the game's moves, determines every choice at levels 1 to 9
}

const (
	maxDepth = 20

	// The longest that the built-in engine thinks.
	unclockedTime = 2 * time.Second
	clockedTime   = 10 * time.Second
	takeoverTime  = 250 * time.Millisecond // the faulty engine has used up the wait
)

// LevelName returns the name of a level from 1 to 10.
func LevelName(level int) string { return engine.LevelName(level) }

// Computer plays one side of a game. It uses no processor time between moves.
type Computer struct {
	open  context.Context // until Close
	close context.CancelFunc

	turn    chan struct{} // holds a token while a call owns the fields below
	config  Config
	builtIn *engine.Engine // made on first use
	outside *uci.Client    // started on first use, and again after a cancelled move
	notice  string         // not yet delivered
}

// New returns at once: it starts nothing and allocates little.
func New(config Config) *Computer {
	config.Level = min(max(config.Level, 1), engine.FullStrength)
	config.Depth = min(max(config.Depth, 0), maxDepth)
	c := &Computer{config: config, turn: make(chan struct{}, 1)}
	c.open, c.close = context.WithCancel(context.Background())
	return c
}

// Move thinks and returns a legal move: within about 2.5 s if there is no clock,
// and in good time if there is. It may be called while a cancelled call is still
// returning. It fails only if it is cancelled, the computer is closed, or the
// request has no legal move or an illegal one.
func (c *Computer) Move(ctx context.Context, r Request) (Reply, error) {
	began := time.Now()
	g, err := r.game()
	if err != nil {
		return Reply{}, err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(c.open, cancel)()
	select {
	case c.turn <- struct{}{}:
		defer func() { <-c.turn }()
	case <-ctx.Done():
		return Reply{}, ctx.Err()
	}
	if c.open.Err() != nil {
		return Reply{}, c.open.Err()
	}

	var line engine.Line
	most := unclockedTime
	if r.Remaining != 0 {
		most = clockedTime
	}
	if c.config.Engine != "" {
		if line, err = c.askOutside(ctx, g, r.clock(began)); err != nil {
			c.dismissOutside()
			if ctx.Err() != nil {
				return Reply{}, ctx.Err()
			}
			c.notice = takeoverNotice(c.config, err)
			c.config.Engine, c.config.Depth, most = "", 0, takeoverTime
		}
	}
	if c.config.Engine == "" {
		line = c.askBuiltIn(ctx, g, engine.Limits{MoveTime: most, Clock: r.clock(began), Brisk: true})
	}
	if ctx.Err() != nil {
		return Reply{}, ctx.Err()
	}
	reply := replyOf(line)
	reply.Notice, c.notice = c.notice, ""
	return reply, nil
}

// Close cancels any move in progress, ends the outside engine's process and
// frees the built-in engine's memory. It may be called more than once.
func (c *Computer) Close() {
	c.close()
	c.turn <- struct{}{}
	defer func() { <-c.turn }()
	c.dismissOutside()
	c.builtIn = nil
}

func (c *Computer) askBuiltIn(ctx context.Context, g *board.Game, limits engine.Limits) engine.Line {
	level := c.config.Level
	if c.config.Depth > 0 {
		level, limits.Depth = engine.FullStrength, c.config.Depth
	}
	if entry, found := book.Choose(g, level, c.config.Seed); found {
		return engine.Line{Moves: []board.Move{entry.Move}, Score: entry.Score}
	}
	if c.builtIn == nil {
		var options engine.Options
		if level == engine.FullStrength {
			options.Hash = 16
			if c.config.Depth == 0 {
				// One core is left for drawing; each thread costs memory too.
				options.Threads = min(runtime.GOMAXPROCS(0)-1, 4)
			}
		}
		c.builtIn = engine.New(options)
	}
	if c.config.Depth > 0 {
		c.builtIn.Forget() // or what earlier searches left would let it see deeper
	}
	return c.builtIn.Play(ctx, g, level, c.config.Seed, limits).Lines[0]
}

// Analyse returns the built-in engine's opinion at full strength. It searches a
// fixed number of nodes and ignores the clock, so the same game always gets the
// same answer, in about 0.3 s.
func Analyse(ctx context.Context, r Request) (Reply, error) {
	const nodes = 300000
	g, err := r.game()
	if err != nil {
		return Reply{}, err
	}
	result := engine.New(engine.Options{Hash: 2}).Search(ctx, g, engine.Limits{Nodes: nodes})
	if ctx.Err() != nil {
		return Reply{}, ctx.Err()
	}
	return replyOf(result.Lines[0]), nil
}
