// Package play is the turn machine: whose turn it is, the clocks, and the seats of the computer and
// of a friend online. It reads no clock and waits for nothing: time is passed in, each change goes
// straight to a Store, and what the player should see comes out as events.
package play

import (
	"time"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Phase is the one state that the table is in.
type Phase string

// The phases.
const (
	Menu      Phase = "menu"      // a new game is being chosen
	Player    Phase = "player"    // a person is to move
	Animating Phase = "animating" // a move is made, and is being shown
	Thinking  Phase = "thinking"  // the computer or a friend is to move
	Paused    Phase = "paused"
	Over      Phase = "over"
)

// Store keeps one table's game. No method waits for the disk.
type Store interface {
	// Save stores the game as it now stands.
	Save(*game.Game)
	// Fork leaves the stored game as it is. Later saves go to a new one.
	Fork()
	// SaveCopy stores a game beside this one.
	SaveCopy(*game.Game)
}

// Services is what a table needs from outside.
type Services struct {
	Store Store
	Seat  func(Setup) Seat
	Dial  func(online.Ticket) Friend
	// Wake asks for an Update, and Now notes when an answer came. Both are called on other goroutines.
	Wake func()
	Now  func() time.Time
}

// Table runs the turns of one game. It belongs to one goroutine.
type Table struct {
	game   *Game
	store  Store
	phase  Phase
	clock  clock
	events []Event

	computer *computer // nil unless the computer plays
	link     *Link     // nil unless a friend plays online
	premove  rules.Move
	speaker  speaker

	endingTold bool // the event Ended has been given for this ending
}

// NewTable begins or resumes a game. It stores nothing until the game changes or Save is called.
func NewTable(g *Game, services Services, now time.Time) *Table {
	t := &Table{game: g, store: services.Store}
	switch g.Mode {
	case Computer:
		t.computer = newComputer(services.Seat(g.Setup), services)
	case Online:
		t.link = &Link{friend: services.Dial(g.Ticket), game: g}
	}
	t.advance(now)
	return t
}

// Close stops all work and frees the other seat.
func (t *Table) Close() {
	if t.computer != nil {
		t.computer.close()
	}
	t.hangUp()
}

// Game returns the game on the table.
func (t *Table) Game() *Game { return t.game }

// Phase returns the table's state.
func (t *Table) Phase() Phase { return t.phase }

// Update collects what the friend, the computer and the clocks have done by now.
func (t *Table) Update(now time.Time) {
	t.followServer(now)
	if t.computer != nil && !t.held() {
		t.hearComputer(now)
	}
	t.watchClock(now)
}

// Act takes a person's action, and reports whether it was accepted.
func (t *Table) Act(action variant.Action, now time.Time) bool {
	t.watchClock(now)
	if t.phase != Player || !t.game.Live() {
		return false
	}
	ply := t.game.latest.Ply()
	if !t.commit(action, now) {
		return false
	}
	if t.game.Remote() {
		t.link.send(ply, action)
	}
	return true
}

// commit is the only way that an action enters the game, whoever offers it. The action reaches the
// game, the clock and the store before anything is shown.
func (t *Table) commit(action variant.Action, now time.Time) bool {
	if _, err := t.game.Position().Play(action); err != nil {
		return false
	}
	t.halt(now)
	repeated := t.game.repeatAction(action)
	if repeated {
		t.updateMode()
	} else {
		if err := t.game.add(action); err != nil {
			return false
		}
		t.saveChange(now)
	}
	t.phase = Animating
	t.emit(Moved)
	if t.computer != nil && t.computer.weighingDraw() {
		t.OfferDraw() // an offer is judged on the latest position
	}
	return true
}

// saveChange stores a new move or ending. If the stored game is to be kept, play goes on as another game.
func (t *Table) saveChange(now time.Time) {
	if t.game.undone {
		t.game.Entry.Unrate(SecondTry)
	}
	if t.game.keepStored {
		t.hangUp()
		t.store.Fork()
		t.game.tree.RemoveReview() // the stored game keeps it, and a game in play shows no verdicts
	}
	t.game.keepStored = false
	t.endingTold = false
	t.Save(now)
}

// Save stores the game, unless that would drop an ending or notes that have been undone.
func (t *Table) Save(now time.Time) {
	if !t.game.keepStored {
		t.store.Save(t.Record(now))
	}
}

// Record returns a copy of the game as it is stored, with the clocks as they stand.
func (t *Table) Record(now time.Time) *game.Game {
	return t.game.record(t.Clocks(now))
}

// Annotate adds the notes of a reviewed copy of the game, and stores them.
func (t *Table) Annotate(reviewed *game.Game, now time.Time) {
	t.game.tree.Merge(reviewed)
	if t.game.Outcome().Over() {
		t.game.keepStored = false
	}
	t.Save(now)
}

// Settle says that the latest move has been shown. Only then does the next clock start.
func (t *Table) Settle(now time.Time) {
	if t.phase == Animating {
		t.advance(now)
		t.followServer(now)
	}
}

// Hold stops the clocks and the computer, in the phase Menu or Paused.
func (t *Table) Hold(phase Phase, now time.Time) {
	t.watchClock(now)
	if t.phase == Over && phase == Paused {
		return
	}
	if t.ClockRuns() {
		t.Save(now)
	}
	t.saveLink(now)
	t.halt(now)
	t.phase = phase
}

// Resume ends a Hold.
func (t *Table) Resume(now time.Time) {
	if t.held() {
		t.advance(now)
	}
}

func (t *Table) held() bool { return t.phase == Menu || t.phase == Paused }

// halt is how every phase is left.
func (t *Table) halt(now time.Time) {
	t.stopClock(now)
	if t.computer != nil {
		t.computer.stopThinking()
	}
}

// advance enters the phase that the game itself calls for.
func (t *Table) advance(now time.Time) {
	t.halt(now)
	g := t.game
	t.speaker.follow(g)
	switch {
	case g.Outcome().Over():
		t.phase = Over
		t.dropIntentions()
		if !t.endingTold {
			t.endingTold = true
			t.emit(Ended)
		}
	case g.personActs(g.latest) && t.seated():
		t.phase = Player
		t.startClock(now)
		t.playPremove(now)
	case t.computer == nil:
		t.phase = Thinking
	default:
		t.phase = Thinking
		if !t.computer.starting() {
			t.startClock(now)
			t.computer.think(g, now)
		}
	}
}

// dropIntentions forgets the premove and any draw offer that the computer has not answered.
func (t *Table) dropIntentions() {
	t.premove = rules.Move{}
	if t.computer != nil {
		t.computer.withdrawDraw()
	}
}

// Resign gives the game up for the person, or in hotseat for the side to act.
func (t *Table) Resign(now time.Time) {
	if t.game.Remote() {
		t.link.sendSurely(online.Resign)
		t.saveLink(now)
		return
	}
	t.watchClock(now)
	t.finish(variant.Resignation(t.game.Position(), t.game.Resigner()), now)
}

// OfferDraw asks the other seat. The computer ends the game, or declines with a Notice.
func (t *Table) OfferDraw() {
	switch {
	case t.game.Remote():
		t.notify(t.link.offerDraw())
	case t.computer == nil:
	case t.game.Outcome().Over():
		t.computer.withdrawDraw()
	default:
		t.computer.weighDraw(t.game)
	}
}

// AgreeDraw ends the game drawn.
func (t *Table) AgreeDraw(now time.Time) {
	t.watchClock(now)
	t.finish(rules.Outcome{Result: rules.Draw, Reason: rules.Agreement}, now)
}

func (t *Table) finish(outcome rules.Outcome, now time.Time) {
	if t.game.Outcome().Over() {
		return
	}
	t.halt(now)
	repeated := t.game.repeatEnding(outcome)
	if repeated {
		t.updateMode()
	} else {
		t.game.end(outcome)
		t.saveChange(now)
	}
	t.advance(now)
}

// Rematch returns the next game, with the colours swapped and the score kept. Online, it follows
// Link.RematchAgreed.
func (t *Table) Rematch(now time.Time) *Game {
	setup := t.game.Setup
	setup.Side = setup.Side.Other()
	setup.Clock = setup.Clock.Swapped() // odds stay with the person
	setup.Strength.Seed++
	if t.link != nil {
		if ticket, agreed := setup.Ticket.Next(t.link.State); agreed {
			setup.Mode = Online
			setup.Ticket = ticket
		}
	}
	next := NewGame(setup, now)
	next.Entry.Profile = t.game.Entry.Profile
	next.score = [2]float32{t.game.Score(t.game.Side), t.game.Score(t.game.Side.Other())}
	return next
}
