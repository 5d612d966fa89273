package play

import (
	"testing"
	"time"

	"grandmastergrid/rules"
)

func TestClocksStartOnceBothSidesHaveMoved(t *testing.T) {
	at(t, timed(hotseat), func(r *rig) {
		r.pass(time.Hour)
		r.play("e4")
		r.pass(time.Hour)
		r.play("e5")
		r.wantClocks(180, 180)
		r.pass(9 * time.Second)
		r.wantClocks(171, 180)
		r.play("Nf3 Nc6")
		r.wantClocks(172, 181)
	})
}

func TestOnlyThinkingIsCharged(t *testing.T) {
	at(t, timed(versusComputer), func(r *rig) {
		r.play("e4 e5")
		r.make("Nf3")
		r.pass(time.Hour) // the animation
		r.Settle(r.now)
		r.pass(5 * time.Second)
		for _, phase := range []Phase{Paused, Menu} {
			r.Hold(phase, r.now)
			r.pass(time.Hour)
			r.Resume(r.now)
		}
		r.wantClocks(181, 175)
		asked := r.latest(r.computer)
		equal(r.t, "time given to the search", [2]time.Duration{asked.Remaining, asked.Increment}, [2]time.Duration{175 * time.Second, blitz.Increment})
		r.look(0)
		r.pass(5 * time.Second)
		r.wantClocks(181, 170)
	})
}

func TestAFlagLosesUnlessTheOpponentCannotMate(t *testing.T) {
	for fen, result := range map[string]rules.Result{
		"4k3/8/8/8/8/8/8/3QK3 w - - 0 1":  rules.Draw,
		"4kn2/8/8/8/8/8/P7/4K3 w - - 0 1": rules.BlackWins,
	} {
		at(t, from(t, timed(hotseat), fen), func(r *rig) {
			r.play("Kf2 Kf7")
			r.pass(blitz.Time - time.Millisecond)
			r.want(Player, "Kf2 Kf7")
			r.pass(time.Millisecond)
			equal(r.t, fen, r.game.Outcome(), rules.Outcome{Result: result, Reason: rules.Timeout})
			r.pass(time.Hour)
			r.wantClocks(0, 180)
		})
	}
}

func TestNothingBeatsAFallenFlag(t *testing.T) {
	for name, late := range map[string]func(*rig){
		"move":   func(r *rig) { r.Act("g1f3", r.now) },
		"pause":  func(r *rig) { r.Hold(Paused, r.now) },
		"draw":   func(r *rig) { r.AgreeDraw(r.now) },
		"resign": func(r *rig) { r.Resign(r.now) },
	} {
		at(t, timed(hotseat), func(r *rig) {
			r.play("e4 e5")
			r.now = r.now.Add(blitz.Time)
			late(r)
			r.want(Over, "e4 e5")
			equal(r.t, name, r.game.Outcome(), rules.Outcome{Result: rules.BlackWins, Reason: rules.Timeout})
		})
	}
	at(t, timed(versusComputer), func(r *rig) {
		r.play("e4 e5 Nf3")
		r.latest(r.computer).reply <- Reply{Action: r.parse("Nc6")}
		r.pass(blitz.Time)
		r.want(Over, "e4 e5 Nf3")
	})
}

func TestLowTimeWarnsOnlyAPersonAndOnce(t *testing.T) {
	at(t, timed(versusComputer), func(r *rig) {
		r.play("e4 e5")
		r.pass(blitz.Time - r.game.LowTime(rules.White))
		equal(r.t, "early warnings", r.drain()[LowTime], 0)
		r.pass(5 * time.Second)
		r.play("Nf3")
		r.pass(blitz.Time - 5*time.Second)
		r.play("Nc6 Bb5")
		equal(r.t, "warnings", r.drain()[LowTime], 1)
	})
}

func TestARestoredClockWaitsForItsPlayer(t *testing.T) {
	at(t, timed(hotseat), func(r *rig) {
		r.play("e4 e5")
		equal(r.t, "kept", r.Await(r.now), true)
		r.pass(time.Hour)
		for range 2 {
			r.Arrive(r.now)
			r.pass(time.Second)
		}
		r.wantClocks(178, 180)
	})
}
