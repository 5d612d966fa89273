package play

import (
	"time"

	"grandmastergrid/internal/online"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Friend is the seat of a player behind a server, as an online.Link provides it. The server is the
// judge of moves and clocks, so the table follows it. No method waits.
type Friend interface {
	Snapshot() online.Snapshot
	Notices() []online.Notice
	Send(ply int, action variant.Action)
	Resign()
	OfferDraw()
	DeclineDraw()
	Rematch()
	DeclineRematch()
	Close()
}

// Friend returns the friend's seat, or nil unless the game is online.
func (t *Table) Friend() Friend { return t.friend }

// Link returns how the connection to the friend stood at the last Update.
func (t *Table) Link() online.Snapshot { return t.link }

// AskRematch offers the friend another game, or accepts the friend's offer.
func (t *Table) AskRematch() {
	t.asked = true
	t.friend.Rematch()
}

// RematchAgreed reports whether both players of an online game have asked for another. The server's
// word is not enough, or it could start games, and fill the library, without end.
func (t *Table) RematchAgreed() bool {
	_, agreed := t.game.Ticket.Next(t.link.State)
	return agreed && t.asked
}

// offerFriendDraw explains the repeated offer that a server would pass over in silence.
func (t *Table) offerFriendDraw() {
	s := t.link.State
	if accepts := s != nil && s.DrawOffer == online.ColorOf(t.game.Side.Other()); !accepts && t.game.played < t.nextOffer {
		t.notify("You have offered a draw already. You can again after the next move.")
		return
	}
	t.nextOffer = t.game.played + 1
	t.friend.OfferDraw()
}

// seated reports whether there is somebody to play against.
func (t *Table) seated() bool {
	return !t.game.Remote() || t.link.State != nil && t.link.State.Joined() && t.link.Status != online.Gone
}

// refereed reports whether the clocks to show are a server's.
func (t *Table) refereed() bool { return t.game.Remote() && t.seated() }

// follow brings the game into line with the server's.
func (t *Table) follow(now time.Time) {
	if t.friend == nil {
		return
	}
	if s := t.friend.Snapshot().State; s != nil && !t.met {
		t.meet(s)
	}
	for _, n := range t.friend.Notices() {
		t.notify(n.Text)
	}
	if link := t.friend.Snapshot(); link != t.link && (t.met || link.State == nil) {
		t.link = link
		t.emit(Linked)
	}
	if t.link.State == nil || !t.game.Remote() || t.held() {
		return
	}
	t.catchUp(t.link.State, now)
	mayAct := t.seated() && t.game.Person(t.game.Position().Actor())
	if t.phase == Thinking && mayAct || (t.phase == Player || t.phase == Promotion) && !mayAct {
		t.advance(now)
	}
}

// meet takes the game's terms from the server, and sends what an earlier run could not.
func (t *Table) meet(s *online.State) {
	g := t.game
	t.met = true
	if start, _ := s.Variant.Start(s.Seed); !variant.SameStart(start, g.Start) { // the link has checked it
		g.Start, g.line, g.played, t.view = start, nil, 0, 0
	}
	g.Clock = s.TimeControl()
	g.clocks = g.ClocksAfter(g.played)
	t.Save()
	if g.shared(s.Actions) == len(s.Actions) && !s.Outcome().Over() {
		for ply := len(s.Actions); ply < g.played && g.Person(g.After(ply).Actor()); ply++ {
			t.friend.Send(ply, g.line[ply].Action)
		}
	}
}

// shared counts the plies that begin both the game and a list of actions.
func (g *Game) shared(actions []variant.Action) (plies int) {
	for plies < min(g.played, len(actions)) && g.line[plies].Action == actions[plies] {
		plies++
	}
	return plies
}

// catchUp shows the friend's actions one at a time, and jumps after a long absence or a refusal.
func (t *Table) catchUp(s *online.State, now time.Time) {
	const mostShown = 4
	g := t.game
	shared := g.shared(s.Actions)
	switch missing := s.Actions[shared:]; {
	case shared < g.played && len(missing) == 0 && t.link.Pending > 0: // ours is on its way
	case shared < g.played || len(missing) > mostShown:
		g.rewind(shared)
		g.line = g.line[:shared]
		for _, a := range missing {
			step, _ := g.Position().Play(a) // the link has checked it
			g.add(step)
			g.line[g.played-1].HasClock = false
		}
		t.jump(g.played, false, now)
	case t.phase == Animating:
	case len(missing) > 0:
		if side := g.Position().Actor(); t.commit(missing[0], now) {
			g.line[shared].Clock = t.link.Remaining(side, now).Round(time.Millisecond)
		}
	case s.Outcome().Over():
		g.clocks = [2]time.Duration{t.Remaining(rules.White, now), t.Remaining(rules.Black, now)}
		t.finish(s.Outcome(), now)
	}
}

// take commits a person's action, and sends it if the game is online.
func (t *Table) take(a variant.Action, now time.Time) bool {
	ok := t.commit(a, now)
	if ok && t.game.Remote() {
		t.friend.Send(t.game.played-1, a)
	}
	return ok
}

// explore lets a finished online game be taken back and played on at this screen.
func (t *Table) explore(ended bool) {
	if t.friend != nil && t.game.ending.Over() {
		if t.game.Mode = Hotseat; ended {
			t.game.Mode = Online
		}
	}
}

func (t *Table) hangUp() {
	if t.friend != nil {
		t.friend.Close()
	}
	t.friend, t.link = nil, online.Snapshot{}
}
