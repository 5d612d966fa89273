package input

import (
	"slices"
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
)

const (
	slop        = 7                      // how far a tap may wander
	flickWindow = 100 * time.Millisecond // how much of a drag's end sets its speed
	leastFlick  = 20 * time.Millisecond  // any less is a jump, which has no speed
)

type sample struct {
	at   draw.Point
	when time.Time
}

type pointer struct {
	id        int
	from, at  draw.Point
	secondary bool
}

// recognizer turns any number of pointers into taps, drags and pinches.
type recognizer struct {
	events   []event.Event
	pointers []pointer
	state    gesture
	trail    []sample
}

type gesture uint8

const (
	pressing gesture = iota
	dragging
	pinching // lasts until every pointer has lifted, so the last finger cannot tap
)

func (r *recognizer) emit(kind event.Kind, p pointer, e event.Event) {
	e.Kind = kind
	e.At = p.at
	e.From = p.from
	e.Secondary = p.secondary
	r.events = append(r.events, e)
}

func (r *recognizer) find(id int) int {
	return slices.IndexFunc(r.pointers, func(p pointer) bool { return p.id == id })
}

func (r *recognizer) down(id int, at draw.Point, secondary bool, now time.Time) {
	if r.find(id) >= 0 {
		return
	}
	r.pointers = append(r.pointers, pointer{id, at, at, secondary})
	switch {
	case len(r.pointers) == 1:
		r.state = pressing
		r.trail = append(r.trail[:0], sample{at, now})
		r.emit(event.Press, r.pointers[0], event.Event{})
	case r.state != pinching:
		r.state = pinching
		r.emit(event.Cancel, r.pointers[0], event.Event{})
	}
}

func (r *recognizer) move(id int, at draw.Point, now time.Time) {
	i := r.find(id)
	if i < 0 {
		r.emit(event.Hover, pointer{at: at}, event.Event{})
		return
	}
	p := &r.pointers[i]
	last := p.at
	p.at = at
	if r.state == pinching {
		r.pinch(i, last)
		return
	}
	r.trail = append(r.recent(now), sample{at, now})
	if r.state == pressing && at.Sub(p.from).Len() > slop {
		r.state = dragging
		last = p.from
	}
	if r.state == dragging {
		r.emit(event.Drag, *p, event.Event{Delta: at.Sub(last)})
	}
}

// pinch follows the first two pointers.
func (r *recognizer) pinch(moved int, last draw.Point) {
	if moved > 1 || len(r.pointers) < 2 {
		return
	}
	at := r.pointers[moved].at
	other := r.pointers[1-moved].at
	if before, after := last.Sub(other).Len(), at.Sub(other).Len(); min(before, after) > 1 {
		r.emit(event.Pinch, pointer{at: at.Add(other).Mul(.5)}, event.Event{Factor: after / before})
	}
}

func (r *recognizer) up(id int, now time.Time) {
	i := r.find(id)
	if i < 0 {
		return
	}
	switch r.state {
	case pressing:
		r.emit(event.Tap, r.pointers[i], event.Event{})
	case dragging:
		r.emit(event.DragEnd, r.pointers[i], event.Event{Velocity: r.velocity(now)})
	}
	r.pointers = slices.Delete(r.pointers, i, i+1)
}

// cancel abandons the gesture, as when the window loses the pointer to another.
func (r *recognizer) cancel() {
	if len(r.pointers) > 0 && r.state != pinching {
		r.emit(event.Cancel, r.pointers[0], event.Event{})
	}
	r.pointers = r.pointers[:0]
}

func (r *recognizer) recent(now time.Time) []sample {
	r.trail = slices.DeleteFunc(r.trail, func(s sample) bool { return now.Sub(s.when) > flickWindow })
	return r.trail
}

func (r *recognizer) velocity(now time.Time) draw.Point {
	trail := r.recent(now)
	if len(trail) < 2 || trail[len(trail)-1].when.Sub(trail[0].when) < leastFlick {
		return draw.Point{}
	}
	return trail[len(trail)-1].at.Sub(trail[0].at).Mul(1 / float32(now.Sub(trail[0].when).Seconds()))
}
