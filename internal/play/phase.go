package play

import (
	"time"

	"grandmastergrid/rules"
)

// Phase is the one state that the table is in.
type Phase string

// The phases.
const (
	Menu      Phase = "menu"      // a new game is being chosen
	Player    Phase = "player"    // a person is to move
	Promotion Phase = "promotion" // that person has moved, and is choosing how: the piece to promote to, say
	Animating Phase = "animating" // a move is made, and is being shown
	Thinking  Phase = "thinking"
	Paused    Phase = "paused"
	Over      Phase = "over"
)

// Phase returns the table's state.
func (t *Table) Phase() Phase { return t.phase }

// Hold stops the clocks and the computer, in the phase Menu or Paused.
func (t *Table) Hold(phase Phase, now time.Time) {
	t.watchClock(now)
	if t.phase == Over && phase == Paused {
		return
	}
	if t.ClockRuns() {
		t.Save()
	}
	t.halt(now)
	t.phase = phase
}

// Resume ends a Hold.
func (t *Table) Resume(now time.Time) {
	if t.held() {
		t.advance(now)
	}
}

func (t *Table) held() bool { return t.phase == Menu || t.phase == Paused }

// halt is how every phase is left.
func (t *Table) halt(now time.Time) {
	t.stopClock(now)
	t.reply.Stop()
	t.promoting = rules.Move{}
}

// advance enters the phase that the game itself calls for.
func (t *Table) advance(now time.Time) {
	t.halt(now)
	g := t.game
	if g.Mode == Replay || g.Outcome().Over() {
		t.phase, t.premove = Over, rules.Move{}
		t.offer.Stop()
		if !t.told {
			t.told = true
			t.emit(Ended)
		}
		return
	}
	if g.ticking() && !g.Remote() {
		t.since = now
	}
	if g.Person(g.Position().Actor()) && t.seated() {
		t.phase = Player
		t.playPremove(now)
	} else if t.phase = Thinking; g.Mode == Computer {
		t.think(now)
	}
}
