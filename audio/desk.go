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
	mood    Mood
	pending []Effect
	working map[route]bool // its mixer has taken a request and has not yet fallen silent
}

type gains struct{ music, effects float64 }

func newDesk() *desk { return &desk{working: map[route]bool{}} }

// setVolume squares the volumes, so that equal steps sound about equal.
func (d *desk) setVolume(music, effects float64) {
	music, effects = clamp(music, 0), clamp(effects, 0)
	d.mu.Lock()
	defer d.mu.Unlock()
	d.gains = gains{music * music, effects * effects}
}

// setMood reports whether the music has to start or stop.
func (d *desk) setMood(m Mood) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	was := d.mood
	d.mood = m
	return m.Paused != was.Paused
}

func (d *desk) post(e Effect) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.gains.effects > 0 && len(d.pending) < maxEffects {
		d.pending = append(d.pending, e)
	}
}

// take hands a route's requests to its mixer, which says whether it is still making sound.
func (d *desk) take(r route, sounding bool) (g gains, mood Mood, effects []Effect) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if r.music {
		g.music = d.gains.music
	}
	if r.effects {
		g.effects, effects, d.pending = d.gains.effects, d.pending, nil
	}
	d.working[r] = sounding || d.wantsMusic(r) || len(effects) > 0
	return g, d.mood, effects
}

// busy reports whether a route has anything to play.
func (d *desk) busy(r route) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.working[r] || d.wantsMusic(r) || r.effects && len(d.pending) > 0
}

func (d *desk) wantsMusic(r route) bool { return r.music && d.gains.music > 0 && !d.mood.Paused }

// clamp keeps x between lo and 1. NaN counts as 0, since one in a reverb would spoil all later sound.
func clamp(x, lo float64) float64 {
	if math.IsNaN(x) {
		return 0
	}
	return max(lo, min(1, x))
}
