package play

import (
	"testing"
	"time"

	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

func TestMovesAreTakenOnlyOnAPersonsTurn(t *testing.T) {
	at(t, versusComputer, func(r *rig) {
		refused := func(when, move string) { equal(r.t, "accepted "+when, r.Act(variant.Action(move), r.now), false) }
		refused("when illegal", "e2e5")
		refused("as a null move", "a1a1")
		r.make("e4")
		refused("in an animation", "e7e5")
		r.Settle(r.now)
		refused("for the computer", "e7e5")
		r.make("e5")
		refused("in the computer's animation", "g1f3")
		r.Settle(r.now)
		r.Hold(Paused, r.now)
		refused("in a pause", "g1f3")
		r.Resume(r.now)
		r.look(0)
		refused("in the past", "g1f3")
		r.look(99)
		r.play("Nf3")
		r.Resign(r.now)
		refused("after the end", "b8c6")
		r.want(Over, "e4 e5 Nf3")
		equal(r.t, "outcome", r.game.Outcome(), rules.Outcome{Result: rules.BlackWins, Reason: rules.Resignation})
	})
}

func TestEndingsOnTheBoard(t *testing.T) {
	for _, c := range []struct {
		fen, moves string
		reason     rules.Reason
	}{
		{rules.Start().FEN(), foolsMate, rules.Checkmate},
		{rules.Start().FEN(), "d4 d5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", rules.Repetition},
		{"7k/8/8/6Q1/8/8/8/4K3 w - - 0 1", "Qg6", rules.Stalemate},
		{"7k/8/8/8/8/8/4r3/4K3 w - - 0 1", "Kxe2", rules.InsufficientMaterial},
		{"7k/8/8/8/8/8/8/R3K3 w - - 99 80", "Ra2", rules.FiftyMoves},
	} {
		at(t, from(t, hotseat, c.fen), func(r *rig) {
			r.play(c.moves)
			r.Resign(r.now)
			r.Hold(Menu, r.now)
			r.Resume(r.now)
			r.want(Over, c.moves)
			equal(r.t, "reason", r.game.Outcome().Reason, c.reason)
			equal(r.t, "endings told", r.drain()[Ended], 1)
		})
	}
}

func TestResigningToABareKingIsADraw(t *testing.T) {
	at(t, from(t, hotseat, "4k3/8/8/8/8/8/8/3QK3 w - - 0 1"), func(r *rig) {
		r.Resign(r.now)
		equal(r.t, "outcome", r.game.Outcome(), rules.Outcome{Result: rules.Draw, Reason: rules.Resignation})
	})
}

func TestAMoveIsStoredBeforeItIsShown(t *testing.T) {
	at(t, hotseat, func(r *rig) {
		r.Act("e2e4", r.now)
		equal(r.t, "calls", r.stored.take(), "save")
		equal(r.t, "stored", names(r.stored.saves[0].MainLine()), "e4")
		equal(r.t, "moves to show", r.drain()[Moved], 1)
	})
}

func TestPremoves(t *testing.T) {
	at(t, timed(versusComputer), func(r *rig) {
		r.SetPremove(squares("e2e4"))
		equal(r.t, "premove on one's own turn", r.Premove(), rules.Move{})
		r.play("e4")
		r.SetPremove(squares("e4d5"))
		r.make("d5")
		r.pass(time.Second)
		r.want(Animating, "e4 d5")
		r.Settle(r.now)
		r.want(Animating, "e4 d5 exd5")
		r.wantClocks(182, 180)

		r.SetPremove(squares("d5d6"))
		r.Settle(r.now)
		r.play("Qxd5")
		r.want(Player, "e4 d5 exd5 Qxd5")
		equal(r.t, "premove that became illegal", r.Premove(), rules.Move{})

		r.play("Nc3")
		r.SetPremove(squares("g1f3"))
		r.undo()
		r.want(Player, "e4 d5 exd5 Qxd5")
	})
	at(t, from(t, versusComputer, "7k/P7/8/8/8/8/8/4K2R b - - 0 1"), func(r *rig) {
		r.SetPremove(squares("a7a8"))
		r.play("Kg7")
		r.want(Animating, "Kg7 a8=Q")
	})
}

func TestScoreFollowsThePlayersAcrossRematches(t *testing.T) {
	setup := hotseat
	setup.Names = [2]string{"Ann", "Bo"}
	at(t, setup, func(r *rig) {
		want := func(white string, score [2]float32) {
			r.t.Helper()
			equal(r.t, "White", r.game.Name(rules.White), white)
			equal(r.t, "score", [2]float32{r.game.Score(rules.White), r.game.Score(rules.Black)}, score)
		}
		r.play(foolsMate)
		want("Ann", [2]float32{0, 1})
		r.start(r.Rematch(r.now))
		want("Bo", [2]float32{1, 0})
		r.Resign(r.now)
		want("Bo", [2]float32{1, 1})
		r.undo()
		r.AgreeDraw(r.now)
		r.start(r.Rematch(r.now))
		want("Ann", [2]float32{.5, 1.5})
		r.start(NewGame(setup, r.now))
		want("Ann", [2]float32{})
	})
}
