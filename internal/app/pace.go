package app

import "time"

// pace is the time between two refreshes of a monitor.
type pace time.Duration

// paceOf takes a rate in hertz. A virtual display reports none, or nonsense.
func paceOf(rate int) pace {
	if rate < 20 {
		rate = 60
	}
	return pace(time.Second / time.Duration(rate))
}

// interval is the least time between frames. Running a little ahead leaves the exact pace to
// vertical sync, where there is one.
func (p pace) interval() time.Duration { return time.Duration(p) * 19 / 20 }

// slowFrame is the time from which a frame counts as slow. It includes the wait for vertical sync,
// so on a slow monitor it must be well over one refresh. A fast monitor is no reason for a worse picture.
func (p pace) slowFrame() time.Duration { return max(time.Duration(p)*7/5, 24*time.Millisecond) }
