package uci

import (
	"runtime/debug"

	"grandmastergrid/internal/engine"
)

// holder keeps the engine from one search to the next. It belongs to the job that is running, and
// otherwise to the goroutine that reads commands.
type holder struct {
	engine *engine.Engine // nil until first use
	size   size
	game   int // the number of the game that the engine has been searching
}

// size is the part of the settings that decides how much memory an engine takes.
type size struct{ hash, threads int }

// get returns an engine of a size that remembers no other game.
func (h *holder) get(s size, game int) *engine.Engine {
	h.dropUnless(s)
	if h.engine == nil {
		h.engine = engine.New(engine.Options{Hash: s.hash, Threads: s.threads})
	} else if game != h.game {
		h.engine.Forget()
	}
	h.size = s
	h.game = game
	return h.engine
}

// dropUnless gives an engine of another size back to the system. Left to itself, the collector
// would keep the old table until the heap had doubled.
func (h *holder) dropUnless(s size) {
	if h.engine != nil && h.size != s {
		h.engine = nil
		debug.FreeOSMemory()
	}
}
