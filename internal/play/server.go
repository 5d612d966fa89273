package play

import (
	"slices"
	"time"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/variant"
)

// Link returns the connection to the friend, or nil unless the game is online.
func (t *Table) Link() *Link { return t.link }

// seated reports whether there is somebody to play against.
func (t *Table) seated() bool { return !t.game.Remote() || t.link != nil && t.link.joined() }

func (t *Table) serverKeepsTime() bool { return t.game.Remote() && t.seated() }

func (t *Table) hangUp() {
	if t.link != nil {
		t.link.friend.Close()
		t.link = nil
	}
}

// followServer brings the game into line with the server's, which is the judge of moves and clocks.
func (t *Table) followServer(now time.Time) {
	link := t.link
	if link == nil {
		return
	}
	if state := link.friend.Snapshot().State; state != nil && !link.met {
		t.meetServer(state, now)
	}
	for _, notice := range link.friend.Notices() {
		t.notify(notice.Text)
	}
	// The snapshot is read again, since meeting may have sent actions that are now pending.
	snapshot := link.friend.Snapshot()
	if snapshot != link.Snapshot && (link.met || snapshot.State == nil) {
		link.Snapshot = snapshot
		link.takeNames()
		t.emit(Linked)
	}
	answered := link.met && snapshot.Pending == 0 || snapshot.Status == online.Gone
	if answered && len(t.game.unanswered) > 0 {
		t.game.unanswered = nil
		link.unsaved = true
	}
	t.saveLink(now)
	if link.State == nil || !t.game.Remote() || t.held() {
		return
	}
	if !t.followTakebacks(link.State, now) {
		t.catchUp(link.State, now)
	}
	mayAct := t.seated() && t.game.personActs(t.game.latest)
	if t.phase == Thinking && mayAct || t.phase == Player && !mayAct {
		t.advance(now)
	}
}

// saveLink stores what has changed off the board.
func (t *Table) saveLink(now time.Time) {
	if t.link != nil && t.link.unsaved {
		t.link.unsaved = false
		t.Save(now)
	}
}

// meetServer takes the game's terms from the server, and sends what an earlier run could not.
func (t *Table) meetServer(state *online.State, now time.Time) {
	g := t.game
	start, err := state.Variant.Start(state.Seed)
	if err != nil {
		t.notify(err.Error())
		return
	}
	t.link.met = true
	if !variant.SameStart(start, g.Start) {
		tags := g.tree.Tags
		g.Start = start
		g.tree = game.New(start)
		g.tree.Tags = tags
		g.latest = g.tree.Root()
	}
	g.Clock = state.TimeControl()
	g.clocks = g.ClocksAt(g.latest)
	t.Save(now)
	if state.Outcome().Over() {
		return
	}
	t.link.resendMoves(state)
	for _, r := range g.unanswered {
		t.link.friend.Send(r)
	}
}

// sharedWith returns the last node played whose line also begins a list of actions.
func (g *Game) sharedWith(actions []variant.Action) *game.Node {
	node := g.tree.Root()
	for node != g.latest && node.Ply() < len(actions) && node.Next().Action == actions[node.Ply()] {
		node = node.Next()
	}
	return node
}

// catchUp shows the friend's actions one at a time, and jumps after a long absence or a refusal.
func (t *Table) catchUp(state *online.State, now time.Time) {
	const mostShown = 4
	g := t.game
	shared := g.sharedWith(state.Actions)
	missing := state.Actions[shared.Ply():]
	ahead := shared != g.latest
	t.link.confirmed = max(t.link.confirmed, shared.Ply())
	switch {
	case ahead && len(missing) == 0 && t.link.Pending > 0:
		// Our own action is still on its way.
	case ahead || len(missing) > mostShown:
		t.keepLostMoves(shared, now)
		t.replaceAfter(shared, missing, now)
	case t.phase == Animating:
		// The next action waits until this one has been shown.
	case len(missing) > 0:
		side := g.Position().Actor()
		if t.commit(missing[0], now) {
			g.latest.Clock = t.link.Clock(side, now).Left.Round(time.Millisecond)
		}
	case state.Outcome().Over():
		g.clocks = t.Clocks(now)
		t.finish(state.Outcome(), now)
	}
}

// keepLostMoves stores the game as it was, if the moves after a node are ones that the server once
// had, as when it has been restored from a backup.
func (t *Table) keepLostMoves(shared *game.Node, now time.Time) {
	g := t.game
	if g.Watching() {
		return
	}
	dropped := g.latest.Line()[shared.Ply():]
	byFriend := func(node *game.Node) bool { return !g.personActs(node.Parent()) }
	if t.link.confirmed > shared.Ply() || slices.ContainsFunc(dropped, byFriend) {
		longer := t.Record(now)
		longer.Tags.Set(modeTag, string(Hotseat))
		t.store.SaveCopy(longer)
		t.notify("The server has lost some moves, and the game goes on from where it has it. The game as it was is kept in My games.")
	}
}

// replaceAfter makes the server's actions the continuation of a node.
func (t *Table) replaceAfter(shared *game.Node, actions []variant.Action, now time.Time) {
	g := t.game
	t.link.confirmed = shared.Ply()
	g.goTo(shared)
	g.forgetUndone()
	for _, action := range actions {
		if err := g.add(action); err != nil {
			t.notify(err.Error())
			break
		}
		g.latest.HasClock = false
	}
	t.jump(g.latest, false, now)
}
