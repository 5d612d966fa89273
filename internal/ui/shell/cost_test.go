package shell

import (
	"testing"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/store"
)

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	for name, moves := range map[string]string{"at the start": "", "in play": "e4 d5 exd5 Qxd5 Nc3 Qe5 Be2 c6 Nf3"} {
		r := hotseat(t, "", func(s *store.Settings) { s.Clock = "10+0" })
		r.book()
		r.play(moves)
		corner := draw.Point{2, 2}
		r.send(event.Event{Kind: event.Press, At: corner})
		if n := testing.AllocsPerRun(200, func() {
			r.u.Handle(event.Event{Kind: event.Drag, At: corner, Delta: draw.Point{1, 0}})
			r.u.Update(r.now)
			r.u.Frame()
			r.u.Summary()
			r.u.Music()
			r.u.Due()
		}); n > 0 {
			t.Errorf("%s: %v allocations a frame", name, n)
		}
	}
}
