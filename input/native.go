package input

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"grandmastergrid/input/internal/touch"
	"grandmastergrid/internal/event"
)

// native brings in the fingers that GLFW knows nothing of. Each system has its own listenNative.
type native struct {
	queue touch.Queue
	stop  func() // nil unless the system is reporting
}

// attachNative does nothing where the system cannot report fingers: one then arrives as the mouse.
func (s *Source) attachNative(w *glfw.Window) {
	s.native.stop = listenNative(w, func(e touch.Event) {
		if s.native.queue.Post(e) {
			glfw.PostEmptyEvent()
		}
	})
}

func (s *Source) detachNative() {
	if s.native.stop != nil {
		s.native.stop()
		s.native.stop = nil
	}
}

// pollNative is the only way from the system to the recogniser, which thus stays on the main thread.
func (s *Source) pollNative() {
	for _, e := range s.native.queue.Take() {
		at := e.At.Mul(1 / s.scale)
		i := s.find(e.ID)
		switch {
		case e.Kind == touch.Pinch:
			s.add(event.Event{Kind: event.Pinch, At: at, Factor: e.Factor})
		case e.Kind == touch.Down:
			s.down(e.ID, at, false, e.When)
		case i < 0: // its gesture has been called off
		case e.Kind == touch.Cancel:
			s.cancel()
			s.add(event.Event{Kind: event.Leave})
		default:
			// A resting finger goes on reporting its pressure.
			if at != s.pointers[i].at {
				s.move(e.ID, at, e.When)
			}
			if e.Kind == touch.Up {
				s.lift(e)
			}
		}
	}
}

// lift leaves nothing hovered where the last finger was.
func (s *Source) lift(e touch.Event) {
	s.up(e.ID, e.When)
	if len(s.pointers) == 0 {
		s.add(event.Event{Kind: event.Leave})
	}
}
