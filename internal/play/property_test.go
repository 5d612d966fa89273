package play

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// monkey does anything at any time, and answers searches late and out of order.
type monkey struct {
	*rig
	*rand.Rand
	searches []*call
	wanted   variant.Action // the last answer given to a search that had not been cancelled
}

func (m *monkey) anyMove(p variant.Position) variant.Action {
	if moves := p.Actions(); len(moves) > 0 {
		return moves[m.IntN(len(moves))]
	}
	return ""
}

// answer gives some search a move that is legal now, which is the hardest kind to refuse.
func (m *monkey) answer() {
	m.searches = slices.Concat(m.searches, m.assessor.take(), m.computer.take())
	if len(m.searches) == 0 {
		return
	}
	i := max(0, len(m.searches)-1-m.IntN(2))
	c := m.searches[i]
	move := m.anyMove(m.game.Position())
	if !c.cancelled() {
		m.wanted = move
		equal(m.t, "plies in a live search", c.End().Ply(), m.game.latest.Ply())
	}
	c.reply <- Reply{Action: move, Score: m.IntN(400) - 200}
	m.searches = slices.Delete(m.searches, i, i+1)
}

func (m *monkey) wait(d time.Duration) {
	phase := m.phase
	plies := m.game.latest.Ply()
	want := m.clocks()
	turn := m.game.Position().Turn()
	if plies >= 2 && (phase == Player || phase == Thinking) {
		want[turn] = max(0, want[turn]-d)
	}
	m.pass(d)
	if m.game.latest.Ply() != plies {
		equal(m.t, "phase in which the computer moved", phase, Thinking)
		equal(m.t, "its move", m.game.latest.Line()[plies].Action, m.wanted)
		if plies >= 2 {
			want[turn] += blitz.Increment
		}
	}
	equal(m.t, "clocks", m.clocks(), want)
}

func (m *monkey) act() {
	switch n := m.IntN(100); {
	case n < 22:
		move := m.anyMove(m.game.Position())
		allowed := m.game.Live() && m.phase == Player
		if m.Act(move, m.now) && !allowed {
			m.t.Fatalf("%v was accepted out of turn", move)
		}
	case n < 42:
		m.Settle(m.now)
	case n < 54:
		m.answer()
		m.wait(time.Second)
	case n < 62:
		m.wait(time.Duration(m.IntN(60000)) * time.Millisecond)
	case n < 72:
		m.Resume(m.now)
		m.look(m.game.latest.Ply())
	default:
		rare := []func(){
			func() { m.Undo(m.now) }, func() { m.Undo(m.now) }, func() { m.Redo(m.now) }, func() { m.Redo(m.now) },
			func() { m.Hold([]Phase{Paused, Menu}[m.IntN(2)], m.now) },
			func() { m.look(m.IntN(m.game.latest.Ply()+3) - 1) },
			func() { m.SetPremove(m.anyMove(cmp.Or(m.game.latest.Parent(), m.game.latest).After).Move()) },
			[]func(){m.OfferDraw, func() { m.Resign(m.now) }, func() { m.start(m.Rematch(m.now)) }}[m.IntN(3)],
		}
		rare[m.IntN(len(rare))]()
	}
}

func (m *monkey) check() {
	g := m.game
	phase := m.phase
	acting := phase == Player || phase == Thinking
	over := g.Outcome().Over()
	for rule, holds := range map[string]bool{
		"the view is in the game":          g.tree.Cursor().Contains(g.latest),
		"nobody acts in a finished game":   !acting || !over,
		"only a finished game is over":     phase != Over || over,
		"the computer thinks on its turns": !acting || g.Person(g.Position().Turn()) == (phase != Thinking),
		"it searches only then":            (m.Table.computer != nil && m.Table.computer.move.Running()) == (phase == Thinking),
		"a clock runs while somebody acts": m.ClockRuns() == (acting && g.latest.Ply() >= 2),
		"no premove outlasts the wait":     m.Premove() == rules.Move{} || phase != Player && phase != Over,
		"no offer outlasts the game":       !over || m.Table.computer == nil || !m.Table.computer.weighingDraw(),
	} {
		equal(m.t, fmt.Sprint(rule, ", in phase ", phase), holds, true)
	}
}

// A saved game may grow or shrink until it has ended, and from then on never changes.
func (m *monkey) checkSaves() {
	finished := ""
	for _, saved := range m.stored.saves {
		now := fmt.Sprint(names(saved.MainLine()), saved.Result)
		if finished != "" {
			equal(m.t, "the finished game", now, finished)
		} else if saved.Result != rules.Undecided {
			finished = now
		}
	}
}

func TestAnyOrderOfOperationsKeepsTheRules(t *testing.T) {
	starts := []string{rules.Start().FEN(), "8/PP4k1/8/8/8/8/1K4pp/8 w - - 0 1", "7k/8/6K1/8/8/8/8/1Q6 w - - 94 80"}
	for seed := range 60 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			at(t, from(t, timed([]Setup{versusComputer, hotseat}[seed%2]), starts[seed%3]), func(r *rig) {
				m := &monkey{rig: r, Rand: rand.New(rand.NewPCG(uint64(seed), 0))}
				for range 400 {
					m.act()
					m.check()
					m.checkSaves()
				}
			})
		})
	}
}
