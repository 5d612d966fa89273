package released

import (
	"encoding/json"
	"fmt"
	"net/http"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/e2e/rig"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/online/server"
)

// object is a reply as any program sees it, so that no field is lost to this build's own types.
type object = map[string]any

// startServer serves a folder, however long ago its games were played, and returns its address.
func startServer(t *testing.T, dir string) string {
	t.Helper()
	const century = 100 * 365 * 24 * time.Hour
	limits := server.DefaultLimits()
	limits.KeepGames = century
	limits.KeepUnjoined = century
	s, err := server.Start(server.Config{Addr: "127.0.0.1:0", DataDir: dir, Limits: limits})
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s.Addr()
}

// call makes a request that must succeed. With a body, it posts an action.
func call(t *testing.T, address, id, token, body string) object {
	t.Helper()
	method := http.MethodGet
	url := "http://" + address + "/api/games/" + id
	if body != "" {
		method = http.MethodPost
		url += "/actions"
	}
	request, err := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
	check(t, err)
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := http.DefaultClient.Do(request)
	check(t, err)
	defer response.Body.Close()
	var reply object
	check(t, json.NewDecoder(response.Body).Decode(&reply))
	if response.StatusCode != http.StatusOK {
		t.Fatalf("%s %s: %s, %v", method, url, response.Status, reply)
	}
	return reply
}

// games.json has each game's tokens, and the state that the released server gave from this database.
func TestTheServersGames(t *testing.T) {
	var games map[string]struct {
		White, Black string
		State        object
	}
	check(t, json.Unmarshal([]byte(read(t, "testdata/server/games.json")), &games))
	address := startServer(t, copyFolder(t, "server"))
	id := func(name string) string { return fmt.Sprint(games[name].State["id"]) }

	for name, game := range games {
		got := call(t, address, id(name), "", "")
		for field, want := range game.State {
			if !reflect.DeepEqual(got[field], want) {
				t.Errorf("%s: %s is %v, want %v", name, field, got[field], want)
			}
		}
		call(t, address, id(name), game.White, "")
	}

	if s := call(t, address, id("timed"), games["timed"].Black, `{"ply": 3, "action": "d8h4"}`); s["reason"] != "checkmate" {
		t.Errorf("after Black's mate: %v", s)
	}
	if s := call(t, address, id("league"), games["league"].White, `{"ply": 5, "action": "g5g6"}`); s["actor"] != "black" {
		t.Errorf("after the second action of White's turn: %v", s)
	}
	call(t, address, id("rematch"), games["resigned"].Black, `{"ply": 0, "action": "e2e4"}`)
}

func TestTheServersFeedback(t *testing.T) {
	data, err := server.OpenData(copyFolder(t, "server"))
	check(t, err)
	defer data.Close()
	var exported strings.Builder
	check(t, data.ExportFeedback(&exported))
	if exported.String() != read(t, "testdata/server/feedback.jsonl") {
		t.Errorf("the feedback is:\n%s", &exported)
	}
}

func TestATicket(t *testing.T) {
	text := read(t, "testdata/hosted/games/.tickets/2026-12-29-015136-zcg77fbh.pgn.ticket")
	var got online.Ticket
	check(t, got.UnmarshalText([]byte(text)))
	want := online.Ticket{
		Address: "127.0.0.1:42637",
		ID:      "HYNM-UCA3",
		Token:   "9784d42f5a4afd5ae707ed45fd66a865",
		Color:   online.Black,
		Hosted:  true,
	}
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// The server lists a player as connected only once it has accepted the ticket's token.
func TestAHostedGameIsTakenUpAgain(t *testing.T) {
	dir := copyFolder(t, "hosted")
	g := startGame(t, dir)
	g.WaitFor("the seat to be taken again", func(s rig.State) bool { return s.Link == "friend-away" })
	s := g.WaitMoves("d4 Nf6 c4")
	if s.Phase != "player" || s.Camera.Yaw != 180 {
		t.Errorf("want Black's turn, from Black's side, but have:\n%v", s)
	}
	g.Quit()

	address := startServer(t, filepath.Join(dir, "hosted"))
	if got := fmt.Sprint(call(t, address, "HYNM-UCA3", "", "")["actions"]); got != "[d2d4 g8f6 c2c4]" {
		t.Errorf("the host's server has the actions %s", got)
	}
}
