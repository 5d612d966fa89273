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
		t.game.keepStored = true
	}
	t.jump(target, false, now)
}

// Redo reverses one Undo.
func (t *Table) Redo(now time.Time) {
	if !t.game.CanRedo() {
		return
	}
	target, ended := t.game.redoTarget()
	t.game.releaseStored(target)
	t.jump(target, ended, now)
}

// jump makes another node of the main line the latest.
func (t *Table) jump(node *game.Node, ended bool, now time.Time) {
	t.halt(now)
	t.dropIntentions()
	t.game.goTo(node)
	if ended {
		t.game.restoreEnding()
	}
	t.updateMode()
	t.endingTold = false
	t.Save(now)
	t.emit(Jumped)
	t.phase = Animating // so that the way back is not charged to anyone
}

// updateMode has a finished online game played on at this screen for as long as its ending is taken back.
func (t *Table) updateMode() {
	g := t.game
	if t.link == nil || !g.ending.Over() {
		return
	}
	g.Mode = Hotseat
	if g.ended {
		g.Mode = Online
	}
}

// restoreEnding puts any ending off the board in force again, with the clocks as they were at the end.
func (g *Game) restoreEnding() {
	g.clocks = g.ClocksAt(g.latest)
	g.ended = g.ending.Over()
	if g.ending.Reason == rules.Timeout {
		fallen := &g.clocks[g.Position().Actor()]
		*fallen = fallen.Run(fallen.UntilFlag())
	}
}

// releaseStored lets saving go on, if a node brings back all that was undone of an unfinished game.
func (g *Game) releaseStored(node *game.Node) {
	unfinished := !g.ending.Over() && !node.After.Outcome().Over()
	if unfinished && node.Next() == nil {
		g.keepStored = false
	}
}

// repeatAction plays an action if the stored game has it next, and reports whether it did. So only
// play that leaves the stored game makes a second one.
func (g *Game) repeatAction(action variant.Action) bool {
	next := g.latest.Next()
	if !g.keepStored || next == nil || next.Action != action {
		return false
	}
	g.step(next)
	if next.After.Outcome().Over() {
		g.restoreEnding()
	}
	g.releaseStored(next)
	return true
}

// repeatEnding is repeatAction for an ending off the board.
func (g *Game) repeatEnding(outcome rules.Outcome) bool {
	if !g.keepStored || g.latest.Next() != nil || outcome != g.ending {
		return false
	}
	g.restoreEnding()
	return true
}
