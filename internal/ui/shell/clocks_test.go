package shell

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store"
)

func clock(text string) func(*store.Settings) { return func(s *store.Settings) { s.Clock = text } }

func clocksOf(r *rig) [2]int64 { return [2]int64(r.report().Clocks) }

func TestACustomClockIsChosenAndRemembered(t *testing.T) {
	for wanted, clicks := range map[string][]string{
		"10+0":       {},
		"10d5":       {"by-delay"},
		"10+0v4+0":   {"clock-odds", "other-minutes-less"},
		"40/90,30+0": {"clock-tournament"},
		"36/90,40+1": {"clock-tournament", "control-moves-less", "then-minutes-more", "increment-more"},
		"90+0":       {"clock-tournament", "clock-tournament"},
	} {
		r := launch(t, t.TempDir()).asLeft()
		r.click("new", "more", "clock-custom")
		r.click(append(clicks, "start")...)
		want(t, "stored", r.stored.Clock, wanted)
		r.click("new", "more", "start")
		want(t, "the next game's", r.u.session.Table().Game().Clock.String(), wanted)
	}
}

func TestLookingAtTheFormKeepsAClockThatItCannotSay(t *testing.T) {
	const threePeriods = "40/120,20/60+0,15+30"
	r := hotseat(t, "", clock(threePeriods))
	r.click("new", "more", "start")
	want(t, "stored", r.stored.Clock, threePeriods)
}

func TestOddsGoToThePersonAndAreUnrated(t *testing.T) {
	r := computer(t, clock("5v1"), func(s *store.Settings) { s.Color = "black" })
	want(t, "clocks", clocksOf(r), [2]int64{60000, 300000})
	want(t, "unrated", entryOf(r).Unrated, play.TimeOdds)
	want(t, "unrated with other controls", entryOf(computer(t, clock("40/90,30d5"))).Unrated, "")
}

func TestAddedTimeIsAnnouncedOnce(t *testing.T) {
	r := hotseat(t, "", clock("2/5,30d3"))
	r.play("e4 e5")
	r.pass(4 * time.Second)
	r.play("Nf3")
	want(t, "clocks", clocksOf(r), [2]int64{35*60000 - 1000, 5 * 60000})
	want(t, "announced", r.u.env.Notices.Announced(), "White knight to f3. White has reached the time control, and gains 30 minutes. Black to move.")
	r.play("Nc6 Bb5")
	want(t, "announced", r.u.env.Notices.Announced(), "White bishop to b5. Black to move.")
	wantNoAllocations(r, func() { frame(r) })
}

func TestFriendsPlayAtOddsWithADelay(t *testing.T) {
	host, guest := pair(t, "clock-custom", "by-delay", "clock-odds")
	host.play("e4")
	sees(guest, "e4")
	for _, r := range []*rig{host, guest} {
		want(t, "control", r.u.session.Table().Game().Clock.String(), "10d5v5d5")
		want(t, "clocks", clocksOf(r), [2]int64{600000, 300000})
		want(t, "stored", r.u.session.Table().Record(time.Time{}).Tags.Get("GridClock"), "1 10d5v5d5")
	}
}

func TestAServerWithoutTheNewClocksIsOfferedNone(t *testing.T) {
	released := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, `{"error": "There is no such route."}`, http.StatusNotFound)
	}))
	defer released.Close()
	r := hotseat(t, "", clock("40/90,30+30"), func(s *store.Settings) { s.Server = released.Listener.Addr().String() })
	r.click("new", "mode-online", "more")
	want(t, "offered on this computer", r.has("clock-tournament"), true)
	r.click("on-server")
	r.until("the server's answer", func() bool { return !r.has("clock-tournament") })
	want(t, "offered there", r.has("clock-odds") || r.has("by-delay"), false)
	wantIn(t, "notice", r.notice(), "the clock is now 90+30")
	r.click("on-computer")
	want(t, "offered here again", r.has("clock-tournament"), true)
}
