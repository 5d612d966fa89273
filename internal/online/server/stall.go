package server

import (
	"sync"
	"time"

	"grandmastergrid/internal/online"
)

const (
	// The server looks at the time once in each pulse, so a gap of shortestStall between two looks
	// means that it was not running.
	pulse         = 100 * time.Millisecond
	shortestStall = 500 * time.Millisecond
	// After a stall this long, a player's game may have given its stream up for dead.
	shortestOutage = 2 * online.Heartbeat
)

// runTime is the time by which the players' clocks go. It stands still while the server does, as
// when its process is stopped or its machine sleeps.
type runTime struct {
	mu       sync.Mutex
	lastLook time.Time
	skipped  time.Duration // by all the stalls so far
	stall    time.Duration // the longest that takeStall has yet to report
}

// now notices a stall itself, so that nothing which runs first after one can charge a player for it.
func (t *runTime) now() time.Time {
	t.mu.Lock()
	defer t.mu.Unlock()
	now := time.Now()
	gap := now.Sub(t.lastLook)
	if gap >= shortestStall {
		t.skipped += gap
	}
	// On some systems, only the wall clock goes on while the machine sleeps.
	wallGap := now.Round(0).Sub(t.lastLook.Round(0))
	t.stall = max(t.stall, gap, wallGap)
	t.lastLook = now
	return now.Add(-t.skipped)
}

// takeStall returns the longest gap between two looks since it was last called.
func (t *runTime) takeStall() time.Duration {
	t.now()
	t.mu.Lock()
	defer t.mu.Unlock()
	stall := t.stall
	t.stall = 0
	return stall
}

// watchForStalls keeps the pulse, and puts the games right after each stall.
func (s *Server) watchForStalls() {
	ticker := time.NewTicker(pulse)
	defer ticker.Stop()
	for {
		select {
		case <-s.closing:
			return
		case <-ticker.C:
		}
		stall := s.games.runTime.takeStall()
		if stall < shortestStall {
			continue
		}
		for _, g := range s.games.list() {
			g.mu.Lock()
			g.recoverFrom(stall)
			g.mu.Unlock()
		}
	}
}

// recoverFrom tells the players their true clocks, which their own screens ran down during a stall.
// After a long one the clocks wait for both players, whose streams end so that they come back at once.
func (g *game) recoverFrom(stall time.Duration) {
	if !g.clockRuns() {
		return
	}
	if stall < shortestOutage {
		g.publish()
		return
	}
	g.record = g.charged(g.now())
	g.absent = [2]bool{true, true}
	g.restartClock()
	g.publish()
	g.streams = nil
}
