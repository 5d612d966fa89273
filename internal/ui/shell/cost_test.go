package shell

import (
	"testing"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/store"
)

// wantNoAllocations fails unless a hundred frames in a row come to allocate nothing. Go counts the
// allocations of every goroutine, so a review or a save must first have the time to end. The game's
// time stands still meanwhile, and a frame that allocates goes on doing so.
func wantNoAllocations(r *rig, frame func()) {
	r.Helper()
	r.await("frames that allocate nothing", 0, func() bool { return testing.AllocsPerRun(100, frame) == 0 })
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	for name, moves := range map[string]string{"at the start": "", "in play": "e4 d5 exd5 Qxd5 Nc3 Qe5 Be2 c6 Nf3"} {
		t.Run(name, func(t *testing.T) {
			r := hotseat(t, "", func(s *store.Settings) { s.Clock = "10+0" })
			r.book()
			r.play(moves)
			corner := draw.Point{2, 2}
			r.send(event.Event{Kind: event.Press, At: corner})
			wantNoAllocations(r, func() {
				r.u.Handle(event.Event{Kind: event.Drag, At: corner, Delta: draw.Point{1, 0}})
				frame(r)
				r.u.Due()
			})
		})
	}
}
