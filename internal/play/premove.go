package play

import (
	"time"

	"grandmastergrid/rules"
)

// Waiting reports whether the person is waiting on the other seat, and so could premove.
func (t *Table) Waiting() bool {
	g := t.game
	return g.Alone() && t.seated() && t.Live() && (t.phase == Thinking || t.phase == Animating) && !g.Outcome().Over()
}

// Premove returns the move that will be tried when the person's turn comes, or the zero Move.
func (t *Table) Premove() rules.Move { return t.premove }

// SetPremove sets that move; the zero Move calls it off.
func (t *Table) SetPremove(m rules.Move) {
	if t.premove = (rules.Move{}); t.Waiting() {
		t.premove = m
	}
}

func (t *Table) playPremove(now time.Time) {
	m := t.premove
	if t.premove = (rules.Move{}); m.From == m.To {
		return
	}
	if m.Promotion == rules.NoKind && Promotes(t.game.Position(), m) {
		m.Promotion = rules.Queen
	}
	t.Move(m, now)
}
