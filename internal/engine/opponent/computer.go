// Package opponent is the computer as a player: the built-in engine at a level
// or a depth, or an outside UCI engine with the built-in one standing by.
package opponent

import (
	"cmp"
	"context"
	"runtime"
	"time"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/engine/book"
	"grandmastergrid/internal/engine/outside"
	"grandmastergrid/internal/rival"
)

// Config says who the computer is. Numbers out of range are brought into it.
type Config struct {
	Level  int    // 1..10 of the built-in engine; also what takes over from a faulty outside engine
	Depth  int    // 1..20 for a custom depth (built-in or outside); 0 means by Level
	Engine string // path of an outside UCI engine, or empty
	Elo    int    // the outside engine's Elo limit, 0 for none
	Seed   uint64 // with the game's moves, determines every choice at levels 1 to 9

	Rival     *rival.Rival // plays in place of the level and the depth, unless nil
	MayResign bool         // the rival's opponent is known to be able to finish a won game
}

const (
	maxDepth = 20

	// The longest that the built-in engine thinks.
	unclockedTime = 2 * time.Second
	clockedTime   = 10 * time.Second
	takeoverTime  = 250 * time.Millisecond // the faulty engine has used up the wait

	timeToResign = 3 * time.Second // with less on its clock, a rival spends none on asking whether it is lost
)

// LevelName returns the name of a level from 1 to 10.
func LevelName(level int) string { return engine.LevelName(level) }

// Computer plays one side of a game. It uses no processor time between moves.
type Computer struct {
	open     context.Context // until Close
	close    context.CancelFunc
	fallback *outside.Fallback

	turn    chan struct{} // holds a token while a call owns the fields below
	config  Config
	builtIn *engine.Engine // made on first use
	outside *outsidePlayer // nil until first use, and once the built-in engine has taken over
}

// New returns at once: it starts nothing and allocates little.
func New(config Config) *Computer {
	config.Level = min(max(config.Level, 1), engine.FullStrength)
	config.Depth = min(max(config.Depth, 0), maxDepth)
	c := &Computer{config: config, turn: make(chan struct{}, 1)}
	c.fallback = outside.NewFallback(config.Engine, "the built-in engine ("+LevelName(config.Level)+") takes over")
	c.open, c.close = context.WithCancel(context.Background())
	return c
}

// Ready starts the outside engine, if there is one, and returns once Move can begin to think. An
// engine that is not ready within uci.StartTime is replaced by the built-in one, and the next Reply
// says so. Ready fails only if it is cancelled or the computer is closed, and the engine goes on
// starting after a cancelled call. With an engine that is ready it returns at once.
func (c *Computer) Ready(ctx context.Context) error {
	ctx, end, err := c.begin(ctx)
	if err != nil {
		return err
	}
	defer end()
	return c.awaitOutside(ctx)
}

// Move thinks and returns a legal move: once the computer is ready, within about 2.5 s if there is
// no clock, and in good time if there is. It may be called while a cancelled call is still
// returning. It fails only if it is cancelled, the computer is closed, or the request has no legal
// move or an illegal one.
func (c *Computer) Move(ctx context.Context, r Request) (Reply, error) {
	began := time.Now()
	g, err := r.game()
	if err != nil {
		return Reply{}, err
	}
	ctx, end, err := c.begin(ctx)
	if err != nil {
		return Reply{}, err
	}
	defer end()
	if err := c.awaitOutside(ctx); err != nil {
		return Reply{}, err
	}
	if c.config.Rival != nil {
		return c.askRival(ctx, g, r.clock(began))
	}
	line := c.think(ctx, g, r, began)
	if ctx.Err() != nil {
		return Reply{}, ctx.Err()
	}
	reply := replyOf(line)
	reply.Notice = c.fallback.Notice()
	return reply, nil
}

// Close cancels any move in progress, ends the outside engine's process and
// frees the built-in engine's memory. It may be called more than once.
func (c *Computer) Close() {
	c.close()
	c.turn <- struct{}{}
	defer func() { <-c.turn }()
	c.closeOutside()
	c.builtIn = nil
}

// begin waits until no other call is running. The context that it returns also ends at Close, and
// the function lets the next call in.
func (c *Computer) begin(ctx context.Context) (context.Context, func(), error) {
	select {
	case c.turn <- struct{}{}:
	case <-ctx.Done():
		return nil, nil, ctx.Err()
	}
	if err := c.open.Err(); err != nil {
		<-c.turn
		return nil, nil, err
	}
	ctx, cancel := context.WithCancel(ctx)
	unlink := context.AfterFunc(c.open, cancel)
	end := func() {
		unlink()
		cancel()
		<-c.turn
	}
	return ctx, end, nil
}

func (c *Computer) awaitOutside(ctx context.Context) error {
	if !c.fallback.UsesOutside() {
		return nil
	}
	if c.outside == nil {
		c.outside = newOutsidePlayer(c.config)
		c.outside.prepare(c.open)
	}
	err := c.outside.wait(ctx)
	if stopped := cmp.Or(c.open.Err(), ctx.Err()); stopped != nil {
		return stopped
	}
	if err != nil {
		c.takeOver(err)
	}
	return nil
}

// think returns nothing of use if ctx ends.
func (c *Computer) think(ctx context.Context, g *board.Game, r Request, began time.Time) engine.Line {
	longest := unclockedTime
	if r.Remaining != 0 {
		longest = clockedTime
	}
	if c.outside != nil {
		line, err := c.outside.search(ctx, g, r.clock(began))
		if err == nil {
			return line
		}
		if ctx.Err() != nil {
			c.outside.prepare(c.open)
			return engine.Line{}
		}
		c.takeOver(err)
		longest = takeoverTime
	}
	return c.askBuiltIn(ctx, g, engine.Limits{MoveTime: longest, Clock: r.clock(began), Brisk: true})
}

// takeOver gives the outside engine up for the rest of the game.
func (c *Computer) takeOver(cause error) {
	c.closeOutside()
	c.fallback.GiveUp(cause)
	c.config.Depth = 0
}

func (c *Computer) closeOutside() {
	if c.outside != nil {
		c.outside.close()
		c.outside = nil
	}
}

func (c *Computer) askBuiltIn(ctx context.Context, g *board.Game, limits engine.Limits) engine.Line {
	level := c.config.Level
	if c.config.Depth > 0 {
		level = engine.FullStrength
		limits.Depth = c.config.Depth
	}
	if entry, found := book.Choose(g, level, c.config.Seed); found {
		return engine.Line{Moves: []board.Move{entry.Move}, Score: entry.Score}
	}
	c.makeBuiltIn(level)
	if c.config.Depth > 0 {
		c.builtIn.Forget() // or what earlier searches left would let it see deeper
	}
	return c.builtIn.Play(ctx, g, level, c.config.Seed, limits).Lines[0]
}

// askRival never thinks for longer than it would without a clock.
func (c *Computer) askRival(ctx context.Context, g *board.Game, clock engine.Clock) (Reply, error) {
	c.makeBuiltIn(c.config.Rival.Level)
	limits := engine.Limits{MoveTime: unclockedTime, Clock: clock, Brisk: true}
	result := c.config.Rival.Move(ctx, c.builtIn, g, c.config.Seed, limits)
	line := result.Lines[0]
	reply := replyOf(line)
	reply.Difficulty = result.Difficulty
	hasTime := clock.Remaining == 0 || clock.Remaining > timeToResign
	if c.config.MayResign && hasTime && rival.Hopeless(ctx, g, line.Moves[0]) {
		reply.Resigns = true
		reply.Difficulty = 1
	}
	return reply, ctx.Err()
}

// makeBuiltIn makes the engine for a level, unless there is one.
func (c *Computer) makeBuiltIn(level int) {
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
