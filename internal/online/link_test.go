package online_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"grandmastergrid/internal/online"
	"grandmastergrid/internal/online/server"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func host(t *testing.T, dir string) *server.Hosting {
	t.Helper()
	h := must(server.Host("127.0.0.1:0", dir))
	t.Cleanup(func() { closeHost(t, h) })
	return h
}

func closeHost(t *testing.T, h *server.Hosting) {
	t.Helper()
	if err := h.Close(); err != nil {
		t.Fatal(err)
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// player looks at its link only when woken, as the game does.
type player struct {
	*testing.T
	*online.Link
	woken chan struct{}
}

func dial(t *testing.T, ticket online.Ticket) player { return dialWith(t, ticket, 3*online.Heartbeat) }

func dialWith(t *testing.T, ticket online.Ticket, silence time.Duration) player {
	woken := make(chan struct{}, 1)
	link := online.DialImpatiently(ticket, func() {
		select {
		case woken <- struct{}{}:
		default:
		}
	}, silence)
	t.Cleanup(link.Close)
	return player{t, link, woken}
}

func (p player) await(done func(online.Snapshot) bool) online.Snapshot {
	p.Helper()
	end := time.After(30 * time.Second)
	for {
		s := p.Snapshot()
		if done(s) {
			return s
		}
		select {
		case <-p.woken:
		case <-end:
			p.Fatalf("stuck at %+v with %+v", s, s.State)
		}
	}
}

func (p player) play(ply int, action variant.Action) {
	p.Send(online.Request{Ply: &ply, Action: action})
}

func (p player) ask(action variant.Action) { p.Send(online.Request{Action: action}) }

func is(status online.Status) func(online.Snapshot) bool {
	return func(s online.Snapshot) bool { return s.Status == status }
}

func at(ply int) func(online.Snapshot) bool {
	return func(s online.Snapshot) bool { return s.State != nil && len(s.State.Actions) == ply }
}

func answered(s online.Snapshot) bool { return s.Pending == 0 }

func TestTwoLinksPlayToMateAndAgain(t *testing.T) {
	h := host(t, t.TempDir())
	own := must(online.Create(t.Context(), h.Local, online.Options{Clock: "5+3"}))
	white := dial(t, own)
	white.await(is(online.Waiting))
	friend := must(online.Join(t.Context(), strings.ToLower(own.Invitation().String()), ""))
	white.await(is(online.FriendAway))
	black := dial(t, friend)
	white.await(is(online.Connected))

	white.play(0, "f2f5")
	white.play(0, "f2f3")
	white.ask(online.OfferDraw)
	black.await(func(s online.Snapshot) bool { return s.State != nil && s.State.DrawOffer == online.White })
	if n := white.Notices(); len(n) != 1 || n[0].Refused != "f2f5" || !strings.Contains(n[0].Text, "illegal") || white.Notices() != nil {
		t.Errorf("the notices are %+v", n)
	}
	black.ask(online.DeclineDraw)
	if s := black.await(answered); s.State.DrawOffer != "" {
		t.Errorf("the offer stands: %+v", s.State)
	}
	black.play(1, "e7e5")
	s := white.await(at(2))
	later := s.Arrived.Add(time.Minute)
	if left := s.Clock(rules.White, later).Left; left > 4*time.Minute || left < 3*time.Minute || s.Clock(rules.Black, later).Left != 5*time.Minute {
		t.Errorf("a minute later White has %v", left)
	}

	black.Close()
	white.await(is(online.FriendAway))
	white.play(2, "g2g4")
	var stored online.Ticket
	if err := stored.UnmarshalText(must(friend.MarshalText())); err != nil {
		t.Fatal(err)
	}
	black = dial(t, stored)
	black.await(at(3))
	black.play(3, "d8h4")
	if o := white.await(at(4)).State.Outcome(); o != (rules.Outcome{Result: rules.BlackWins, Reason: rules.Checkmate}) {
		t.Errorf("got %v", o)
	}

	white.ask(online.Rematch)
	black.ask(online.Rematch)
	next := func(p player, ticket online.Ticket) online.Ticket {
		ticket, _ = ticket.Next(p.await(func(s online.Snapshot) bool { return s.State.Rematch != "" }).State)
		return ticket
	}
	own = next(white, own)
	friend = next(black, friend)
	white = dial(t, friend)
	black = dial(t, own)
	white.play(0, "e2e4")
	black.await(at(1))
	if err := online.Delete(t.Context(), own); !strings.Contains(fmt.Sprint(err), "in progress") {
		t.Errorf("deleting gave %v", err)
	}
	black.ask(online.OfferDraw)
	black.await(answered)
	white.play(1, online.AcceptDraw)
	if s := white.await(answered); s.State.Reason != "agreement" || own.Color != online.Black {
		t.Errorf("got %+v as %s", s.State, own.Color)
	}
	for range 2 {
		if err := online.Delete(t.Context(), own); err != nil {
			t.Error(err)
		}
	}
	if s := white.await(is(online.Gone)); !strings.Contains(s.Trouble, "no such game") {
		t.Errorf("gone because %q", s.Trouble)
	}
}

func TestALinkOutlivesItsServer(t *testing.T) {
	dir := t.TempDir()
	h := host(t, dir)
	own := must(online.Create(t.Context(), h.Local, online.Options{}))
	white := dial(t, own)
	black := dial(t, must(online.Join(t.Context(), own.Invitation().String(), "")))
	white.play(0, "e2e4")
	black.await(at(1))
	black.await(is(online.Connected))
	closeHost(t, h)
	black.play(1, "e7e5")
	black.ask(online.Resign)
	s := black.await(func(s online.Snapshot) bool { return s.Status == online.Reconnecting && s.Retrying })
	if s.Pending != 2 || len(s.State.Actions) != 1 || !strings.Contains(s.Trouble, "cannot be reached") {
		t.Errorf("in the outage: %+v", s)
	}
	host(t, dir)
	s = white.await(func(s online.Snapshot) bool { return s.Status == online.Connected && s.State.Outcome().Over() })
	if !slices.Equal(s.State.Actions, []variant.Action{"e2e4", "e7e5"}) || s.State.Result != "1-0" || s.Trouble != "" {
		t.Errorf("afterwards: %+v, %+v", s, s.State)
	}
	s = black.await(answered)
	if s.Retrying || black.Notices() != nil {
		t.Errorf("afterwards: %+v", s)
	}
}

func TestAWrongTicketIsGoneForGood(t *testing.T) {
	ticket := must(online.Create(t.Context(), host(t, t.TempDir()).Local, online.Options{}))
	ticket.Token = strings.Repeat("0", 32)
	for want, ticket := range map[string]online.Ticket{"holds no seat": ticket, "damaged": {}} {
		p := dial(t, ticket)
		p.play(0, "e2e4")
		if s := p.await(is(online.Gone)); !strings.Contains(s.Trouble, want) || s.Pending != 0 {
			t.Errorf("got %+v", s)
		}
	}
}

func TestErrorsAreWordsForThePlayer(t *testing.T) {
	h := host(t, t.TempDir())
	ctx := t.Context()
	if err := online.SendFeedback(ctx, h.Local, online.Idea, "More themes."); err != nil {
		t.Error(err)
	}
	second := func(_ online.Ticket, err error) error { return err }
	errs := map[string]error{
		"no such game":       second(online.Join(ctx, h.Local+"/AAAA-AAAA", "")),
		"not a clock":        second(online.Create(ctx, h.Local, online.Options{Clock: "soon"})),
		"leave out https://": second(online.Create(ctx, "https://"+h.Local, online.Options{})),
		"address is missing": online.SendFeedback(ctx, "", online.Bug, "hello"),
		"too short":          online.SendFeedback(ctx, h.Local, online.Bug, " a "),
		"shorten it by 5":    online.SendFeedback(ctx, h.Local, online.Bug, strings.Repeat("é", 2005)),
	}
	closeHost(t, h)
	errs["cannot be reached"] = online.SendFeedback(ctx, h.Local, online.Bug, "hello")
	for want, err := range errs {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestLinksPlayLeague(t *testing.T) {
	own := must(online.Create(t.Context(), host(t, t.TempDir()).Local, online.Options{Variant: variant.League, Clock: "5+3"}))
	players := []player{dial(t, own), dial(t, must(online.Join(t.Context(), own.Invitation().String(), "")))}
	position := must(variant.League.Start(players[1].await(at(0)).State.Seed))
	for ply := 0; ply < 100 && !position.Outcome().Over(); ply++ {
		actions := position.Actions()
		actor := position.Actor()
		step := must(position.Play(actions[ply*7%len(actions)]))
		players[actor].play(ply, step.Action)
		position = step.After
		if s := players[actor.Other()].await(at(ply + 1)); s.State.Actions[ply] != step.Action || s.State.Outcome() != position.Outcome() {
			t.Fatalf("after %s: %+v", step.Action, s.State)
		}
	}
	for _, p := range players {
		if n := p.Notices(); n != nil {
			t.Errorf("the notices are %+v", n)
		}
	}
}

// toABareKing is a game in which White takes all of Black's pieces but the king.
const toABareKing = `
	g1h3 g7g5 h3g5 g8f6 g5h7 h8g8 h7f8 g8g4 f8d7 g4g8 d7b8 d8d2 d1d2 g8g3 h2g3 f6d5 d2d5 e7e5 d5e5 c8e6
	e5c7 e6c4 c7f7 e8d8 f7b7 c4d3 b7a7 d3g6 a7a8 g6h5 h1h5`

func TestResigningAgainstABareKingIsADraw(t *testing.T) {
	moves := strings.Fields(toABareKing)
	for resigner, want := range map[rules.Color]rules.Result{rules.White: rules.Draw, rules.Black: rules.WhiteWins} {
		dir := t.TempDir()
		h := host(t, dir)
		own := must(online.Create(t.Context(), h.Local, online.Options{}))
		friend := must(online.Join(t.Context(), own.Invitation().String(), ""))
		players := []player{dial(t, own), dial(t, friend)}
		for ply, move := range moves {
			players[ply%2].play(ply, variant.Action(move))
			players[ply%2].await(answered)
		}
		players[resigner].ask(online.Resign)
		players[resigner].ask(online.Resign) // as after a lost reply
		players[resigner].await(answered)
		if n := players[resigner].Notices(); n != nil {
			t.Errorf("the notices are %+v", n)
		}

		closeHost(t, h)
		host(t, dir)
		s := dial(t, friend).await(at(len(moves))).State
		if got := s.Outcome(); got != (rules.Outcome{Result: want, Reason: rules.Resignation}) {
			t.Errorf("after %v resigned: %v", resigner, got)
		}
		if s.Result == "1/2-1/2" && s.Reason != "agreement" {
			t.Errorf("the first release would refuse a draw by %s", s.Reason)
		}
	}
}
