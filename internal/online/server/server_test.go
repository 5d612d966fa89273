package server

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"grandmastergrid/internal/online"
	"grandmastergrid/internal/variant"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// rig is a server on loopback, seen as an outside program sees it.
type rig struct {
	*testing.T
	*Server
	client *http.Client
}

func start(t *testing.T, edits ...func(*Config)) *rig {
	t.Helper()
	c := Config{Addr: "127.0.0.1:0", DataDir: t.TempDir(), Limits: DefaultLimits()}
	for _, edit := range edits {
		edit(&c)
	}
	s, err := Start(c)
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{t, s, &http.Client{Transport: &http.Transport{}, Timeout: 30 * time.Second}}
	t.Cleanup(r.stop)
	return r
}

func (r *rig) stop() {
	r.client.CloseIdleConnections()
	if err := r.Close(); err != nil {
		r.Error(err)
	}
}

func (r *rig) restart() *rig {
	r.stop()
	return start(r.T, func(c *Config) { *c = r.config })
}

func (r *rig) open(method, path, token, body string, header ...string) *http.Response {
	r.Helper()
	req, err := http.NewRequest(method, "http://"+r.Addr()+path, strings.NewReader(body))
	if err != nil {
		r.Fatal(err)
	}
	if token != "" {
		req.Header.Set("Authorization", "Bearer "+token)
	}
	for i := 0; i < len(header); i += 2 {
		req.Header.Add(header[i], header[i+1])
	}
	res, err := r.client.Do(req)
	if err != nil {
		r.Fatal(err)
	}
	return res
}

// want checks a reply's status, and that an error is a sentence in JSON.
func (r *rig) want(status int, method, path, token, body string, header ...string) []byte {
	r.Helper()
	res := r.open(method, path, token, body, header...)
	defer res.Body.Close()
	if res.StatusCode != status {
		reply, err := bufio.NewReader(res.Body).ReadString('\n') // one line, since a stream has no end
		r.Fatalf("%s %s %.60s: got %d %s (%v), want %d", method, path, body, res.StatusCode, reply, err, status)
	}
	reply, err := io.ReadAll(res.Body)
	check(r.T, err)
	if status >= 400 {
		text := decode[online.Problem](r.T, reply).Error
		if res.Header.Get("Content-Type") != "application/json" || len(text) < 20 || len(text) > 200 || !strings.HasSuffix(text, ".") {
			r.Errorf("%s %s: the error %q is not a sentence in JSON", method, path, reply)
		}
	}
	if status == http.StatusTooManyRequests && res.Header.Get("Retry-After") == "" {
		r.Errorf("%s %s: no Retry-After", method, path)
	}
	return reply
}

func decode[T any](t *testing.T, data []byte) (v T) {
	t.Helper()
	if err := json.Unmarshal(data, &v); err != nil {
		t.Fatalf("%q: %v", data, err)
	}
	return v
}

func (r *rig) create(body string, header ...string) online.Grant {
	r.Helper()
	return decode[online.Grant](r.T, r.want(201, "POST", "/api/games", "", body, header...))
}

func (r *rig) join(id string, header ...string) online.Grant {
	r.Helper()
	return decode[online.Grant](r.T, r.want(200, "POST", "/api/games/"+id+"/join", "", "", header...))
}

// pair starts a game and plays moves for the sides in turn.
func (r *rig) pair(body string, moves ...variant.Action) (white, black online.Grant) {
	r.Helper()
	white = r.create(body)
	black = r.join(white.ID)
	for ply, move := range moves {
		r.act(200, []online.Grant{white, black}[ply%2], ply, move)
	}
	return white, black
}

func (r *rig) act(status int, g online.Grant, ply int, action variant.Action) online.State {
	r.Helper()
	body := fmt.Sprintf(`{"ply": %d, "action": %q}`, ply, action)
	return decode[online.State](r.T, r.want(status, "POST", "/api/games/"+g.ID+"/actions", g.Token, body))
}

func (r *rig) state(g online.Grant) online.State {
	r.Helper()
	return decode[online.State](r.T, r.want(200, "GET", "/api/games/"+g.ID, g.Token, ""))
}

// watcher has a game's id and no token.
func watcher(g online.Grant) online.Grant { return online.Grant{ID: g.ID} }

type listener struct {
	*testing.T
	body  io.Closer
	lines *bufio.Scanner
	id    string // of the last event
}

func (r *rig) listen(g online.Grant, header ...string) *listener {
	r.Helper()
	res := r.open("GET", "/api/games/"+g.ID+"/events", g.Token, "", header...)
	r.Cleanup(func() { check(r.T, res.Body.Close()) })
	if res.StatusCode != 200 || res.Header.Get("Content-Type") != "text/event-stream" {
		r.Fatalf("the stream began with %s, %s", res.Status, res.Header.Get("Content-Type"))
	}
	return &listener{T: r.T, body: res.Body, lines: bufio.NewScanner(res.Body)}
}

// next returns the next event, or nil at the stream's end.
func (l *listener) next() *online.State {
	l.Helper()
	for l.lines.Scan() {
		if id, ok := strings.CutPrefix(l.lines.Text(), "id: "); ok {
			l.id = id
		}
		if data, ok := strings.CutPrefix(l.lines.Text(), "data: "); ok {
			return new(decode[online.State](l.T, []byte(data)))
		}
	}
	if err := l.lines.Err(); err != nil {
		l.Fatal(err)
	}
	return nil
}

func (l *listener) until(done func(*online.State) bool) *online.State {
	l.Helper()
	for {
		s := l.next()
		if s == nil {
			l.Fatal("the stream ended")
		}
		if done(s) {
			return s
		}
	}
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	end := time.Now().Add(20 * time.Second)
	for !done() {
		if time.Now().After(end) {
			t.Fatal("never: " + what)
		}
		time.Sleep(20 * time.Millisecond)
	}
}

func (r *rig) status(method, path, token string) int {
	res := r.open(method, path, token, "")
	defer res.Body.Close()
	return res.StatusCode
}

var foolsMate = []variant.Action{"f2f3", "e7e5", "g2g4", "d8h4"}
