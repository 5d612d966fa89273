package audio

import (
	"math"
	"sync"
)

// maxEffects bounds the effects that wait or sound at once, and so the work in one block.
const maxEffects = 24

// requests holds what the game has asked of the mixers. Its lock is never
// held while sound is made or a device is called, so the game never waits.
type requests struct {
	mu      sync.Mutex
	gains   gains
	mood    Mood
	pending []Effect
	working map[route]bool // its mixer has taken a request and has not yet fallen silent
}

type gains struct{ music, effects float64 }

func newRequests() *requests { return &requests{working: map[route]bool{}} }

// setVolume squares the volumes, so that equal steps sound about equal.
func (q *requests) setVolume(music, effects float64) {
	music = clamp(music, 0)
	effects = clamp(effects, 0)
	q.mu.Lock()
	defer q.mu.Unlock()
	q.gains = gains{music * music, effects * effects}
}

// setMood reports whether the music has to start or stop.
func (q *requests) setMood(m Mood) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	was := q.mood
	q.mood = m
	return m.Paused != was.Paused
}

func (q *requests) post(e Effect) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.gains.effects > 0 && len(q.pending) < maxEffects {
		q.pending = append(q.pending, e)
	}
}

// take hands a route's requests to its mixer, which says whether it is still making sound.
func (q *requests) take(r route, sounding bool) (g gains, mood Mood, effects []Effect) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if r.music {
		g.music = q.gains.music
	}
	if r.effects {
		g.effects = q.gains.effects
		effects = q.pending
		q.pending = nil
	}
	q.working[r] = sounding || q.wantsMusic(r) || len(effects) > 0
	return g, q.mood, effects
}

// busy reports whether a route has anything to play.
func (q *requests) busy(r route) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.working[r] || q.wantsMusic(r) || r.effects && len(q.pending) > 0
}

func (q *requests) wantsMusic(r route) bool { return r.music && q.gains.music > 0 && !q.mood.Paused }

// clamp keeps x between lo and 1. NaN counts as 0, since one in a reverb would spoil all later sound.
func clamp(x, lo float64) float64 {
	if math.IsNaN(x) {
		return 0
	}
	return max(lo, min(1, x))
}
