package play

import (
	"context"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/timecontrol"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// call is a search that has begun. It ignores being cancelled, so that a test can answer it late.
type call struct {
	Request
	cancelled func() bool
	reply     chan Reply
}

// script is a seat, or the analysis, whose answers the test gives.
type script struct {
	begun  chan *call
	over   chan struct{}
	closed int
}

func (s *script) Act(ctx context.Context, r Request) (Reply, error) {
	c := &call{r, func() bool { return ctx.Err() != nil }, make(chan Reply, 1)}
	s.begun <- c
	select {
	case reply := <-c.reply:
		return reply, nil
	case <-s.over:
		return Reply{}, context.Canceled
	}
}

// seat is a computer whose assessments come from a script of their own.
type seat struct {
	*script
	assessor *script
}

func (s seat) Assess(ctx context.Context, r Request) (Reply, error) { return s.assessor.Act(ctx, r) }

func (s *script) Close() { s.closed++ }

// take returns the searches begun since the last call, the one still wanted last.
func (s *script) take() (calls []*call) {
	for synctest.Wait(); len(s.begun) > 0; {
		if c := <-s.begun; c.cancelled() {
			calls = slices.Insert(calls, 0, c)
		} else {
			calls = append(calls, c)
		}
	}
	return calls
}

// rig is a table with its time and its computer in the test's hands.
type rig struct {
	*Table
	t                  *testing.T
	now                time.Time
	computer, assessor *script
	server             *fakeServer
	seat               Seat
	stored             *fakeStore
	// answersAt is when the computer says that it answered. At first that is never before an Update.
	answersAt atomic.Pointer[time.Time]
}

var (
	blitz          = timecontrol.Period{Time: 3 * time.Minute, Increment: 2 * time.Second}
	hotseat        = Setup{Mode: Hotseat}
	versusComputer = Setup{Mode: Computer, Strength: Strength{Engine: BuiltIn, Level: 4, Seed: 7}}
)

const foolsMate = "f3 e5 g4 Qh4#"

func timed(s Setup) Setup {
	s.Clock = timecontrol.Even(blitz)
	return s
}

func from(t *testing.T, s Setup, fen string) Setup {
	t.Helper()
	start, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	s.Start = variant.ChessPosition{Position: start}
	return s
}

func at(t *testing.T, s Setup, test func(*rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		over := make(chan struct{})
		defer close(over)
		r := &rig{t: t, server: &fakeServer{}, now: time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC)}
		r.computer = &script{begun: make(chan *call, 999), over: over}
		r.assessor = &script{begun: make(chan *call, 999), over: over}
		r.seat = seat{r.computer, r.assessor}
		r.answersAt.Store(new(r.now.AddDate(1, 0, 0)))
		r.start(NewGame(s, r.now))
		test(r)
	})
}

// pass lets time go by, and the table collect what is ready.
func (r *rig) pass(d time.Duration) {
	synctest.Wait()
	r.now = r.now.Add(d)
	r.Update(r.now)
}

func (r *rig) latest(s *script) *call {
	r.t.Helper()
	calls := s.take()
	if len(calls) == 0 {
		r.t.Fatal("no search has begun")
	}
	return calls[len(calls)-1]
}

func (r *rig) parse(text string) variant.Action {
	r.t.Helper()
	m, err := r.game.Position().Parse(text)
	if err != nil {
		r.t.Fatal(err)
	}
	return m
}

// make has whoever is to move think for a second and move, and leaves the move being shown.
func (r *rig) make(text string) {
	r.t.Helper()
	m := r.parse(text)
	if r.phase == Thinking {
		r.latest(r.computer).reply <- Reply{Action: m}
		r.pass(time.Second)
	} else {
		r.pass(time.Second)
		r.Act(m, r.now)
	}
	equal(r.t, "phase after "+text, r.phase, Animating)
}

func (r *rig) play(moves string) {
	r.t.Helper()
	for text := range strings.FieldsSeq(moves) {
		r.make(text)
		r.Settle(r.now)
	}
}

func (r *rig) undo() { r.Undo(r.now); r.Settle(r.now) }
func (r *rig) redo() { r.Redo(r.now); r.Settle(r.now) }

func sans(g *Game) string { return names(g.latest.Line()) }

func (r *rig) want(phase Phase, moves string) {
	r.t.Helper()
	equal(r.t, "phase", r.Phase(), phase)
	equal(r.t, "moves", sans(r.game), moves)
}

func (r *rig) clocks() [2]time.Duration { return r.Clocks(r.now).Left() }

func (r *rig) wantClocks(white, black time.Duration) {
	r.t.Helper()
	equal(r.t, "clocks", r.clocks(), [2]time.Duration{white * time.Second, black * time.Second})
}

// drain takes every event, and counts each kind.
func (r *rig) drain() map[EventKind]int {
	counts := map[EventKind]int{}
	for e, ok := r.Next(); ok; e, ok = r.Next() {
		counts[e.Kind]++
	}
	return counts
}

func squares(text string) rules.Move {
	from, _ := rules.ParseSquare(text[:2])
	to, _ := rules.ParseSquare(text[2:])
	return rules.Move{From: from, To: to}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// start puts another game on the table, with a store of its own.
func (r *rig) start(g *Game) {
	if r.Table != nil {
		r.Close()
	}
	r.stored = &fakeStore{}
	r.Table = NewTable(g, Services{
		Store: r.stored,
		Seat:  func(Setup) Seat { return r.seat },
		Dial:  func(online.Ticket) Friend { return r.server },
		Wake:  func() {},
		Now:   func() time.Time { return *r.answersAt.Load() },
	}, r.now)
}

// look moves the cursor to the position after that many plies, or the nearest that there is.
func (r *rig) look(plies int) {
	node := r.game.latest
	for node.Parent() != nil && node.Ply() > plies {
		node = node.Parent()
	}
	r.game.tree.Seek(node)
}

// fakeStore notes what the table asks of it.
type fakeStore struct {
	calls  []string
	saves  []*game.Game // since the last fork
	copies []*game.Game
}

func (s *fakeStore) Save(g *game.Game) {
	s.calls = append(s.calls, "save")
	s.saves = append(s.saves, g)
}

func (s *fakeStore) Fork() {
	s.calls = append(s.calls, "fork")
	s.saves = nil
}

func (s *fakeStore) SaveCopy(g *game.Game) { s.copies = append(s.copies, g) }

// take returns the calls since the last take, a space apart.
func (s *fakeStore) take() string {
	calls := strings.Join(s.calls, " ")
	s.calls = nil
	return calls
}

func names(line []*game.Node) string {
	var all []string
	for _, node := range line {
		all = append(all, node.Name)
	}
	return strings.Join(all, " ")
}
