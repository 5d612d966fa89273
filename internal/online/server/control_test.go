package server

import (
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/online"
	"grandmastergrid/internal/variant"
)

// pairUnder is pair for clients that have every clock. The creator plays White.
func (r *rig) pairUnder(clock string, moves ...variant.Action) (white, black online.Grant) {
	r.Helper()
	white = r.create(`{"clock": "` + clock + `"}`)
	black = r.join(white.ID, online.FeaturesHeader, "clocks")
	for ply, move := range moves {
		r.act(200, []online.Grant{white, black}[ply%2], ply, move)
	}
	return white, black
}

func TestWhatRemainsOfADelayIsKeptAcrossARestart(t *testing.T) {
	r := start(t)
	white, black := r.pairUnder("60d1800", "e2e4", "e7e5")
	r.spend(white.ID, 10*time.Minute)
	r = r.restart()
	if s := r.state(white); s.Clocks.White != 3600e3 || !about(s.Delays.White, 20*time.Minute) {
		t.Errorf("after a restart: %+v", s)
	}
	r.state(black)
	r.spend(white.ID, 30*time.Minute)
	if s := r.act(200, white, 2, "g1f3"); !about(s.Clocks.White, 50*time.Minute) || s.Delays.White != 1800e3 {
		t.Errorf("after 40 minutes' thought: %+v", s)
	}
	r.spend(white.ID, 89*time.Minute)
	r.act(200, black, 3, "b8c6")
	r.spend(white.ID, 80*time.Minute)
	r.act(409, white, 4, "f1b5")
	if s := r.state(white); s.Reason != "timeout" || s.Result != "0-1" {
		t.Errorf("once the delay and the time are spent: %+v", s)
	}
}

func TestTheServerFlagsByItselfAfterADelay(t *testing.T) {
	r := start(t)
	white, _ := r.pairUnder("0.02d0.2", "e2e4", "e7e5")
	s := r.listen(watcher(white)).until(func(s *online.State) bool { return s.Result != "*" })
	if s.Reason != "timeout" || s.Clocks.White != 0 || s.Delays.White != 0 {
		t.Errorf("got %+v", s)
	}
}

func TestATimeControlIsReachedAcrossARestart(t *testing.T) {
	r := start(t)
	white, black := r.pairUnder("3/90,30+60", "e2e4", "e7e5", "g1f3", "b8c6")
	r = r.restart()
	if s := r.act(200, white, 4, "f1b5"); !about(s.Clocks.White, 122*time.Minute) || !about(s.Clocks.Black, 91*time.Minute) {
		t.Errorf("after White's third move: %+v", s)
	}
	r.act(200, black, 5, "a7a6")
	if s := r.act(200, white, 6, "b5a4"); !about(s.Clocks.White, 123*time.Minute) || !about(s.Clocks.Black, 122*time.Minute) {
		t.Errorf("after White's fourth: %+v", s)
	}
}

func TestOddsFollowTheCreator(t *testing.T) {
	r := start(t)
	creator := r.create(`{"clock": "5v3", "color": "black"}`)
	friend := r.join(creator.ID, online.FeaturesHeader, "clocks")
	if s := r.state(creator); s.Clock != "3+0v5+0" || s.Clocks != (online.Pair[int64]{White: 180e3, Black: 300e3}) {
		t.Errorf("as Black: %+v", s)
	}
	r.act(200, friend, 0, online.Resign)
	r.act(200, friend, 0, online.Rematch)
	creator.ID = r.act(200, creator, 0, online.Rematch).Rematch
	if s := r.state(creator); s.Clock != "5+0v3+0" || s.Clocks != (online.Pair[int64]{White: 300e3, Black: 180e3}) {
		t.Errorf("as White in the rematch: %+v", s)
	}
}

func TestAClientThatCannotShowTheClockGetsNoSeat(t *testing.T) {
	r := start(t)
	for _, clock := range []string{"5d3", "5v3", "40/90,30"} {
		game := r.create(`{"clock": "` + clock + `"}`)
		if reply := r.want(409, "POST", "/api/games/"+game.ID+"/join", "", ""); !strings.Contains(string(reply), "update the game") {
			t.Errorf("%s: got %s", clock, reply)
		}
		r.join(game.ID, online.FeaturesHeader, "clocks")
	}
}
