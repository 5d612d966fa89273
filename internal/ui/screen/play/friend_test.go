package play

import (
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

type silentHost struct{ ui.Host }

func (silentHost) Announce(string) {}
func (silentHost) Sound(cue.Cue)   {}

// server is a friend's seat whose snapshot the test sets.
type server struct {
	play.Friend
	snapshot online.Snapshot
}

func (s *server) Snapshot() online.Snapshot { return s.snapshot }
func (s *server) Notices() []online.Notice  { return nil }

type noStore struct{ play.Store }

func (noStore) Save(*game.Game) {}

func TestTheInvitationClosesThoughTheJoiningWasMissed(t *testing.T) {
	env := ui.NewEnv(silentHost{}, time.Time{})
	env.Stack.SetBottom(ui.NewDialog(env, ui.Dialog{Name: Name}))
	env.Stack.Open(ui.NewDialog(env, ui.Dialog{Name: invitationName}))
	link := &server{}
	services := play.Services{Store: noStore{}, Dial: func(online.Ticket) play.Friend { return link }}
	table := play.NewTable(play.NewGame(play.Setup{Mode: play.Online, Side: rules.Black}, env.Now), services, env.Now)
	f := &friend{env: env, table: table, rules: ruleset.Chess()}

	seat := online.Seat{Taken: true, Connected: true}
	joined := &online.State{Variant: variant.Standard, Seats: online.Pair[online.Seat]{White: seat, Black: seat}}
	for _, snapshot := range []online.Snapshot{{Status: online.Reconnecting}, {Status: online.Connected, State: joined}} {
		link.snapshot = snapshot
		table.Update(env.Now)
		f.tellNews()
	}
	if env.Stack.Has(invitationName) {
		t.Error("the invitation is still open")
	}
	if said := env.Notices.Announced(); !strings.Contains(said, "You play Black") {
		t.Errorf("the player was told %q", said)
	}
}
