package play

import (
	"testing"
	"time"

	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/timecontrol"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

var versusOtto = Setup{Mode: Computer, Strength: RivalStrength(rival.ByID("otto"), 7)}

func TestARivalIsNamedAndResumed(t *testing.T) {
	at(t, versusOtto, func(r *rig) {
		r.play("e4 e5")
		stored := r.Record(r.now)
		equal(r.t, "name in the file", stored.Tags.Get("Black"), "Otto (Intermediate)")
		restored := Restore(stored)
		equal(r.t, "strength", restored.Strength, versusOtto.Strength)
		equal(r.t, "name", restored.Name(rules.Black), "Otto")
		equal(r.t, "rival in a rematch", r.Rematch(r.now).Rival(), versusOtto.Rival())
	})
}

// replyAtOnce gives the rival's reply, and returns how long the table will hold it back.
func replyAtOnce(r *rig, reply Reply) time.Duration {
	r.answersAt.Store(new(r.now))
	r.latest(r.computer).reply <- reply
	r.pass(0)
	return r.Due(r.now).Sub(r.now)
}

func TestARivalTakesLongerOverAHardChoice(t *testing.T) {
	pause := func(setup Setup, difficulty float64) (pause time.Duration) {
		at(t, setup, func(r *rig) {
			r.play("e4 e5 Nf3")
			pause = replyAtOnce(r, Reply{Action: r.parse("d6"), Difficulty: difficulty})
			r.pass(pause - time.Millisecond)
			r.want(Thinking, "e4 e5 Nf3")
			r.pass(time.Millisecond)
			r.want(Animating, "e4 e5 Nf3 d6")
		})
		return pause
	}
	bullet := versusOtto
	bullet.Clock = timecontrol.Even(timecontrol.Period{Time: time.Minute})
	equal(t, "an easy choice is quicker than a plain level", pause(versusOtto, 0) < replyPause, true)
	equal(t, "a hard one takes over a second", pause(versusOtto, 1) > time.Second, true)
	equal(t, "a hard one on a short clock", pause(bullet, 1), 600*time.Millisecond)
	equal(t, "a plain level", pause(versusComputer, 1), replyPause)
}

func TestARivalsPauseIsChargedToItAlone(t *testing.T) {
	at(t, timed(versusOtto), func(r *rig) {
		r.play("e4 e5 Nf3")
		before := r.clocks()
		pause := replyAtOnce(r, Reply{Action: r.parse("d6"), Difficulty: 1})
		r.pass(time.Hour)
		equal(r.t, "clocks", r.clocks(), [2]time.Duration{before[0], before[1] - pause + blitz.Increment})
	})
}

func TestAMoveThatWaitsIsDroppedByAnUndoOrAPause(t *testing.T) {
	for name, interrupt := range map[string]func(*rig){
		"undo":  func(r *rig) { r.undo(); r.play("e4") },
		"pause": func(r *rig) { r.Hold(Paused, r.now); r.pass(time.Minute); r.Resume(r.now) },
	} {
		at(t, versusOtto, func(r *rig) {
			r.play("e4")
			replyAtOnce(r, Reply{Action: r.parse("a6"), Difficulty: 1, Resigns: true})
			interrupt(r)
			r.pass(time.Minute)
			equal(r.t, name, r.Phase(), Thinking)
			r.play("c5")
			r.want(Player, "e4 c5")
		})
	}
}

func TestAPremoveMadeDuringThePauseIsPlayed(t *testing.T) {
	at(t, versusOtto, func(r *rig) {
		r.play("e4")
		pause := replyAtOnce(r, Reply{Action: r.parse("e5"), Difficulty: 1})
		r.SetPremove(squares("g1f3"))
		r.pass(pause)
		r.Settle(r.now)
		r.want(Animating, "e4 e5 Nf3")
	})
}

func TestARivalResignsOnlyOnce(t *testing.T) {
	at(t, versusOtto, func(r *rig) {
		r.play("e4")
		r.pass(replyAtOnce(r, Reply{Action: r.parse("e5"), Resigns: true}))
		r.want(Over, "e4")
		equal(r.t, "outcome", r.game.Outcome(), rules.Outcome{Result: rules.WhiteWins, Reason: rules.Resignation})
		equal(r.t, "stored result", r.stored.saves[len(r.stored.saves)-1].Result, rules.WhiteWins)
		equal(r.t, "endings told", r.drain()[Ended], 1)
		wantRemark(r, 2, rival.Resigned)

		r.undo()
		r.want(Player, "")
		equal(r.t, "remark after an undo", r.Remark().Text, "")
		r.play("e4")
		r.pass(replyAtOnce(r, Reply{Action: r.parse("e5"), Resigns: true}))
		r.want(Animating, "e4 e5")
	})
}

// wantRemark checks that the rival has made so many remarks, and the last at that moment.
func wantRemark(r *rig, count int, moment rival.Moment) {
	r.t.Helper()
	text := r.game.Rival().Remark(moment, variant.Chess(r.game.Position()), r.game.Strength.Seed)
	equal(r.t, "has something to say", text != "", true)
	equal(r.t, "remark after "+sans(r.game), r.Remark(), Remark{Text: text, Count: count})
}

func TestARivalRemarksOnWhatHasHappened(t *testing.T) {
	for moves, moment := range map[string]rival.Moment{
		"e4 e5 Nf3 d6":                           rival.OwnOpening,
		"e4 e5 Nf3 Qh4 Nxh4 a6":                  rival.LostQueen,
		"e4 d5 Qg4 Bxg4 a3":                      rival.WonQueen,
		"d4 e6 e4 d5 exd5 Qxd5 a3 Qxd4 Qxd4 a6":  rival.LostQueen,
		"d4 d5 c4 dxc4 d5 e6 dxe6 Qxd1+ Kxd1":    rival.QueensGone,
		"a4 h5 a5 h4 a6 h3 axb7 hxg2 bxa8=Q":     rival.PlayerPromoted,
		"a4 h5 a5 h4 a6 h3 axb7 hxg2 Na3 gxh1=Q": rival.Promoted,
		foolsMate:                                rival.Won,
		"e4 f6 d4 g5 Qh5#":                       rival.Lost,
		"Nc3 Nc6 Nb1 Nb8 Nc3 Nc6 Nb1 Nb8":        rival.Drew,
	} {
		at(t, versusOtto, func(r *rig) {
			wantRemark(r, 1, rival.Greeting)
			r.play(moves)
			wantRemark(r, 2, moment)
		})
	}
}

func TestARivalSaysNothingOfAQueenThatCanBeTakenBack(t *testing.T) {
	at(t, versusOtto, func(r *rig) {
		r.play("d4 d5 c4 dxc4 d5 e6 dxe6 Qxd1+")
		wantRemark(r, 1, rival.Greeting)
	})
}

func TestARivalRemarksOnTheClockOnce(t *testing.T) {
	at(t, timed(versusOtto), func(r *rig) {
		r.play("a3 a6")
		r.pass(175 * time.Second)
		r.play("b3 b6")
		wantRemark(r, 2, rival.LowTime)
		r.play("c3 c6 d3 d6 e3 e6 f3 f6")
		equal(r.t, "remarks", r.Remark().Count, 2)
	})
}

func TestARivalSaysAHandfulOfThingsAtMost(t *testing.T) {
	at(t, versusOtto, func(r *rig) {
		// Its opening, a queen lost, and a promotion by each side.
		r.play("e4 e5 Nf3 d6 a4 h5 a5 h4 Nc3 Qg5 Nxg5 h3 a6 Nf6 axb7 Be7 d3 Kf8 bxa8=Q hxg2 b3 Kg8 b4 Rh7 b5 gxh1=Q")
		equal(r.t, "remarks", r.Remark().Count, 1+mostRemarks)
		r.Resign(r.now)
		wantRemark(r, 2+mostRemarks, rival.Won)
	})
}

func TestNothingIsSaidByAPlainLevelOrOnResuming(t *testing.T) {
	at(t, versusComputer, func(r *rig) {
		r.play(foolsMate)
		equal(r.t, "a plain level's remark", r.Remark(), Remark{})
	})
	at(t, versusOtto, func(r *rig) {
		r.play("e4 e5 Nf3 d6")
		r.start(Restore(r.Record(r.now)))
		equal(r.t, "remark on resuming", r.Remark(), Remark{})
	})
}
