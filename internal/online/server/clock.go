package server

import (
	"time"

	"grandmastergrid/internal/online"
	"grandmastergrid/internal/platform/crash"
	"grandmastergrid/rules"
)

// now is the time by which the game's clocks go.
func (g *game) now() time.Time { return g.all.runTime.now() }

func (g *game) clockRuns() bool { return !g.since.IsZero() }

// charged returns a copy of the record with the running clock brought up to now.
func (g *game) charged(now time.Time) record {
	next := g.record
	if g.clockRuns() {
		clocks := next.clocks()
		clocks[g.actor] = clocks[g.actor].Run(now.Sub(g.since))
		next.setClocks(clocks)
	}
	return next
}

// restartClock runs the actor's clock from the record's value, or stops it if it should not run.
func (g *game) restartClock() {
	if g.flagTimer != nil {
		g.flagTimer.Stop()
	}
	g.flagTimer = nil
	g.since = time.Time{}
	if !g.ticking() || g.absent != [2]bool{} || g.removed || g.all.stopped.Load() {
		return
	}
	g.since = g.now()
	g.flagTimer = time.AfterFunc(g.untilFlag(), g.onFlagTimer)
}

// onFlagTimer takes the game's lock itself. The timer counts stalls too, so it can be early.
func (g *game) onFlagTimer() {
	defer crash.Guard()
	g.mu.Lock()
	defer g.mu.Unlock()
	now := g.now()
	charged := g.charged(now)
	left := charged.untilFlag()
	if g.clockRuns() && left > 0 {
		g.flagTimer.Reset(left)
		return
	}
	if err := g.endIfFlagged(now); err != nil {
		g.all.config.Log.Error("cannot end a game on time", "error", err)
	}
}

// endIfFlagged ends the game if the actor's time has run out. It comes before anything that could beat the flag.
func (g *game) endIfFlagged(now time.Time) error {
	next := g.charged(now)
	if !g.clockRuns() || next.untilFlag() > 0 {
		return nil
	}
	position, err := g.current()
	if err != nil {
		return err
	}
	next.end(position.Flag(g.actor))
	return g.save(next)
}

// arrive notes that a player has been heard from. After an outage, the clocks wait for both.
func (g *game) arrive(side rules.Color) {
	if !g.absent[side] {
		return
	}
	g.absent[side] = false
	g.restartClock()
	if g.clockRuns() {
		g.publish()
	}
}

func milliseconds(times [2]time.Duration) online.Pair[int64] {
	return online.Pair[int64]{White: times[rules.White].Milliseconds(), Black: times[rules.Black].Milliseconds()}
}
