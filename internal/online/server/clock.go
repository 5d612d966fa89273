package server

import (
	"time"

	"grandmastergrid/internal/platform/crash"
	"grandmastergrid/rules"
)

// charged returns a copy of the record with the running clock brought up to now.
func (g *game) charged(now time.Time) record {
	next := g.record
	if !g.since.IsZero() {
		next.left[g.actor] = max(0, next.left[g.actor]-max(0, now.Sub(g.since)))
	}
	return next
}

// wind runs the actor's clock from the record's value, or stops it if it should not run.
func (g *game) wind() {
	if g.alarm != nil {
		g.alarm.Stop()
	}
	g.since, g.alarm = time.Time{}, nil
	if !g.ticking() || g.absent != [2]bool{} || g.removed || g.all.stopped.Load() {
		return
	}
	g.since = time.Now()
	g.alarm = time.AfterFunc(g.left[g.actor], func() {
		defer crash.Guard()
		g.mu.Lock()
		defer g.mu.Unlock()
		if err := g.watchFlag(time.Now()); err != nil {
			g.all.config.Log.Error("cannot end a game on time", "error", err)
		}
	})
}

// watchFlag ends the game if the actor's time has run out. It comes before anything that could beat the flag.
func (g *game) watchFlag(now time.Time) error {
	next := g.charged(now)
	if g.since.IsZero() || next.left[g.actor] > 0 {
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
	if g.wind(); !g.since.IsZero() {
		g.publish()
	}
}
