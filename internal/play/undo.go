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
	unfinished := !t.game.ending.Over() && !target.After.Outcome().Over()
	if unfinished && target.Next() == nil {
		t.keepStored = false // all that was undone is back
	}
	t.jump(target, ended, now)
}

// endedWith reports whether an action is the one that ended the game on the board, and has been undone.
func (g *Game) endedWith(action variant.Action) bool {
	next := g.latest.Next()
	return next != nil && next.Action == action && next.After.Outcome().Over() && !g.ending.Over()
}

// endAgain shows that action as a move. The game is then the stored one again, so no second one is stored.
func (t *Table) endAgain(now time.Time) {
	t.halt(now)
	t.game.goTo(t.game.latest.Next())
	t.endingTold = false
	t.phase = Animating
	t.emit(Moved)
}

// jump makes another node of the main line the latest.
func (t *Table) jump(node *game.Node, ended bool, now time.Time) {
	t.halt(now)
	t.dropIntentions()
	g := t.game
	g.goTo(node)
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
	t.Save(now)
	t.emit(Jumped)
	t.phase = Animating // so that the way back is not charged to anyone
}
