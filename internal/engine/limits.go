package engine

import (
	"time"

	"grandmastergrid/internal/engine/board"
)

// Limits says when a search ends and what it looks at. Zero fields set no
// limit; with none at all, a search runs until it is cancelled or reaches
// MaxDepth.
type Limits struct {
	Depth    int
	Nodes    uint64 // of the main thread
	Mate     int    // stop on finding a mate in this many moves
	MoveTime time.Duration
	Clock    Clock
	Brisk    bool // as with a clock, stop early on a forced move or a proven mate

	Lines int          // how many best lines to find; at least one
	Moves []board.Move // consider only these

	// Style, if set, adds to a move's log-odds when Play chooses below FullStrength, so 0.7
	// doubles its chance. It must depend only on the game and the move.
	Style func(board.Move) float64
	// Progress, if set, hears of every finished iteration of the search for the best move.
	Progress func(Result)
}

// Clock is the mover's clock. Zero Remaining means that there is none.
type Clock struct {
	Remaining, Increment time.Duration
	MovesToGo            int // until time is added, or zero
}

// Budget returns how long a move should take, and how long it may.
//
// A busy machine can leave a process unscheduled for a tenth of a second or
// more, so the plan is made as if a reserve of the clock were not there, and no
// move takes more than a fraction of what is left.
func (c Clock) Budget() (target, limit time.Duration) {
	const reserve = 350 * time.Millisecond
	moves := 18
	if c.MovesToGo > 0 {
		moves = min(c.MovesToGo+1, moves)
	}
	spare := max(c.Remaining-reserve, c.Remaining/8)
	target = spare/time.Duration(moves) + min(c.Increment*3/4, spare/4)
	limit = max(min(4*target, spare*2/3), 1)
	return min(target, limit), limit
}

// deadline returns when a search that began then must end, or the zero Time.
func (l Limits) deadline(began time.Time) time.Time {
	allowed := l.MoveTime
	if l.Clock.Remaining > 0 {
		if _, limit := l.Clock.Budget(); allowed == 0 || limit < allowed {
			allowed = limit
		}
	}
	if allowed == 0 {
		return time.Time{}
	}
	return began.Add(allowed)
}
