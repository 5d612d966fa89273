package server

import (
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/online"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

func TestALeagueSeedKeepsAllItsBits(t *testing.T) {
	r := start(t)
	one := r.create(`{"variant": "league"}`)
	other := r.create(`{"variant": "league"}`)
	if r.state(one).Seed == r.state(other).Seed {
		t.Error("two games have one seed")
	}
	r.exec("UPDATE games SET seed = -1")
	if s := r.restart().state(one); s.Seed != math.MaxUint64 || s.Variant != variant.League {
		t.Errorf("got %+v", s)
	}
}

// The game has turns of several actions, and surrenders, which fall to the opponent in mid-turn.
func TestLeagueFollowsTheActor(t *testing.T) {
	saved, err := os.ReadFile("../../../rules/league/testdata/version-1.league")
	if err != nil {
		t.Fatal(err)
	}
	words := strings.Fields(strings.ReplaceAll(string(saved), ",", " "))
	seed := words[2]
	script := words[3 : len(words)-1]
	r := start(t, func(c *Config) { c.RequestsPerSecond = 1e6 })
	white, black := r.pair(`{"variant": "league", "clock": "1440+600"}`)
	r.exec("UPDATE games SET seed = " + seed)
	r = r.restart()
	r.state(white)

	seats := []online.Grant{white, black}
	position, err := variant.League.Start(r.state(black).Seed)
	check(t, err)
	left := [2]time.Duration{24 * time.Hour, 24 * time.Hour}
	turns := 0
	first := true
	handedOver := 0
	var played []variant.Action
	for ply, action := range script {
		step, err := position.Play(variant.Action(action))
		if err != nil {
			t.Fatal(err)
		}
		actor := position.Actor()
		if actor != position.Turn() {
			handedOver++
			r = r.restart()
			r.state(white)
			r.state(black)
		}
		r.act(409, seats[actor.Other()], ply, step.Action)
		r.spend(white.ID, time.Minute)
		r.act(200, seats[actor], ply, step.Action)
		r.act(409, seats[actor.Other()], ply, step.Action)
		s := r.act(200, seats[actor], ply, step.Action)

		if turns >= 2 {
			left[actor] -= time.Minute
			if first {
				left[actor] += 10 * time.Minute
			}
		}
		first = step.After.Turn() != position.Turn()
		if first {
			turns++
		}
		position = step.After
		played = append(played, step.Action)
		if !slices.Equal(s.Actions, played) || s.Actor != online.ColorOf(position.Actor()) || (s.Running == s.Actor) != (turns >= 2) ||
			!about(s.Clocks.White, left[rules.White]) || !about(s.Clocks.Black, left[rules.Black]) {
			t.Fatalf("after ply %d, with %v left: %+v", ply, left, s)
		}
	}
	if handedOver == 0 {
		t.Error("no choice fell to the opponent")
	}
	if _, err := openData(t, r.config.DataDir).Check(); err != nil {
		t.Error(err)
	}
}
