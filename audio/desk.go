package audio

import (
	"math"
	"sync"
)

// maxEffects bounds the effects that wait or sound at once, and so the work in one block.
const maxEffects = 24

// A desk is where the game leaves requests for the mixer. Its lock is never
// held while sound is made or a device is called, so the game never waits.
type desk struct {
	mu      sync.Mutex
	gains   gains
	pending []Effect
	working bool // the mixer has taken a request and has not yet fallen silent
}

type gains struct{ music, effects float64 }

// setVolume squares the volumes, so that equal steps sound about equal.
func (d *desk) setVolume(music, effects float64) {
	music, effects = clamp(music, 0), clamp(effects, 0)
	d.mu.Lock()
	defer d.mu.Unlock()
	d.gains = gains{music * music, effects * effects}
}

func (d *desk) post(e Effect) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.gains.effects > 0 && len(d.pending) < maxEffects {
		d.pending = append(d.pending, e)
	}
}

// take hands the requests to a mixer, which says whether it is still making sound.
func (d *desk) take(sounding bool) (gains, []Effect) {
	d.mu.Lock()
	defer d.mu.Unlock()
	effects := d.pending
	d.pending = nil
	d.working = sounding || d.gains.music > 0 || len(effects) > 0
	return d.gains, effects
}

// busy reports whether there is anything to play.
func (d *desk) busy() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.working || d.gains.music > 0 || len(d.pending) > 0
}

// clamp keeps x between lo and 1. NaN counts as 0, since one in a reverb would spoil all later sound.
func clamp(x, lo float64) float64 {
	if math.IsNaN(x) {
		return 0
	}
	return max(lo, min(1, x))
}
