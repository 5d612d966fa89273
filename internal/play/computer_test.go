package play

import (
	"context"
	"testing"
	"time"

	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Each interruption returns to the position searched, so the old answer would still be legal.
func TestAnInterruptedSearchNeverLands(t *testing.T) {
	for name, interrupt := range map[string]func(*rig){
		"new game": func(r *rig) { r.start(NewGame(versusComputer, r.now)); r.play("e4") },
		"undo":     func(r *rig) { r.undo(); r.play("e4") },
		"redo":     func(r *rig) { r.undo(); r.redo() },
		"pause":    func(r *rig) { r.Hold(Paused, r.now); r.pass(time.Minute); r.Resume(r.now) },
		"menu":     func(r *rig) { r.Hold(Menu, r.now); r.pass(time.Minute); r.Resume(r.now) },
		"resign":   func(r *rig) { r.Resign(r.now); r.undo(); r.play("e4") },
	} {
		t.Run(name, func(t *testing.T) {
			for _, answersFirst := range []bool{true, false} {
				at(t, versusComputer, func(r *rig) {
					r.play("e4")
					old := r.latest(r.computer)
					stale := Reply{Action: r.parse("a6")}
					if answersFirst {
						old.reply <- stale
						r.pass(0)
					}
					interrupt(r)
					equal(r.t, "cancelled", old.cancelled(), true)
					old.reply <- stale
					r.pass(time.Minute)
					r.want(Thinking, "e4")
					r.play("c5")
					r.want(Player, "e4 c5")
				})
			}
		})
	}
}

func TestTheComputerPausesBeforeItReplies(t *testing.T) {
	at(t, versusComputer, func(r *rig) {
		r.start(r.Rematch(r.now))
		equal(r.t, "seats freed", r.computer.closed, 1)
		equal(r.t, "seed", r.game.Strength.Seed, versusComputer.Strength.Seed+1)
		r.latest(r.computer).reply <- Reply{Action: r.parse("d4")}
		r.pass(replyPause / 2)
		r.want(Thinking, "")
		r.pass(r.Due(r.now).Sub(r.now))
		r.want(Animating, "d4")
	})
}

func TestAnIllegalReplyIsNotPlayed(t *testing.T) {
	for _, m := range []variant.Action{"e7e4", ""} {
		at(t, versusComputer, func(r *rig) {
			r.play("e4")
			r.latest(r.computer).reply <- Reply{Action: m}
			r.pass(time.Second)
			r.want(Paused, "e4")
			equal(r.t, "notices", r.drain()[Notice], 1)
		})
	}
}

func TestATakeoverIsToldEvenIfItsMoveIsDropped(t *testing.T) {
	outside := versusComputer
	outside.Strength.Engine = Other
	outside.Strength.Depth = 10
	at(t, outside, func(r *rig) {
		r.play("e4")
		r.latest(r.computer).reply <- Reply{Action: r.parse("e5"), Notice: "It has gone."}
		r.undo()
		r.pass(time.Second)
		r.want(Player, "")
		equal(r.t, "notices", r.drain()[Notice], 1)
		equal(r.t, "strength", r.game.Strength, versusComputer.Strength)
	})
}

func TestDrawOffers(t *testing.T) {
	const ending = "4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 1"
	for _, c := range []struct {
		name, fen, moves string
		forMover         int
		accepted         bool
	}{
		{"level opening", rules.Start().FEN(), "", 0, false},
		{"level ending", ending, "", 0, true},
		{"person better", rules.Start().FEN(), "", 300, true},
		{"person worse", ending, "", -300, false},
		{"computer worse, on its turn", ending, "e4", -300, true},
		{"computer better, on its turn", ending, "e4", 300, false},
	} {
		at(t, from(t, versusComputer, c.fen), func(r *rig) {
			r.play(c.moves)
			r.OfferDraw()
			r.latest(r.assessor).reply <- Reply{Score: c.forMover}
			r.pass(0)
			equal(r.t, c.name+" accepted", r.game.Outcome().Reason == rules.Agreement, c.accepted)
			equal(r.t, c.name+" declined", r.drain()[Notice] == 1, !c.accepted)
		})
	}
}

func TestADrawOfferIsJudgedOnTheLatestPosition(t *testing.T) {
	at(t, versusComputer, func(r *rig) {
		r.OfferDraw()
		old := r.latest(r.assessor)
		r.play("f3")
		old.reply <- Reply{Score: 300}
		r.pass(0)
		r.want(Thinking, "f3")

		r.Hold(Paused, r.now)
		r.latest(r.assessor).reply <- Reply{Score: -300}
		r.pass(time.Second)
		r.want(Paused, "f3")
		r.Resume(r.now)
		r.pass(0)
		r.want(Over, "f3")
	})
}

func TestUndoWithdrawsADrawOffer(t *testing.T) {
	at(t, versusComputer, func(r *rig) {
		r.play("e4 e5")
		r.OfferDraw()
		r.undo()
		r.latest(r.assessor).reply <- Reply{Score: 300}
		r.pass(0)
		r.want(Player, "")
	})
}

func TestTheComputerIsChargedOnlyUntilItsAnswerCame(t *testing.T) {
	at(t, timed(versusComputer), func(r *rig) {
		r.play("e4 e5 Nf3")
		r.answersAt.Store(new(r.now.Add(3 * time.Second)))
		r.latest(r.computer).reply <- Reply{Action: r.parse("Nc6")}
		r.pass(time.Hour) // as while the window is being dragged
		r.Settle(r.now)
		r.want(Player, "e4 e5 Nf3 Nc6")
		r.wantClocks(181, 179)
	})
}

// slowSeat is ready once its channel is closed.
type slowSeat struct {
	Seat
	ready chan struct{}
}

func (s slowSeat) Start(ctx context.Context) error {
	select {
	case <-s.ready:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func TestASlowStarterIsWaitedForOffTheClock(t *testing.T) {
	at(t, timed(versusComputer), func(r *rig) {
		r.play("e4 e5 Nf3")
		slow := slowSeat{Seat: r.seat, ready: make(chan struct{})}
		r.seat = slow
		r.start(Restore(r.Record(r.now)))
		r.pass(25 * time.Second)
		equal(r.t, "starting", r.Starting(), true)
		r.wantClocks(181, 180)

		close(slow.ready)
		r.pass(0)
		equal(r.t, "starting once ready", r.Starting(), false)
		r.play("Nc6")
		r.wantClocks(181, 181)
	})
}
