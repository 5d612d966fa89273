package server

import (
	"testing"
	"time"

	"grandmastergrid/internal/online"
)

// spend takes time off the running clock, as if the actor had been thinking.
func (r *rig) spend(id string, d time.Duration) {
	g := r.games.locked(r.games.byID, id)
	defer g.mu.Unlock()
	if g.clockRuns() {
		g.since = g.since.Add(-d)
	}
}

// about allows for the real time that a test takes.
func about(ms int64, want time.Duration) bool {
	return ms <= want.Milliseconds() && ms > (want-20*time.Second).Milliseconds()
}

func TestClocksStartAfterATurnEach(t *testing.T) {
	r := start(t)
	white, black := r.pair(`{"clock": "60+60"}`, "e2e4")
	r.spend(white.ID, 10*time.Minute)
	if s := r.act(200, black, 1, "e7e5"); s.Running != "white" || s.Clocks.Black != 3600e3 || !about(s.Clocks.White, time.Hour) {
		t.Errorf("after a turn each: %+v", s)
	}
	r.spend(white.ID, 10*time.Minute)
	r.act(200, black, 2, online.OfferDraw)
	r.act(200, white, 2, "g1f3")
	if s := r.act(200, white, 2, "g1f3"); s.Running != "black" || !about(s.Clocks.White, 51*time.Minute) {
		t.Errorf("after ten minutes' thought: %+v", s)
	}
}

func TestTheServerFlagsByItself(t *testing.T) {
	r := start(t)
	white, _ := r.pair(`{"clock": "0.02+0"}`, "e2e4", "e7e5")
	s := r.listen(watcher(white)).until(func(s *online.State) bool { return s.Result != "*" })
	if s.Result != "0-1" || s.Reason != "timeout" || s.Clocks.White != 0 || s.Clocks.Black != 1200 || s.Running != "" {
		t.Errorf("got %+v", s)
	}
	if s := r.restart().state(white); s.Reason != "timeout" {
		t.Errorf("after a restart: %+v", s)
	}
}

func TestAMoveCannotBeatAFallenFlag(t *testing.T) {
	r := start(t)
	white, _ := r.pair(`{"clock": "5+3"}`, "e2e4", "e7e5")
	r.spend(white.ID, 5*time.Minute)
	r.act(409, white, 2, "g1f3")
	if s := r.state(white); s.Reason != "timeout" || len(s.Actions) != 2 {
		t.Errorf("got %+v", s)
	}
}

func TestAfterAnOutageClocksWaitForBothPlayers(t *testing.T) {
	r := start(t)
	white, black := r.pair(`{"clock": "60+0"}`, "e2e4", "e7e5")
	r.spend(white.ID, 10*time.Minute)
	r = r.restart()
	if s := r.state(white); s.Running != "" || !about(s.Clocks.White, 50*time.Minute) {
		t.Errorf("with White back: %+v", s)
	}
	if s := r.act(200, white, 2, "g1f3"); s.Running != "" {
		t.Errorf("Black is charged before coming back: %+v", s)
	}
	events := r.listen(white)
	r.state(black)
	events.until(func(s *online.State) bool { return s.Running == "black" })
}

func TestAnActionThatCannotBeWrittenIsNotAcknowledged(t *testing.T) {
	r := start(t)
	white, _ := r.pair(`{"clock": "60+0"}`, "e2e4", "e7e5")
	r.spend(white.ID, 10*time.Minute)
	r.exec("PRAGMA query_only = 1")
	r.act(503, white, 2, "g1f3")
	r.want(503, "POST", "/api/games", "", "")
	if s := r.state(white); len(s.Actions) != 2 || !about(s.Clocks.White, time.Hour) || len(r.games.list()) != 1 {
		t.Errorf("got %+v", s)
	}
	r.exec("PRAGMA query_only = 0")
	r.act(200, white, 2, "g1f3")

	r.exec("ALTER TABLE games RENAME TO lost")
	r.want(503, "GET", "/healthz", "", "")
	r.exec("ALTER TABLE lost RENAME TO games")
}

func (r *rig) exec(statement string) {
	r.Helper()
	if _, err := r.store.db.Exec(statement); err != nil {
		r.Fatal(err)
	}
}

// stall makes it as if the server had just stood still for so long.
func (r *rig) stall(id string, d time.Duration) {
	g := r.games.locked(r.games.byID, id)
	defer g.mu.Unlock()
	g.since = g.since.Add(-d)
	g.flagTimer.Reset(0)
	r.games.runTime.mu.Lock()
	defer r.games.runTime.mu.Unlock()
	r.games.runTime.lastLook = r.games.runTime.lastLook.Add(-d)
}

func TestAfterAStallThePlayersAreToldTheirClocksAndAFlagStillFalls(t *testing.T) {
	r := start(t)
	white, _ := r.pair(`{"clock": "0.05+0"}`, "e2e4", "e7e5")
	events := r.listen(white)
	events.next()
	r.stall(white.ID, 7*time.Second)
	if s := events.next(); s.Result != "*" || s.Running != "white" || s.Clocks.White == 0 {
		t.Fatalf("after the stall: %+v", s)
	}
	events.until(func(s *online.State) bool { return s.Reason == "timeout" })
}

func TestAfterALongStallClocksWaitForBothPlayers(t *testing.T) {
	r := start(t)
	white, black := r.pair(`{"clock": "60+0"}`, "e2e4", "e7e5")
	events := r.listen(white)
	r.spend(white.ID, 10*time.Minute)
	r.stall(white.ID, 2*time.Hour)
	for s := events.next(); s != nil; s = events.next() {
		if s.Result != "*" {
			t.Fatalf("after the stall: %+v", s)
		}
	}
	if s := r.state(white); s.Running != "" || !about(s.Clocks.White, 50*time.Minute) {
		t.Errorf("with White back: %+v", s)
	}
	if s := r.state(black); s.Running != "white" {
		t.Errorf("with both back: %+v", s)
	}
}
