package play

import (
	"context"
	"time"

	"grandmastergrid/internal/task"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// replyPause is how long the computer seems to think, however quick it is. A rival has its own pace.
const replyPause = 400 * time.Millisecond

// computer asks a Seat its questions in the background, and holds the answers until they are due.
type computer struct {
	seat Seat
	wake func()
	now  func() time.Time

	start    task.Task[error]
	move     task.Task[answer]
	draw     task.Task[answer]
	asked    time.Time   // when it began to think
	ready    *answer     // its move, once found and until it is due
	replyAt  time.Time   // the earliest that the move may be played
	takeover chan string // the seat's notice that the built-in engine has taken over
	resigned bool        // a resignation that is taken back is not repeated, so the player can go on to mate
}

type answer struct {
	Reply
	err  error
	came time.Time
}

func newComputer(seat Seat, services Services) *computer {
	c := &computer{seat: seat, wake: services.Wake, now: services.Now, takeover: make(chan string, 1)}
	if slow, ok := seat.(SlowSeat); ok {
		c.start.Start(c.wake, slow.Start)
	}
	return c
}

func (c *computer) close() {
	c.start.Stop()
	c.move.Stop()
	c.draw.Stop()
	c.seat.Close()
}

func (c *computer) starting() bool { return c.start.Running() }

// keepNotice holds a reply's notice apart. It is given only once, so it must outlive a move that is dropped.
func (c *computer) keepNotice(reply Reply) {
	if reply.Notice == "" {
		return
	}
	select {
	case c.takeover <- reply.Notice:
	default:
	}
}

func (c *computer) think(g *Game, now time.Time) {
	request := g.request()
	pause := replyPause
	if g.Timed() {
		pause = min(pause, request.Remaining/200)
	}
	if g.Rival() != nil {
		pause = 0 // until the answer says how hard the choice was
	}
	if g.latest.Ply() == 0 {
		pause = 2 * replyPause // the pieces are still taking their places
	} else if !g.latest.OpensTurn() {
		pause /= 2
	}
	c.asked = now
	c.replyAt = now.Add(pause)
	c.move.Start(c.wake, func(ctx context.Context) answer {
		reply, err := c.seat.Act(ctx, request)
		c.keepNotice(reply)
		return answer{Reply: reply, err: err, came: c.now()}
	})
}

func (c *computer) stopThinking() {
	c.move.Stop()
	c.ready = nil
}

// dueReply returns the computer's move, once, when it has been found and the pause is over.
func (c *computer) dueReply(g *Game, now time.Time) (answer, bool) {
	if a, found := c.move.Poll(); found {
		c.ready = new(a) // &a would be allocated in every frame
		c.pace(g, a.Reply)
	}
	if c.ready == nil || now.Before(c.replyAt) {
		return answer{}, false
	}
	a := *c.ready
	c.ready = nil
	return a, true
}

// pace lengthens a rival's pause to suit its reply.
func (c *computer) pace(g *Game, reply Reply) {
	r := g.Rival()
	if r == nil {
		return
	}
	var left time.Duration
	if g.Timed() {
		left = max(g.clocks[g.Side.Other()].UntilFlag(), time.Millisecond)
	}
	due := c.asked.Add(r.Pause(reply.Difficulty, left, g.Strength.Seed, g.latest.Ply()))
	if due.After(c.replyAt) {
		c.replyAt = due
	}
}

// weighDraw asks how the game stands for the computer.
func (c *computer) weighDraw(g *Game) {
	request := g.request()
	personActs := g.personActs(g.latest)
	c.draw.Start(c.wake, func(ctx context.Context) answer {
		reply, err := c.seat.Assess(ctx, request)
		if personActs {
			reply.Score = -reply.Score
		}
		return answer{Reply: reply, err: err}
	})
}

func (c *computer) weighingDraw() bool { return c.draw.Running() }

func (c *computer) withdrawDraw() { c.draw.Stop() }

// drawRefusal says why the computer plays on, given its score. It returns "" when the computer
// stands worse, or level with little play left.
func drawRefusal(g *Game, score int) string {
	const worse, better = -60, 40 // centipawns
	pieces := 0
	for _, piece := range g.Position().Board() {
		if piece.Kind != rules.NoKind {
			pieces++
		}
	}
	name := g.Name(g.Side.Other())
	switch {
	case score > better:
		return name + " declines the draw: it likes its position."
	case score > worse && g.Position().MoveNumber() < 20 && pieces > 16:
		return name + " declines the draw: the game is level, with much left to play."
	}
	return ""
}

// Starting reports whether the computer is an outside engine that is not ready yet.
func (t *Table) Starting() bool { return t.computer != nil && t.computer.starting() }

// Due returns when Update must next run even if nothing wakes it, or the zero time.
func (t *Table) Due(now time.Time) time.Time {
	if t.phase == Thinking && t.computer != nil && t.computer.replyAt.After(now) {
		return t.computer.replyAt
	}
	return time.Time{}
}

// hearComputer acts on each of the computer's answers that has come.
func (t *Table) hearComputer(now time.Time) {
	c := t.computer
	if _, started := c.start.Poll(); started && t.phase == Thinking {
		t.advance(now)
	}
	select {
	case notice := <-c.takeover:
		was := t.game.Strength
		t.game.Strength = Strength{Engine: BuiltIn, Level: was.Level, Seed: was.Seed}
		t.notify(notice)
	default:
	}
	if a, ok := c.draw.Poll(); ok && a.err == nil {
		refusal := drawRefusal(t.game, a.Score)
		t.notify(refusal)
		if refusal == "" {
			t.AgreeDraw(now)
		}
	}
	if a, ok := c.dueReply(t.game, now); ok {
		t.playReply(a, now)
	}
}

// playReply plays the computer's move as of when it was ready, so that a window that stood still
// meanwhile costs the computer no time.
func (t *Table) playReply(a answer, now time.Time) {
	ready := a.came
	if ready.Before(t.computer.replyAt) {
		ready = t.computer.replyAt
	}
	if ready.After(now) {
		ready = now
	}
	t.watchClock(ready)
	if t.phase != Thinking {
		return
	}
	if a.Resigns && !t.computer.resigned {
		t.computer.resigned = true
		t.finish(variant.Resignation(t.game.Position(), t.game.Side.Other()), ready)
		return
	}
	if a.err != nil || !t.commit(a.Action, ready) {
		t.Hold(Paused, ready)
		t.notify("The computer found no move. Resume to let it try again.")
	}
}
