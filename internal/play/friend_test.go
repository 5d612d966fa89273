package play

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/online"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// fakeServer is a Friend whose snapshot the test sets.
type fakeServer struct {
	snapshot online.Snapshot
	sent     []string // with a mark for each takeback that the request allows for
	closed   bool
}

func (f *fakeServer) Snapshot() online.Snapshot { return f.snapshot }
func (f *fakeServer) Notices() []online.Notice  { return nil }
func (f *fakeServer) Close()                    { f.closed = true }

func (f *fakeServer) Send(r online.Request) {
	f.sent = append(f.sent, fmt.Sprint(*r.Ply, " ", r.Action, strings.Repeat("'", r.Takebacks)))
	f.snapshot.Pending++
}

var networked = Setup{Mode: Online, Ticket: online.Ticket{ID: "AAAA-AAAA", Token: "secret", Color: online.White}}

// serve has the server answer all that was sent, with these actions as the game, and shows them.
func (r *rig) serve(actions string, changes ...func(*online.State)) {
	seat := online.Seat{Taken: true, Connected: true}
	s := &online.State{ID: networked.Ticket.ID, Variant: variant.Standard, Clock: "3+2", Seats: online.Pair[online.Seat]{White: seat, Black: seat}}
	s.Clocks = online.Pair[int64]{White: 180000, Black: 180000}
	for a := range strings.FieldsSeq(actions) {
		s.Actions = append(s.Actions, variant.Action(a))
	}
	for _, change := range changes {
		change(s)
	}
	r.server.snapshot = online.Snapshot{Status: online.Connected, State: s, Arrived: r.now}
	for r.pass(0); r.phase == Animating; {
		r.Settle(r.now)
	}
}

func ending(result, reason string) func(*online.State) {
	return func(s *online.State) { s.Result, s.Reason = result, reason }
}

func TestNobodyMovesUntilTheFriendHasJoined(t *testing.T) {
	at(t, networked, func(r *rig) {
		r.serve("", func(s *online.State) { s.Seats.Black, s.Variant, s.Seed = online.Seat{}, variant.League, 9 })
		equal(r.t, "accepted", r.Act("e2e4", r.now), false)
		equal(r.t, "seed", variant.LeagueOf(r.game.Start).State().Seed, 9)
		r.serve("", func(s *online.State) { s.Variant, s.Seed = variant.League, 9 })
		r.play("e4")
		r.want(Thinking, "e2e4")
		equal(r.t, "sent", fmt.Sprint(r.server.sent), "[0 e2e4]")
	})
}

func TestAMoveThatTheServerRefusesIsTakenBack(t *testing.T) {
	at(t, networked, func(r *rig) {
		r.serve("")
		r.play("e4")
		r.pass(time.Minute)
		r.want(Thinking, "e4")
		r.serve("")
		r.want(Player, "")
		equal(r.t, "redo", r.game.CanRedo(), false)
		equal(r.t, "copies kept", len(r.stored.copies), 0)
	})
}

func TestTheTableCatchesUpHoweverFarBehind(t *testing.T) {
	for actions, want := range map[string]string{"e2e4 e7e5": "e4 e5", "d2d4 d7d5 c2c4 e7e6 b1c3 g8f6": "d4 d5 c4 e6 Nc3 Nf6"} {
		at(t, networked, func(r *rig) {
			r.serve("")
			r.play("e4")
			r.serve(actions)
			r.want(Player, want)
		})
	}
}

func TestAMoveThatWasSavedButNeverSentGoesOutOnReturn(t *testing.T) {
	at(t, networked, func(r *rig) {
		r.serve("e2e4 e7e5")
		r.play("Nf3")
		record := r.Record(r.now)
		r.server = &fakeServer{}
		r.start(Rejoin(record, networked.Ticket))
		r.serve("e2e4 e7e5")
		r.want(Thinking, "e4 e5 Nf3")
		equal(r.t, "sent", fmt.Sprint(r.server.sent), "[2 g1f3]")
	})
}

func TestOnlyTheServerEndsAnOnlineGame(t *testing.T) {
	at(t, networked, func(r *rig) {
		r.serve("e2e4 e7e5", func(s *online.State) {
			s.Running = online.White
			s.Clocks = online.Pair[int64]{White: 5000, Black: 9000}
		})
		r.pass(2 * time.Second)
		r.wantClocks(3, 9)
		r.Resign(r.now)
		r.pass(time.Minute)
		r.want(Player, "e4 e5")
		equal(r.t, "help", r.game.CanUndo(), false)
		r.serve("e2e4 e7e5", ending("0-1", "timeout"))
		equal(r.t, "outcome", r.game.Outcome(), rules.Outcome{Result: rules.BlackWins, Reason: rules.Timeout})
	})
}

func TestAFinishedOnlineGameCanBeTakenBackAndExplored(t *testing.T) {
	at(t, networked, func(r *rig) {
		r.serve("f2f3 e7e5 g2g4 d8h4", ending("0-1", "checkmate"))
		r.want(Over, foolsMate)
		r.undo()
		r.want(Player, "f3 e5")
		equal(r.t, "judged by the server", r.game.Remote(), false)
		r.redo()
		r.redo()
		r.want(Over, foolsMate)
		equal(r.t, "mode at the end", r.game.Mode, Online)
		r.undo()
		r.stored.take()
		r.play("e4")
		equal(r.t, "calls", r.stored.take(), "fork save")
		equal(r.t, "sent", len(r.server.sent), 0)
		equal(r.t, "hung up", r.server.closed, true)
	})
}

func TestNoServerStartsARematchUnasked(t *testing.T) {
	at(t, networked, func(r *rig) {
		r.serve("e2e4", ending("1-0", "resignation"), func(s *online.State) { s.Rematch = "BBBB-BBBB" })
		equal(r.t, "agreed unasked", r.link.RematchAgreed(), false)
		r.link.AskRematch()
		equal(r.t, "agreed", r.link.RematchAgreed(), true)
	})
}

func TestAServerRestoredFromABackupCostsNoMoves(t *testing.T) {
	const longer = "e2e4 e7e5 g1f3 b8c6 f1b5"
	for name, c := range map[string]struct {
		restart  bool
		restored string
		want     string
	}{
		"while connected":      {false, "e2e4 e7e5", "e4 e5"},
		"by one's own move":    {false, "e2e4 e7e5 g1f3 b8c6", "e4 e5 Nf3 Nc6"},
		"found after quitting": {true, "e2e4", "e4"},
	} {
		t.Run(name, func(t *testing.T) {
			at(t, networked, func(r *rig) {
				r.serve(longer)
				r.pass(0)
				if c.restart {
					r.server = &fakeServer{}
					r.start(Rejoin(r.Record(r.now), networked.Ticket))
				}
				r.serve(c.restored)
				equal(r.t, "moves", sans(r.game), c.want)
				equal(r.t, "copies kept", len(r.stored.copies), 1)
				equal(r.t, "the copy", names(r.stored.copies[0].MainLine()), "e4 e5 Nf3 Nc6 Bb5")
			})
		})
	}
}
