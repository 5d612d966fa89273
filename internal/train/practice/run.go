package practice

import (
	"time"

	"grandmastergrid/rules"
)

// The terms of a run.
const (
	RunTime    = 3 * time.Minute
	RunPenalty = 10 * time.Second // for a wrong move

	runStart = 500 // the rating of the first puzzle
	runRise  = 45  // from one puzzle to the next
)

// Run is as many puzzles as can be solved against the clock. That starts with the first move.
type Run struct {
	Solved, Missed int
	Best           int // before this run

	side  rules.Color // the same throughout, so that the board never turns
	begun bool
	left  time.Duration // as of since
	since time.Time     // zero while the clock stands
}

// Begun reports whether the first move has been made.
func (r *Run) Begun() bool { return r.begun }

// Left returns the time on the clock.
func (r *Run) Left(now time.Time) time.Duration {
	if r.since.IsZero() {
		return max(r.left, 0)
	}
	return max(r.left-now.Sub(r.since), 0)
}

// Over reports whether the time has run out.
func (r *Run) Over(now time.Time) bool { return r.Left(now) == 0 }

// Hold stops the clock, or lets it go on.
func (r *Run) Hold(held bool, now time.Time) {
	r.left = r.Left(now)
	r.since = time.Time{}
	if r.begun && !held {
		r.since = now
	}
}

// End runs the clock out.
func (r *Run) End() { r.left = 0 }

// NextTick returns when the clock next comes to a whole second, or the zero time while it stands.
func (r *Run) NextTick(now time.Time) time.Time {
	if r.since.IsZero() || r.Over(now) {
		return time.Time{}
	}
	return now.Add((r.Left(now)-1)%time.Second + 1)
}

func (r *Run) start(now time.Time) {
	r.begun = true
	r.Hold(false, now)
}

// runRating is that wanted of a run's puzzle, after so many have been served.
func runRating(served int) int { return runStart + runRise*served }
