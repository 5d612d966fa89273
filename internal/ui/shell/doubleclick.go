package shell

import (
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
)

// The second click of a double click comes within this time and distance of the first.
const (
	doubleClickTime  = 400 * time.Millisecond
	doubleClickReach = 4
)

// doubleClick drops the second half of a double click whose first half changed the screen. It would
// close the dialog just opened, or press whatever has come to lie under the pointer.
type doubleClick struct {
	at       draw.Point
	until    time.Time
	dropping bool // a press has been dropped, and its release is still to come
}

// expect is told of a click that has changed the screen.
func (d *doubleClick) expect(at draw.Point, now time.Time) {
	*d = doubleClick{at: at, until: now.Add(doubleClickTime)}
}

// drops reports whether an event belongs to the second click.
func (d *doubleClick) drops(e event.Event, now time.Time) bool {
	switch e.Kind {
	case event.Press:
		d.dropping = now.Before(d.until) && e.At.Sub(d.at).Len() <= doubleClickReach
		d.until = time.Time{}
		return d.dropping
	case event.Drag:
		return d.dropping
	case event.Tap, event.DragEnd, event.Cancel:
		dropped := d.dropping
		d.dropping = false
		return dropped
	case event.KeyDown:
		d.until = time.Time{}
	}
	return false
}
