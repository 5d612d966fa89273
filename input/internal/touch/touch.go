// Package touch decodes what each window system says of fingers into one kind
// of event. It calls no system, so every decoder is tested everywhere.
package touch

import (
	"math"
	"sync"
	"time"

	"grandmastergrid/internal/draw"
)

// Kind is what the fingers did.
type Kind uint8

// A finger on a screen goes Down, may Move, and ends with Up or Cancel. A touchpad reports only a Pinch.
const (
	Down Kind = iota
	Move
	Up
	Cancel // the system took the finger for itself, or found it to be a palm
	Pinch
)

// An Event is one report.
type Event struct {
	Kind   Kind
	ID     int        // of the finger; never negative
	At     draw.Point // in window coordinates
	Factor float32    // Pinch: the growth since the last one; always positive
	When   time.Time  // set by the Queue
}

// Magnify decodes a macOS magnify event, whose y counts up from the bottom of a view of the given height.
func Magnify(magnification, x, y, height float64) (Event, bool) {
	// For small steps this is 1 + magnification, but a pinch out and back cancels exactly.
	return pinch(draw.Point{float32(x), float32(height - y)}, math.Exp(magnification))
}

// pinch refuses a factor that would change nothing, or that no hand could make in one step.
func pinch(at draw.Point, factor float64) (Event, bool) {
	const most = 10
	return Event{Kind: Pinch, At: at, Factor: float32(factor)}, factor != 1 && factor > 1.0/most && factor < most
}

// A Queue carries events from any goroutine to the one that takes them.
type Queue struct {
	mu             sync.Mutex
	waiting, taken []Event
}

// Post adds an event, and reports whether it is the first since Take, so that the taker needs waking.
func (q *Queue) Post(e Event) (first bool) {
	e.When = time.Now()
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting = append(q.waiting, e)
	return len(q.waiting) == 1
}

// Take returns the events since the last call. The slice is good until the next.
func (q *Queue) Take() []Event {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.taken, q.waiting = q.waiting, q.taken[:0]
	return q.taken
}
