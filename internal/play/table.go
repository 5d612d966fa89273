// Package play is the turn machine: whose turn it is, the clocks, the history and the computer's
// seat. It reads no clock and waits for nothing; time is passed in, and results come out as events.
package play

import (
	"time"

	"grandmastergrid/internal/online"
	"grandmastergrid/internal/task"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// Table runs one game after another. It belongs to one goroutine.
type Table struct {
	wake    func()
	newSeat func(Setup) Seat
	seat    Seat
	relief  chan string // the seat's notice that the built-in engine has taken over
	events  []Event

	dial      func(online.Ticket) Friend
	friend    Friend
	link      online.Snapshot
	met       bool // the server's terms are known
	asked     bool // for a rematch
	nextOffer int  // the first ply at which a draw may be offered again

	game  *Game
	phase Phase
	view  int        // the number of plies in the position shown
	score [2]float32 // of earlier games in this run of rematches, by seat
	told  bool       // this ending has been announced
	kept  bool       // the game has ended once, and its saved copy stays as it was then

	since     time.Time // when the running clock was started, or zero
	warned    [2]bool
	promoting rules.Move
	premove   rules.Move
	hint      Hint
	replyAt   time.Time

	reply, offer task.Task[answer]
	hinting      task.Task[Hint]
}

// NewTable returns a table that needs a Start. It calls wake, from any goroutine, when Update has work.
func NewTable(wake func(), newSeat func(Setup) Seat, dial func(online.Ticket) Friend) *Table {
	return &Table{wake: wake, newSeat: newSeat, dial: dial}
}

// Start puts a game on the table. Nothing that the last one had begun can reach it.
func (t *Table) Start(g *Game, now time.Time) {
	t.Close()
	*t = Table{wake: t.wake, newSeat: t.newSeat, dial: t.dial, game: g, view: g.played, told: g.Mode == Replay}
	switch g.Mode {
	case Computer:
		t.seat, t.relief = t.newSeat(g.Setup), make(chan string, 1)
	case Online:
		t.friend = t.dial(g.Ticket)
	}
	t.emit(Started)
	t.advance(now)
}

// Rematch starts again with the colours swapped, keeping the score. Online, it follows RematchAgreed.
func (t *Table) Rematch(now time.Time) {
	setup := t.game.Setup
	score := [2]float32{t.Score(setup.Side), t.Score(setup.Side.Other())}
	setup.Side = setup.Side.Other()
	setup.Strength.Seed++
	if next, agreed := setup.Ticket.Next(t.link.State); agreed {
		setup.Mode, setup.Ticket = Online, next
	}
	t.Start(NewGame(setup, now), now)
	t.score = score
}

// Close stops all work and frees the other seat.
func (t *Table) Close() {
	t.reply.Stop()
	t.hinting.Stop()
	t.offer.Stop()
	if t.seat != nil {
		t.seat.Close()
	}
	t.hangUp()
}

// Game returns the game on the table.
func (t *Table) Game() *Game { return t.game }

// Record returns the game as PGN, with the clocks as they stand.
func (t *Table) Record(now time.Time) *pgn.Game {
	return t.game.record([2]time.Duration{t.Remaining(rules.White, now), t.Remaining(rules.Black, now)})
}

// Score returns a side's points over this game and the rematches before it.
func (t *Table) Score(side rules.Color) float32 {
	points := t.score[side^t.game.Side]
	switch t.game.Outcome().Result {
	case rules.Win(side):
		points++
	case rules.Draw:
		points += .5
	}
	return points
}

// Save asks for the game to be saved, unless that would replace a finished game with less of it.
func (t *Table) Save() {
	if !t.kept && t.game.Mode != Replay {
		t.emit(Changed)
	}
}

// Update collects what the clocks and the computer have done by now.
func (t *Table) Update(now time.Time) {
	t.follow(now)
	t.watchClock(now)
	if !t.held() {
		t.collect(now)
	}
}

// rewritten follows every new move and ending.
func (t *Table) rewritten() {
	t.dropHint()
	if t.kept {
		t.hangUp()
		t.emit(Forked)
	}
	t.kept, t.told = false, false
	t.Save()
}
