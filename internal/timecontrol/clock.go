package timecontrol

import (
	"time"

	"grandmastergrid/rules"
)

// Clock is one side's clock at a moment.
type Clock struct {
	Left  time.Duration
	Delay time.Duration // what remains of this turn's
	Moves int           // made so far; a turn of League counts from its first action
}

// UntilFlag returns how long the clock can still run.
func (c Clock) UntilFlag() time.Duration { return c.Delay + c.Left }

// Run returns the clock once it has run for a time. The delay is spent first.
func (c Clock) Run(elapsed time.Duration) Clock {
	elapsed = max(elapsed, 0)
	waited := min(elapsed, c.Delay)
	c.Delay -= waited
	c.Left = max(c.Left-(elapsed-waited), 0)
	return c
}

// Clocks is White's clock and Black's.
type Clocks [2]Clock

// Left returns the time that each clock shows.
func (c Clocks) Left() [2]time.Duration { return [2]time.Duration{c[0].Left, c[1].Left} }

// Start returns the clocks before the first move.
func (c Control) Start() Clocks {
	var clocks Clocks
	for side, schedule := range c {
		clocks[side] = Clock{Left: schedule[0].Time, Delay: schedule[0].Delay}
	}
	return clocks
}

// Action is what the clocks need to know of one. A move of chess both opens and ends a turn.
type Action struct {
	By        rules.Color
	OpensTurn bool
	EndsTurn  bool
}

// Press returns the clocks after an action, given them as they stood when it was made.
//
// A turn's first action earns whatever the turn earns. Each side's first turn is not timed, so it counts
// as a move but earns no increment. The end of a turn renews both delays.
func (c Control) Press(clocks Clocks, a Action) Clocks {
	if a.OpensTurn {
		clock := &clocks[a.By]
		if clock.Moves > 0 {
			period, _ := c[a.By].After(clock.Moves)
			clock.Left += period.Increment
		}
		clock.Moves++
		clock.Left += c[a.By].AddedAt(clock.Moves)
	}
	if a.EndsTurn {
		for side := range clocks {
			period, _ := c[side].After(clocks[side].Moves)
			clocks[side].Delay = period.Delay
		}
	}
	return clocks
}

// Most returns a time that no clock can pass, with its delay, in a game of so many actions.
func (c Control) Most(actions int) time.Duration {
	var most time.Duration
	for _, schedule := range c {
		var total time.Duration
		for _, p := range schedule {
			total += p.Time + p.Delay + p.Increment*time.Duration(actions)
			if p.Moves > 0 {
				total += p.Time * time.Duration(actions/p.Moves)
			}
		}
		most = max(most, total)
	}
	return most
}
