// Package coach helps a player: hints that say what a move does, a review that
// judges every move of a game, and verdicts on moves tried in its place.
//
// A Coach's methods search, so they belong on a goroutine. Each reads the game
// that it is given until it returns: pass one whose Moves nobody will change,
// each with its Position, as reading and Append leave them.
// All end promptly with the context's error when that is cancelled.
package coach

import (
	"errors"
	"runtime"
	"sync"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/outside"
)

// MostWorkers is how many cores a review keeps busy, unless it is told otherwise.
const MostWorkers = 4

// Config says how a coach searches. The zero value is the built-in engine.
type Config struct {
	Engine  string // path of an outside UCI engine, or empty
	Workers int    // moves that a review judges at once; 0 for one a core, up to 4
	Percent int    // of the usual search effort; 0 for 100
}

// Coach answers any number of goroutines at once. Between calls it holds no
// engine and no process, so it needs no closing.
type Coach struct {
	config   Config
	fallback *outside.Fallback

	mu    sync.Mutex
	hints map[string]engine.Line // by the question asked
}

// ErrNoMove means that the game has ended in mate or stalemate.
var ErrNoMove = errors.New("there is no legal move")

// New returns at once: it starts nothing and allocates little.
func New(config Config) *Coach {
	if config.Workers <= 0 {
		config.Workers = min(runtime.GOMAXPROCS(0), MostWorkers)
	}
	if config.Percent <= 0 {
		config.Percent = 100
	}
	fallback := outside.NewFallback(config.Engine, "the coach uses the built-in one")
	return &Coach{config: config, fallback: fallback, hints: map[string]engine.Line{}}
}

// Notice returns a sentence for the player, once, after the outside engine has
// failed and the built-in one has taken over. Otherwise it returns "".
func (c *Coach) Notice() string { return c.fallback.Notice() }
