package server

import (
	"bytes"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/online"
	"grandmastergrid/internal/variant"
)

func behindProxy(c *Config) { c.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")} }

func from(address string) []string { return []string{"X-Forwarded-For", address} }

func TestRequestsAreLimited(t *testing.T) {
	r := start(t, behindProxy, func(c *Config) { c.RequestsPerSecond = 1 })
	eventually(t, "a refusal", func() bool { return r.status("GET", "/healthz", "") == 429 })
	r.want(200, "GET", "/healthz", "", "", from("192.0.2.1")...)
	eventually(t, "service again", func() bool { return r.status("GET", "/healthz", "") == 200 })
}

func TestDefaultLimitsAllowBulletFromOneAddress(t *testing.T) {
	r := start(t)
	white, black := r.pair(`{"clock": "1+0"}`)
	r.listen(white)
	r.listen(black)
	position, err := variant.Standard.Start(0)
	check(t, err)
	for ply := 0; ply < 120 && !position.Outcome().Over(); ply++ {
		actions := position.Actions()
		step, err := position.Play(actions[ply*7%len(actions)])
		check(t, err)
		r.act(200, []online.Grant{white, black}[ply%2], ply, step.Action)
		position = step.After
	}
}

func TestNewGamesAreLimited(t *testing.T) {
	r := start(t, behindProxy, func(c *Config) {
		c.GamesPerMinute = 1
		c.Games = 2
	})
	white, black := r.pair("", foolsMate...)
	r.want(429, "POST", "/api/games", "", "")
	r.act(200, white, 4, online.Rematch)
	r.act(429, black, 4, online.Rematch)
	r.create("", from("192.0.2.1")...)
	r.want(507, "POST", "/api/games", "", "", from("192.0.2.2")...)
	r.want(507, "POST", "/api/games/"+white.ID+"/actions", black.Token, `{"action": "rematch"}`, from("192.0.2.3")...)
	r.want(204, "DELETE", "/api/games/"+white.ID, white.Token, "")
	r.create("", from("192.0.2.4")...)
}

func TestGuessesAreLimited(t *testing.T) {
	r := start(t, behindProxy, func(c *Config) { c.GuessesPerMinute = 3 })
	open := r.create("")
	white, _ := r.pair("")
	r.want(404, "POST", "/api/games/AAAA-AAAA/join", "", "")
	r.want(409, "POST", "/api/games/"+white.ID+"/join", "", "")
	r.want(401, "GET", "/api/games/"+white.ID, "wrong", "")
	for _, id := range []string{"AAAA-AAAA", open.ID} { // a right guess now looks like a wrong one
		r.want(429, "POST", "/api/games/"+id+"/join", "", "")
		r.want(429, "GET", "/api/games/"+id, "", "")
		r.want(429, "GET", "/api/games/"+id+"/events", "", "")
		r.want(429, "DELETE", "/api/games/"+id, "", "")
	}
	r.act(200, white, 0, "e2e4")
	r.join(open.ID, from("192.0.2.1")...)
}

func TestStreamsAreLimited(t *testing.T) {
	r := start(t, behindProxy, func(c *Config) {
		c.StreamsPerAddress = 2
		c.Streams = 3
	})
	g := r.create("")
	path := "/api/games/" + g.ID + "/events"
	first := r.listen(g)
	r.listen(watcher(g))
	r.want(429, "GET", path, g.Token, "")
	r.listen(watcher(g), from("192.0.2.1")...)
	r.want(503, "GET", path, g.Token, "", from("192.0.2.2")...)
	check(t, first.body.Close())
	eventually(t, "room for a stream", func() bool { return r.status("GET", path, g.Token) == 200 })
}

func TestWatchersAndStaleStreamsDoNotShutAPlayerOut(t *testing.T) {
	r := start(t)
	g := r.create("")
	for range watchersPerGame {
		r.listen(watcher(g))
	}
	r.want(429, "GET", "/api/games/"+g.ID+"/events", "", "")
	oldest := r.listen(g)
	oldest.next()
	for range streamsPerSeat {
		r.listen(g).next()
	}
	if s := oldest.next(); s != nil {
		t.Errorf("the oldest stream went on with %+v", s)
	}
}

func TestIdleGamesExpire(t *testing.T) {
	r := start(t)
	unjoined := r.create("")
	attended := r.create("")
	begun, _ := r.pair("", "e2e4")
	r.listen(attended)
	for _, c := range []struct {
		days int
		kept []bool
	}{{0, []bool{true, true, true}}, {2, []bool{false, true, true}}, {31, []bool{false, false, true}}} {
		if err := r.games.expire(time.Now().AddDate(0, 0, c.days)); err != nil {
			t.Fatal(err)
		}
		for i, g := range []online.Grant{unjoined, begun, attended} {
			if kept := r.status("GET", "/api/games/"+g.ID, g.Token) == 200; kept != c.kept[i] {
				t.Errorf("after %d days, game %d kept: %v", c.days, i, kept)
			}
		}
	}
	r = start(t, func(c *Config) { c.KeepUnjoined = 50 * time.Millisecond })
	g := r.create("")
	eventually(t, "the sweep", func() bool { return r.status("GET", "/api/games/"+g.ID, g.Token) == 404 })
}

// exchange writes to a connection, and returns what comes until the server closes it.
func (r *rig) exchange(request string) string {
	r.Helper()
	conn := r.connect()
	if request != "" {
		_, err := io.WriteString(conn, request)
		check(r.T, err)
	}
	reply, err := io.ReadAll(conn)
	if err != nil {
		r.Fatalf("after %q: %v", request, err)
	}
	return string(reply)
}

func (r *rig) connect() net.Conn {
	conn, err := net.Dial("tcp", r.Addr())
	if err != nil {
		r.Fatal(err)
	}
	r.Cleanup(func() { check(r.T, conn.Close()) })
	check(r.T, conn.SetDeadline(time.Now().Add(8*time.Second)))
	return conn
}

func TestSlowAndIdleConnectionsAreClosedButStreamsAreNot(t *testing.T) {
	r := start(t, func(c *Config) {
		c.RequestTimeout = 700 * time.Millisecond
		c.IdleTimeout = 300 * time.Millisecond
	})
	events := r.listen(r.create(""))
	id := events.next().ID
	r.exchange("")
	if reply := r.exchange("GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"); !strings.Contains(reply, "200 OK") {
		t.Errorf("got %q", reply)
	}
	if reply := r.exchange("POST /api/games HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{"); !strings.Contains(reply, "408") {
		t.Errorf("got %q", reply)
	}
	r.client.CloseIdleConnections()
	r.join(id)
	events.until((*online.State).Joined)
}

func TestConnectionsAreLimited(t *testing.T) {
	r := start(t, func(c *Config) { c.Streams = 1 })
	for range 3 {
		r.connect()
	}
	if reply := r.exchange(""); reply != "" {
		t.Errorf("got %q", reply)
	}
}

func TestOnlyATrustedProxyNamesTheCaller(t *testing.T) {
	g := newThrottle(Config{TrustedProxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}})
	for _, c := range []struct{ peer, forwarded, want string }{
		{"192.0.2.1:5", "198.51.100.1", "192.0.2.1"},
		{"10.0.0.1:5", "", "10.0.0.1"},
		{"10.0.0.1:5", "198.51.100.1", "198.51.100.1"},
		{"10.0.0.1:5", "203.0.113.9, 198.51.100.1", "198.51.100.1"},
		{"10.0.0.1:5", "203.0.113.9|198.51.100.1:80, 10.0.0.2", "198.51.100.1"},
		{"10.0.0.1:5", "203.0.113.9, nonsense", "10.0.0.1"},
		{"[::ffff:10.0.0.1]:5", "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"},
	} {
		r := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": strings.Split(c.forwarded, "|")}}
		if got := g.caller(r).String(); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
	r := start(t, func(c *Config) { c.GamesPerMinute = 1 })
	r.create("", from("192.0.2.1")...)
	r.want(429, "POST", "/api/games", "", "", from("192.0.2.2")...)
}

func TestALimiterIsBounded(t *testing.T) {
	l := newLimiter("", 1, 1)
	for i := range mostCallers + 100 {
		err := l.take(netip.MustParseAddr(fmt.Sprintf("10.0.%d.%d", i>>8, i&255)))
		if err != nil && i < mostCallers {
			t.Fatalf("caller %d was refused: %v", i, err)
		}
	}
	if len(l.buckets) > mostCallers+1 {
		t.Errorf("%d buckets", len(l.buckets))
	}
	l.forget(time.Now().Add(time.Minute))
	if len(l.buckets) != 0 {
		t.Errorf("%d full buckets are kept", len(l.buckets))
	}
}

func TestTheLogNamesNoCaller(t *testing.T) {
	var out bytes.Buffer
	slog.New(addressFilter{slog.NewTextHandler(&out, nil)}).Error("panic serving 192.0.2.1:50 and [2001:db8::1]:50")
	if !strings.Contains(out.String(), "panic serving (address) and (address)") {
		t.Errorf("got %s", &out)
	}
}
