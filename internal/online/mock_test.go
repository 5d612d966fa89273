package online_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
	"unicode"

	"grandmastergrid/internal/online"
)

// mock returns a ticket for a server that answers with handle.
func mock(t *testing.T, handle http.HandlerFunc) online.Ticket {
	s := httptest.NewServer(handle)
	t.Cleanup(s.Close)
	return online.Ticket{Address: s.Listener.Addr().String(), ID: "K7QM-2XPD", Token: strings.Repeat("t", 32), Color: online.White}
}

func stateAt(revision int, actions, actor string) string {
	return fmt.Sprintf(`{"id":"K7QM-2XPD","revision":%d,"variant":"standard","clock":"none","seats":{"white":{"taken":true}},`+
		`"actions":[%s],"actor":%q,"result":"*","reason":"ongoing"}`, revision, actions, actor)
}

// send ends the handler if the client has left.
func send(w io.Writer, text string) {
	if _, err := io.WriteString(w, text); err != nil {
		panic(http.ErrAbortHandler)
	}
}

// answer sends a state as the route would. A stream then stays open and silent.
func answer(w http.ResponseWriter, r *http.Request, states ...string) {
	if !strings.HasSuffix(r.URL.Path, "/events") {
		send(w, states[len(states)-1])
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	for _, s := range states {
		send(w, "data: "+s+"\n\n")
	}
	w.(http.Flusher).Flush()
	<-r.Context().Done()
}

func TestNonsenseIsANotice(t *testing.T) {
	var followed atomic.Bool
	elsewhere := mock(t, func(http.ResponseWriter, *http.Request) { followed.Store(true) })
	saying := func(text string) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) { answer(w, r, text) }
	}
	for name, nonsense := range map[string]http.HandlerFunc{
		"not JSON":        saying("\x00\xff{"),
		"null":            saying("null"),
		"wrong types":     saying(`{"id": 7, "token": [], "actions": {}}`),
		"a header":        saying(`{"id": "K7QM-2XPD", "color": "white", "token": "0123456789abcdef\r\nX: y"}`),
		"an illegal move": saying(stateAt(2, `"e2e5"`, "black")),
		"a page":          func(w http.ResponseWriter, _ *http.Request) { send(w, "<html>") },
		"a proxy's 404":   http.NotFound,
		"a redirect": func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, "http://"+elsewhere.Address, http.StatusTemporaryRedirect)
		},
		"no end": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "text/event-stream")
			for {
				send(w, "data: "+strings.Repeat("x", 9999)+"\n")
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			var cured atomic.Bool
			ticket := mock(t, func(w http.ResponseWriter, r *http.Request) {
				if cured.Load() {
					answer(w, r, stateAt(3, `"e2e4"`, "black"))
				} else {
					nonsense(w, r)
				}
			})
			_, created := online.Create(t.Context(), ticket.Address, online.Options{})
			_, joined := online.Join(t.Context(), ticket.Invitation().String(), "")
			for i, err := range []error{created, joined, online.Delete(t.Context(), ticket), online.SendFeedback(t.Context(), ticket.Address, online.Bug, "abc")} {
				if err == nil {
					t.Errorf("call %d succeeded", i)
				}
			}
			p := dial(t, ticket)
			p.play(0, "e2e4")
			s := p.await(func(s online.Snapshot) bool { return s.Retrying && s.Trouble != "" })
			if n := p.Notices(); s.State != nil || s.Status != online.Connecting || len(n) != 1 {
				t.Errorf("got %+v and %+v", s, n)
			}
			cured.Store(true)
			p.await(func(s online.Snapshot) bool { return s.Status == online.Waiting && answered(s) })
		})
	}
	if followed.Load() {
		t.Error("a redirect was followed")
	}
}

func TestAServersWordsAreCleaned(t *testing.T) {
	ticket := mock(t, func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusConflict)
		send(w, `{"error": "No\u001b[2J\n\u202eway `+strings.Repeat("é", 9000)+`"}`)
	})
	text := fmt.Sprint(online.Delete(t.Context(), ticket))
	if !strings.HasPrefix(text, "No [2J way é") || len([]rune(text)) > 200 || strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) }) {
		t.Errorf("got %q", text)
	}
}

func TestASilentStreamIsReopened(t *testing.T) {
	var opened atomic.Int32
	dialWith(t, mock(t, func(w http.ResponseWriter, r *http.Request) {
		if opened.Add(1) == 1 {
			answer(w, r, stateAt(1, "", "white"))
		} else {
			answer(w, r, stateAt(2, `"e2e4"`, "black"))
		}
	}), 300*time.Millisecond).await(at(1))
}

func TestALateReplyDoesNotTakeAMoveBack(t *testing.T) {
	asked := make(chan struct{})
	overtaken := make(chan struct{})
	p := dial(t, mock(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodGet {
			<-asked
			answer(w, r, stateAt(2, `"e2e4","e7e5"`, "white"))
			return
		}
		close(asked)
		<-overtaken
		answer(w, r, stateAt(1, `"e2e4"`, "black"))
	}))
	p.play(0, "e2e4")
	p.await(at(2))
	close(overtaken)
	if s := p.await(answered); len(s.State.Actions) != 2 {
		t.Errorf("got %v", s.State.Actions)
	}
}

func TestClosingCancelsACall(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	ticket := mock(t, func(_ http.ResponseWriter, r *http.Request) {
		if _, err := io.Copy(io.Discard, r.Body); err != nil {
			t.Error(err)
		}
		cancel()
		<-r.Context().Done()
	})
	if err := online.SendFeedback(ctx, ticket.Address, online.Bug, "abc"); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// The proxy serves under a path, and loses the first reply to each post after the server has acted on it.
func TestLostRepliesLoseNothing(t *testing.T) {
	dir := t.TempDir()
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: host(t, dir).Local})
	proxy.Transport = &http.Transport{DisableKeepAlives: true}
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	var seen, created sync.Map
	proxy.ModifyResponse = func(res *http.Response) error {
		if res.StatusCode == http.StatusCreated {
			created.Store(res.Header.Get("Location"), true)
		}
		if _, again := seen.LoadOrStore(res.Request.URL.Path, true); !again && res.Request.Method == http.MethodPost {
			return io.EOF
		}
		return nil
	}
	address := mock(t, http.StripPrefix("/chess", proxy).ServeHTTP).Address + "/chess"
	own := must(online.Create(t.Context(), address, online.Options{}))
	for location := range created.Range {
		if location != "games/"+own.ID {
			t.Errorf("a second game was made at %v", location)
		}
	}
	friend := must(online.Join(t.Context(), own.Invitation().String(), ""))
	if again := must(online.Join(t.Context(), own.Invitation().String(), "")); again != friend {
		t.Errorf("joined as %v, then as %v", friend, again)
	}
	white := dial(t, own)
	white.play(0, "e2e4")
	if s := white.await(answered); len(s.State.Actions) != 1 || white.Notices() != nil {
		t.Errorf("got %+v", s.State)
	}
}
