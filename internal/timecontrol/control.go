// Package timecontrol says how much time each side has, and does the arithmetic of the clocks for the
// table and the server alike. It reads no clock: the time that has passed is handed in.
package timecontrol

import (
	"slices"
	"time"

	"grandmastergrid/rules"
)

// Period is one stage of a side's time. A move of League is a whole turn.
type Period struct {
	Moves     int           // to be made in it, or 0 for the rest of the game
	Time      time.Duration // added to what is left when it begins
	Increment time.Duration // added for each move
	Delay     time.Duration // passes in each move before the clock runs down, and is never saved up
}

// Schedule is one side's periods in order, and then zero ones. If the last has Moves, it repeats.
type Schedule [3]Period

// Control is the schedule of each side, White's first. The zero value is a game without a clock.
type Control [2]Schedule

// Even returns the control that gives both sides the same periods.
func Even(periods ...Period) Control {
	var s Schedule
	copy(s[:], periods)
	return Control{s, s}
}

// Timed reports whether there is a clock.
func (c Control) Timed() bool { return c != Control{} }

// Odds reports whether the sides have different times.
func (c Control) Odds() bool { return c[0] != c[1] }

// Swapped returns the control with the sides exchanged.
func (c Control) Swapped() Control { return Control{c[1], c[0]} }

// For seats a control that was chosen with one person's time first, given that person's side.
func (c Control) For(side rules.Color) Control {
	if side == rules.Black {
		return c.Swapped()
	}
	return c
}

// Plain reports whether the first release has the control: none, or one time and increment for both.
func (c Control) Plain() bool {
	first := c[0][0]
	return c == Even(Period{Time: first.Time, Increment: first.Increment})
}

// HasDelay reports whether either side has a delay in any period.
func (c Control) HasDelay() bool {
	delayed := func(p Period) bool { return p.Delay > 0 }
	return slices.ContainsFunc(c[0][:], delayed) || slices.ContainsFunc(c[1][:], delayed)
}

// Periods returns the periods that are in use.
func (s Schedule) Periods() []Period {
	return slices.DeleteFunc(s[:], func(p Period) bool { return p.Time == 0 })
}

// After returns the period that a side is in once it has made so many moves, and how many more it must
// make before time is added. That is 0 if none ever will be.
func (s Schedule) After(moves int) (period Period, toGo int) {
	for i, p := range s {
		switch {
		case p.Moves == 0:
			return p, 0
		case moves < p.Moves || i == len(s)-1 || s[i+1].Time == 0:
			return p, p.Moves - moves%p.Moves
		}
		moves -= p.Moves
	}
	panic("the last period always answers")
}

// AddedAt returns the time that a side gains for reaching a time control with its nth move, or 0.
func (s Schedule) AddedAt(n int) time.Duration {
	if n < 1 {
		return 0
	}
	if _, toGo := s.After(n - 1); toGo != 1 {
		return 0
	}
	next, _ := s.After(n)
	return next.Time
}

// valid reports whether every period but the last ends after a number of moves.
func (s Schedule) valid() bool {
	for i, p := range s[1:] {
		if p.Time > 0 && s[i].Moves == 0 {
			return false
		}
	}
	return true
}
