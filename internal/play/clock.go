package play

import (
	"time"

	"grandmastergrid/rules"
)

// Remaining returns a side's time.
func (t *Table) Remaining(side rules.Color, now time.Time) time.Duration {
	if t.refereed() {
		return t.link.Remaining(side, now)
	}
	left := t.game.clocks[side]
	if t.ClockRuns() && side == t.game.Position().Actor() {
		left -= now.Sub(t.since)
	}
	return max(left, 0)
}

// ClockRuns reports whether a side is being charged.
func (t *Table) ClockRuns() bool {
	return !t.since.IsZero() || t.refereed() && t.link.State.Running != ""
}

// Charged returns that side. Online it lags the board, until the server has the last action.
func (t *Table) Charged() rules.Color {
	if t.refereed() {
		return t.link.State.Running.Side()
	}
	return t.game.Position().Actor()
}

// Low returns the time under which a clock warns: an eighth of the game's, from 10 to 30 seconds.
func (t *Table) Low() time.Duration {
	return max(10*time.Second, min(t.game.Clock.Base/8, 30*time.Second))
}

func (t *Table) stopClock(now time.Time) {
	side := t.game.Position().Actor()
	t.game.clocks[side], t.since = t.Remaining(side, now), time.Time{}
}

// watchClock comes before anything that could beat the flag.
func (t *Table) watchClock(now time.Time) {
	if !t.ClockRuns() {
		return
	}
	side := t.Charged()
	left := t.Remaining(side, now)
	if left == 0 && !t.game.Remote() {
		t.finish(t.game.Position().Flag(side), now)
		return
	}
	low := left < t.Low()
	if low && !t.warned[side] && t.game.Person(side) {
		t.emit(LowTime)
	}
	t.warned[side] = low
}

// Await keeps a person's clock from running until Arrive, and reports whether there was one to keep.
// It is for a game that has just been restored.
func (t *Table) Await(now time.Time) bool {
	if t.phase != Player || t.since.IsZero() {
		return false
	}
	t.stopClock(now)
	return true
}

// Arrive says that a person is at the board.
func (t *Table) Arrive(now time.Time) {
	if t.phase == Player && t.game.ticking() && !t.ClockRuns() && !t.game.Remote() {
		t.since = now
	}
}
