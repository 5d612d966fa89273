package play

import (
	"testing"
	"time"

	"grandmastergrid/rules"
)

func TestUndoReturnsToThePersonsTurnWithItsClocks(t *testing.T) {
	at(t, timed(versusComputer), func(r *rig) {
		equal(r.t, "can undo at the start", r.game.CanUndo(), false)
		r.play("e4 e5 Nf3 Nc6 Bb5 a6 Ba4")
		r.pass(20 * time.Second)
		r.Undo(r.now)
		r.pass(time.Hour) // the way back
		r.Settle(r.now)
		r.want(Player, "e4 e5 Nf3 Nc6 Bb5 a6")
		r.wantClocks(182, 182)
		r.undo()
		r.want(Player, "e4 e5 Nf3 Nc6")
		r.wantClocks(181, 181)
		r.redo()
		r.redo()
		r.want(Thinking, "e4 e5 Nf3 Nc6 Bb5 a6 Ba4")
		r.wantClocks(183, 182)
		r.undo()
		r.play("Bxc6")
		equal(r.t, "can redo after another move", r.game.CanRedo(), false)
	})
}

func TestTheComputersFirstMoveStays(t *testing.T) {
	black := versusComputer
	black.Side = rules.Black
	at(t, black, func(r *rig) {
		r.play("e4 e5 Nf3")
		r.undo()
		r.undo()
		r.want(Player, "e4")
	})
}

func TestEveryEndingCanBeUndoneAndRedone(t *testing.T) {
	for name, c := range map[string]struct {
		setup Setup
		end   func(*rig)
		back  string
	}{
		"mate in hotseat":   {hotseat, func(r *rig) { r.play("g4 Qh4#") }, "f3 e5 g4"},
		"mated":             {versusComputer, func(r *rig) { r.play("g4 Qh4#") }, "f3 e5"},
		"resigned":          {versusComputer, func(r *rig) { r.Resign(r.now) }, "f3 e5"},
		"resigned in reply": {versusComputer, func(r *rig) { r.play("g4"); r.Resign(r.now) }, "f3 e5"},
		"agreed":            {hotseat, func(r *rig) { r.AgreeDraw(r.now) }, "f3 e5"},
		"own flag":          {versusComputer, func(r *rig) { r.pass(time.Hour) }, "f3 e5"},
		"computer's flag":   {versusComputer, func(r *rig) { r.play("g4"); r.pass(time.Hour) }, "f3 e5"},
	} {
		t.Run(name, func(t *testing.T) {
			at(t, timed(c.setup), func(r *rig) {
				r.play("f3 e5")
				c.end(r)
				moves := sans(r.game)
				outcome := r.game.Outcome()
				clocks := r.clocks()
				r.undo()
				r.want(Player, c.back)
				equal(r.t, "the mover's clock", r.clocks()[r.game.tree.Cursor().After.Turn()], blitz.Time)
				r.redo()
				r.want(Over, moves)
				equal(r.t, "outcome", r.game.Outcome(), outcome)
				equal(r.t, "clocks", r.clocks(), clocks)
				equal(r.t, "can redo", r.game.CanRedo(), false)
			})
		})
	}
}

func TestAFinishedGameForksInsteadOfBeingOverwritten(t *testing.T) {
	at(t, timed(hotseat), func(r *rig) {
		r.play(foolsMate)
		r.stored.take()
		r.undo()
		r.undo()
		r.redo()
		r.Hold(Paused, r.now)
		r.Resume(r.now)
		equal(r.t, "saves of less of the game", r.stored.take(), "")
		r.make("d5")
		equal(r.t, "calls", r.stored.take(), "fork save")
		r.undo()
		r.play("d6")
		equal(r.t, "further calls", r.stored.take(), "save save")
	})
}

func TestTheSameLastMoveAfterUndoStoresNoSecondGame(t *testing.T) {
	at(t, timed(hotseat), func(r *rig) {
		r.play(foolsMate)
		moves := sans(r.game)
		r.stored.take()
		r.undo()
		r.drain()
		r.play("Qh4#")
		r.want(Over, moves)
		equal(r.t, "endings told", r.drain()[Ended], 1)
		equal(r.t, "calls", r.stored.take(), "")
		r.undo()
		r.make("d5")
		equal(r.t, "calls after another move", r.stored.take(), "fork save")
	})
}

func TestEndingAGameTheSameWayAgainStoresNoSecondGame(t *testing.T) {
	for name, c := range map[string]struct {
		setup Setup
		undos int
		end   func(*rig)
	}{
		"mated by the computer": {versusComputer, 1, func(r *rig) { r.play("g4 Qh4#") }},
		"two moves in hotseat":  {hotseat, 2, func(r *rig) { r.play("g4 Qh4#") }},
		"resigned":              {versusComputer, 1, func(r *rig) { r.Resign(r.now) }},
		"resigned in reply":     {versusComputer, 1, func(r *rig) { r.play("g4"); r.Resign(r.now) }},
		"agreed":                {hotseat, 1, func(r *rig) { r.AgreeDraw(r.now) }},
		"own flag":              {versusComputer, 1, func(r *rig) { r.pass(time.Hour) }},
	} {
		t.Run(name, func(t *testing.T) {
			at(t, timed(c.setup), func(r *rig) {
				r.play("f3 e5")
				c.end(r)
				moves := sans(r.game)
				outcome := r.game.Outcome()
				clocks := r.clocks()
				r.stored.take()
				for range c.undos {
					r.undo()
				}
				r.drain()
				r.pass(5 * time.Second)
				c.end(r)
				r.want(Over, moves)
				equal(r.t, "calls", r.stored.take(), "")
				equal(r.t, "outcome", r.game.Outcome(), outcome)
				equal(r.t, "clocks", r.clocks(), clocks)
				equal(r.t, "endings told", r.drain()[Ended], 1)
				equal(r.t, "unrated", r.game.Entry.Unrated, "")
			})
		})
	}
}

func TestASecondTryBeginsWhereItLeavesTheStoredGame(t *testing.T) {
	for name, leave := range map[string]func(*rig){
		"another reply":  func(r *rig) { r.play("d5") },
		"another ending": func(r *rig) { r.Resign(r.now) },
	} {
		t.Run(name, func(t *testing.T) {
			at(t, timed(versusComputer), func(r *rig) {
				r.play(foolsMate)
				r.stored.take()
				r.undo()
				r.pass(9 * time.Second)
				r.play("g4")
				r.wantClocks(172, 180)
				equal(r.t, "calls after the same move", r.stored.take(), "")
				leave(r)
				equal(r.t, "calls", r.stored.take(), "fork save")
				equal(r.t, "unrated", r.game.Entry.Unrated, SecondTry)
			})
		})
	}
}

func TestTheGameGoesOnBehindTheViewAndBranchesFromIt(t *testing.T) {
	at(t, timed(versusComputer), func(r *rig) {
		r.play("e4 e5 Nf3 Nc6 Bb5")
		r.look(4)
		r.play("a6")
		equal(r.t, "view", r.game.tree.Cursor().Ply(), 4)
		old := r.game
		r.start(Branch(old.tree, old.tree.Cursor(), old.Setup, true, r.now))
		r.wantClocks(181, 181)
		r.play("Bc4")
		r.want(Thinking, "e4 e5 Nf3 Nc6 Bc4")
		equal(r.t, "the game left behind", sans(old), "e4 e5 Nf3 Nc6 Bb5 a6")
	})
}
