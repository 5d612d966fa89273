package play

import (
	"time"

	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// View returns the number of plies in the position shown.
func (t *Table) View() int { return t.view }

// Shown returns that position.
func (t *Table) Shown() variant.Position { return t.game.After(t.view) }

// Live reports whether the position shown is the latest.
func (t *Table) Live() bool { return t.view == t.game.played }

// Look shows the position after that many plies. The game goes on meanwhile.
func (t *Table) Look(plies int) {
	if plies = max(0, min(plies, t.game.played)); plies == t.view {
		return
	}
	t.view, t.premove = plies, rules.Move{}
	t.CancelPromotion()
	t.dropHint()
	t.emit(Shown)
}

// undoTarget is the last time before now that a person was to act. A resignation or a flag on a
// person's turn is a step of its own.
func (t *Table) undoTarget() (plies int, ok bool) {
	g := t.game
	if plies = g.played - 1; g.ended && !g.Position().Outcome().Over() {
		plies++
	}
	for plies >= 0 && !g.Person(g.After(plies).Actor()) {
		plies--
	}
	return plies, plies >= 0 && !g.Remote()
}

// CanUndo reports whether Undo would do anything.
func (t *Table) CanUndo() bool {
	_, ok := t.undoTarget()
	return ok
}

// Undo goes back to a person's turn, with the clocks as they were when it began.
func (t *Table) Undo(now time.Time) {
	if plies, ok := t.undoTarget(); ok {
		t.kept = t.kept || t.game.Outcome().Over()
		t.jump(plies, false, now)
	}
}

// CanRedo reports whether Redo would do anything.
func (t *Table) CanRedo() bool {
	g := t.game
	return g.played < len(g.line) || g.ending.Over() && !g.ended
}

// Redo reverses one Undo.
func (t *Table) Redo(now time.Time) {
	if !t.CanRedo() {
		return
	}
	g := t.game
	plies := g.played + 1
	for plies <= len(g.line) && !g.Person(g.After(plies).Actor()) {
		plies++
	}
	plies, ended := min(plies, len(g.line)), plies > len(g.line)
	t.jump(plies, (ended || g.After(plies).Outcome().Over()) && g.ending.Over(), now)
}

func (t *Table) jump(plies int, ended bool, now time.Time) {
	t.halt(now)
	t.offer.Stop()
	t.dropHint()
	g := t.game
	g.rewind(plies)
	t.explore(ended)
	if g.ended = ended; ended && g.ending.Reason == rules.Timeout {
		g.clocks[g.Position().Actor()] = 0
	}
	t.view, t.premove, t.told = plies, rules.Move{}, false
	t.Save()
	t.emit(Shown)
	t.phase = Animating // so that the way back is not charged to anyone
}
