package input

import (
	"slices"
	"testing"

	"grandmastergrid/input/internal/touch"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
)

func kindsOf(events []event.Event) (kinds []event.Kind) {
	for _, e := range events {
		kinds = append(kinds, e.Kind)
	}
	return kinds
}

func TestFingersBecomeGestures(t *testing.T) {
	finger := func(kind touch.Kind, id int, x float32) touch.Event {
		return touch.Event{Kind: kind, ID: id, At: draw.Point{x, 0}}
	}
	for name, c := range map[string]struct {
		fingers []touch.Event
		want    []event.Kind
	}{
		"tap": {
			[]touch.Event{finger(touch.Down, 0, 10), finger(touch.Move, 0, 20), finger(touch.Up, 0, 20)},
			[]event.Kind{event.Press, event.Tap, event.Leave},
		},
		"a drag ends where the finger lifts": {
			[]touch.Event{finger(touch.Down, 0, 10), finger(touch.Move, 0, 50), finger(touch.Move, 0, 50), finger(touch.Up, 0, 90)},
			[]event.Kind{event.Press, event.Drag, event.Drag, event.DragEnd, event.Leave},
		},
		"pinch": {
			[]touch.Event{finger(touch.Down, 0, 10), finger(touch.Down, 1, 50), finger(touch.Move, 1, 90), finger(touch.Up, 0, 10), finger(touch.Up, 1, 90)},
			[]event.Kind{event.Press, event.Cancel, event.Pinch, event.Leave},
		},
		"a cancelled finger neither hovers nor taps": {
			[]touch.Event{finger(touch.Down, 0, 10), finger(touch.Cancel, 0, 0), finger(touch.Move, 0, 12), finger(touch.Up, 0, 12)},
			[]event.Kind{event.Press, event.Cancel, event.Leave},
		},
	} {
		s := &Source{scale: 2}
		for _, e := range c.fingers {
			s.native.queue.Post(e)
		}
		if got := s.Drain(); !slices.Equal(kindsOf(got), c.want) || got[0].At != (draw.Point{5, 0}) {
			t.Errorf("%s: got %v, want kinds %v from (5, 0)", name, got, c.want)
		}
	}
}

func TestAnIdleDrainAllocatesNothing(t *testing.T) {
	s := &Source{scale: 1}
	if n := testing.AllocsPerRun(100, func() { s.Drain() }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
