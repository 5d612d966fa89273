package play

import (
	"time"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Undo goes back to a person's turn, with the clocks as they were when it began.
func (t *Table) Undo(now time.Time) {
	target := t.game.undoTarget()
	if target == nil {
		return
	}
	t.Unrate(Undone, now)
	t.game.undone = t.game.hasEnded()
	if t.game.Outcome().Over() || target.NotesFollow() {
		t.keepStored = true
	}
	t.jump(target, false, now)
}

// Redo reverses one Undo.
func (t *Table) Redo(now time.Time) {
	if !t.game.CanRedo() {
		return
	}
	target, ended := t.game.redoTarget()
	t.releaseStored(target)
	t.jump(target, ended, now)
}

// releaseStored lets saving go on, if a node brings back all that was undone of an unfinished game.
func (t *Table) releaseStored(node *game.Node) {
	unfinished := !t.game.ending.Over() && !node.After.Outcome().Over()
	if unfinished && node.Next() == nil {
		t.keepStored = false
	}
}

// repeatAction plays an action that the stored game has next, and reports whether it was one. Only
// play that leaves the stored game makes a second one.
func (t *Table) repeatAction(action variant.Action, now time.Time) bool {
	g := t.game
	next := g.latest.Next()
	if !t.keepStored || next == nil || next.Action != action {
		return false
	}
	g.step(next)
	if next.After.Outcome().Over() {
		g.clocks = g.ClocksAt(next)
		t.setEnded(g.ending.Over())
	}
	t.releaseStored(next)
	t.Save(now)
	return true
}

// repeatEnding is repeatAction for an ending off the board.
func (t *Table) repeatEnding(outcome rules.Outcome) bool {
	g := t.game
	if !t.keepStored || g.latest.Next() != nil || outcome != g.ending {
		return false
	}
	g.clocks = g.ClocksAt(g.latest)
	t.setEnded(true)
	return true
}

// jump makes another node of the main line the latest.
func (t *Table) jump(node *game.Node, ended bool, now time.Time) {
	t.halt(now)
	t.dropIntentions()
	t.game.goTo(node)
	t.setEnded(ended)
	t.Save(now)
	t.emit(Jumped)
	t.phase = Animating // so that the way back is not charged to anyone
}

// setEnded puts the main line's ending off the board in force, or takes it back.
func (t *Table) setEnded(ended bool) {
	g := t.game
	g.ended = ended
	if ended && g.ending.Reason == rules.Timeout {
		fallen := &g.clocks[g.Position().Actor()]
		*fallen = fallen.Run(fallen.UntilFlag())
	}
	// A finished online game can be taken back, and is then played on at this screen.
	if t.link != nil && g.ending.Over() {
		g.Mode = Hotseat
		if ended {
			g.Mode = Online
		}
	}
	t.endingTold = false
}
