package server

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/online"
	"grandmastergrid/internal/variant"
)

// current is the header of this version's client.
var current = []string{online.FeaturesHeader, online.AllFeatures.String()}

// friends is pair for two such clients.
func (r *rig) friends(body string, moves ...variant.Action) (white, black online.Grant) {
	r.Helper()
	white = r.create(body, current...)
	black = r.join(white.ID, current...)
	for ply, move := range moves {
		r.act(200, []online.Grant{white, black}[ply%2], ply, move)
	}
	return white, black
}

// actAfter is act for a player who has seen so many takebacks.
func (r *rig) actAfter(takebacks, status int, g online.Grant, ply int, action variant.Action) online.State {
	r.Helper()
	body := fmt.Sprintf(`{"ply": %d, "action": %q, "takebacks": %d}`, ply, action, takebacks)
	return decode[online.State](r.T, r.want(status, "POST", "/api/games/"+g.ID+"/actions", g.Token, body))
}

func named(t *testing.T, name string) string {
	body, err := json.Marshal(online.Joiner{Name: name})
	check(t, err)
	return string(body)
}

func TestNamesComeBackAsTheyWereGiven(t *testing.T) {
	for _, name := range []string{`Zoë "Z" O'Neil\`, "'); DROP TABLE games; --", "<b>%s</b> ../x", strings.Repeat("♞", 40), "مهر\u200cآیین"} {
		r := start(t)
		white := r.create(named(t, " "+name+" "))
		black := decode[online.Grant](t, r.want(200, "POST", "/api/games/"+white.ID+"/join", "", named(t, "Bo")))
		r.act(200, white, 0, online.Resign)
		r.act(200, white, 0, online.Rematch)
		next := online.Grant{ID: r.act(200, black, 0, online.Rematch).Rematch}
		r = r.restart()
		if seats := r.state(watcher(white)).Seats; seats.White.Name != name || seats.Black.Name != "Bo" {
			t.Errorf("%q came back as %+v", name, seats)
		}
		if seats := r.state(next).Seats; seats.White.Name != "Bo" || seats.Black.Name != name {
			t.Errorf("%q has a rematch as %+v", name, seats)
		}
	}
}

func TestABadNameIsRefusedAndTakesNoSeat(t *testing.T) {
	r := start(t)
	host := r.create("")
	for body, why := range map[string]string{
		named(t, strings.Repeat("é", 41)): "at most 40",
		named(t, "Ann\n"):                 "control character",
		named(t, "A\x00n"):                "control character",
		named(t, "\x1b[2J"):               "control character",
		named(t, "A\u0085n"):              "control character",
		named(t, "A\u2028n"):              "control character",
		named(t, "\u202ennA"):             "control character",
		`{"name": 5}`:                     "wrong type",
		"{\"name\": \"\xff\"}":            "UTF-8",
	} {
		for _, path := range []string{"/api/games", "/api/games/" + host.ID + "/join"} {
			if reply := string(r.want(400, "POST", path, "", body)); !strings.Contains(reply, why) {
				t.Errorf("%s %s: %s", path, body, reply)
			}
		}
	}
	if len(r.games.list()) != 1 || r.state(host).Seats.Black.Taken {
		t.Error("a refusal took a seat")
	}
}

func TestJoiningTakesAnyBodyThatTheFirstReleaseTook(t *testing.T) {
	r := start(t)
	long := strings.Repeat("x", r.config.BodyBytes+1)
	for _, body := range []string{`{"color": "black"}`, "a=b", "[]", `"Ann"`, "{", "{}{}", "\xff", "{\"note\": \"\xff\"}", long} {
		r.want(200, "POST", "/api/games/"+r.create("").ID+"/join", "", body)
	}
	r.want(413, "POST", "/api/games/"+r.create("").ID+"/join", "", named(t, long))
}

func TestTakebacks(t *testing.T) {
	r := start(t)
	white, black := r.friends("")
	for i, step := range []struct {
		takebacks, status int
		who               online.Grant
		ply               int
		action            variant.Action
		want              string // the actions, and who asks
	}{
		{0, 409, white, 0, online.OfferTakeback, "[]"},
		{0, 200, white, 0, "e2e4", "[e2e4]"},
		{0, 409, black, 1, online.AcceptTakeback, "[e2e4]"},
		{0, 200, white, 1, online.OfferTakeback, "[e2e4]white"},
		{0, 409, white, 1, online.AcceptTakeback, "[e2e4]white"},
		{0, 200, black, 1, online.DeclineTakeback, "[e2e4]"},
		{0, 200, white, 1, online.OfferTakeback, "[e2e4]"}, // once at each ply
		{0, 200, black, 1, "e7e5", "[e2e4 e7e5]"},
		{0, 200, white, 2, "d1h5", "[e2e4 e7e5 d1h5]"},
		{0, 200, white, 2, online.OfferTakeback, "[e2e4 e7e5 d1h5]"}, // it meant e4
		{0, 200, black, 3, "g8f6", "[e2e4 e7e5 d1h5 g8f6]"},
		{0, 200, white, 3, online.OfferTakeback, "[e2e4 e7e5 d1h5 g8f6]white"}, // it crossed with the reply
		{0, 409, black, 4, online.OfferTakeback, "[e2e4 e7e5 d1h5 g8f6]white"}, // the first stands
		{0, 200, black, 4, online.AcceptTakeback, "[e2e4 e7e5]"},
		{0, 200, black, 4, online.AcceptTakeback, "[e2e4 e7e5]"}, // a repeat
		{0, 409, white, 2, "d1h5", "[e2e4 e7e5]"},                // a repeat of what was taken back
		{1, 200, white, 2, "g1f3", "[e2e4 e7e5 g1f3]"},
		{1, 200, white, 3, online.OfferTakeback, "[e2e4 e7e5 g1f3]white"},
		{1, 200, black, 3, "b8c6", "[e2e4 e7e5 g1f3 b8c6]"}, // playing on declines
		{1, 200, black, 4, online.OfferTakeback, "[e2e4 e7e5 g1f3 b8c6]black"},
		{1, 409, white, 3, online.AcceptTakeback, "[e2e4 e7e5 g1f3 b8c6]black"}, // it was not seen
		{1, 200, white, 4, online.AcceptTakeback, "[e2e4 e7e5 g1f3]"},
		{2, 200, black, 3, online.OfferTakeback, "[e2e4 e7e5 g1f3]black"},
		{2, 200, black, 3, online.DeclineTakeback, "[e2e4 e7e5 g1f3]"},
		{2, 200, white, 3, online.OfferTakeback, "[e2e4 e7e5 g1f3]white"},
		{0, 200, black, 3, online.Resign, "[e2e4 e7e5 g1f3]"},
		{2, 409, black, 3, online.AcceptTakeback, "[e2e4 e7e5 g1f3]"},
	} {
		r.actAfter(step.takebacks, step.status, step.who, step.ply, step.action)
		r = r.restart()
		s := r.state(white)
		if got := fmt.Sprint(s.Actions) + string(s.TakebackOffer); got != step.want {
			t.Fatalf("step %d left %s, want %s", i, got, step.want)
		}
	}
}

func TestATakebackGivesNoTimeBack(t *testing.T) {
	for clock, want := range map[string][2]time.Duration{
		"60+60":       {50 * time.Minute, 40 * time.Minute},
		"2/60+0,30+0": {50 * time.Minute, 40 * time.Minute}, // the second period is earned again
		"20.5+600":    {10*time.Minute + 30*time.Second, 30 * time.Second},
	} {
		r := start(t)
		white, black := r.friends(`{"clock": "`+clock+`"}`, "e2e4", "e7e5")
		r.spend(white.ID, 10*time.Minute)
		r.act(200, white, 2, "g1f3")
		r.spend(white.ID, 20*time.Minute)
		r.act(200, black, 3, "b8c6")
		r.act(200, black, 4, online.OfferDraw)
		r.act(200, white, 4, online.OfferTakeback)
		s := r.act(200, black, 4, online.AcceptTakeback)
		if s.Running != online.White || s.DrawOffer != "" || !about(s.Clocks.White, want[0]) || !about(s.Clocks.Black, want[1]) {
			t.Errorf("%s: got %+v", clock, s)
		}
	}
}

func TestATakebackLosesNobodyTheGame(t *testing.T) {
	r := start(t)
	white, black := r.friends(`{"clock": "60+600"}`, "e2e4", "e7e5", "g1f3", "b8c6")
	r.spend(white.ID, 65*time.Minute) // more than White had before the increment
	r.act(200, white, 4, online.OfferTakeback)
	if s := r.act(200, black, 4, online.AcceptTakeback); s.Result != "*" || s.Clocks.White == 0 || s.Clocks.White > 5000 {
		t.Errorf("got %+v", s)
	}
}

// The record has turns of several actions, some with a choice that falls to the opponent.
func TestALeagueTakebackUndoesAWholeTurn(t *testing.T) {
	saved, err := os.ReadFile("../../../rules/league/testdata/version-1.league")
	check(t, err)
	words := strings.Fields(strings.ReplaceAll(string(saved), ",", " "))
	var seed uint64
	_, err = fmt.Sscan(words[2], &seed)
	check(t, err)
	position, err := variant.League.Start(seed)
	check(t, err)
	game := record{variant: variant.League, seed: int64(seed), clock: "none"}
	game.begin(position)

	var turnStart [2]course
	longest := 0
	for _, action := range words[3 : len(words)-2] {
		mover := position.Turn()
		if !game.midTurn {
			turnStart[mover] = game.course
		}
		step, err := position.Play(variant.Action(action))
		check(t, err)
		game.add(position, step)
		position = step.After

		undone := game
		check(t, undone.takeBack(mover))
		if undone.course != turnStart[mover] {
			t.Fatalf("at ply %d it went back to %+v", game.ply(), undone.course)
		}
		longest = max(longest, game.ply()-undone.ply())
	}
	if longest < 2 {
		t.Error("no turn had several actions")
	}
}

func TestEmotesAreRationedAndNeverStored(t *testing.T) {
	r := start(t)
	white, black := r.friends("", "e2e4")
	events := r.listen(watcher(white))
	events.next()
	r.act(200, white, 1, online.SayOops)
	first := events.next().Seats.White.Emote
	r.act(200, black, 1, online.SayThanks)
	r.act(401, watcher(white), 1, online.SayOops)
	r.act(422, black, 1, "say-anything")

	g := r.games.locked(r.games.byID, white.ID)
	said := g.emotes[0].said
	tooSoon := g.say(0, online.SayGoodGame, said.Add(online.EmoteGap-time.Millisecond))
	inTime := g.say(0, online.SayOops, said.Add(online.EmoteGap))
	second := g.emotes[0].current(said.Add(online.EmoteGap))
	expired := g.emotes[0].current(said.Add(time.Minute))
	g.mu.Unlock()
	if first.Action != online.SayOops || tooSoon == nil || inTime != nil || second.ID <= first.ID || expired.Action != "" {
		t.Errorf("got %v, %v, %v, %v and %v", first, tooSoon, inTime, second, expired)
	}
	if s := r.restart().state(white); s.Seats.White.Emote.Action != "" || !slices.Equal(s.Actions, []variant.Action{"e2e4"}) {
		t.Errorf("a restart left %+v", s)
	}
}

func TestAFeatureNeedsBothClients(t *testing.T) {
	r := start(t)
	white := r.create("", current...)
	black := r.join(white.ID)
	r.act(200, white, 0, "e2e4")
	r.act(409, white, 1, online.OfferTakeback)
	r.act(409, white, 1, online.SayOops)

	r.listen(black, online.FeaturesHeader, "takebacks, telepathy") // it has been updated
	if s := r.act(200, white, 1, online.OfferTakeback); s.Seats.Black.Features != online.Takebacks {
		t.Errorf("got %+v", s)
	}
	r.act(200, black, 1, online.AcceptTakeback)
	r.actAfter(1, 200, white, 0, "d2d4")
	r.listen(black) // and has gone back to the first release
	r.act(200, black, 1, "d7d5")
}

// The fixture must open in every later release.
func TestTheDatabaseOfVersion2(t *testing.T) {
	stored, err := os.ReadFile("testdata/version-2.db")
	check(t, err)
	r := start(t, func(c *Config) {
		check(t, os.WriteFile(filepath.Join(c.DataDir, databaseFile), stored, 0o600))
		c.KeepGames = math.MaxInt64
	})
	white := online.Grant{ID: "2MRM-3SMX", Token: "15aa7b37555c1fb08f39c71858ba59de"}
	black := online.Grant{ID: "2MRM-3SMX", Token: "d047bb89a8e0525716e76e8d4e9838fb"}
	s := r.state(white)
	got := fmt.Sprintf("%s|%s|%s|%v|%s|%d|%d", s.Seats.White.Name, s.Seats.Black.Name, s.Clock, s.Actions, s.TakebackOffer, s.Takebacks, s.Delays.White)
	if got != `Zoë|Bo "B"|60d5|[e2e4 e7e5 g1f3]|white|1|5000` || !s.Allows(online.Takebacks|online.Emotes|online.Clocks) {
		t.Errorf("got %s in %+v", got, s)
	}
	if s := r.actAfter(1, 200, black, 3, online.AcceptTakeback); len(s.Actions) != 2 {
		t.Errorf("the takeback left %v", s.Actions)
	}
}
