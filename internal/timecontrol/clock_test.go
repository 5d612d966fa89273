package timecontrol

import (
	"math/rand/v2"
	"testing"
	"time"

	"grandmastergrid/rules"
)

func randomSchedule(random *rand.Rand) Schedule {
	sometimes := func(most time.Duration) time.Duration {
		return time.Duration(random.IntN(2)*random.IntN(int(most.Milliseconds()))) * time.Millisecond
	}
	var s Schedule
	count := 1 + random.IntN(len(s))
	for i := range count {
		s[i] = Period{Moves: 1 + random.IntN(8), Time: time.Second + sometimes(time.Hour), Increment: sometimes(time.Minute), Delay: sometimes(time.Minute)}
	}
	s[count-1].Moves *= random.IntN(2)
	return s
}

func randomControl(random *rand.Rand) Control {
	c := Control{randomSchedule(random), randomSchedule(random)}
	if random.IntN(2) == 0 {
		c[1] = c[0]
	}
	return c
}

// plannedMove is one line of a score sheet that is filled in before the game.
type plannedMove struct {
	Period
	toGo  int
	added time.Duration
}

// plan lists a side's moves one by one, with none of the arithmetic under test.
func plan(s Schedule, moves int) []plannedMove {
	periods := s.Periods()
	var sheet []plannedMove
	for i := 0; len(sheet) <= moves; i = min(i+1, len(periods)-1) {
		p := periods[i]
		if len(sheet) > 0 {
			sheet[len(sheet)-1].added = p.Time
		}
		if p.Moves == 0 {
			sheet = append(sheet, plannedMove{Period: p})
			periods[i].Time = 0 // the period goes on, and its time is not added again
		}
		for toGo := p.Moves; toGo > 0; toGo-- {
			sheet = append(sheet, plannedMove{Period: p, toGo: toGo})
		}
	}
	return sheet
}

// Each turn is cut into actions, and each action's time into stretches, as by pauses. None of that may matter.
func TestClocksFollowTheScoreSheetHoweverATurnIsCutUp(t *testing.T) {
	const moves = 30
	for seed := range uint64(500) {
		random := rand.New(rand.NewPCG(seed, 1))
		c := randomControl(random)
		sheets := [2][]plannedMove{plan(c[0], moves), plan(c[1], moves)}
		want := [2]time.Duration{c[0][0].Time, c[1][0].Time}
		clocks := c.Start()
		side := rules.Color(random.IntN(2))
		for turn := range 2 * moves {
			planned := sheets[side][turn/2]
			if _, toGo := c[side].After(clocks[side].Moves); toGo != planned.toGo || clocks[side].Delay != planned.Delay {
				t.Fatalf("%v, turn %d: %d to go with %+v, want %+v", c, turn, toGo, clocks[side], planned)
			}
			var used time.Duration
			actions := 1 + random.IntN(3)
			for i := range actions {
				for range random.IntN(3) * min(turn/2, 1) {
					stretch := time.Duration(random.Int64N(int64(clocks[side].UntilFlag())/2 + 1))
					clocks[side] = clocks[side].Run(stretch)
					used += stretch
				}
				clocks = c.Press(clocks, Action{By: side, OpensTurn: i == 0, EndsTurn: i == actions-1})
			}
			want[side] += planned.added - max(used-planned.Delay, 0)
			if turn >= 2 {
				want[side] += planned.Increment
			}
			if clocks.Left() != want || clocks[side].UntilFlag() > c.Most(turn+1) {
				t.Fatalf("%v, turn %d: got %v, want %v and at most %v", c, turn, clocks.Left(), want, c.Most(turn+1))
			}
			side = side.Other()
		}
	}
}

func TestTheFlagFallsOnceTheDelayAndTheTimeAreSpent(t *testing.T) {
	clock := Clock{Left: 10 * time.Second, Delay: 3 * time.Second}
	for elapsed, want := range map[time.Duration]Clock{
		-time.Second:                      clock,
		time.Second:                       {Left: 10 * time.Second, Delay: 2 * time.Second},
		3 * time.Second:                   {Left: 10 * time.Second},
		13*time.Second - time.Millisecond: {Left: time.Millisecond},
		13 * time.Second:                  {},
		time.Hour:                         {},
	} {
		if got := clock.Run(elapsed); got != want {
			t.Errorf("after %v: got %+v, want %+v", elapsed, got, want)
		}
	}
}
