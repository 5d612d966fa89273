package rival

import (
	"time"

	"grandmastergrid/internal/engine/board"
)

// The bounds of a rival's pause, which includes its search.
const (
	shortestPause = 250 * time.Millisecond
	longestPause  = 2500 * time.Millisecond
)

// Pause returns how long the rival seems to think about a choice whose difficulty is from 0 to 1.
// The seed and the ply vary it by up to a fifth. With a clock it takes at most a hundredth of what
// is left, so pausing can never use the clock up; left is 0 if there is none.
func (r *Rival) Pause(difficulty float64, left time.Duration, seed uint64, ply int) time.Duration {
	variation := 0.8 + 0.4*float64(board.Mix(board.Mix(seed)+uint64(ply))%1000)/1000
	share := min(r.tempo*difficulty*difficulty*variation, 1)
	pause := shortestPause + time.Duration(share*float64(longestPause-shortestPause))
	if left > 0 {
		return min(pause, left/100)
	}
	return pause
}
