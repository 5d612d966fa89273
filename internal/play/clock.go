package play

import (
	"time"

	"grandmastergrid/internal/timecontrol"
	"grandmastergrid/rules"
)

// clock is the running part of the clocks. What each side had left at the last stop is in the Game.
type clock struct {
	since  time.Time // when the actor's clock was started, or zero while it stands
	warned [2]bool   // that side has been told that it is low on time
}

// Clocks returns both clocks as they stand.
func (t *Table) Clocks(now time.Time) timecontrol.Clocks {
	clocks := t.game.clocks
	if t.serverKeepsTime() {
		for side := range rules.Color(2) {
			told := t.link.Clock(side, now)
			clocks[side].Left = told.Left
			clocks[side].Delay = told.Delay
		}
		return clocks
	}
	if t.ClockRuns() {
		side := t.Charged()
		clocks[side] = clocks[side].Run(now.Sub(t.clock.since))
	}
	return clocks
}

// ClockRuns reports whether a side is being charged.
func (t *Table) ClockRuns() bool {
	if t.serverKeepsTime() {
		return t.link.State.Running != ""
	}
	return !t.clock.since.IsZero()
}

// Charged returns that side. Online it lags the board, until the server has the last action.
func (t *Table) Charged() rules.Color {
	if t.serverKeepsTime() {
		return t.link.State.Running.Side()
	}
	return t.game.Position().Actor()
}

func (t *Table) startClock(now time.Time) {
	if t.game.ticking() && !t.game.Remote() {
		t.clock.since = now
	}
}

func (t *Table) stopClock(now time.Time) {
	side := t.game.Position().Actor()
	t.game.clocks[side] = t.Clocks(now)[side]
	t.clock.since = time.Time{}
}

// watchClock ends the game at a fallen flag, and warns of one that is near. It comes before anything
// that could beat the flag.
func (t *Table) watchClock(now time.Time) {
	if !t.ClockRuns() {
		return
	}
	side := t.Charged()
	running := t.Clocks(now)[side]
	if running.UntilFlag() == 0 && !t.game.Remote() {
		t.finish(t.game.Position().Flag(side), now)
		return
	}
	low := running.Left < t.game.LowTime(side)
	if low && !t.clock.warned[side] && t.game.Person(side) {
		t.emit(LowTime)
	}
	t.clock.warned[side] = low
}

// Await keeps a person's clock from running until Arrive, and reports whether there was one to keep.
// It is for a game that has just been restored.
func (t *Table) Await(now time.Time) bool {
	if t.phase != Player || t.clock.since.IsZero() {
		return false
	}
	t.stopClock(now)
	return true
}

// Arrive says that a person is at the board.
func (t *Table) Arrive(now time.Time) {
	if t.phase == Player && !t.ClockRuns() {
		t.startClock(now)
	}
}
