package play

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/timecontrol"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

func under(t *testing.T, s Setup, clock string) Setup {
	t.Helper()
	control, err := timecontrol.Parse(clock)
	if err != nil {
		t.Fatal(err)
	}
	s.Clock = control
	return s
}

func (r *rig) delay() time.Duration { return r.Clocks(r.now)[r.Charged()].Delay }

func TestADelayIsSpentOnceATurnAndNeverSaved(t *testing.T) {
	at(t, under(t, hotseat, "1d5"), func(r *rig) {
		r.play("e4 e5 Nf3 Nc6")
		r.wantClocks(60, 60)
		r.pass(3 * time.Second)
		r.Hold(Paused, r.now)
		r.pass(time.Hour)
		r.Resume(r.now)
		equal(r.t, "delay after a pause", r.delay(), 2*time.Second)
		r.pass(11 * time.Second)
		r.play("Bb5 a6")
		r.wantClocks(50, 60)
		r.pass(55*time.Second - time.Millisecond)
		equal(r.t, "phase", r.Phase(), Player)
		r.pass(time.Millisecond)
		equal(r.t, "outcome", r.game.Outcome(), rules.Outcome{Result: rules.BlackWins, Reason: rules.Timeout})
		r.undo()
		equal(r.t, "clock after undo", r.Clocks(r.now)[rules.White], timecontrol.Clock{Left: 50 * time.Second, Delay: 5 * time.Second, Moves: 3})
		r.redo()
		r.wantClocks(0, 60)
	})
}

func TestTimeIsAddedWithTheControlsMoveAndUndoneWithIt(t *testing.T) {
	at(t, under(t, hotseat, "3/2,1+10"), func(r *rig) {
		r.play("e4 e5 Nf3 Nc6")
		r.wantClocks(129, 129)
		r.play("Bb5")
		r.wantClocks(198, 129)
		r.undo()
		r.wantClocks(129, 129)
		r.play("Bc4 Bc5 c3")
		r.wantClocks(207, 198)
		r.undo()
		r.undo()
		r.pass(129 * time.Second)
		r.want(Over, "e4 e5 Nf3 Nc6 Bc4") // the next period's time is not Black's yet
	})
}

func TestMovesToTheControlCountFromTheGamesOwnStart(t *testing.T) {
	at(t, from(t, under(t, hotseat, "2/2,1"), "4k3/8/8/8/8/8/8/R3K3 b - - 0 39"), func(r *rig) {
		r.play("Kd7 Ra7+")
		r.wantClocks(120, 120)
		r.play("Kc6")
		r.wantClocks(120, 179)
	})
	replay := read(t, "1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0")
	g := Branch(replay, replay.MainLine()[2], under(t, hotseat, "2/2,1+10"), false, time.Time{})
	equal(t, "clocks of a game that is played on", g.clocks.Left(), [2]time.Duration{3 * time.Minute, 2 * time.Minute})
}

func TestTheComputerIsToldItsOwnClock(t *testing.T) {
	at(t, under(t, versusComputer, "40/90,30v10/2,1d5"), func(r *rig) {
		r.play("e4 e5 Nf3")
		asked := r.latest(r.computer).Request
		asked.Game = nil
		equal(r.t, "request", asked, Request{Remaining: 125 * time.Second, Increment: 5 * time.Second, MovesToGo: 9})
	})
}

func TestAPremoveCostsNothingAndCountsAsAMove(t *testing.T) {
	at(t, under(t, versusComputer, "2/2,1d5"), func(r *rig) {
		r.play("e4")
		r.SetPremove(squares("g1f3"))
		r.play("e5")
		r.want(Animating, "e4 e5 Nf3")
		r.wantClocks(180, 120)
	})
}

func TestOddsFollowThePersonIntoARematch(t *testing.T) {
	at(t, under(t, versusComputer, "5v1"), func(r *rig) {
		r.wantClocks(300, 60)
		r.start(r.Rematch(r.now))
		equal(r.t, "side", r.game.Side, rules.Black)
		r.wantClocks(60, 300)
	})
}

func TestTheTagsOfEachControl(t *testing.T) {
	for clock, want := range map[string]string{
		"none":        "[{TimeControl -}]",
		"40/90,30":    "[{TimeControl 40/5400:1800}]",
		"40/90,30+30": "[{TimeControl 40/5400+30:1800+30}]",
		"5d3":         "[{TimeControl ?} {GridClock 1 5d3}]",
		"5v3+2":       "[{TimeControl ?} {GridClock 1 5+2v3+2} {WhiteTimeControl 300+2} {BlackTimeControl 180+2}]",
	} {
		control := under(t, hotseat, clock).Clock
		var tags pgn.Tags
		storeControl(&tags, control)
		equal(t, clock, fmt.Sprint(tags), want)
		equal(t, clock+" read back", StoredControl(tags), control)
	}
	for tags, want := range map[string]string{
		`[TimeControl "40/7200:20/3600:900+30"]`:                "40/120,20/60+0,15+30",
		`[WhiteTimeControl "300"] [BlackTimeControl "40/60+1"]`: "5+0v40/1+1",
		`[WhiteTimeControl "300"]`:                              "none",
		`[TimeControl "?"] [GridClock "2 5d3"]`:                 "none",
	} {
		equal(t, tags, StoredControl(read(t, tags+" *").Tags).String(), want)
	}
	hourglass := Restore(read(t, `[TimeControl "*180"] *`))
	equal(t, "a control that cannot be played by", hourglass.record(hourglass.clocks).Tags.Get("TimeControl"), "*180")
}

// The fixture must open in every later release.
func TestTheStoredClockOfVersion1(t *testing.T) {
	file, err := os.ReadFile("testdata/clock-version-1.pgn")
	if err != nil {
		t.Fatal(err)
	}
	fixture := strings.ReplaceAll(string(file), "\r", "")
	setup := under(t, hotseat, "2/90,30v3/45,15d5")
	at(t, setup, func(r *rig) {
		r.play("e4 c5")
		r.pass(6250 * time.Millisecond)
		r.play("Nf3")
		r.pass(1234 * time.Millisecond)
		equal(r.t, "written", r.text(), fixture)

		r.start(Restore(read(r.t, fixture)))
		equal(r.t, "control", r.game.Clock, setup.Clock)
		equal(r.t, "clocks", r.Clocks(r.now), timecontrol.Clocks{
			{Left: 2*time.Hour - 2250*time.Millisecond, Delay: 5 * time.Second, Moves: 2},
			{Left: 45 * time.Minute, Delay: 3766 * time.Millisecond, Moves: 1},
		})
		equal(r.t, "written again", r.text(), fixture)
	})
}

// Each side's clock is worked out beside the table, turn by turn, while the game is stored and taken up again at random.
func TestClocksAreExactThroughTurnsOfSeveralActionsAndResuming(t *testing.T) {
	const delay, period = 3 * time.Second, 4
	for seed := range uint64(6) {
		setup := under(t, hotseat, "4/20+2d3v4/10+2d3")
		start, err := variant.Names[seed%2].Start(seed)
		if err != nil {
			t.Fatal(err)
		}
		setup.Start = start
		at(t, setup, func(r *rig) {
			random := rand.New(rand.NewPCG(seed, 0))
			each := [2]time.Duration{20 * time.Minute, 10 * time.Minute}
			want := each
			var used [2]time.Duration // in this turn
			turns := 0
			for opens := true; turns < 60 && r.phase == Player; {
				before := r.game.Position()
				side := before.Actor()
				thought := time.Duration(random.IntN(4000)) * time.Millisecond
				r.pass(thought)
				if turns >= 2 {
					want[side] -= max(used[side]+thought, delay) - max(used[side], delay)
					used[side] += thought
				}
				if random.IntN(4) == 0 {
					r.start(Restore(r.Record(r.now)))
				}
				r.Act(before.Actions()[random.IntN(len(before.Actions()))], r.now)
				r.Settle(r.now)
				if opens && turns >= 2 {
					want[side] += 2 * time.Second
				}
				if opens && turns/2%period == period-1 {
					want[side] += each[side]
				}
				opens = r.game.Position().Turn() != before.Turn()
				if opens {
					turns++
					used = [2]time.Duration{}
				}
				equal(r.t, fmt.Sprint("clocks with seed ", seed, " in turn ", turns), r.clocks(), want)
				equal(r.t, "clocks in a replay", r.game.ClocksAt(r.game.latest).Left(), want)
			}
		})
	}
}
