package play

import (
	"slices"
	"time"

	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Move makes a person's move, and reports whether it was accepted. One that can be made in several
// ways enters the phase Promotion, where only those ways are accepted.
func (t *Table) Move(m rules.Move, now time.Time) bool {
	t.watchClock(now)
	switch ways := waysTo(t.game.Position(), m); {
	case len(ways) == 0 || !t.accepts(m):
		return false
	case len(ways) == 1:
		return t.take(ways[0], now)
	}
	t.phase, t.promoting = Promotion, m
	return true
}

// Act takes any action for a person, and reports whether it was accepted.
func (t *Table) Act(a variant.Action, now time.Time) bool {
	t.watchClock(now)
	return t.accepts(a.Move()) && t.take(a, now)
}

func (t *Table) accepts(m rules.Move) bool {
	choosing := t.phase == Promotion && m.From == t.promoting.From && m.To == t.promoting.To
	return (t.phase == Player || choosing) && t.Live()
}

// waysTo returns the actions that make a move. One that names no piece stands for every promotion.
func waysTo(p variant.Position, m rules.Move) []variant.Action {
	return slices.DeleteFunc(p.Actions(), func(a variant.Action) bool {
		way := a.Move()
		if m.Promotion == rules.NoKind {
			way.Promotion = rules.NoKind
		}
		return way != m || m.From == m.To
	})
}

// Promotes reports whether a move between those squares is a legal promotion.
func Promotes(p variant.Position, m rules.Move) bool {
	m.Promotion = rules.Queen
	return len(waysTo(p, m)) > 0
}

// Promoting returns the move whose way is being chosen.
func (t *Table) Promoting() rules.Move { return t.promoting }

// CancelPromotion takes that move back.
func (t *Table) CancelPromotion() {
	if t.phase == Promotion {
		t.phase, t.promoting = Player, rules.Move{}
	}
}

// commit is the only way that an action enters the game, whoever offers it.
func (t *Table) commit(a variant.Action, now time.Time) bool {
	step, err := t.game.Position().Play(a)
	if err != nil {
		return false
	}
	t.halt(now)
	if t.Live() {
		t.view++
	}
	t.game.add(step)
	t.phase = Animating
	t.rewritten()
	t.emit(Moved)
	if t.offer.Running() {
		t.OfferDraw()
	}
	return true
}

// Settle says that the latest move has been shown. Only then does the next clock start.
func (t *Table) Settle(now time.Time) {
	if t.phase == Animating {
		t.advance(now)
		t.follow(now)
	}
}
