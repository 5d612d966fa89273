package play

import (
	"time"

	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Waiting reports whether the person is waiting on the other seat, and so could premove.
func (t *Table) Waiting() bool {
	g := t.game
	between := t.phase == Thinking || t.phase == Animating
	return between && g.Alone() && t.seated() && g.Live() && !g.Outcome().Over()
}

// Premove returns the move that will be tried when the person's turn comes, or the zero Move.
func (t *Table) Premove() rules.Move { return t.premove }

// SetPremove sets that move; the zero Move calls it off.
func (t *Table) SetPremove(m rules.Move) {
	t.premove = rules.Move{}
	if t.Waiting() {
		t.premove = m
	}
}

// playPremove plays the premove if it is legal now. A pawn becomes a queen unless another piece was named.
func (t *Table) playPremove(now time.Time) {
	m := t.premove
	t.premove = rules.Move{}
	if m.From == m.To {
		return
	}
	actions := t.game.Position().Actions()
	if m.Promotion == rules.NoKind && variant.Promotes(actions, m) {
		m.Promotion = rules.Queen
	}
	if ways := variant.Ways(actions, m); len(ways) == 1 {
		t.Act(ways[0], now)
	}
}
