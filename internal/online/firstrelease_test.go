package online_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"reflect"
	"strings"
	"testing"

	"grandmastergrid/internal/online"
)

// The recordings were made on the wire to the first release's server. In the first, two windows of
// that release host, call off, join, play, offer a draw, ask for a rematch and resign. In the second,
// the server is asked for what it lacks. Neither file may be edited.
const (
	recordedGame     = "testdata/first-release-game.jsonl"
	recordedRefusals = "testdata/first-release-refusals.jsonl"
)

// object is a reply as any program sees it, so that no field is lost to this build's own types.
type object = map[string]any

// exchange is a request and its reply. That of an event stream is its first event.
type exchange struct {
	Method, Path, Body string
	Header             map[string]string
	Status             int
	Reply              object
}

// replay makes the recorded requests, and wants each reply to hold the recorded one.
func replay(t *testing.T, recording, address string) {
	t.Helper()
	var renamed []string // each recorded id or token, and then what this server made in its place
	for line := range bytes.Lines(must(os.ReadFile(recording))) {
		var recorded exchange
		if err := json.Unmarshal([]byte(strings.NewReplacer(renamed...).Replace(string(line))), &recorded); err != nil {
			t.Fatal(err)
		}
		status, reply := recorded.ask(t, address)
		for _, field := range []string{"id", "token", "rematch"} {
			was, _ := recorded.Reply[field].(string)
			now, _ := reply[field].(string)
			if was != "" && now != "" && was != now {
				renamed = append(renamed, was, now)
				recorded.Reply[field] = now
			}
		}
		_, refused := recorded.Reply["error"]
		if status != recorded.Status || !refused && !holds(reply, recorded.Reply) {
			t.Fatalf("%s %s %s:\ngot  %d %v\nwant %d %v", recorded.Method, recorded.Path, recorded.Body, status, reply, recorded.Status, recorded.Reply)
		}
	}
}

func (e exchange) ask(t *testing.T, address string) (status int, reply object) {
	t.Helper()
	request := must(http.NewRequestWithContext(t.Context(), e.Method, "http://"+address+e.Path, strings.NewReader(e.Body)))
	request.Close = true
	for name, value := range e.Header {
		request.Header.Set(name, value)
	}
	response := must(http.DefaultClient.Do(request))
	defer response.Body.Close()
	for lines := bufio.NewScanner(response.Body); lines.Scan(); {
		text := strings.TrimPrefix(lines.Text(), "data: ")
		if json.Unmarshal([]byte(text), &reply) == nil {
			break
		}
	}
	return response.StatusCode, reply
}

// holds reports whether got has all the wanted fields. Those that depend on timing need only their type.
func holds(got, want object) bool {
	for field, wanted := range want {
		inner, nested := wanted.(object)
		same := reflect.TypeOf(got[field]) == reflect.TypeOf(wanted)
		switch {
		case !same, field == "revision", field == "clocks", field == "connected":
		case nested:
			same = holds(got[field].(object), inner)
		default:
			same = reflect.DeepEqual(got[field], wanted)
		}
		if !same {
			return false
		}
	}
	return true
}

// firstReleaseServer stands in for one: it refuses what that refuses, and hides all else that is new
// from a server of this build.
func firstReleaseServer(t *testing.T) (address string) {
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: host(t, t.TempDir()).Local})
	proxy.Transport = &http.Transport{DisableKeepAlives: true}
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	return mock(t, func(w http.ResponseWriter, r *http.Request) {
		body := must(io.ReadAll(r.Body))
		if strings.HasSuffix(r.URL.Path, "/join") {
			body = nil
		}
		if status := firstReleaseRefusal(r.URL.Path, body); status != 0 {
			w.WriteHeader(status)
			send(w, `{"error": "The first release has no such thing."}`)
			return
		}
		r.Header.Del(online.FeaturesHeader)
		r.Body = io.NopCloser(bytes.NewReader(body))
		r.ContentLength = int64(len(body))
		proxy.ServeHTTP(w, r)
	}).Address
}

func firstReleaseRefusal(path string, body []byte) (status int) {
	var fields struct {
		Variant, Color, Clock, Action string
		Ply                           *int
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&fields)
	switch {
	case path == "/api/features":
		return http.StatusNotFound
	case err != nil && !errors.Is(err, io.EOF), strings.HasPrefix(fields.Action, "say-"):
		return http.StatusBadRequest
	}
	return 0
}

func TestTheFirstReleasesGameIsAnsweredAsBefore(t *testing.T) {
	replay(t, recordedGame, host(t, t.TempDir()).Local)
}

func TestTheStandInAnswersAsTheFirstReleasesServer(t *testing.T) {
	replay(t, recordedGame, firstReleaseServer(t))
	replay(t, recordedRefusals, firstReleaseServer(t))
}

func TestPlayingAndWatchingOnTheFirstReleasesServer(t *testing.T) {
	address := firstReleaseServer(t)
	own := must(online.Create(t.Context(), address, online.Options{Clock: "5+3", Name: "Ann"}))
	friend := must(online.Join(t.Context(), own.Invitation().String(), "Bo"))
	white := dial(t, own)
	watcher := dial(t, own.Invitation().WatcherTicket())
	white.play(0, "e2e4")
	s := watcher.await(at(1)).State
	if got := fmt.Sprint(s.Allows(online.Takebacks), s.Allows(online.Emotes), s.Seats.White.Name+s.Seats.Black.Name == ""); got != "false false true" {
		t.Errorf("got %+v", s)
	}
	if err := online.Abandon(t.Context(), friend); err != nil {
		t.Fatal(err)
	}
	white.await(func(s online.Snapshot) bool { return s.State != nil && s.State.Result == "1-0" })
	if n := white.Notices(); n != nil {
		t.Errorf("the notices are %+v", n)
	}
}
