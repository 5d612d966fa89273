package server

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"grandmastergrid/internal/online"
	"grandmastergrid/internal/variant"
)

func TestAGameIsPlayedToMate(t *testing.T) {
	r := start(t)
	white, black := r.pair("", foolsMate...)
	if white.Color != "white" || black.Color != "black" || white.ID != black.ID || white.Token == black.Token {
		t.Errorf("the seats are %v and %v", white, black)
	}
	revision := r.state(white).Revision
	got := string(r.want(200, "GET", "/api/games/"+strings.ToLower(strings.ReplaceAll(white.ID, "-", "")), "", ""))
	want := fmt.Sprintf(`{"id":%q,"revision":%d,"variant":"standard","seed":"0","clock":"none",`+
		`"seats":{"white":{"taken":true,"connected":false},"black":{"taken":true,"connected":false}},`+
		`"actions":["f2f3","e7e5","g2g4","d8h4"],"actor":"","clocks":{"white":0,"black":0},"running":"",`+
		`"result":"0-1","reason":"checkmate","draw_offer":"","rematch_offer":"","rematch":""}`+"\n", white.ID, revision)
	if got != want {
		t.Errorf("got  %swant %s", got, want)
	}
	r.act(200, black, 3, "d8h4")
	r.act(409, white, 4, "a2a3")
	r.act(409, white, 4, online.Resign)
}

func TestCreating(t *testing.T) {
	r := start(t)
	for _, body := range []string{"", " \n", "{}", `{"variant": "standard", "color": "white", "clock": "none"}`} {
		g := r.create(body)
		if s := r.state(g); g.Color != "white" || s.Clock != "none" || s.Actions == nil || s.Seats.Black.Taken {
			t.Errorf("%q gave %v, %+v", body, g, s)
		}
	}
	g := r.create(`{"color": "black", "clock": "5+3"}`)
	if s := r.state(g); g.Color != "black" || r.join(g.ID).Color != "white" || s.Clocks.White != 300000 || s.Running != "" {
		t.Errorf("got %v, %+v", g, s)
	}
	seen := map[online.Color]bool{}
	for range 30 {
		seen[r.create(`{"color": "random"}`).Color] = true
	}
	if len(seen) != 2 {
		t.Errorf("random gave %v", seen)
	}
	for _, body := range []string{
		`{"variant": "go"}`, `{"color": "red"}`, `{"clock": "soon"}`, `{"clock": "0+0"}`, `{"clock": 5}`,
		`{"colour": "white"}`, `{`, `[]`, `{}{}`, `{}}`, "{\"clock\": \"\xff\"}",
	} {
		r.want(400, "POST", "/api/games", "", body)
	}
}

func TestRoutesAnswerInJSON(t *testing.T) {
	r := start(t)
	r.want(200, "GET", "/healthz", "", "")
	for _, path := range []string{"/", "/api", "/api/games/AAAA-AAAA", "/api/games/x'--", "/api/games/AAAA-AAAA/events", "/../server.db", "//feedback.key"} {
		r.want(404, "GET", path, "", "")
	}
	r.want(405, "GET", "/api/games", "", "")
	r.want(405, "GET", "/api/feedback", "", "")
	r.want(405, "PUT", "/api/games/AAAA-AAAA", "", "")
	r.want(403, "POST", "/api/games", "", "", "Sec-Fetch-Site", "cross-site")
}

func TestBadActionsChangeNothing(t *testing.T) {
	r := start(t)
	stranger := r.create("")
	r.act(409, stranger, 0, "e2e4") // nobody has joined
	white, black := r.pair("", "e2e4")
	before := r.state(white)
	r.act(401, watcher(white), 1, "e7e5")
	r.act(401, online.Grant{ID: white.ID, Token: "wrong"}, 1, "e7e5")
	r.act(401, online.Grant{ID: white.ID, Token: stranger.Token}, 1, "e7e5")
	r.act(401, online.Grant{ID: white.ID, Token: hash(black.Token)}, 1, "e7e5")
	r.want(401, "GET", "/api/games/"+white.ID, "wrong", "")
	r.want(401, "POST", "/api/games/"+stranger.ID+"/actions", "", `{"action": "resign"}`, "Authorization", "Bearer ")
	r.act(409, white, 1, "e7e5") // out of turn
	r.act(409, white, 0, "d2d4") // not what was played then
	r.act(409, black, 0, "e2e4") // what was played, by someone else
	r.act(409, black, 2, "e7e5")
	r.act(400, black, -1, "e7e5")
	for _, illegal := range []variant.Action{"e7e4", "e2e3", "e5", "E7E5", "e7e5q", "e7e5 ", "0000", "--"} {
		r.act(422, black, 1, illegal)
	}
	r.act(400, black, 1, variant.Action(strings.Repeat("e", 1000)))
	r.act(413, black, 1, variant.Action(strings.Repeat("e", 100000)))
	for _, body := range []string{"", `{"action": "e7e5"}`, `{"ply": 1}`, `{"ply": "1", "action": "e7e5"}`, `{"ply": 1.5, "action": "e7e5"}`} {
		r.want(400, "POST", "/api/games/"+white.ID+"/actions", black.Token, body)
	}
	if after := r.act(200, white, 0, "e2e4"); after.Revision != before.Revision || !slices.Equal(after.Actions, before.Actions) {
		t.Errorf("the game went from %+v to %+v", before, after)
	}
}

func TestRacesHaveOneWinner(t *testing.T) {
	r := start(t)
	race := func(want int32, won func(i int) bool) {
		t.Helper()
		var winners atomic.Int32
		var all sync.WaitGroup
		for i := range 8 {
			all.Go(func() {
				if won(i) {
					winners.Add(1)
				}
			})
		}
		all.Wait()
		if winners.Load() != want {
			t.Errorf("%d won, want %d", winners.Load(), want)
		}
	}
	g := r.create("")
	race(1, func(int) bool { return r.status("POST", "/api/games/"+g.ID+"/join", "") == 200 })
	race(1, func(i int) bool {
		res := r.open("POST", "/api/games/"+g.ID+"/actions", g.Token, fmt.Sprintf(`{"ply": 0, "action": "%c2%[1]c4"}`, 'a'+i))
		defer res.Body.Close()
		return res.StatusCode == 200
	})
	var ids sync.Map
	race(1, func(int) bool {
		_, seen := ids.LoadOrStore(r.create("", online.RetryKey, strings.Repeat("k", 22)), true)
		return !seen
	})
}

func TestARetryKeyGivesTheSameSeat(t *testing.T) {
	r := start(t)
	one := []string{online.RetryKey, strings.Repeat("1", 22)}
	two := []string{online.RetryKey, strings.Repeat("2", 22)}
	host := r.create(`{"color": "random"}`, one...)
	guest := r.join(host.ID, two...)
	r = r.restart()
	if again := r.create(`{"color": "random"}`, one...); again != host {
		t.Errorf("got %v, then %v", host, again)
	}
	if again := r.join(host.ID, two...); again != guest {
		t.Errorf("got %v, then %v", guest, again)
	}
	r.want(409, "POST", "/api/games/"+host.ID+"/join", "", "", one...)
	r.want(400, "POST", "/api/games", "", "", online.RetryKey, "1")
}

func TestResigning(t *testing.T) {
	r := start(t)
	white, black := r.pair("", "e2e4")
	r.want(200, "POST", "/api/games/"+white.ID+"/actions", white.Token, `{"action": "resign"}`)
	if s := r.act(200, white, 0, online.Resign); s.Result != "0-1" || s.Reason != "resignation" || len(s.Actions) != 1 {
		t.Errorf("got %+v", s)
	}
	r.act(409, black, 1, online.Resign)
	r.act(409, black, 1, online.OfferDraw)
}

func TestDrawOffers(t *testing.T) {
	r := start(t)
	white, black := r.pair("")
	for i, step := range []struct {
		status int
		who    online.Grant
		ply    int
		action variant.Action
		offer  online.Color
	}{
		{409, black, 0, online.AcceptDraw, ""},
		{200, white, 0, online.OfferDraw, "white"},
		{409, white, 0, online.AcceptDraw, "white"},
		{200, white, 0, online.DeclineDraw, "white"},
		{200, black, 0, online.DeclineDraw, ""},
		{200, white, 0, online.OfferDraw, ""}, // a repeat
		{200, white, 0, "e2e4", ""},
		{200, white, 0, online.OfferDraw, ""}, // a late one
		{200, black, 1, online.OfferDraw, "black"},
		{200, black, 1, "e7e5", "black"},
		{200, white, 2, "g1f3", ""},
		{200, black, 3, online.OfferDraw, "black"},
		{200, white, 3, online.AcceptDraw, ""},
		{200, white, 3, online.AcceptDraw, ""},
	} {
		r.act(step.status, step.who, step.ply, step.action)
		if s := r.state(white); s.DrawOffer != step.offer || (s.Reason == "agreement" && s.Result == "1/2-1/2") != (i >= 12) {
			t.Fatalf("step %d left %+v", i, s)
		}
	}
	white, black = r.pair("")
	r.act(200, white, 0, online.OfferDraw)
	if s := r.act(200, black, 0, online.OfferDraw); s.Reason != "agreement" {
		t.Errorf("crossed offers left %+v", s)
	}
}

func TestRematch(t *testing.T) {
	r := start(t)
	white, black := r.pair(`{"clock": "5+3"}`, foolsMate[:3]...)
	r.act(409, white, 3, online.Rematch)
	r.act(200, black, 3, foolsMate[3])
	r.act(200, black, 4, online.Rematch)
	if s := r.act(200, white, 4, online.DeclineRematch); s.RematchOffer != "" {
		t.Errorf("declining left %+v", s)
	}
	r.act(200, white, 4, online.Rematch)
	if s := r.act(200, white, 4, online.Rematch); s.RematchOffer != "white" || s.Rematch != "" {
		t.Errorf("asking twice left %+v", s)
	}
	id := r.act(200, black, 4, online.Rematch).Rematch
	r = r.restart()
	if s := r.act(200, black, 4, online.Rematch); s.Rematch != id || len(r.games.list()) != 2 {
		t.Errorf("a repeat left %+v", s)
	}
	r.want(409, "POST", "/api/games/"+id+"/join", "", "")
	white.ID = id
	black.ID = id
	r.act(409, white, 0, "e2e4")
	if s := r.act(200, black, 0, "e2e4"); s.Clock != "5+3" || s.Clocks.White != 300000 || s.Clocks.Black != 300000 {
		t.Errorf("the rematch began as %+v", s)
	}
}

func TestAnOfferOfARematchLapsesWhenItsMakerLeaves(t *testing.T) {
	r := start(t)
	white, black := r.pair("", foolsMate...)
	leaving := r.listen(white)
	r.act(200, white, 4, online.Rematch)
	check(t, leaving.body.Close())
	eventually(t, "the offer to lapse", func() bool { return r.state(black).RematchOffer == "" })
	if s := r.act(200, black, 4, online.Rematch); s.Rematch != "" || s.RematchOffer != online.Black {
		t.Errorf("asking after that left %+v", s)
	}
	if s := r.restart().state(white); s.RematchOffer != "" {
		t.Errorf("a restart left %+v", s)
	}
}

func TestDeleting(t *testing.T) {
	r := start(t)
	unjoined := r.create("")
	unplayed, _ := r.pair("")
	_, finished := r.pair("", foolsMate...)
	begun, _ := r.pair("", "e2e4")
	r.want(409, "DELETE", "/api/games/"+begun.ID, begun.Token, "")
	for _, g := range []online.Grant{unjoined, unplayed, finished} {
		events := r.listen(g)
		events.next()
		r.want(401, "DELETE", "/api/games/"+g.ID, "", "")
		r.want(204, "DELETE", "/api/games/"+g.ID, g.Token, "")
		r.want(404, "DELETE", "/api/games/"+g.ID, g.Token, "")
		if s := events.next(); s != nil {
			t.Errorf("the stream went on with %+v", s)
		}
	}
	if n := len(r.restart().games.list()); n != 1 {
		t.Errorf("%d games are stored", n)
	}
}

func TestEventsResumeAndShowWhoIsThere(t *testing.T) {
	r := start(t)
	white, black := r.pair("", "e2e4")
	first := r.listen(watcher(white))
	first.next()
	check(t, first.body.Close())

	current := r.listen(watcher(white), "Last-Event-ID", first.id)
	r.act(200, black, 1, "e7e5")
	if s := current.next(); len(s.Actions) != 2 {
		t.Errorf("a stream that had missed nothing began with %v", s.Actions)
	}
	r.act(200, white, 2, "g1f3")
	r = r.restart()
	behind := r.listen(watcher(white), "Last-Event-ID", first.id)
	if s := behind.next(); len(s.Actions) != 3 || behind.id <= current.id {
		t.Errorf("a stream that had missed two moves began with %v at %s, after %s", s.Actions, behind.id, current.id)
	}

	own := r.listen(black)
	behind.until(func(s *online.State) bool { return s.Seats.Black.Connected && !s.Seats.White.Connected })
	check(t, own.body.Close())
	behind.until(func(s *online.State) bool { return !s.Seats.Black.Connected })
}
