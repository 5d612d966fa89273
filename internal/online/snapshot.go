package online

import (
	"time"

	"grandmastergrid/internal/timecontrol"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Status is how a Link stands.
type Status uint8

// The statuses.
const (
	Connecting   Status = iota // no state has arrived yet
	Waiting                    // nobody has taken the other seat
	Connected                  // both players are there
	FriendAway                 // the friend has joined, but is not connected now
	Reconnecting               // the server is out of reach, and the link keeps trying
	Gone                       // the game or the seat no longer exists; the link has stopped
)

// String returns the name in lower case with hyphens.
func (s Status) String() string {
	return [...]string{"connecting", "waiting", "connected", "friend-away", "reconnecting", "gone"}[s]
}

// Snapshot is what a Link knows at one moment.
type Snapshot struct {
	Status Status
	// Trouble says why the status is Gone or Reconnecting, or still Connecting.
	Trouble string
	// State is the last good one, or nil before the first. It never changes, so a new pointer means
	// news. Its actions are legal, its result fits them, and its terms are those of the one before.
	// Its actions extend the last state's too, but for a takeback or a server restored from a backup.
	State *State
	// Arrived is the local time at which State came.
	Arrived time.Time
	// Pending counts the requests not yet answered. A request's effect is in State by the time that
	// it leaves this count, so with none pending State has all that the server accepted.
	Pending int
	// Retrying is true while the first of them has failed and is being sent again.
	Retrying bool
}

// Clock returns a side's time and delay, without its moves. Only the server ends a game when they run out.
func (s Snapshot) Clock(side rules.Color, now time.Time) timecontrol.Clock {
	if s.State == nil {
		return timecontrol.Clock{}
	}
	clock := timecontrol.Clock{
		Left:  time.Duration(s.State.Clocks.Of(side)) * time.Millisecond,
		Delay: time.Duration(s.State.Delays.Of(side)) * time.Millisecond,
	}
	if s.State.Running == ColorOf(side) {
		return clock.Run(now.Sub(s.Arrived))
	}
	return clock
}

// Notice is something to tell the player once.
type Notice struct {
	Text string
	// Refused is the action that the server turned down, if that is the news.
	Refused variant.Action
}
